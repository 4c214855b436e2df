import type { Niche } from './niche';

export const FAMILIES: readonly Niche[] = [
  {
    key: 'blended-families',
    called: {
      'blended families': 'blended families|step-?families',
      'remarried couples': 'remarried couples|couples in (?:a )?second marriages?',
    },
    signs:
      /\b(?:step-?(?:children|kids|parents?)|second marriages?|remarr(?:y|ied|iage)|prenups?|yours,? mine|step-?(?:sons?|daughters?)|step-?(?:moms?|dads?|mothers?|fathers?)|half[- ]siblings?|(?:prior|previous|first) marriages?|qtip|postnups?|prenuptial|his,? hers|bonus (?:kids|children)|blended family|ex-spouses?)(?!\w)/i,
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
    signs:
      /\b(?:child-? ?free|no kids|without (?:kids|children)|no heirs|solo aging|childless|dink|elder orphans?|aging (?:alone|solo)|never had (?:kids|children)|no children|nieces and nephews|pet trusts?|die with zero|professional fiduciar(?:y|ies)|non-?parents)(?!\w)/i,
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
    signs:
      /\b(?:kids|children|college|mortgages?|households?|grand(?:kids|children)|family budgets?|school pickups?|braces|college funds?|family vacations?|teenagers|two incomes|dual[- ]income|empty nest(?:ers)?|carpools?)(?!\w)/i,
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
      /\b(?:family office|trusts|trustees?|governance|rising generation|next generation|family foundations?|philanthrop(?:y|ic)|estate tax(?:es)?|dynasty trusts?|grats?|slats?|generation[- ]skipping|family (?:meetings|constitutions?|limited partnerships?)|uhnw|wealth transfer|lifetime exemption)(?!\w)/i,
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
