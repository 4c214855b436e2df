import type { Niche } from './niche';

export const TRANSPORT: readonly Niche[] = [
  {
    key: 'pilots',
    called: {
      pilots: '(?<!(?:harbor|docking|river|boat|ship|bar|marine|maritime|ag|agricultural|spray) )pilots',
      'airline pilots': '(?:commercial )?airline pilots',
      'professional pilots': 'professional pilots',
      'corporate pilots': 'corporate pilots',
      'cargo pilots': 'cargo pilots',
      'pilot families': "pilot(?:s['\u2019]|['\u2019]s)? families",
    },
    signs:
      /\b(?:airlines?|cockpit|flight deck|seniority|furloughs?|first officers?|(?<!(?:tug|boat|ship|sea|ferry|charter) )captains?|faa|layovers?|loss of (?:license|medical)|alpa|type ratings?|(?:left|right) seat|first[- ]class medical|part (?:121|135)|line checks?|widebod(?:y|ies)|b[- ]fund|age 65 rule)(?!\w)/i,
    taglines: `
      A flight plan for life on the ground
      Planning for a career in the air
      For every leg of a flying career
      From first flight to final landing
      For the years after the last flight
      !A plan for your life between trips`,
    headlines: `
      t:Financial guidance for $who, from first flight to last
      t:Sound advice for $who, through a life in aviation
      m:Financial planning for $who, in the air and at home
      m:Helping $who plan for every leg of the career
      p:Thoughtful advice for $who, during a flying career and after
      p:Financial advice for $who, from first flight to retirement`,
    situations: `
      A flying career depends on a medical certificate and an industry that moves in cycles.
      No pilot takes off without a plan and an alternate, and money deserves the same habit.
      Days at home are too few to spend on benefit elections and account statements.
      In aviation, pay can change with the seat, the aircraft and the contract.
      Pilots don’t always get to choose the date of their last flight.
      A life of trips and time zones makes it easy for finances to drift.
      !You brief every flight before it begins, and your finances deserve the same attention.
      !You train for things that may never happen, and money calls for the same kind of thinking.`,
    questions: `
      What happens if I lose my medical?
      Will I be ready when it’s time to stop flying?
      How would I get through a furlough?
      Am I making good use of my company’s plan?
      What should I do with my next raise?
      Could I afford to fly less?`,
    hopes: `
      pilots reach their last flight ready for what follows
      pilots plan their finances as carefully as their flights
      a pilot’s days at home belong to home`,
  },
  {
    key: 'railroaders',
    called: {
      railroaders: 'railroaders|railroad (?:workers|employees)|rail workers',
      'railroad families': 'railroad families',
      'railroad retirees': 'railroad retirees|retired railroaders',
      'locomotive engineers': 'locomotive engineers',
    },
    signs:
      /\b(?:railroad|rrb|tier (?:1|2|i|ii)|extra board|conductors?|bnsf|union pacific|csx|norfolk southern|carm[ae]n|brakem[ae]n|yardmasters?|signalm[ae]n|maintenance of way|locomotives?|rail ?yards?|blet|smart-td|bmwed?|fela|60\/30|service months|current connection|amtrak|railroading)(?!\w)/i,
    taglines: `
      Planning for a life on the railroad
      For the years after the last run
      A long view down the line
      Railroad life calls for its own plan
      For the working years and the ones after
      !Know what your years of service add up to`,
    headlines: `
      t:Financial guidance for $who, in service and after
      t:Sound advice for $who, on the job and in retirement
      m:Financial planning for $who, all the way down the line
      m:A financial plan for $who, on duty and off
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, during the years of service and after`,
    situations: `
      Railroad Retirement has its own rules, and most financial advice is written for someone else.
      The railroad runs at all hours, which leaves little time for planning.
      On the railroad, months of service count for a great deal at retirement.
      A railroad career shapes the whole household’s calendar and its finances too.
      Railroad benefits take years to earn and some patience to understand.
      Choosing a last day on the railroad is a decision for the whole household.
      !You have given the railroad a lot of hours, and it helps to know what they add up to.
      !Your retirement works differently from your neighbor’s, and your plan should reflect that.`,
    questions: `
      When can I afford to leave the railroad?
      How does Railroad Retirement fit with my savings?
      What would my spouse receive?
      What happens if I’m hurt and can’t work?
      How much should I save on my own?
      What will I do about health insurance when I retire?`,
    hopes: `
      railroaders understand every benefit they have earned
      railroad families reach retirement knowing what to expect
      a long career on the railroad leads to time at home`,
  },
  {
    key: 'truckers',
    called: {
      'truck drivers': 'truck drivers|truckers',
      'owner-operators': 'owner[- ]operators',
      'trucking families': 'trucking families',
      'trucking company owners': '(?:trucking (?:company|business)|fleet) owners',
    },
    signs:
      /\b(?:trucking|trucks?|freight|cdl|rigs?|long[- ]haul|otr|diesel|dispatch|dot physicals?|elds?|hours of service|ifta|ooida|load boards?|reefers?|flatbeds?|lease[- ]purchase|cents (?:a|per) mile|sleeper cabs?)(?!\w)/i,
    taglines: `
      Planning for the miles ahead
      For life on the road and at home
      A plan for after the last load
      Make the miles count
      For the people who keep freight moving
      !Know where your miles are taking you`,
    headlines: `
      t:Financial guidance for $who, on the road and at home
      t:Sound advice for $who, mile after mile
      m:Financial planning for $who, from first load to last
      m:A financial plan for $who, in busy months and slow ones
      p:Thoughtful advice for $who, with the road ahead in mind
      p:Financial advice for $who, during the working years and after`,
    situations: `
      In trucking, a good month and a bad one can be a single breakdown apart.
      It is hard to keep up with finances from the cab of a truck.
      Freight rates rise and fall, but the bills at home stay the same.
      Trucking is hard on the body, and nobody can do it forever.
      In trucking, saving for retirement is often left to the person behind the wheel.
      Time at home is too short to spend on paperwork.
      !You plan every route, and your money deserves a plan too.
      !You put in long miles, and you want something to show for them.`,
    questions: `
      When can I afford to come off the road?
      How much should I keep for slow months?
      What happens if I can’t drive?
      How do I save when my income changes every month?
      Am I setting enough aside for taxes?
      What kind of retirement account fits my work?`,
    hopes: `
      people in trucking have something to show for every mile
      drivers come off the road when they choose to
      a slow month for freight is not a crisis at home`,
  },
];
