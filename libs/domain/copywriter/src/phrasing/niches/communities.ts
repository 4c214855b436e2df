import type { Niche } from './niche';

export const COMMUNITIES: readonly Niche[] = [
  {
    key: 'women',
    called: {
      women: 'women',
      'professional women': 'professional women|women professionals',
      'single women': 'single women',
      'women in transition': 'women in transition',
      'women business owners': '(?:women|female) business owners',
      'women executives': '(?:women|female) executives',
      'women breadwinners': '(?:women|female) breadwinners|breadwinning women',
    },
    signs:
      /\b(?:women['’]?s|breadwinners?|career breaks?|pay gap|longevity|wage gap|maternity leave|motherhood|women[- ](?:owned|led)|female[- ]led|talked down to|mansplain\w*|outlive (?:their )?husbands|glass ceiling|girlfriends|sisterhood)(?!\w)/i,
    broad: true,
    taglines: `
      Planning for a woman’s whole life
      Money, on her own terms
      Her questions, her plan
      Planning with a woman’s whole life in view
      !Your money, on your terms
      For women with plans of their own`,
    headlines: `
      t:Financial guidance for $who, with the years ahead in view
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, on their own terms
      m:Financial advice for $who, with every question welcome
      p:Thoughtful advice for $who, at every age
      p:Financial advice for $who, with their priorities first`,
    situations: `
      Women tend to live longer than men, so their money often has more years to cover.
      Many women plan for everyone around them before they plan for themselves.
      Careers, caregiving and family all leave their mark on a woman’s finances.
      Too many women have sat through a financial meeting in which nobody asked what they thought.
      Most women will be solely in charge of their finances at some point in life.
      A woman’s financial life seldom runs in a straight line.
      !You have your own ideas about what your money is for.
      !You deserve a conversation about money that starts with your questions.`,
    questions: `
      Will my money last as long as I do?
      Am I saving enough for myself?
      Could I afford to make a change?
      How do I help my family without shortchanging my future?
      Do my investments fit my goals?
      Who will help me if I need care?`,
    hopes: `
      women make financial decisions on their own terms
      every woman is heard in conversations about her money
      women plan for themselves as readily as they plan for others`,
  },
  {
    key: 'lgbtq',
    called: {
      'LGBTQ+ people': 'lgbt(?:q(?:ia?)?)?\\+? (?:people|individuals|folks|clients|community)',
      'LGBTQ+ households': 'lgbt(?:q(?:ia?)?)?\\+? households',
      'LGBTQ+ families': 'lgbt(?:q(?:ia?)?)?\\+? families',
      'LGBTQ+ couples': 'lgbt(?:q(?:ia?)?)?\\+? couples',
      'LGBTQ+ professionals': 'lgbt(?:q(?:ia?)?)?\\+? professionals',
      'same-sex couples': 'same[- ]sex couples',
    },
    signs:
      /\b(?:lgbt\w*|queer|chosen famil(?:y|ies)|same[- ]sex|transgender|gay|lesbian|domestic partners?|non-?binary|bisexual|gender[- ]affirming|marriage equality|obergefell|second[- ]parent adoptions?|surrogacy|pronouns|pride month)(?!\w)/i,
    taglines: `
      Planning for every kind of family
      Every life deserves its own plan
      Every family has its own story
      For family, however it was formed
      !For the people you call family
      !Your life, in your own words`,
    headlines: `
      t:Financial guidance for $who, with the years ahead in view
      t:Sound advice for $who and the people they love
      m:Financial planning for $who, at every milestone
      m:A financial plan for $who, made for real life
      p:Thoughtful advice for $who, at every age
      p:Financial advice for $who, on their own terms`,
    situations: `
      Standard financial advice makes assumptions that don’t fit every LGBTQ+ life.
      The people who count as family are not always the ones the law would name.
      Talking about money is easier when nobody has to explain who they are first.
      For LGBTQ+ people, where to live can be a legal question as well as a financial one.
      There are many ways to build a family, and each has its own costs and paperwork.
      Wills and beneficiary forms are how chosen family gets put in writing.
      !You should be able to talk about your money without editing your life.
      !You know who your family is, and your documents should say so too.`,
    questions: `
      Do my documents name the right people?
      Who will make decisions for me if I can’t?
      What would marriage change about my finances?
      Could I afford to move if I wanted to?
      How should I plan for care later in life?
      Am I saving enough for the life I want?`,
    hopes: `
      LGBTQ+ people can bring their whole lives to a conversation about money
      every kind of family has a plan that fits it
      LGBTQ+ people grow older among the people they choose`,
  },
  {
    key: 'immigrants',
    called: {
      immigrants: 'immigrants',
      'immigrant families': 'immigrant families',
      'immigrant professionals': 'immigrant professionals',
      'immigrant business owners': 'immigrant (?:business owners|entrepreneurs)',
      'foreign-born professionals': 'foreign[- ]born professionals',
      'visa holders': '(?:h-?1b )?visa holders',
    },
    signs:
      /\b(?:immigra(?:nts?|tion|ted)|visas?|h-?1b|green cards?|remittances?|back home|home country|citizenship|naturaliz(?:ed|ation)|itins?|uscis|permanent residen(?:ts?|cy)|new to (?:the|this) country|money home|eb-?[1235]|nris?|daca)(?!\w)/i,
    taglines: `
      Planning for a life in a new country
      For family here and far away
      A new country, a plan to match
      Planning for a new chapter
      !For the life you are building here
      For both places called home`,
    headlines: `
      t:Financial guidance for $who, with the next generation in mind
      t:Sound advice for $who, with family near and far in mind
      m:Financial planning for $who, at home in a new country
      m:Helping $who plan for life here and ties abroad
      p:Thoughtful advice for $who, with both countries in mind
      p:Financial advice for $who, on building a life here`,
    situations: `
      The American financial system is confusing even to people who grew up with it.
      Moving to a new country means learning new rules for credit, taxes and retirement.
      For many immigrants, one income supports family in two countries.
      Advice that made sense in one country may not hold in another.
      Most financial advice assumes that a person’s whole life is in one country.
      Building a life in a new country leaves little time to study its paperwork.
      !You have built a life in a new country, and its money rules came without a guide.
      !Your family and your plans may reach across more than one border.`,
    questions: `
      How do American retirement accounts work?
      How do I support family and still save?
      What happens to my savings if I move abroad?
      What should I know about money or property in another country?
      Do I need a will here?
      How do I give the next generation a good start?`,
    hopes: `
      immigrants feel at home in the American financial system
      people who came here from elsewhere can care for family and for their own future
      where a person was born doesn’t decide how well they understand their money`,
  },
  {
    key: 'first-generation',
    called: {
      'first-generation wealth builders': 'first[- ]gen(?:eration)? wealth[- ](?:builders|creators)',
      'first-generation professionals': 'first[- ]gen(?:eration)? professionals',
      'first-generation earners': 'first[- ]gen(?:eration)? (?:high )?earners',
      'first-generation college graduates': 'first[- ]gen(?:eration)? (?:college )?grad(?:uate)?s',
    },
    signs:
      /\b(?:first[- ]gen(?:eration)?|first in (?:their|the|my) famil(?:y|ies)|generational wealth|support(?:ing)? (?:their )?parents|first to (?:go to college|graduate|earn|build wealth)|family safety net|no family money|grew up (?:poor|without money|with little)|upward mobility|no playbook|money home|cycle[- ]breakers?|break(?:ing)? the cycle|unwritten rules|survivor['’]?s guilt|family['’]s retirement plan)(?!\w)/i,
    taglines: `
      For the first in the family
      Planning for new ground
      For the ones who go first
      What starts here can be passed on
      !You went first. Now make a plan
      For family now and family to come`,
    headlines: `
      t:Financial guidance for $who, with the next generation in mind
      t:Sound advice for $who, with the whole family in mind
      m:Financial planning for $who, with every question welcome
      m:A financial plan for $who, from the first step on
      p:Thoughtful advice for $who, on what they are building
      p:Financial advice for $who, with family and future in mind`,
    situations: `
      Being the first in a family to earn this much means having nobody at home to ask.
      For first-generation earners, one paycheck often looks after more than one household.
      Some people learn about investing at the dinner table, and others have to find out for themselves.
      Doing well can bring pride and pressure in equal measure.
      Most financial advice leaves out the cost of helping family.
      Without family money to fall back on, each decision carries more weight.
      !You got here without a map, and the money questions are new ground too.
      !You want to help the people who helped you and still build something of your own.`,
    questions: `
      How much can I afford to help my family?
      Where do I start with investing?
      What do other people know that I was never taught?
      How do I plan for my parents’ later years?
      Is it all right to spend some of this on myself?
      How do I build something to pass on?`,
    hopes: `
      the first in a family to build wealth has someone to ask
      first-generation earners can help their families and themselves
      what one generation learns about money is passed to the next`,
  },
  {
    key: 'expats',
    called: {
      expats: 'expats|expatriates',
      'Americans living abroad':
        '(?:americans|us citizens|u\\.s\\. citizens) (?:living |working )?(?:abroad|overseas)|(?:american|us|u\\.s\\.) (?:expats|expatriates)',
      'cross-border families': 'cross[- ]border families',
      'globally mobile professionals': '(?:globally|internationally) mobile professionals',
    },
    signs:
      /\b(?:abroad|overseas|cross[- ]border|fbar|fatca|pfics?|tax treat(?:y|ies)|repatriat\w+|currenc(?:y|ies)|foreign earned income|feie|foreign tax credits?|totalization|form 8938|dual citizens?|host country|tax equalization|expatriation)(?!\w)/i,
    taglines: `
      Planning for a life across borders
      Two countries, one plan
      For home, wherever that is next
      A plan that can travel
      !For wherever you live next
      One financial life, many addresses`,
    headlines: `
      t:Financial guidance for $who, at home and abroad
      t:Sound advice for $who, from one country to the next
      m:Financial planning for $who, with borders in mind
      m:A financial plan for $who, wherever home is next
      p:Thoughtful advice for $who, with each country in mind
      p:Financial advice for $who, wherever life leads`,
    situations: `
      Living across borders can mean answering to two sets of financial rules.
      An account that makes sense in one country can cause trouble in another.
      It is hard to plan for retirement without knowing which country it will be in.
      Earning in one currency and saving in another complicates even simple decisions.
      Each international move leaves accounts and paperwork behind.
      Most financial advice stops at the border.
      !Your life spans more than one country, and your finances have to keep up.
      !You moved for work, love or adventure, and the paperwork followed you.`,
    questions: `
      Where should I keep my savings?
      What happens to my retirement accounts when I move?
      Which country’s taxes apply to me?
      Which currency should I plan in?
      Does my will work in both countries?
      What would moving back mean for my finances?`,
    hopes: `
      people who live across borders have one clear plan
      expats choose where to live with the finances understood
      a move abroad doesn’t put long-term plans on hold`,
  },
  {
    key: 'young-professionals',
    called: {
      'young professionals': 'young professionals',
      'early-career professionals': 'early[- ]career professionals',
      'young adults': 'young adults',
      millennials: 'millennials',
      'young couples': 'young couples',
      'recent graduates': 'recent (?:college )?grad(?:uate)?s',
    },
    signs:
      /\b(?:student loans?|first (?:home|house|job)|down payments?|20s|30s|twenties|thirties|starting out|entry[- ]level|first (?:real )?paychecks?|gen z|roommates?|adulting|out of college|early[- ]career|first apartment|starter homes?)(?!\w)/i,
    taglines: `
      Planning for the years of firsts
      Start early, start simply
      For a life that’s taking shape
      Good habits, begun early
      !You don’t have to have it figured out
      For now, and for much later`,
    headlines: `
      t:Financial guidance for $who, from the first big decisions on
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, one milestone at a time
      m:A financial plan for $who, with room to enjoy today
      p:Thoughtful advice for $who, with a long future in mind
      p:Financial advice for $who, as life takes shape`,
    situations: `
      Some of life’s biggest financial decisions come early, before anyone has had much practice.
      Debt, a home and retirement can all compete for the same paycheck.
      School teaches many things, and what to do with a paycheck is seldom one of them.
      There is endless money advice online, and much of it is contradictory.
      Early in a career, plans can change from one year to the next.
      It is hard to save for the distant future and still enjoy today.
      !You are making a lot of financial decisions for the first time.
      !You want to enjoy your life now and be fair to your future self.`,
    questions: `
      Should I pay down debt or invest?
      Should I rent or buy?
      How much should I be saving?
      Which benefits should I choose at work?
      How big should my emergency fund be?
      Where do I start with investing?`,
    hopes: `
      young people start out knowing how money works
      nobody waits until midlife to make a financial plan
      young adults can enjoy today while preparing for later`,
  },
];
