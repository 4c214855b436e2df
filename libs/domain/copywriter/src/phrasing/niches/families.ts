import type { Niche } from './niche';

export const FAMILIES: readonly Niche[] = [
  {
    key: 'special-needs-families',
    called: {
      'families of people with disabilities':
        'families (?:of|with) (?:people|individuals|(?:a )?loved ones?|(?:a )?(?:family )?members?) with (?:(?:intellectual (?:and|or) developmental|intellectual|developmental) )?(?:disabilities|a disability)',
      'families with special needs': 'special[- ]needs families|families with special needs',
      'parents of children with disabilities':
        'parents of (?:children|kids|a child) with (?:disabilities|a disability)',
      'parents of children with special needs':
        'parents of (?:(?:children|kids|a child) with special needs|special[- ]needs (?:children|kids))',
      'families of children with special needs':
        'families (?:of|with) (?:(?:children|kids|a child) with special needs|special[- ]needs (?:children|kids))',
    },
    signs:
      /\b(?:special[- ]needs|able accounts?|ssi|medicaid waivers?|guardianship|letter of intent|autism|disabilities|ieps?)(?!\w)/i,
    taglines: `
      Planning for two lifetimes
      For a full life, well supported
      Care that looks a lifetime ahead
      For today’s needs and tomorrow’s
      !A plan for someone you love
      For every member of the family`,
    headlines: `
      t:Financial guidance for $who, with a lifetime in mind
      t:Patient advice for $who, today and in the years ahead
      m:Financial planning for $who, one step at a time
      m:A plan for $who, with everyone’s future in it
      p:Thoughtful advice for $who, across two lifetimes
      p:Financial advice for $who, with the whole family in mind`,
    situations: `
      When a loved one has a disability, a financial plan may need to cover two lifetimes.
      A well-meant gift can affect the benefits that a person with a disability relies on.
      Between appointments and paperwork, long-term planning is easy to put off.
      Much of what a loved one needs is known by only one or two people.
      Benefits, trusts and savings each have their own rules, and they have to work together.
      Planning for a person with a disability starts with what a good life looks like to them.
      !You want your loved one to be well supported, now and in the future.
      !You are planning for your own future and for someone else’s at the same time.`,
    questions: `
      Who will step in when I no longer can?
      How do I save without affecting benefits?
      Does my family need a special needs trust?
      How much might a lifetime of support cost?
      Can I still plan for my own retirement?
      What should the rest of the family know?`,
    hopes: `
      people with disabilities have the support to live the lives they choose
      support for a loved one doesn’t depend on any one person
      families can think about the years ahead and see a plan`,
  },
  {
    key: 'young-families',
    called: {
      'young families': 'young families',
      'new parents': 'new parents',
      'parents of young children': 'parents (?:of|with) (?:young|small|little) (?:children|kids)',
      'families with young children': 'families with (?:young|small|little) (?:children|kids)',
      'growing families': 'growing families',
    },
    signs: /\b(?:day ?care|child ?care|529s?|parental leave|bab(?:y|ies)|toddlers?|first home|term life)(?!\w)/i,
    taglines: `
      Planning for the busy years
      For a family that’s just getting started
      Little kids, big plans
      For today’s bills and tomorrow’s hopes
      !A plan that grows with your family
      From day care to graduation`,
    headlines: `
      t:Financial guidance for $who, from the early years on
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, in the busy years
      m:A financial plan for $who, from day care to graduation
      p:Thoughtful advice for $who, with the years ahead in mind
      p:Financial advice for $who, as the children grow`,
    situations: `
      With young children at home, everything seems to need money at once.
      Child care, housing, college and retirement all compete for the same paycheck.
      A new baby turns wills and life insurance into real questions.
      The years with the most financial decisions are often the years with the least sleep.
      By the time the children are in bed, few parents want to open a spreadsheet.
      Children change what money is for.
      !You want to give your children a good start without losing sight of your own future.
      !You have more people counting on you now, and less time to plan.`,
    questions: `
      Should I save for college or retirement first?
      How much life insurance do I need?
      How much house can I afford?
      Could I afford to work less while the kids are small?
      How big should my emergency fund be?
      What happens to my children if something happens to me?`,
    hopes: `
      parents spend less of the early years worrying about money
      young families know which goal comes first
      children grow up in homes where money is talked about calmly`,
  },
  {
    key: 'single-parents',
    called: {
      'single parents': 'single parents',
      'single mothers': 'single (?:mothers|moms)',
      'single fathers': 'single (?:fathers|dads)',
    },
    signs: /\b(?:child support|custody|one income|single income|co-?parent(?:s|ing)?|solo parent(?:s|ing)?)(?!\w)/i,
    taglines: `
      For the one who handles it all
      One income, many plans
      For the kids and the one raising them
      Planning for a full house and a full day
      !Your future matters too
      Someone to think it through with`,
    headlines: `
      t:Financial guidance for $who, today and in the years ahead
      t:Sound advice for $who, with the children in mind
      m:Financial planning for $who, one step at a time
      m:A financial plan for $who, made for a busy life
      p:Thoughtful advice for $who, with the whole family in mind
      p:Financial advice for $who, as the children grow`,
    situations: `
      In a single-parent home, every financial decision lands on the same person.
      One income has to cover today’s needs, the children’s future and a retirement too.
      Raising children alone leaves few quiet hours for planning.
      Single parents tend to put their own future at the bottom of the list.
      A backup plan matters more when a household depends on one adult.
      Big decisions are harder without someone across the table to talk them over with.
      !You handle everything for your family, and it helps to have someone to think with.
      !You put your children first, and your own future needs a place in the plan too.`,
    questions: `
      What happens to my children if something happens to me?
      How big should my emergency fund be?
      Should I save for college or retirement first?
      Do I have enough insurance?
      How much house can I afford on my own?
      Which goal should come first?`,
    hopes: `
      single parents don’t have to make every decision alone
      parents raising children on their own have a plan for themselves too
      a surprise bill is not a crisis for a one-parent home`,
  },
  {
    key: 'blended-families',
    called: {
      'blended families': 'blended families|step-?families',
      'remarried couples': 'remarried couples|couples in (?:a )?second marriages?',
    },
    signs: /\b(?:step-?(?:children|kids|parents?)|second marriages?|remarr(?:y|ied|iage)|prenups?|yours,? mine)(?!\w)/i,
    taglines: `
      Two histories, one plan
      For everyone at the table
      Planning for a family joined by choice
      Fair to everyone in the family
      A new household deserves a new plan
      !For all the people you call family`,
    headlines: `
      t:Financial guidance for $who, with everyone in mind
      t:Sound advice for $who, with the next generation in mind
      m:Financial planning for $who, from two histories to one plan
      m:A financial plan for $who, with room for everyone
      p:Thoughtful advice for $who, with the whole family in mind
      p:Financial advice for $who, on what to share and what to keep`,
    situations: `
      A new marriage brings together two financial histories.
      Providing for a spouse and for children from an earlier marriage takes some thought.
      Old wills and beneficiary forms don’t update themselves after a wedding.
      When two households join, each has its own idea of what is normal with money.
      In a blended family, fair and equal can be different things.
      Deciding what to combine and what to keep separate is a personal question as well as a financial one.
      !You want to do right by everyone in your family, old and new.
      !You each came to this family with accounts, habits and obligations of your own.`,
    questions: `
      What should be combined, and what should stay separate?
      How do I provide for my spouse and my children?
      Are my beneficiaries up to date?
      What is a fair way to share expenses?
      What happens to the house if I die first?
      How do I talk to the children about the plan?`,
    hopes: `
      everyone in a blended family knows where they stand
      couples who marry again talk openly about money
      an inheritance doesn’t divide a family that worked to come together`,
  },
  {
    key: 'child-free',
    called: {
      'people without children':
        '(?:people|adults|individuals) (?:without|with no) (?:children|kids)|child-? ?free (?:people|adults|individuals)',
      'couples without children':
        'couples (?:without|with no) (?:children|kids)|child-? ?free couples|childless couples|dinks',
      'solo agers': 'solo agers',
    },
    signs: /\b(?:child-? ?free|no kids|without (?:kids|children)|no heirs|solo aging)(?!\w)/i,
    taglines: `
      Planning without the usual script
      A different life calls for a different plan
      For a life with its own milestones
      No standard plan for this life
      !Your life, your own milestones
      For the people and causes that matter`,
    headlines: `
      t:Financial guidance for $who, today and later in life
      t:Sound advice for $who, with their own priorities in mind
      m:Financial planning for $who, without the usual script
      m:A financial plan for $who, built around their own milestones
      p:Thoughtful advice for $who, at every age
      p:Financial advice for $who, with the years ahead in view`,
    situations: `
      Most financial advice assumes children, college bills and heirs.
      Without children, the question of what money is for has more possible answers.
      Planning for later life takes more thought when there are no children to step in.
      An estate plan without obvious heirs begins with a blank page.
      A life without children has its own milestones and its own timetable.
      Choosing who will make decisions in an emergency matters at any age.
      !Your life doesn’t follow the standard script, and your plan doesn’t have to either.
      !You get to decide who and what your money is for.`,
    questions: `
      Who will make decisions for me if I can’t?
      How should I plan for care later in life?
      Who or what should inherit from me?
      Could I afford to work less, sooner?
      How much can I spend during my lifetime?
      Do I need life insurance?`,
    hopes: `
      people without children get advice that fits their lives
      people without children know who will be there in later life
      a financial plan doesn’t assume what a family looks like`,
  },
  {
    key: 'families',
    called: {
      families: 'families',
      'individuals and families': 'individuals (?:and|&) families',
      couples: 'couples',
      'working families': 'working families',
      'middle-class families': 'middle[- ](?:class|income) families',
    },
    signs: /\b(?:kids|children|college|mortgages?|households?|grand(?:kids|children))(?!\w)/i,
    broad: true,
    taglines: `
      For the people at the kitchen table
      Planning for life at home
      For this year and the ones ahead
      Money, in service of the household
      !For the people you plan around
      One household, one plan`,
    headlines: `
      t:Financial guidance for $who, with the years ahead in view
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, starting at the kitchen table
      m:A financial plan for $who, made for real life
      p:Thoughtful advice for $who, with the whole picture in mind
      p:Financial advice for $who, now and in the future`,
    situations: `
      Every household has more good uses for its money than it can fund at once.
      Most financial decisions affect the whole family.
      Life is busy, and long-term planning is easy to put off.
      One unexpected event can change a family’s finances quickly.
      It is hard to see the whole picture when financial decisions are made one at a time.
      Money is one of the hardest things to talk about at home.
      !You want to take care of the people you love, now and later.
      !You have plans for your life, and money touches nearly all of them.`,
    questions: `
      Am I saving enough?
      Which goal should come first?
      Would my family be all right without me?
      When could I afford to retire?
      Should I pay down debt or save?
      How do all my accounts fit together?`,
    hopes: `
      families talk about money calmly and often
      every household knows where it stands and what comes next
      money takes up less of a family’s attention`,
  },
  {
    key: 'wealthy-families',
    called: {
      'families with significant wealth':
        '(?:wealthy|affluent) families|families (?:with|of) (?:significant|substantial) (?:wealth|means)',
      'high-net-worth families': '(?:high[- ]net[- ]worth|hnw) families',
      'ultra-high-net-worth families': '(?:ultra[- ]high[- ]net[- ]worth|uhnw) families',
      'high-net-worth individuals': '(?:high[- ]net[- ]worth|hnw) individuals',
      'multigenerational families': 'multi-?generational families',
    },
    signs:
      /\b(?:family office|trusts|trustees?|governance|rising generation|next generation|family foundations?|philanthrop(?:y|ic)|estate tax(?:es)?)(?!\w)/i,
    broad: true,
    taglines: `
      For this generation and the next
      Wealth, and what it is for
      A long view of family wealth
      For the family as well as the finances
      Many parts, one purpose
      !For all that your family holds`,
    headlines: `
      t:Financial guidance for $who, from one generation to the next
      t:Sound advice for $who, with the long term in mind
      m:Financial planning for $who, with all the parts in one picture
      m:A plan for $who, starting with what the money is for
      p:Thoughtful advice for $who, across generations
      p:Financial advice for $who, on wealth and its purpose`,
    situations: `
      Wealth answers some questions and raises many others.
      As wealth grows, so does the number of accounts, documents and people involved.
      Preparing heirs can be harder than preparing an estate plan.
      Decisions about family wealth can reach people who haven’t been born yet.
      A family can have many advisers and still lack a view of the whole.
      It is often easier to talk about investments than about what the money is for.
      !You want your wealth to be good for the people you love.
      !You have more choices than most, and each one touches the others.`,
    questions: `
      What is this wealth for?
      How much should I leave to my heirs?
      When should I talk to my family about the money?
      Do my trusts and documents still say what I want?
      How much should I give, and when?
      Who would take charge if I couldn’t?`,
    hopes: `
      each generation is ready for what it receives
      wealth brings a family closer
      families pass on their values along with their assets`,
  },
];
