import type { Niche } from './niche';

export const TRADES: readonly Niche[] = [
  {
    key: 'plant-workers',
    called: {
      'plant workers': 'plant (?:workers|employees)',
      'refinery workers': 'refinery (?:workers|employees)',
      'plant and refinery workers': 'plant (?:and|&) refinery workers|refinery (?:and|&) (?:chemical )?plant workers',
      'plant operators': 'plant operators',
      'factory workers': '(?:factory|manufacturing) (?:workers|employees)',
      'mill workers': 'mill ?workers',
      autoworkers: 'auto ?workers',
      steelworkers: 'steel ?workers',
    },
    signs:
      /\b(?:refiner(?:y|ies)|turnarounds?|shift work|overtime|lump[- ]sum|the plant|the mill|petrochemical|uaw|usw|assembly lines?|(?:shop|factory|plant) floor|(?:assembly|stamping|chemical|auto) plants?|profit[- ]sharing checks?|sub pay|(?:30|thirty)[- ]and[- ]out|big three|stellantis|general motors|retooling|plant clos(?:ings?|ures?)|blast furnaces?|paper mills?)(?!\w)/i,
    taglines: `
      For the years after the last shift
      Planning for life outside the gate
      Hard work deserves a careful plan
      Make the long shifts count
      !Know what your shifts add up to
      From first shift to retirement`,
    headlines: `
      t:Financial guidance for $who, on the job and in retirement
      t:Sound advice for $who, on the job and after it
      m:Helping $who plan for life after the last shift
      m:A financial plan for $who, day shift or night
      p:Thoughtful advice for $who, during the working years and after
      p:Financial advice for $who, with work and life in view`,
    situations: `
      Years of shift work can come down to a few signatures on retirement paperwork.
      Overtime can become part of the household budget before anyone decides that it should.
      Industrial work is hard on the body, so it helps to know when retirement will be affordable.
      Everyone in the break room has retirement advice, but no two households are alike.
      After a long shift, few people want to read a benefits packet.
      When pay and benefits come from one company, its decisions affect the whole family.
      !You have put in a lot of long shifts, and you should know what they add up to.
      !You follow a procedure for every big job at work, and retirement deserves one too.`,
    questions: `
      When can I afford to retire?
      Could I live on my base pay?
      What will I do about health insurance before Medicare?
      How do I turn my company plan into income?
      What if the company offers a buyout?
      What happens if I can’t do this work anymore?`,
    hopes: `
      people who work shifts retire with time and energy to enjoy it
      workers understand their retirement papers before they sign them
      years of hard work lead to years of choosing how to spend the day`,
  },
  {
    key: 'skilled-trades',
    called: {
      tradespeople: '(?:skilled )?trades ?(?:people|men|workers)',
      'union members': 'union (?:members|workers)',
      'union families': 'union families',
      'union tradespeople': 'union trades(?: ?people|men)?',
      electricians: 'electricians',
      plumbers: 'plumbers',
      pipefitters: 'pipe ?fitters',
      ironworkers: 'iron ?workers',
      carpenters: 'carpenters',
      welders: 'welders',
      lineworkers: 'line ?workers|linemen',
    },
    signs:
      /\b(?:unions?|ibew|journeym[ae]n|apprentices?(?:hips?)?|local \d+|annuity fund|job ?sites?|the trades|prevailing wage|hour banks?|pension credits?|multi-?employer|taft[- ]hartley|business agents?|building trades|liuna|boilermakers?|millwrights?|storm work)(?!\w)/i,
    taglines: `
      For people who work with their hands
      Planning for the day the tools go down
      Skilled work deserves a sound plan
      For the working years and the ones after
      !Know what your hours add up to
      A plan worth measuring twice`,
    headlines: `
      t:Financial guidance for $who, on the job and in retirement
      t:Sound advice for $who, on the job and after it
      m:Financial planning for $who, in busy years and slow ones
      m:Helping $who plan for life after the job
      p:Thoughtful advice for $who, during the working years and after
      p:Financial advice for $who, with work and life in view`,
    situations: `
      People who work for an hourly rate know what each dollar took to earn.
      Physical work takes a toll, so it helps to know when retirement will be affordable.
      Hours can be plentiful one year and scarce the next.
      Learning a trade takes years, and retirement planning is rarely part of the training.
      Benefits earned hour by hour deserve a clear explanation.
      After a full day on the job, financial paperwork is easy to leave for later.
      !You wouldn’t start a big job without a plan, and retirement is a big job.
      !You have put in the hours, and you should know what they add up to.`,
    questions: `
      When can I afford to retire?
      What happens if I get hurt?
      How much should I keep for slow stretches?
      How do my benefits fit with my own savings?
      What will I do about health insurance when I stop working?
      What should I do with overtime pay?`,
    hopes: `
      working people retire while they have the health to enjoy it
      people in the trades understand every benefit they have earned
      a slow stretch at work is not a crisis at home`,
  },
  {
    key: 'energy-workers',
    called: {
      'energy professionals': 'energy(?: industry)? professionals',
      'oil and gas professionals': 'oil (?:and|&) gas professionals',
      'oil and gas workers': 'oil (?:and|&) gas (?:workers|employees)',
      'oilfield workers': 'oil ?field (?:workers|hands)',
      'utility workers': 'utility (?:workers|employees)',
    },
    signs:
      /\b(?:oil (?:and|&) gas|oil ?field|offshore|energy|utilit(?:y|ies)|upstream|midstream|nua|lump[- ]sum|permian|bakken|roughnecks?|drilling|frac(?:king)?|downstream|rig counts?|exxon(?:mobil)?|chevron|conocophillips|halliburton)(?!\w)/i,
    taglines: `
      Planning for a career in energy
      For the people who power everything else
      A long view in a changing industry
      For the working years and the ones after
      !Put some energy into your own plans
      For busy years and quiet ones`,
    headlines: `
      t:Financial guidance for $who, through a career in energy
      t:Sound advice for $who, on the job and in retirement
      m:Financial planning for $who, in a changing industry
      m:A financial plan for $who, with benefits in the picture
      p:Thoughtful advice for $who, during the working years and after
      p:Financial advice for $who, with work and life in view`,
    situations: `
      The energy business keeps changing, and careers change with it.
      A career in energy can bring benefits that take real study to understand.
      Energy work runs around the clock and leaves little time for planning.
      When pay and benefits come from one industry, its ups and downs are felt at home.
      In energy, a merger or a reorganization can move a retirement date.
      People in energy plan projects decades ahead and often leave their own plans for later.
      !You work in an industry that thinks in decades, and your finances deserve the same.
      !You can’t steer the industry, but you can decide how ready you are for its turns.`,
    questions: `
      When can I afford to retire?
      What would I do if I were offered a package?
      Does too much of my money depend on one industry?
      Am I making good use of my company’s benefits?
      How much should I keep in reserve?
      How do I turn my savings into income?`,
    hopes: `
      people in energy are ready for the industry’s turns
      a career in energy ends on a date chosen with care
      energy workers understand every benefit they have earned`,
  },
  {
    key: 'contractors',
    called: {
      contractors:
        '(?:general|building|trade) contractors|(?<!(?:independent|government|defense|federal|1099|logging) )contractors',
      'construction business owners': 'construction (?:business|company) owners',
      'home builders': 'home ?builders',
      remodelers: 'remodelers',
    },
    signs:
      /\b(?:construction|job ?sites?|bids?|bonding|subs|crews?|retainage|hvac|roofing|builders?|change orders?|subcontractors?|surety|job costing|wip reports?|lien waivers?|spec (?:homes?|houses?)|draw schedules?|estimators?|excavation)(?!\w)/i,
    taglines: `
      For people who build for a living
      A blueprint for life after the last job
      Planning beyond the next project
      For the company and the household
      !Your own future is a project too
      For busy seasons and slow ones`,
    headlines: `
      t:Financial guidance for $who, on the job and at home
      t:Sound advice for $who, in busy years and slow ones
      m:Financial planning for $who, beyond the next job
      m:A financial plan for $who, from the ground up
      p:Thoughtful advice for $who, in business and beyond it
      p:Financial advice for $who, with company and family in mind`,
    situations: `
      In construction, the money for a job often goes out long before it comes in.
      A contractor’s profits tend to end up in trucks, tools and the next job.
      Construction runs in cycles, and household bills don’t.
      Between bids, crews and customers, a contractor’s own finances come last.
      A contracting business often depends on one person’s name and know-how.
      Nobody sets up a retirement plan for the person who owns the company.
      !You wouldn’t build without drawings, and your finances need a set too.
      !You finish other people’s projects all year, and your own plans have to wait.`,
    questions: `
      How much cash should I keep in the business?
      How much should I pay myself?
      Could the company run without me?
      How do I get ready for a slow year?
      Should I buy equipment or save?
      What will I live on when I step back?`,
    hopes: `
      contractors build something for themselves along the way
      a slow year in construction is not a crisis at home
      people who build for a living step back when they choose`,
  },
];
