import type { Niche } from './niche';

export const ENTERPRISE: readonly Niche[] = [
  {
    key: 'real-estate-agents',
    called: {
      'real estate agents': 'real estate agents|realtors',
      'real estate professionals': 'real estate professionals',
      'real estate brokers': 'real estate brokers',
    },
    signs:
      /\b(?:closings?|listings?|commission checks?|brokerages?|escrow|open houses?|1099|mls|commission splits?|gci|(?:listing|buyer['’]?s?) agents?|showings|desk fees?|keller williams|re\/max|coldwell banker|spring market)(?!\w)/i,
    taglines: `
      Planning beyond the next closing
      For busy markets and slow ones
      Make every closing count
      Uneven income, steady habits
      !Get your own house in order
      A long view of a life in real estate`,
    headlines: `
      t:Financial guidance for $who, in busy markets and slow ones
      t:Sound advice for $who, through a career in real estate
      m:Financial planning for $who, beyond the next closing
      m:Helping $who plan for the months between closings
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, when no two years are alike`,
    situations: `
      In real estate, income arrives at closings and bills arrive every month.
      A commission check has to cover taxes and business costs before it covers anything at home.
      Most people in real estate have to build their own retirement plan.
      When the housing market slows, an agent’s household feels it quickly.
      Evenings and weekends go to buyers and sellers, so personal finances wait.
      Most budgeting advice assumes a regular paycheck, which real estate rarely provides.
      !You guide other people through big financial decisions, and yours deserve the same care.
      !You know what every house on the street is worth, and your own numbers matter too.`,
    questions: `
      How much of each commission should I set aside?
      How do I get through a slow market?
      What kind of retirement account fits my work?
      Does too much of my money depend on real estate?
      How do I pay myself a regular amount?
      When could I afford to slow down?`,
    hopes: `
      a slow housing market is not a crisis for the people who work in it
      agents have something to show for their busy years
      people in real estate retire when they choose`,
  },
  {
    key: 'real-estate-investors',
    called: {
      'real estate investors': '(?:real estate|property) investors',
      landlords: 'landlords',
      'rental property owners': 'rental(?: property)? owners',
      'real estate developers': 'real estate developers',
    },
    signs:
      /\b(?:1031|rentals?|tenants?|depreciation|cap rates?|multi-?family|cost seg(?:regation)?|properties|brrrr|syndications?|dscr|cash[- ]on[- ]cash|rent rolls?|duplex(?:es)?|property manage(?:rs?|ment)|house hack(?:s|ing)?|delaware statutory trusts?)(?!\w)/i,
    taglines: `
      Planning beyond the next property
      For the buildings and the life they support
      See the properties as part of the whole
      A long view of owning real estate
      !Know what your properties are for
      From rent roll to retirement`,
    headlines: `
      t:Financial guidance for $who, from purchase to passing it on
      t:Sound advice for $who, through every kind of market
      m:Financial planning for $who, beyond the next property
      m:A financial plan for $who, with the buildings in the picture
      p:Thoughtful advice for $who, with every holding in mind
      p:Financial advice for $who, with the next generation in mind`,
    situations: `
      Real estate can make a balance sheet look full while cash stays tight.
      Buying, holding and selling property each raise their own tax questions.
      Much financial advice overlooks the buildings that people own.
      Owning property is an investment and, quite often, a second job.
      Each property has its own numbers, and it is easy to lose sight of the total.
      Heirs who would welcome the income may not want the buildings.
      !You know the numbers on each property, and it helps to see them beside everything else.
      !You chose real estate for a reason, and your financial plan should start from there.`,
    questions: `
      Should I hold, sell or exchange?
      Is too much of my money in real estate?
      How much cash should I keep in reserve?
      Could I live on my rental income?
      What would I owe in taxes if I sold?
      What happens to my properties after me?`,
    hopes: `
      property owners see their buildings as part of one plan
      real estate supports the life its owner wants
      property owners step back from the work when they choose`,
  },
  {
    key: 'restaurant-owners',
    called: {
      'restaurant owners': 'restaurant owners|restaurateurs',
      chefs: 'chefs',
      'bar owners': 'bar owners',
      'hospitality business owners': 'hospitality (?:business )?owners',
    },
    signs:
      /\b(?:restaurants?|food costs?|kitchens?|front of house|second location|thin margins|back of house|prime costs?|liquor licenses?|line cooks?|dinner (?:service|rush)|menu prices|food trucks?|table turns|walk-in coolers?|delivery apps)(?!\w)/i,
    taglines: `
      For the people who feed everyone else
      Planning for life after closing time
      For busy nights and slow seasons
      A long view of a life in hospitality
      !Save a seat for your own future
      For the business and the family`,
    headlines: `
      t:Financial guidance for $who, at work and at home
      t:Sound advice for $who, in busy seasons and slow ones
      m:Helping $who plan for life after closing time
      m:A financial plan for $who, beyond tonight’s service
      p:Thoughtful advice for $who, in hospitality and beyond
      p:Financial advice for $who, with the years ahead in mind`,
    situations: `
      In hospitality, margins are thin and the hours are long.
      People who look after guests all night have little time to look after their own finances.
      A full house doesn’t always mean money in the bank.
      In hospitality, something always needs fixing before anything gets saved.
      Few careers in hospitality come with a retirement plan attached.
      When everyone else has the day off, people in hospitality are at work.
      !You take care of your guests and your staff first, and yourself last.
      !You know what goes into every check, and your own finances deserve the same attention.`,
    questions: `
      How much should I keep for the slow season?
      Am I saving enough outside the business?
      Can I afford to open another place?
      What happens if I can’t work for a while?
      How do I start saving for retirement?
      When could I afford to step back?`,
    hopes: `
      people in hospitality are looked after as well as their guests
      a slow season is not a crisis at home
      a life in hospitality leaves something for the years after it`,
  },
  {
    key: 'franchisees',
    called: {
      'franchise owners': 'franchise (?:owners|operators)|franchisees',
      'multi-unit franchise owners': 'multi[- ]unit (?:franchisees|franchise owners|operators)',
    },
    signs:
      /\b(?:franchis(?:e|es|or|ors|ing)|multi[- ]unit|fdd|remodels?|royalty fees|territor(?:y|ies)|area develop(?:ers?|ment)|item 19|ad funds?|qsrs?|unit economics|same[- ]store sales|transfer fees?|single[- ]unit|brand standards|discovery day)(?!\w)/i,
    taglines: `
      For the owner behind the sign
      Planning beyond the next location
      A plan for the owner, too
      For the franchise and the family
      !Your finances need a system too
      From opening day to the handover`,
    headlines: `
      t:Financial guidance for $who, in business and at home
      t:Sound advice for $who, from opening day to the handover
      m:Financial planning for $who, beyond the next location
      m:Helping $who plan for life beyond the franchise
      p:Thoughtful advice for $who, in business and beyond it
      p:Financial advice for $who, with company and family in mind`,
    situations: `
      A franchise comes with a manual for the business and none for the owner’s finances.
      Fees, leases and upgrades all have a claim on a franchise’s cash before its owner does.
      Opening another location is a decision for the household as well as the business.
      A franchise owner’s future depends partly on decisions made at headquarters.
      A franchise agreement has an end date, and its owner’s plans have to allow for it.
      Selling or passing on a franchise usually takes the franchisor’s approval as well as a plan.
      !You run your business on a system, and your own finances could use one too.
      !The name on the sign belongs to the brand, but the risk is yours.`,
    questions: `
      Should I open another location?
      How much should I pay myself?
      Is too much of my money tied to one brand?
      How do I plan for required upgrades?
      Should I renew or sell?
      What will I live on when I step back?`,
    hopes: `
      franchise owners have a plan of their own beside the brand’s
      a good franchise supports a good life for its owner
      franchise owners step back when they choose`,
  },
  {
    key: 'freelancers',
    called: {
      'self-employed people': 'self[- ]employed (?:people|folks|individuals)|the self[- ]employed',
      freelancers: 'freelancers',
      'self-employed professionals': 'self[- ]employed professionals',
      'independent contractors': '(?:independent|1099) contractors',
      'independent consultants': 'independent consultants',
      'solo business owners': 'solopreneurs|solo business owners',
      'gig workers': 'gig workers',
    },
    signs:
      /\b(?:1099s?|quarterly (?:taxes|estimates)|estimated taxes|solo 401\(?k\)?|sep ira|invoices?|freelanc(?:e|ing)|irregular income|self[- ]employment tax(?:es)?|schedule c|feast (?:or|and) famine|sole proprietors?|day rates?|side hustles?|upwork|late[- ]paying clients|gig economy)(?!\w)/i,
    taglines: `
      Planning for people who work for themselves
      For busy months and quiet ones
      Uneven income, steady habits
      Beyond the next invoice
      !Be a good boss to yourself
      Independent work deserves a plan`,
    headlines: `
      t:Financial guidance for $who, in full months and lean ones
      t:Sound advice for $who, at work and at home
      m:Financial planning for $who, beyond the next invoice
      m:Helping $who plan for an income that varies
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, when no two years are alike`,
    situations: `
      Self-employment means being the payroll office and the benefits department too.
      Invoices get paid when they get paid, but the bills are due on the first.
      Nobody withholds taxes or starts a retirement plan for the self-employed.
      Most financial advice assumes a regular paycheck.
      For the self-employed, every day off has a price.
      When income changes every month, it is hard to know how much is really there to spend.
      !You chose to work for yourself, and the money questions came with the freedom.
      !You do the work, find the next job and send the invoices, so planning tends to wait.`,
    questions: `
      How much should I set aside for taxes?
      How do I budget when my income keeps changing?
      What kind of retirement account fits my work?
      How big should my cushion be?
      Can I afford to take time off?
      What happens if I can’t work for a while?`,
    hopes: `
      people who work for themselves can afford to turn down the wrong job
      a quiet month is not a crisis for the self-employed
      independent workers plan for retirement as a matter of course`,
  },
];
