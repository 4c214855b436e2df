import type { Niche } from './niche';

export const RAISING_CHILDREN: readonly Niche[] = [
  {
    key: 'grandfamilies',
    called: {
      'grandparents raising grandchildren':
        'grand(?:parents|mothers|mas) (?:who are )?(?:raising|who raise) (?:their |a )?grand(?:child(?:ren)?|kids)|grandfamilies|custodial grandparents',
      'kinship caregivers': '(?:kinship|relative) care ?givers',
      'kinship families': 'kinship families',
      'relatives raising children': 'relatives (?:who are )?raising (?:children|kids)',
    },
    signs:
      /\b(?:kinship(?: care)?|grandfamily|custody|raising (?:two of )?our grand\w+|rais(?:e|es|ed|ing) (?:their |a |her |his |my )?grand(?:child(?:ren)?|kids?|sons?|daughters?)|parenting (?:again|a second time)|second[- ]time (?:parents|parenting)|child[- ]only (?:tanf|grants?|benefits?)|tanf|(?:legal|informal|temporary) custody|custody of (?:their |the )?grand\w+|(?:standby|successor) guardians?|(?:subsidized|kinship) guardianship|guardianship assistance|kin-?gap|relative placements?|caregiver affidavits?|grandparents['’]? rights|took in (?:their |the )?grand\w+|skipped[- ]generation)(?!\w)/i,
    taglines: `
      For raising a family a second time
      Planning for two generations at once
      For the ones who stepped in
      For their childhood and the years after
      New responsibilities call for a new plan
      !For their future and yours`,
    headlines: `
      t:Financial guidance for $who, with two generations in mind
      t:Steady advice for $who, today and in the years ahead
      m:Financial planning for $who, one step at a time
      m:A financial plan for $who, with everyone’s future in it
      p:Thoughtful advice for $who, with the whole family in mind
      p:Financial advice for $who, as the children grow`,
    situations: `
      Few people plan for retirement with a child’s expenses in mind.
      Taking in a child can happen quickly, and the money questions follow.
      The help that is available can depend on the legal arrangement.
      School costs and retirement can arrive in the same years.
      Raising a relative’s child makes wills and guardians pressing questions.
      Love for a child and worry about money can exist side by side.
      !You stepped in when a child needed you, and your own future still matters.
      !Your household has changed, and your plan can change with it.`,
    questions: `
      Who would care for the children if I couldn’t?
      What does this mean for my retirement?
      Which benefits might the children qualify for?
      How do I save for their education?
      Are my will and beneficiaries up to date?
      How do I treat the rest of the family fairly?`,
    hopes: `
      those who step in for a child have a plan for themselves too
      children raised by relatives have a plan behind them
      nobody raising a second family has to work it all out alone`,
  },
  {
    key: 'foster-and-adoptive',
    called: {
      'foster and adoptive parents': 'foster (?:and|&|or) adoptive parents|adoptive (?:and|&|or) foster parents',
      'foster and adoptive families': 'foster (?:and|&|or) adoptive families|adoptive (?:and|&|or) foster families',
      'foster parents': '(?:foster|resource) parents',
      'foster families': 'foster families',
      'adoptive parents': 'adoptive parents',
      'adoptive families': 'adoptive families',
      'people planning to adopt':
        '(?:people|couples|families) (?:who are )?(?:planning|hoping|preparing) to adopt|prospective adoptive parents',
    },
    signs:
      /\b(?:foster (?:care|child(?:ren)?|kids?|youth|homes?|licenses?)|foster[- ]to[- ]adopt|adoptions|adoption (?:tax credits?|credits?|assistance|subsid(?:y|ies)|agenc(?:y|ies)|costs?|fees?|process)|(?:international|domestic|private|open) adoption|adoptees?|adopted (?:child(?:ren)?|kids|sons?|daughters?)|home stud(?:y|ies)|birth (?:parents?|mothers?|famil(?:y|ies))|reunification|case ?workers?|sibling groups?|(?:foster|emergency) placements?|title iv-e|child welfare|permanency|post-adoption|trauma-informed|dcfs|ag(?:e|es|ing) out)(?!\w)/i,
    taglines: `
      For families who make room
      Planning for a family, however it grows
      For every child at the table
      A plan with room for change
      For today’s needs and tomorrow’s
      !For all the children you call family`,
    headlines: `
      t:Financial guidance for $who, with the children in mind
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, however the family grows
      m:A financial plan for $who, with room for change
      p:Thoughtful advice for $who, with the whole family in mind
      p:Financial advice for $who, as the children grow`,
    situations: `
      Foster care and adoption seldom follow a predictable timeline.
      Welcoming a child can bring costs that the usual advice leaves out.
      Assistance, tax credits and benefits each have their own rules.
      Between appointments and paperwork, long-term planning is easy to put off.
      Wills and beneficiary forms don’t update themselves when a family changes.
      A child’s needs can become clear a little at a time.
      !You have made room for a child, and your plan needs room too.
      !You want to be there for a child without losing sight of your own future.`,
    questions: `
      How much should I keep for the unexpected?
      Which credits and benefits apply to my family?
      Could I afford to take time off work?
      How do I save for a child’s future?
      Does my will include everyone it should?
      Am I still saving enough for retirement?`,
    hopes: `
      money is one less obstacle to welcoming a child
      foster and adoptive families know what help is available
      parents have more attention for their children and less for paperwork`,
  },
];
