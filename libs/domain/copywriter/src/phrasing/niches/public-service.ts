import type { Niche } from './niche';

export const PUBLIC_SERVICE: readonly Niche[] = [
  {
    key: 'military',
    called: {
      'military families': 'military (?:families|households)',
      'service members': 'service ?members|ncos|military (?:members|personnel)',
      'active-duty service members': 'active[- ]duty (?:service ?members|military|personnel)',
      'military officers': 'military officers',
      'military spouses': 'military spouses',
    },
    signs:
      /\b(?:pcs|deploy(?:ed|ments?)|tsp|bah|tricare|sbp|active[- ]duty|gi bill|duty stations?|army|navy|air force|(?<!merchant )marines?|coast guard|blended retirement|brs|sgli|scra|combat zone|commissar(?:y|ies))(?!\w)/i,
    taglines: `
      A plan for every set of orders
      For life in uniform and after
      Planning that allows for the next move
      For those who serve and those at home
      !A plan that moves when you do
      From one duty station to the next`,
    headlines: `
      t:Financial guidance for $who, in service and after
      t:Sound advice for $who, through every assignment
      m:Financial planning for $who, wherever the orders lead
      m:A financial plan for $who, ready for the next move
      p:Thoughtful advice for $who, in uniform and beyond
      p:Financial advice for $who, during the years of service and after`,
    situations: `
      In military life, one set of orders can change a household’s whole budget.
      Military pay and benefits come with a language all their own.
      Every move brings new decisions about housing, work and money.
      Whether to stay in or get out is a financial decision as well as a personal one.
      Most financial advice assumes that people choose where they live and for how long.
      Military service asks a lot of a household, including its finances.
      !You don’t always choose where you go next, but you can be ready for it.
      !Your life runs on orders, and your financial plan has to allow for that.`,
    questions: `
      Should I buy or rent at the next duty station?
      Am I making good use of the TSP?
      What would leaving the service mean for my finances?
      How do I get ready for a deployment?
      Which benefits continue after the service?
      How much should I keep on hand for the next move?`,
    hopes: `
      military households meet each move with their finances in order
      people who serve understand every benefit they have earned
      life after the military begins with a plan`,
  },
  {
    key: 'veterans',
    called: {
      veterans: '(?:military )?veterans',
      'military retirees': 'military retirees|retired military',
      'disabled veterans': 'disabled veterans',
      'veteran families': "veteran families|veterans['\u2019]? families",
    },
    signs:
      /\b(?:va (?:benefits?|loans?|disability)|gi bill|dd-? ?214|tricare|civilian|military|tsp|served|crsc|crdp|service[- ]connected|disability ratings?|vgli|champva|pact act|vfw|american legion)(?!\w)/i,
    taglines: `
      Planning for life after the uniform
      For the years that follow service
      Service first, and now a plan
      A long view of civilian life
      !You served. Now plan for what’s next
      For those who have served`,
    headlines: `
      t:Financial guidance for $who, in the years after service
      t:Sound advice for $who, through civilian life
      m:Helping $who plan for life after the uniform
      m:A financial plan for $who, with service benefits in the picture
      p:Thoughtful advice for $who, with the years ahead in mind
      p:Financial advice for $who, in life after service`,
    situations: `
      Benefits earned in uniform come with rules that take time to learn.
      Civilian life comes with many financial choices and no briefing.
      A veteran’s finances can draw on two careers, each with its own paperwork.
      Military service can shape a household’s finances long after the last day in uniform.
      Veterans’ benefits and civilian benefits were not designed with each other in mind.
      It is hard to use a benefit that nobody has explained.
      !You earned your benefits, and you should know how they fit with everything else.
      !You know the value of a clear plan, and that holds for money too.`,
    questions: `
      How do my benefits fit with the rest of my finances?
      What should I do with savings from my time in service?
      Does a VA loan make sense for me?
      What would my family receive if something happened to me?
      When can I afford to stop working?
      Do I have the right insurance for civilian life?`,
    hopes: `
      veterans understand every benefit they have earned
      veterans have a clear plan for the years after service
      no veteran has to sort through financial decisions alone`,
  },
  {
    key: 'federal-employees',
    called: {
      'federal employees': 'federal (?:government )?(?:employees|workers)|feds',
      'federal retirees': 'federal retirees|retired federal employees',
      'postal workers': 'postal (?:workers|employees)',
      'air traffic controllers': 'air traffic controllers',
      'Foreign Service officers': 'foreign service officers',
    },
    signs:
      /\b(?:fers|csrs|tsp|fehb|fegli|opm|high-? ?(?:3|three)|gs-? ?\d+|thrift savings|sf-?50|opf|mra|early[- ]outs?|vsip|g fund|locality pay|special retirement supplement|usps|pshb)(?!\w)/i,
    taglines: `
      Planning for a federal career
      For the years of service and after
      Federal benefits deserve a closer look
      A long view of a life in public service
      !Know what your service adds up to
      From first appointment to retirement`,
    headlines: `
      t:Financial guidance for $who, in service and after
      t:Sound advice for $who, in service and in retirement
      m:Financial planning for $who, from first appointment to retirement
      m:A financial plan for $who, with benefits in the picture
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, during the years of service and after`,
    situations: `
      Federal benefits are valuable, and each one has its own rulebook.
      A federal retirement has several parts, and the decisions about them are connected.
      In federal service, the date on a retirement application can matter for decades.
      Some federal benefit elections are hard to change once they are made.
      A federal career comes with more acronyms than explanations.
      Advice written for the private sector doesn’t always fit a federal career.
      !You have put in years of public service, and you should know what they add up to.
      !You can find every rule about your benefits online and still wonder which ones apply to you.`,
    questions: `
      When can I afford to leave federal service?
      How do my pension and TSP fit together?
      Should I elect a survivor benefit?
      What happens to my health insurance in retirement?
      What would leaving early mean for my benefits?
      How should I invest my TSP?`,
    hopes: `
      people in federal service understand every benefit they have earned
      a federal career ends on a date chosen with care
      people in federal service make their benefit elections with the facts in hand`,
  },
  {
    key: 'public-employees',
    called: {
      'public employees': 'public(?:[- ]sector)? (?:employees|workers)|public servants',
      'government employees': 'government (?:employees|workers)',
      'state employees': 'state (?:employees|workers)',
      'city employees': '(?:city|municipal) (?:employees|workers)',
      'county employees': 'county (?:employees|workers)',
    },
    signs:
      /\b(?:457(?:\(?b\)?)?|deferred comp|pers|calpers|opers|service credit|pensions?|civil service|afscme|final average (?:salary|compensation)|rule of (?:80|85|90)|imrf|nyslrs|tmrs|purchased service|windfall elimination|public works)(?!\w)/i,
    taglines: `
      Planning for a life in public service
      For the people who keep things running
      Years of service deserve a plan
      For the working years and the ones after
      !Know what your service adds up to
      Public service, personal decisions`,
    headlines: `
      t:Financial guidance for $who, through a life of public service
      t:Sound advice for $who, on the job and in retirement
      m:Financial planning for $who, with benefits in the picture
      m:Helping $who plan for what comes after service
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, during the years of service and after`,
    situations: `
      In public service, much of the reward comes as benefits that take some study to understand.
      Two people in the same public office can retire under different rules.
      A public retirement system can provide an estimate, but the decisions are personal.
      Years of service can matter as much to a public employee’s retirement as dollars saved.
      Advice written for the private sector doesn’t always fit a public career.
      Some retirement choices in public service are made once and last for life.
      !You have spent your career serving the public, and your own plans deserve attention too.
      !You have earned your benefits year by year, and you should know how they work.`,
    questions: `
      When can I afford to retire?
      Which retirement option fits my family?
      How much should I save on my own?
      What happens to my benefits if I leave early?
      How will I pay for health insurance when I retire?
      Is buying service credit worth it for me?`,
    hopes: `
      public servants understand every benefit they have earned
      a career in public service leads to a well-planned retirement
      public employees make their retirement choices with the facts in hand`,
  },
  {
    key: 'first-responders',
    called: {
      'first responders': 'first responders',
      firefighters: '(?<!(?:wildland|wildfire|forest) )fire ?fighters|firemen',
      'police officers': 'police officers|police(?! (?:departments?|pensions?))|cops',
      'law enforcement officers': 'law enforcement(?: officers)?',
      paramedics: 'paramedics',
      EMTs: 'emts',
      'corrections officers': 'correction(?:s|al) officers',
      'public safety employees': 'public safety (?:employees|workers|personnel)',
    },
    signs:
      /\b(?:457(?:\(?b\)?)?|deferred comp|drop (?:plan|program|account)|firehouse|line of duty|overtime|badge|ems|pensions?|iaff|fop|fire (?:stations?|departments?)|police departments?|deputies|off[- ]duty details?|kelly days?|24\/48|psob)(?!\w)/i,
    taglines: `
      For the people who answer the call
      Planning for life off duty
      For the job and the years after it
      A plan for after the last shift
      !Backup for your financial life
      Ready at work, ready at home`,
    headlines: `
      t:Financial guidance for $who, in service and after
      t:Sound advice for $who and their families
      m:Financial planning for $who, on duty and off
      m:Helping $who plan for life after the last shift
      p:Thoughtful advice for $who, in service and after
      p:Financial advice for $who, with work and life in view`,
    situations: `
      People who handle everyone else’s emergencies have little time to plan for their own future.
      A career in public safety can end early, with decades of life still to plan for.
      Overtime can become part of the household budget before anyone decides that it should.
      Public safety work takes a toll, so it helps to know when retirement will be affordable.
      Nights, weekends and holidays on duty leave few hours for paperwork at home.
      In public safety, the whole family lives with the schedule and the risks.
      !You train for the worst day on the job, and your finances deserve the same preparation.
      !You show up when other people need help, and your own plans have to wait.`,
    questions: `
      When can I afford to leave the job?
      What happens to my family if I’m hurt?
      Could I get by without overtime?
      What will I do about health insurance before Medicare?
      Which retirement option fits my family?
      Will I need a second career?`,
    hopes: `
      first responders leave the job when they are ready
      people in public safety are as prepared at home as they are at work
      the families of first responders know where they stand`,
  },
];
