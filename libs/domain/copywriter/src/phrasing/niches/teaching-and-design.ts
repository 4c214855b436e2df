import type { Niche } from './niche';

export const TEACHING_AND_DESIGN: readonly Niche[] = [
  {
    key: 'child-care',
    called: {
      'child care providers': '(?:(?:home|in-home|family) )?(?:child ?care|day ?care) providers',
      'child care center owners': '(?:child ?care|day ?care)(?: center| business)? (?:owners|operators)',
      'child care workers': '(?:child ?care|day ?care) (?:workers|professionals|staff)',
      'preschool owners': 'pre-?school owners',
      'early childhood educators': 'early (?:childhood|learning) (?:educators|teachers|professionals)',
      nannies: 'nannies',
    },
    signs:
      /\b(?:(?:child ?care|day ?care) (?:centers?|business(?:es)?|programs?|licens(?:e|es|ing)|subsid(?:y|ies))|(?:home|in-home) day ?cares?|family child ?care|early childhood|cacfp|food program|time[- ]space percentage|naeyc|nafcc|licensed capacity|licensing (?:visits?|inspections?)|(?:staff|child)[- ]to[- ](?:child|staff) ratios?|infant (?:rooms?|slots?)|nap ?time|circle time|subsidy (?:payments?|rates?)|montessori|preschools|nannying|cda credential)(?!\w)/i,
    taglines: `
      For the people who care for children
      Planning for a life in child care
      Important work deserves a good plan
      For life after the last pickup
      For the people other families count on
      !Your future needs looking after too`,
    headlines: `
      t:Financial guidance for $who, through a life of caring for children
      t:Sound advice for $who, at work and at home
      m:Financial planning for $who, with their own goals in mind
      m:A financial plan for $who, made for long days
      p:Thoughtful advice for $who, with work and family in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      Child care is expensive for parents and still leaves little for the people who provide it.
      Days that run from drop-off to pickup leave little time for paperwork.
      Work in child care seldom comes with a retirement plan.
      Income in child care can change when a single family moves on.
      It is hard to take a sick day when other families are counting on the care.
      Talking about money is harder when the work is this personal.
      !You make it possible for other people to work, and your own work has to support you too.
      !You give children a good start, and your own future deserves some thought.`,
    questions: `
      Am I earning enough for the hours I work?
      How do I start saving for retirement?
      Can I afford to take time off?
      What happens if I can’t work for a while?
      Am I setting enough aside for taxes?
      How much should I keep for a gap in income?`,
    hopes: `
      people can afford to spend a career in child care
      those who care for children have savings of their own
      a life in child care leads to a well-planned retirement`,
  },
  {
    key: 'coaches',
    called: {
      'athletic coaches':
        '(?:athletic|sports) coaches|(?<!(?:life|executive|business|career|health|wellness|leadership|financial|money|and) )coaches',
      'college coaches': '(?:college|collegiate) (?:(?:football|basketball|athletic) )?coaches',
      'high school coaches': 'high school (?:(?:football|basketball) )?coaches',
      'assistant coaches': 'assistant coaches',
      'football coaches': 'football coaches',
      'basketball coaches': 'basketball coaches',
      'coaching families': "coaching families|coaches['’] families",
      'athletic directors': 'athletic (?:directors|administrators)',
    },
    signs:
      /\b(?:head coach(?:es|ing)?|coaching (?:staffs?|changes?|carousel|contracts?|stipends?|careers?|jobs?)|(?:offensive|defensive) coordinators?|position coach(?:es)?|grad(?:uate)? assistants?|athletic departments?|recruiting (?:trail|season|trips?)|transfer portal|buyout clauses?|camp (?:income|money)|bowl (?:bonus(?:es)?|games?)|(?:losing|winning) seasons?|hot seat|postseason|game film|two-a-days|afca|nabc|ncaa|division (?:i|ii|iii)|varsity)(?!\w)/i,
    taglines: `
      Planning beyond the next season
      For a career on the sidelines
      For every stop in a coaching career
      For the season and the years after
      For the coach and the family
      !A game plan for your own future`,
    headlines: `
      t:Financial guidance for $who, in season and out
      t:Sound advice for $who, through a coaching career
      m:Financial planning for $who, beyond the next season
      m:A financial plan for $who, wherever the next job leads
      p:Thoughtful advice for $who, with career and family in view
      p:Financial advice for $who, during the coaching years and after`,
    situations: `
      In coaching, one season can change where a family lives.
      A coaching career can leave a retirement account behind at every stop.
      In season, there is little time for anything but the team.
      A coach’s job can depend on decisions that other people make.
      Coaching pay doesn’t always rise in a straight line.
      The whole household lives by the team’s calendar.
      !You prepare for every opponent, and your finances deserve the same preparation.
      !You spend your days on other people’s futures, and yours matters too.`,
    questions: `
      How much should I keep in case my job changes?
      What would a new offer mean for my family?
      What should I do with old retirement accounts?
      Should I rent or buy?
      Am I saving enough for retirement?
      When could I afford to step away?`,
    hopes: `
      a coaching change is not a crisis at home
      coaches choose their own last season
      coaching families have a plan that moves with them`,
  },
  {
    key: 'architects',
    called: {
      'architects and designers': 'architects (?:and|&) (?:interior )?designers|designers (?:and|&) architects',
      'practicing architects':
        '(?:practicing |licensed )?(?<!(?:software|solutions?|cloud|data|systems?|enterprise|security|network|it|wealth|financial|retirement) )architects',
      'design professionals': 'design professionals',
      'architecture firm owners': 'architect(?:ure|ural) firm (?:owners|principals|partners)',
      'design firm owners': 'design (?:firm|studio) (?:owners|principals)',
      'interior designers': 'interior designers',
      'landscape architects': 'landscape architects',
    },
    signs:
      /\b(?:architectur(?:e|al) (?:firms?|practices?|school)|design (?:firms?|studios?|fees?|development)|interior design|landscape architecture|aia|ncarb|asid|asla|leed|schematic design|construction (?:documents|administration)|revit|autocad|renderings|charrettes?|punch lists?|floor plans|elevations|billings index|a\/e firms?|project architects?|drawing sets?)(?!\w)/i,
    taglines: `
      Planning for a life in design
      For the project that is always put off
      A long view of a design career
      For busy years and quiet ones
      Good plans start with good questions
      !Time for your own plans`,
    headlines: `
      t:Financial guidance for $who, through a life in design
      t:Sound advice for $who, in practice and at home
      m:Financial planning for $who, between projects and beyond them
      m:A financial plan for $who, in busy years and quiet ones
      p:Thoughtful advice for $who, with the whole career in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      Design work rises and falls with the building cycle.
      A design education covers a great deal, and personal finance is seldom part of it.
      A project put on hold can change a whole year’s plans.
      In design, the training is long and the higher pay tends to come late.
      Client deadlines have a way of coming before personal ones.
      Designers know that changes are easier to make on paper.
      !You plan other people’s spaces in detail, and your own future deserves the same attention.
      !You begin every project by asking what it is for, and money is no different.`,
    questions: `
      Am I saving enough for retirement?
      How much should I keep for a slow year?
      What does owning a practice mean for my finances?
      Should I pay down debt or invest?
      Could I afford to be choosier about projects?
      When could I afford to work less?`,
    hopes: `
      designers can afford to choose their projects
      a slow year for building is not a crisis at home
      a career in design supports the person who chose it`,
  },
];
