import type { Niche } from './niche';

export const PARENTS: readonly Niche[] = [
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
      /\b(?:special[- ]needs|able accounts?|ssi|medicaid waivers?|guardianship|letter of intent|autism|disabilities|ieps?|down syndrome|cerebral palsy|autistic|group homes?|supported decision[- ]making|hcbs|pooled trusts?|disabled adult child|representative payees?|chsnc)(?!\w)/i,
    taglines: `
      Planning for two lifetimes
      For a full life, well supported
      Care that looks a lifetime ahead
      For today’s needs and tomorrow’s
      !A plan for someone you love
      For every member of the family`,
    headlines: `
      t:Financial guidance for $who, with a lifetime in mind
      t:Steady advice for $who, today and in the years ahead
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
    signs:
      /\b(?:day ?care|child ?care|529s?|parental leave|bab(?:y|ies)|toddlers?|first home|term life|newborns?|diapers?|(?:maternity|paternity) leave|dependent care fsa|kindergarten|preschoolers?|nam(?:e|ing) (?:a )?guardians?|little ones|strollers?)(?!\w)/i,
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
    signs:
      /\b(?:child support|custody|one income|single income|co-?parent(?:s|ing)?|solo parent(?:s|ing)?|head of household|sole (?:providers?|earners?|breadwinners?)|single (?:mom|dad|mother|father|parent)|single parenting|only parent|parenting (?:time|plans?|alone)|smbc|kids (?:alone|on their own)|one paycheck|one-parent)(?!\w)/i,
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
];
