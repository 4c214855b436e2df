import type { Niche } from './niche';

export const TRANSITIONS: readonly Niche[] = [
  {
    key: 'widows',
    called: {
      'people who have lost a spouse':
        "(?:people|those) who(?: have|['\u2019]ve)? lost (?:a|their) spouse|widowed (?:people|individuals)",
      widows: 'widows|widowed women',
      widowers: 'widowers',
      'widows and widowers': 'widows (?:and|&|or) widowers',
      'surviving spouses': 'surviving spouses',
      'recent widows': '(?:recent|new) widows|recently widowed women',
    },
    signs:
      /\b(?:widow(?:ed|hood)|survivor benefits?|grie(?:f|ving)|late (?:husband|wife|spouse)|loss of a spouse|probate|bereave(?:d|ment)|widow['’]s (?:penalty|fog|benefits?)|death certificates?|(?:husband|wife|spouse) (?:died|passed)|los(?:t|ing) (?:a|her|his|their) (?:husband|wife|spouse)|surviving spouse|life insurance proceeds|retitling|spousal rollovers?|decision[- ]free zone)(?!\w)/i,
    taglines: `
      One decision at a time
      For today and the years to come
      Room to grieve, time to decide
      A gentle start to what comes next
      !At your own pace
      For life after loss`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, now and in the years ahead
      m:Financial planning for $who, one step at a time
      m:Help with money for $who, starting with what can’t wait
      p:Thoughtful advice for $who, in the first year and beyond
      p:Financial advice for $who, with time to think`,
    situations: `
      The loss of a spouse brings paperwork and decisions at the hardest possible time.
      After a loss, some financial decisions are urgent and many can wait.
      Decisions that two people used to share feel different when they fall to one.
      Grief makes it hard to concentrate, and the mail keeps coming.
      After the death of a spouse, income, taxes and plans can all change at once.
      There is no shortage of advice after a loss, and it can be hard to know whose to take.
      !You didn’t choose to make these decisions alone, and you don’t have to make them all at once.
      !You may be handling the money for the first time, or handling it on your own for the first time.`,
    questions: `
      What needs to be done now, and what can wait?
      Will I have enough to live on?
      Can I stay in my home?
      Which survivor benefits apply to me?
      How will my taxes change?
      Which accounts and documents need updating?`,
    hopes: `
      nobody faces financial decisions alone after losing a spouse
      people who are grieving have time to decide
      surviving spouses feel at home with their own finances`,
  },
  {
    key: 'divorce',
    called: {
      'people going through divorce':
        '(?:people|individuals|those) (?:who are )?(?:going through|facing|navigating|in) (?:a )?divorce|divorcing (?:people|individuals|spouses)|people divorcing',
      'women going through divorce':
        'women (?:who are )?(?:going through|facing|navigating|in) (?:a )?divorce|divorcing women',
      'divorcing couples': 'divorcing couples',
      'divorced women': '(?:recently )?divorced women',
      'divorced people': '(?:recently )?divorced (?:people|individuals)|divorcees',
    },
    signs:
      /\b(?:divorc(?:e|es|ed|ing)|qdros?|alimony|spousal support|(?<!(?:structured|injury|legal|estate) )settlements?|mediation|cdfa|decree|marital (?:homes?|property|assets|estate)|equitable distribution|separate property|financial affidavits?|family law|spousal maintenance|property division|soon-to-be ex)(?!\w)/i,
    taglines: `
      For the divorce and the life after it
      Clear thinking at a hard time
      From one household to a new one
      One decision at a time
      !A financial life of your own
      See the numbers, then decide`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, now and in the years ahead
      m:Financial planning for $who, with a clear look at the numbers
      m:Helping $who plan for the life that comes next
      p:Thoughtful advice for $who, with the years ahead in mind
      p:Financial advice for $who, before the settlement and after`,
    situations: `
      Divorce calls for lasting financial decisions at a time when it is hard to think clearly.
      The income that ran one household may have to run two after a divorce.
      Two assets with the same value on paper can mean very different things in a divorce.
      The financial work of a divorce continues after the papers are signed.
      In a divorce, the house is both a home and a financial asset.
      Divorce changes nearly every part of a financial life, from the budget to the beneficiaries.
      !You are making plans for a life you may not have expected.
      !You deserve to understand the numbers that your next years will rest on.`,
    questions: `
      Can I afford to keep the house?
      What will I have to live on?
      What does the settlement mean for me in ten years?
      What will I do about health insurance?
      Can I still retire when I planned to?
      Which accounts and documents need updating?`,
    hopes: `
      people understand the numbers before they sign a settlement
      life after divorce begins with a clear plan
      nobody has to face the financial side of divorce alone`,
  },
  {
    key: 'inheritors',
    called: {
      'people who have inherited money':
        "inheritors|(?:people|those) who(?: have|['\u2019]ve)? inherited (?:money|wealth)|inheritance recipients",
    },
    signs:
      /\b(?:inherit(?:s|ed|ance|ances|ing)?|executors?|probate|step(?:ped)?-? ?up|trustees?|beneficiary iras?|(?:10|ten)[- ]year rule|estate settlement|settling (?:an|the|a parent['’]s) estate|trust (?:distributions?|funds?|beneficiar(?:y|ies))|inheritance tax(?:es)?|date[- ]of[- ]death|letters testamentary|heirlooms?|parents['’] (?:house|estate|money)|bequeathed)(?!\w)/i,
    taglines: `
      For what was passed down
      Time to think before deciding
      An inheritance, thought through
      From an inheritance to a plan
      !Make it yours, at your own pace
      One decision at a time`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, now and in the years ahead
      m:Financial planning for $who, from paperwork to purpose
      m:A financial plan for $who, with time to think
      p:Thoughtful advice for $who, with the years ahead in mind
      p:Financial advice for $who, on making the most of an inheritance`,
    situations: `
      An inheritance often arrives together with grief.
      Inherited money can feel as if it still belongs to someone else.
      Each kind of inherited asset comes with its own rules and deadlines.
      Investments that suited one generation may not suit the next.
      An inheritance can be hard to talk about, even with close friends.
      Few people are taught what to do with an inheritance before they receive one.
      !You want to honor the person who left you an inheritance, and to use it well.
      !You don’t have to decide everything about an inheritance at once.`,
    questions: `
      What do I need to do first?
      Will I owe taxes on what I inherited?
      Should I keep these investments?
      What does this change for me?
      How do I honor the person who left it?
      How much can I spend or give?`,
    hopes: `
      heirs understand what they have received
      an inheritance comes with time to think
      people feel at home with the money that was left to them`,
  },
  {
    key: 'sudden-wealth',
    called: {
      'people with sudden wealth': '(?:people|those) with sudden (?:wealth|money)|sudden (?:wealth|money) recipients',
      'lottery winners': 'lottery winners',
    },
    signs:
      /\b(?:windfalls?|sudden (?:wealth|money)|lottery|lump[- ]sum|jackpots?|powerball|mega millions|winnings|prize money|cash option|newfound wealth|(?:came|come|coming) into money|overnight (?:wealth|millionaires?)|life-changing (?:money|sums?)|suddenly wealthy|unexpected (?:wealth|money))(?!\w)/i,
    taglines: `
      Time to think before deciding
      When the money arrives all at once
      One sum, many years
      From a lump sum to a plan
      !At your own pace
      One decision at a time`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, now and in the years ahead
      m:Financial planning for $who, one decision at a time
      m:Helping $who plan for the long term
      p:Thoughtful advice for $who, with the long term in mind
      p:Financial advice for $who, with time to think`,
    situations: `
      Money that arrives all at once brings many decisions with it.
      It is hard to picture how far a large sum will go.
      When money comes suddenly, so do other people’s ideas for it.
      Few people have any practice at handling a large sum before it arrives.
      After a large sum arrives, some decisions are urgent and many can wait.
      Sudden money can change relationships as well as finances.
      !Your finances changed quickly, and you can take longer to decide what that means.
      !You may receive a sum like this only once, so it deserves some thought.`,
    questions: `
      What should I do first?
      How long could this money last?
      Will I owe taxes on it?
      How do I handle requests from family and friends?
      How much can I spend each year?
      Which decisions can wait?`,
    hopes: `
      people who come into money have time to think
      a sudden sum becomes part of a settled life
      nobody has to face a life-changing check alone`,
  },
  {
    key: 'caregivers',
    called: {
      'family caregivers': '(?:family )?care ?givers',
      'people caring for aging parents':
        '(?:people|adults|adult children|those) (?:who are )?(?:caring for|taking care of|looking after) (?:their |an? )?(?:aging|elderly|older) parents?',
      'adult children of aging parents': 'adult children (?:of|with) (?:aging|elderly) parents',
      'families with aging parents': 'families (?:with|caring for) (?:aging|elderly) parents',
    },
    signs:
      /\b(?:care ?giving|aging parents?|assisted living|memory care|dementia|power of attorney|medicaid|long[- ]term care|sandwich generation|alzheimer['’]?s|nursing homes?|home (?:health )?aides?|elder (?:care|law)|respite|spend[- ]down|look-?back period|geriatric care|hospice)(?!\w)/i,
    taglines: `
      For the people who do the caring
      Planning for more than one generation
      Care takes a plan
      For the one who needs care and the one giving it
      !Your future matters too
      One decision at a time`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, as needs change
      m:Financial planning for $who, with everyone’s needs in mind
      m:Help with money for $who, when there is a lot to carry
      p:Thoughtful advice for $who, today and in the years ahead
      p:Financial advice for $who, on care and what it costs`,
    situations: `
      Caring for someone often means looking after their finances too.
      Decisions about care tend to come suddenly, with large price tags attached.
      Caregivers often put their own plans on hold without ever deciding to.
      It is hard to plan for care when nobody knows how long it will be needed.
      Money and care are two of the hardest things for a family to talk about, and they come together.
      Caregiving takes time, and that time often comes out of a career.
      !You are looking after someone you love, and your own future still needs attention.
      !You may be keeping track of someone else’s bills and accounts along with your own.`,
    questions: `
      How will the care be paid for?
      What does Medicare leave out?
      Can I afford to cut back at work?
      Which documents do I need in order to help?
      How do I share the costs with my family?
      What does this mean for my own retirement?`,
    hopes: `
      caregivers keep sight of their own plans
      families talk about care before it is urgent
      nobody has to work out the cost of a loved one’s care alone`,
  },
];
