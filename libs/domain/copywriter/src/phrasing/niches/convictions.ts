import type { Niche } from './niche';

export const CONVICTIONS: readonly Niche[] = [
  {
    key: 'faith-based',
    called: {
      'people of faith': 'people of faith|faith[- ](?:based|driven|minded) investors',
      'families of faith': 'families of faith|faith[- ](?:based|driven|minded) families',
      Christians: 'christians',
      'Christian families': 'christian families',
      'Christian business owners': 'christian business owners',
      'Catholic families': 'catholic families',
      'Jewish families': 'jewish families',
      'Muslim families': 'muslim families',
      'Muslim professionals': 'muslim professionals',
    },
    signs:
      /\b(?:faith(?:ful)?|tith(?:e|es|ing)|biblical(?:ly)?|church(?:es)?|muslims?|christians?|catholics?|jewish|halal|zakat|tzedakah|kingdom|god|scripture|gospel|christ[- ]centered|parishioners|usccb|riba|shariah?|islamic|sukuk|hajj|sadaqah?|mosques?|masjids?|ramadan|synagogues?|torah|shabbat|kosher|yeshivas?)(?!\w)/i,
    taglines: `
      Where faith meets finances
      Money in its proper place
      Planning that starts with belief
      For a life of faith and generosity
      !Let your money follow your faith
      To provide, to give and to plan`,
    headlines: `
      t:Financial guidance for $who, with their priorities in mind
      t:Sound advice for $who, with their values in mind
      m:Financial planning for $who, with faith in the picture
      m:A financial plan for $who, starting from what they believe
      p:Thoughtful advice for $who, on money and its purpose
      p:Financial advice for $who, with their beliefs in mind`,
    situations: `
      For people of faith, decisions about money are also decisions about what they believe.
      Faith has a great deal to say about money, and most financial advice leaves it out.
      Providing for a family and giving generously both take planning.
      How much is enough is a spiritual question as well as a financial one.
      For many people of faith, giving comes first in the budget.
      Parents hope to pass on their faith along with anything else they leave.
      !Your faith shapes the rest of your life, and you want it to shape your finances too.
      !You want to be faithful with what you have been given.`,
    questions: `
      How much is enough?
      How do I balance giving with saving?
      Do my investments fit my beliefs?
      How should I think about debt?
      How do I pass on my values along with my money?
      Could I afford to give more?`,
    hopes: `
      people of faith handle money in keeping with what they believe
      families of faith give gladly and plan carefully
      faith has a natural place in conversations about money`,
  },
  {
    key: 'values-based',
    called: {
      'values-based investors': 'values[- ](?:based|driven|aligned) investors',
      'socially conscious investors': 'socially[- ](?:conscious|responsible|minded) investors',
      'impact investors': 'impact investors',
      'sustainable investors': '(?:sustainable|esg) investors',
      'environmentally conscious investors': '(?:environmentally|climate)[- ]conscious investors',
    },
    signs:
      /\b(?:esg|sri|sustainab(?:le|ility)|impact investing|fossil[- ](?:fuels?|free)|divest(?:ing|ment)?|climate|shareholder advocacy|socially responsible|(?:negative|exclusionary) screen(?:s|ing)|proxy voting|greenwashing|green bonds?|cdfis?|community investing|carbon footprint|private prisons|b corps?)(?!\w)/i,
    taglines: `
      For people who care what they own
      Money with a conscience
      Where values meet finances
      Planning that starts with principles
      !Know what your money supports
      For goals and principles alike`,
    headlines: `
      t:Financial guidance for $who, with principles in mind
      t:Sound advice for $who, on money and what it supports
      m:Financial planning for $who, with values in the picture
      m:A financial plan for $who, starting from what matters to them
      p:Thoughtful advice for $who, on what they own and why
      p:Financial advice for $who, with values and goals in mind`,
    situations: `
      Many people choose carefully what they buy and know little about what their funds own.
      A fund’s name doesn’t always say much about what is inside it.
      Investing by a set of values involves trade-offs that deserve a clear look.
      No two people mean quite the same thing by responsible investing.
      Spending, giving and investing are all ways of acting on a belief.
      It is possible to care about financial goals and about the wider world at the same time.
      !You care what your money supports, and you have goals of your own to fund.
      !You live by your values, and you want your finances to reflect them.`,
    questions: `
      What do I actually own?
      Do my investments fit my values?
      What are the trade-offs of investing this way?
      How do I look past a fund’s label?
      How should I divide my money between giving and investing?
      Can I meet my goals and keep my principles?`,
    hopes: `
      investors know what their money supports
      values are an ordinary part of any conversation about money
      people understand the trade-offs of investing by their principles`,
  },
  {
    key: 'philanthropists',
    called: {
      philanthropists: 'philanthropists',
      'charitable families': '(?:charitable|philanthropic|charitably[- ](?:minded|inclined)) families',
      'charitably minded people': 'charitably[- ](?:minded|inclined) (?:people|individuals)',
    },
    signs:
      /\b(?:philanthrop(?:y|ic)|donor[- ]advised|dafs?|qcds?|bequests?|charitable (?:giving|trusts?)|family foundations?|grant-?making|grantees?|charitable (?:remainder|lead)|cruts?|planned giving|major gifts?|giving (?:circles?|plans?|strateg(?:y|ies))|gift annuit(?:y|ies)|appreciated (?:stock|shares)|legacy gifts?)(?!\w)/i,
    taglines: `
      Generosity, thought through
      For people who plan to give
      From good intentions to good gifts
      A long view of giving
      !For the causes you care about
      Giving deserves a plan`,
    headlines: `
      t:Financial guidance for $who, on giving now and later
      t:Sound advice for $who, with family and causes in mind
      m:Financial planning for $who, with giving in the picture
      m:A financial plan for $who, with room to be generous
      p:Thoughtful advice for $who, on wealth and its purpose
      p:Financial advice for $who, through a lifetime of giving`,
    situations: `
      Giving money away well can take as much thought as earning it.
      There are always more good causes than one household can support.
      What is given, and when, can matter as much as the amount.
      It is easier to be generous after working out how much is enough.
      Giving is one of the ways a family says what it cares about.
      Without a plan, giving tends to follow the requests that arrive in December.
      !You know which causes matter to you, and you want your gifts to be useful.
      !You want to give generously and still provide for the people close to you.`,
    questions: `
      How much can I afford to give?
      Should I give now or through my estate?
      Which assets make sense to give?
      Would a donor-advised fund suit me?
      How do I involve my family?
      How do I choose among good causes?`,
    hopes: `
      generous people know how much they can give
      giving gets as much thought as saving
      families choose their causes together`,
  },
  {
    key: 'do-it-yourself-investors',
    called: {
      'do-it-yourself investors': '(?:diy|do[- ]it[- ]yourself) investors|diy-?ers|do[- ]it[- ]yourselfers',
      'self-directed investors': 'self[- ]directed investors',
    },
    signs:
      /\b(?:diy|second opinions?|advice[- ]only|bogleheads?|index funds?|hourly|do[- ]it[- ]yourself|self[- ]manag(?:e|ed|ing)|three[- ]fund|manage their own|validators?|second set of eyes|lazy portfolios?|expense ratios?|one[- ]time (?:plans?|reviews?)|self[- ]directed)(?!\w)/i,
    taglines: `
      For people who manage their own money
      A second look at a homemade plan
      For those who read the manual
      Good questions deserve a second opinion
      !Your money, your hands on the wheel
      For the questions a search can’t settle`,
    headlines: `
      t:Financial guidance for $who, when a second view would help
      t:Sound advice for $who, on the decisions that matter most
      m:Financial planning for $who, beyond the spreadsheet
      m:Financial advice for $who, with hard questions welcome
      p:Thoughtful advice for $who, with the whole picture in mind
      p:Financial advice for $who, as a second opinion`,
    situations: `
      Even people who enjoy managing their own money sometimes want a second opinion.
      General advice is easy to find and hard to apply to one particular household.
      It is difficult to spot the gaps in a plan of one’s own making.
      Choosing investments is only one part of a financial plan.
      Some financial decisions come up only once, with no chance to practice.
      In many households, only one person knows how the finances work.
      !You have done the reading, and you would like someone to check your thinking.
      !You like to manage your own money, and that doesn’t mean you never have questions.`,
    questions: `
      What am I missing?
      Are my assumptions reasonable?
      Am I taking the right amount of risk?
      How do I turn savings into income?
      Which account should get my next dollar?
      Could someone else take over if I couldn’t do this?`,
    hopes: `
      people who manage their own money have someone to ask
      a second opinion on money is as ordinary as one on health
      self-taught investors know where the gaps are`,
  },
  {
    key: 'early-retirement',
    called: {
      'people pursuing financial independence':
        '(?:people|those) (?:pursuing|seeking|working towards?) (?:financial independence|fire)|the fire community',
      'people planning to retire early':
        '(?:people|those) (?:who want|planning|hoping|looking) to retire early|aspiring early retirees',
      'early retirees': 'early retirees',
    },
    signs:
      /\b(?:financial independence|retir(?:e|ing) early|early retirement|savings rate|work[- ]optional|coast ?fire|roth ladders?|72\(?t\)?|(?:lean|fat|barista) ?fi(?:re)?|fire (?:movement|number)|fi number|rule of 55|4% rule|safe withdrawal rates?|aca subsid(?:y|ies)|mini-?retirements?|mustachians?|geo-?arbitrage)(?!\w)/i,
    taglines: `
      For people who want their time back
      Planning for a long life after work
      How much is enough?
      For a different timetable
      !For the life you are saving for
      When work becomes a choice`,
    headlines: `
      t:Financial guidance for $who, with many years to plan for
      t:Sound advice for $who, before leaving work and after
      m:Financial planning for $who, on a different timetable
      m:Helping $who plan for life beyond the paycheck
      p:Thoughtful advice for $who, with decades in mind
      p:Financial advice for $who, on the way to financial independence`,
    situations: `
      Leaving work early means fewer years to save and more years to pay for.
      Most retirement rules were written for people who stop working in their sixties.
      Health insurance is one of the biggest questions in an early retirement.
      People who are good at saving can find it hard to start spending.
      A rule of thumb feels different when fifty years may depend on it.
      Reaching a savings goal doesn’t settle what to do with the time.
      !You are saving to get your time back, and you want to know when you will have enough.
      !Your timetable is different from most people’s, and your plan has to be too.`,
    questions: `
      How much is enough?
      What will I do about health insurance?
      How do I reach my savings before the usual age?
      What if the market falls early on?
      How much can I spend each year?
      What would part-time work change?`,
    hopes: `
      people decide for themselves how much of life goes to work
      careful savers know when they have enough
      people who leave work early know what they are leaving it for`,
  },
];
