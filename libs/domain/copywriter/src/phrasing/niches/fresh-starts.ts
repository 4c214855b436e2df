import type { Niche } from './niche';

export const FRESH_STARTS: readonly Niche[] = [
  {
    key: 'relocated-retirees',
    called: {
      'retirees who have moved to a new state':
        "(?:retirees|retired (?:people|couples)) who(?: have|['’]ve)? (?:moved|relocated)(?: here| to a new state| from (?:out of|another) state)?|(?:relocated|transplanted) retirees|retired transplants",
      'people retiring to a new state':
        '(?:people|couples) (?:who are )?retiring (?:to (?:a new|another) state|out of state)|relocating retirees|retirees (?:moving|relocating)',
      snowbirds: 'snow ?birds|winter texans',
      'retirees with homes in two states':
        'retirees (?:with homes in|who live in|who split (?:their time|the year) between) two states',
    },
    signs:
      /\b(?:snowbird(?:ing)?|domicile|(?:state|florida|tax) residency|residency audits?|(?:chang(?:e|ed|ing)|establish(?:ed|ing)?) residency|183[- ]days?|six months and a day|homestead exemptions?|part-year (?:residents?|returns?)|(?:two|both) states|(?:old|former|new) state|up north|back north|moved (?:down|south|here from)|winter (?:homes?|residents?|visitors?)|seasonal residents?|no state income tax|ancillary probate|55\+ communit(?:y|ies)|active adult|sun ?belt|half-?backs|transplants)(?!\w)/i,
    taglines: `
      Planning for retirement in a new place
      A new address calls for a fresh look
      For wherever home is now
      For the move and the years after
      New state, new questions
      !A plan that moves with you`,
    headlines: `
      t:Financial guidance for $who, wherever home is now
      t:Sound advice for $who, with the years ahead in mind
      m:Financial planning for $who, starting with the paperwork
      m:A financial plan for $who, made for life in a new place
      p:Thoughtful advice for $who, with home and family in view
      p:Financial advice for $who, on settling in and looking ahead`,
    situations: `
      Taxes on retirement income differ from one state to the next.
      A will written in one state deserves a fresh look in another.
      Health coverage doesn’t always travel as easily as people do.
      Changing legal residence takes more than changing a mailing address.
      The real cost of living somewhere new takes a year or two to learn.
      Living far from family adds travel to the budget and questions about later care.
      !You chose where to spend your retirement, and your plan should match the address.
      !You have ties to more than one state, and your paperwork may too.`,
    questions: `
      Which state counts as home for my taxes?
      Do my estate documents need updating?
      Will my health coverage work where I am?
      How much can I spend on housing?
      What if I want to live closer to family later?
      How much can I spend each year?`,
    hopes: `
      retirees feel settled wherever they choose to live
      the paperwork keeps up with the move
      retirement in a new place leaves time to enjoy it`,
  },
  {
    key: 'full-time-travelers',
    called: {
      'full-time travelers':
        'full[- ]time travell?ers|(?:people|couples|families) who travel full[- ]time|(?<!digital )nomads',
      'people who live on the road': '(?:people|couples|families|folks) (?:who live|living) on the road|van[- ]?lifers',
      'full-time RVers':
        "(?:full[- ]time )?rv['’]?ers|(?:people|couples|families) (?:who live|living) in (?:an rv|(?:their )?rvs?)",
      'digital nomads': 'digital nomads|location[- ]independent (?:professionals|workers|people)',
      liveaboards: 'live-?aboards|full[- ]time cruisers',
    },
    signs:
      /\b(?:rvs?|rving|motor ?homes?|fifth[- ]wheels?|travel trailers?|van ?life|camper ?vans?|skoolies?|boondock(?:ing)?|campgrounds?|camp host(?:s|ing)?|workamp(?:ers?|ing)|full-timing|escapees|mail[- ]forwarding|domicile|sticks[- ]and[- ]bricks|nomadic|location[- ]independen(?:t|ce)|no fixed address|slow travel|house-?sitting|starlink|great loop|quartzsite)(?!\w)/i,
    taglines: `
      Planning for a life on the move
      For wherever home is this month
      A plan that travels well
      For the trip and the years after
      No fixed address, one clear plan
      !A plan that goes where you go`,
    headlines: `
      t:Financial guidance for $who, wherever home is this month
      t:Sound advice for $who, wherever the road leads
      m:Financial planning for $who, from one place to the next
      m:A financial plan for $who, made for life on the move
      p:Thoughtful advice for $who, with the years ahead in view
      p:Financial advice for $who, during the traveling years and after`,
    situations: `
      Banks, insurers and tax offices all expect a fixed address.
      Even a life of travel needs one place to call home on paper.
      Health coverage doesn’t always travel as easily as people do.
      The cost of a month can change with every stop.
      A breakdown or an illness far from family calls for money in reserve.
      Most travelers settle somewhere eventually, and that takes planning too.
      !You chose a different way to live, and your plan should fit it.
      !You plan the next stop with care, and the next ten years deserve the same.`,
    questions: `
      How long can I afford to keep traveling?
      Which state counts as home for my taxes?
      What should I do about health insurance?
      How much should I keep for emergencies?
      Am I saving enough for later?
      What would it cost to settle down again?`,
    hopes: `
      people travel for as long as they want to
      a life on the move comes with a long-term plan
      travelers choose when and where to settle`,
  },
  {
    key: 'between-jobs',
    called: {
      'people between jobs': '(?:people|individuals|those|folks) (?:who are )?(?:in )?between jobs|job ?seekers',
      'people who have been laid off':
        "(?:people|individuals|those|folks) (?:who(?: have|['’]ve)? (?:just |recently )?(?:been|were|got) |recently |just )laid[- ]off|(?:people|those) who(?: have|['’]ve)? (?:just )?lost (?:a|their) jobs?|(?:laid[- ]off|displaced) (?:workers|employees)",
      'people facing a layoff':
        '(?:people|individuals|those|employees) (?:facing|going through|navigating) (?:a )?(?:layoffs?|job loss)',
      'professionals between jobs':
        'professionals (?:who are )?(?:in )?between (?:jobs|roles)|laid[- ]off professionals',
      'executives between jobs': 'executives (?:who are )?(?:in )?between (?:jobs|roles)|laid[- ]off executives',
    },
    signs:
      /\b(?:laid[- ]off|after (?:a|the) layoff|layoff notices?|severance|cobra|unemployment (?:benefits?|insurance|checks?|claims?)|outplacement|job (?:loss|search(?:es)?|hunt(?:ing)?)|reductions? in force|rifs?|warn (?:act|notices?)|separation (?:agreements?|packages?|dates?)|pink slips?|(?:was|were|been|got) (?:let go|downsized)|(?:position|role|job) (?:was |is )?eliminated|out of work|between (?:jobs|roles)|lost (?:their|a|my|his|her) jobs?|re-?employment|open to work)(?!\w)/i,
    taglines: `
      For the time between jobs
      One decision at a time
      A plan for now and for what’s next
      Time to think about the next step
      First things first after a layoff
      !Know where you stand before the next step`,
    headlines: `
      t:Financial guidance for $who, one decision at a time
      t:Steady advice for $who, now and in the months ahead
      m:Financial planning for $who, from one job to the next
      m:A financial plan for $who, with the months ahead in mind
      p:Thoughtful advice for $who, with the next step in view
      p:Financial advice for $who, with time to think`,
    situations: `
      A layoff brings several financial decisions at once, some with deadlines.
      It is hard to budget for a job search without knowing how long it will take.
      When a job ends, health insurance and other benefits often change with it.
      Losing a job can feel personal even when the reasons were not.
      Knowing how many months the savings cover makes other choices clearer.
      After a layoff, some decisions are urgent and many can wait.
      !You didn’t choose the timing, but you have a say in what comes next.
      !Your job has changed, and your long-term goals still matter.`,
    questions: `
      How long can my savings last?
      What should I do about health insurance?
      What are the options for my old retirement plan?
      Which expenses should I cut first?
      Could I afford to take a job that pays less?
      What does this mean for my retirement?`,
    hopes: `
      people have time to look for the right next job
      a layoff is one chapter in a long working life
      nobody has to face the decisions after a layoff alone`,
  },
  {
    key: 'late-starters',
    called: {
      'people who are starting to save late':
        '(?:people|those|folks) (?:who are |who )?(?:starting|started) (?:to save |saving )?late|(?:people|those|folks) (?:who got|getting|with) a late start|late[- ](?:starters|savers)',
      'people catching up on retirement savings':
        '(?:people|those|folks) (?:who are )?(?:catching up|playing catch[- ]up)(?: on retirement(?: savings)?)?|(?:people|those|folks) who (?:are|feel) behind on (?:retirement(?: savings)?|savings?)',
      'couples who are starting to save late':
        'couples (?:who are |who )?(?:starting|started) (?:to save |saving )?late|couples (?:who got|getting) a late start',
    },
    signs:
      /\b(?:late start|start(?:ed|ing) (?:saving |to save )?late|catch[- ]up contributions?|playing catch[- ]up|catching up on (?:retirement|savings?)|behind on (?:retirement|savings?)|feel(?:s|ing)? behind|(?:never|not) too late|(?:is it|it['’]s) too late|(?:nothing|little|not much) saved|no retirement savings|(?:haven['’]t|never) saved|lost time|start(?:ed|ing) (?:from|at) (?:zero|45|50|55)|should have started|start(?:ed)? sooner|late bloomers?|work(?:ing)? (?:a few years )?longer)(?!\w)/i,
    taglines: `
      Starting from today
      For the years still ahead
      A later start is still a start
      One step, and then the next
      Looking forward from here
      !Begin where you are`,
    headlines: `
      t:Financial guidance for $who, starting from today
      t:Sound advice for $who, with the years ahead in mind
      m:Financial planning for $who, one step at a time
      m:A financial plan for $who, beginning where they are
      p:Thoughtful advice for $who, with a realistic view of the years ahead
      p:Financial advice for $who, on what can be done from here`,
    situations: `
      There are many good reasons why saving gets a late start.
      Most retirement advice assumes that saving began with the first job.
      Not knowing the numbers can be harder than knowing them.
      With fewer years to save, it matters more which step comes first.
      When to stop working and what to spend matter along with how much is saved.
      Many people feel behind on saving, and few of them talk about it.
      !You can’t change when you started, but you can decide what to do next.
      !You have had other things to take care of, and now it is your turn.`,
    questions: `
      Is it too late to start?
      How much do I need to save from here?
      How long will I need to work?
      Should I pay down debt or save?
      When should I claim Social Security?
      What would a realistic retirement look like?`,
    hopes: `
      nobody is embarrassed to ask where to begin
      people who start late have a realistic plan
      a late start doesn’t keep anyone from starting`,
  },
];
