import type { Niche } from './niche';

export const HEALTH_AND_RECOVERY: readonly Niche[] = [
  {
    key: 'chronic-illness',
    called: {
      'people living with a chronic or serious illness':
        '(?:people|individuals|adults|those) (?:living )?with (?:a )?(?:chronic (?:or|and) serious|serious (?:or|and) chronic) illness(?:es)?',
      'people living with a chronic illness':
        '(?:people|individuals|adults|those|folks) (?:who (?:live|are living) |living )?with (?:a )?chronic (?:illness(?:es)?|(?:health )?conditions?|diseases?)|chronically ill (?:people|adults)',
      'people facing a serious illness':
        '(?:people|individuals|adults|those) (?:facing|(?:living )?with) (?:a )?serious (?:illness(?:es)?|diagnosis)',
      'families facing a serious illness':
        'families (?:facing|living with|dealing with) (?:a )?serious (?:illness|diagnosis)',
      'people living with cancer':
        '(?:people|individuals|adults|those) (?:(?:living |diagnosed )?with|facing) cancer|cancer patients',
      'cancer survivors': 'cancer survivors',
      'people living with multiple sclerosis':
        '(?:people|individuals|adults|those) (?:living )?with (?:multiple sclerosis|ms)',
    },
    signs:
      /\b(?:chronic(?:ally)? (?:ill(?:ness(?:es)?)?|conditions?|pain|diseases?)|serious illness(?:es)?|(?:new|recent|serious|cancer) diagnos[ie]s|newly diagnosed|chemo(?:therapy)?|remission|flare-?ups?|infusions|dialysis|multiple sclerosis|parkinson['’]?s|lupus|crohn['’]?s|autoimmune|long covid|ssdi|out-of-pocket max(?:imums?)?|prior authorizations?|copay assistance|medical (?:leave|bills|debt)|treatment costs?|palliative|specialty drugs?)(?!\w)/i,
    taglines: `
      Planning with health in the picture
      For good days and hard ones
      A plan with room for change
      For life beyond the appointments
      One decision at a time
      !At a pace that works for you`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, today and in the years ahead
      m:Financial planning for $who, with room for change
      m:A financial plan for $who, with health and life in one picture
      p:Thoughtful advice for $who, at a pace that suits them
      p:Financial advice for $who, with the whole of life in view`,
    situations: `
      An illness can change both what a household earns and what it spends.
      Managing a health condition brings paperwork on top of everything else.
      Decisions about work are harder when health insurance depends on them.
      Most financial advice assumes that health is predictable.
      Time and energy are part of the budget too.
      A diagnosis is one part of a life, and the other goals still matter.
      !You have enough to keep track of without facing the money questions alone.
      !You know your own health, and your plan should start from there.`,
    questions: `
      Could I afford to work less?
      How do I plan for medical costs?
      What happens to my insurance if my job changes?
      Which benefits might I qualify for?
      How do I balance today with the years ahead?
      Who can act for me if I need help?`,
    hopes: `
      money takes less energy from people who are managing an illness
      people can make decisions about work with their health in mind
      a diagnosis doesn’t crowd out every other plan`,
  },
  {
    key: 'injury-settlements',
    called: {
      'people who have received an injury settlement':
        "(?:people|individuals|those) (?:who(?: have|['’]ve)? received|receiving|with) (?:an? )?(?:personal[- ])?injury settlements?|(?:personal[- ])?injury settlement recipients",
      'settlement recipients':
        "settlement recipients|(?:people|individuals|those) (?:who(?: have|['’]ve)? received|receiving) (?:a )?(?:legal )?settlements?",
      'injury survivors': '(?:(?:catastrophic|serious) )?(?:injury|accident) (?:survivors|victims)',
      'personal injury plaintiffs': '(?:personal[- ])?injury (?:plaintiffs|claimants|clients)',
      'injured workers': 'injured workers',
      'families with an injury settlement':
        'families (?:with|who(?: have)? received) (?:an? )?(?:personal[- ])?injury settlements?',
    },
    signs:
      /\b(?:(?:structured|injury|legal|lawsuit) settlements?|settlement (?:planning|proceeds|money|funds|checks?|trusts?)|personal[- ]injury|catastrophic(?:ally)? injur(?:y|ies|ed)|medicare set-?asides?|qualified settlement funds?|qsfs?|life care plans?|(?:medical|medicaid) liens?|plaintiffs?|verdicts?|workers['’]? comp(?:ensation)?|spinal cord|brain injur(?:y|ies)|tbi|future medical|lost (?:wages|earnings)|factoring compan(?:y|ies)|first-party trusts?|pain and suffering|mass torts?)(?!\w)/i,
    taglines: `
      For the years after the case is closed
      One decision at a time
      For money with a long job to do
      Time to think before deciding
      From a settlement to a plan
      !At your own pace`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, now and in the years ahead
      m:Financial planning for $who, with life after the case in mind
      m:A financial plan for $who, with future needs in mind
      p:Thoughtful advice for $who, with the long term in view
      p:Financial advice for $who, with time to think`,
    situations: `
      A settlement is meant to make up for a loss, and it seldom feels like good fortune.
      A sum that looks large may have many years of needs to cover.
      When a case ends, a new set of decisions begins.
      A settlement can affect benefits that depend on income or savings.
      It is hard to make financial decisions while life is still being put back together.
      Other people may have ideas for money that is already spoken for.
      !You have been through a great deal, and not every decision has to be made today.
      !Your settlement has a job to do, and a plan starts with what that job is.`,
    questions: `
      How long could this money last?
      How do I plan for future care?
      Will this affect my benefits?
      Is any of it taxable?
      How much can I spend each month?
      How do I handle requests from family and friends?`,
    hopes: `
      people have time to think after a case is closed
      a settlement is planned around the life it has to support
      nobody has to face the decisions after a settlement alone`,
  },
  {
    key: 'disaster-recovery',
    called: {
      'people rebuilding after a disaster':
        '(?:people|those|homeowners) (?:who are )?(?:rebuilding after|recovering from) (?:a |the )?(?:natural )?(?:disasters?|(?:wild)?fires?|floods?|hurricanes?|tornado(?:es)?|storms?)|disaster (?:survivors|victims)',
      'families rebuilding after a disaster':
        '(?:families|households) (?:who are )?(?:rebuilding after|recovering from) (?:a |the )?(?:natural )?(?:disasters?|(?:wild)?fires?|floods?|hurricanes?|tornado(?:es)?|storms?)',
      'people who lost a home in a disaster':
        '(?:people|families|those) who(?: have)? lost (?:a |their )?(?:homes?|houses?) (?:in|to) (?:a |the )?(?:\\w+ )?(?:disasters?|(?:wild)?fires?|floods?|hurricanes?|tornado(?:es)?)',
      'wildfire survivors': '(?:wild)?fire (?:survivors|victims)',
      'flood survivors': 'flood (?:survivors|victims)',
      'hurricane survivors': 'hurricane (?:survivors|victims)',
    },
    signs:
      /\b(?:fema|sba disaster loans?|disaster (?:loans?|relief|aid|assistance|recovery)|(?:public|insurance) adjusters?|additional living expenses|contents (?:lists?|inventor(?:y|ies)|claims?)|proof of loss|total loss|casualty loss(?:es)?|dwelling (?:coverage|limits?)|nfip|flood insurance|fair plan|debris removal|rebuild(?:ing)? costs?|rebuild or (?:sell|move|relocate)|burn (?:scar|zone)|burned down|storm surge|fire victim trust|temporary housing|lost (?:their|her|his) homes?|after the (?:fire|flood|storm|hurricane)|wildfires?|hurricanes?)(?!\w)/i,
    taglines: `
      One decision at a time
      For the long work of rebuilding
      For whatever home looks like next
      Time to think before deciding
      From the first claim to the years ahead
      !At your own pace`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, now and in the years ahead
      m:Financial planning for $who, one step at a time
      m:A financial plan for $who, through recovery and beyond
      p:Thoughtful advice for $who, with the whole household in mind
      p:Financial advice for $who, with time to think`,
    situations: `
      After a disaster, large decisions arrive when people have the least energy for them.
      Insurance, aid and loans each come with their own forms and deadlines.
      Recovery goes on long after the news has moved on.
      Whether to rebuild or move is a personal question as well as a financial one.
      Money for recovery seldom arrives at the same time as the bills.
      Some of what is lost in a disaster can’t be listed on a claim form.
      !You have been through a great deal, and not every decision has to be made today.
      !You had plans before this happened, and they still matter.`,
    questions: `
      What do I need to do first?
      Can I afford to rebuild?
      Should I stay or move?
      Where should I keep insurance money until I need it?
      How do I cover what insurance doesn’t?
      What does this mean for my retirement?`,
    hopes: `
      people have time to think after a disaster
      nobody has to sort through recovery alone
      households that have lost so much feel at home again`,
  },
];
