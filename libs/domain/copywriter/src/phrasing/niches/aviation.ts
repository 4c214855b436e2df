import type { Niche } from './niche';

export const AVIATION: readonly Niche[] = [
  {
    key: 'flight-attendants',
    called: {
      'flight attendants': 'flight attendants',
      'cabin crews': 'cabin crews?(?: members)?|in-?flight crews?',
      'retired flight attendants': '(?:retired|former) flight attendants',
    },
    signs:
      /\b(?:cabin crew|in-?flight|jump ?seats?|galleys?|pursers?|afa(?:-cwa)?|apfa|boarding pay|crash ?pads?|on reserve|line ?holders?|hold(?:ing)? a line|trip trad(?:es|ing)|(?:pick(?:ing)? up|drop(?:ping)?) trips|non-?rev|deadhead(?:s|ing)?|layovers?|red-?eyes?|flight benefits|buddy pass(?:es)?|crew scheduling)(?!\w)/i,
    taglines: `
      Planning for life between trips
      For the people who look after the cabin
      A plan for life on the ground
      For every stage of a flying career
      For heavy months and light ones
      !Your turn to be looked after`,
    headlines: `
      t:Financial guidance for $who, in the air and at home
      t:Sound advice for $who, through a flying career
      m:Financial planning for $who, from first trip to last
      m:A financial plan for $who, made for a changing schedule
      p:Thoughtful advice for $who, with life on the ground in view
      p:Financial advice for $who, during the flying years and after`,
    situations: `
      A flight attendant’s pay can change with every month’s schedule.
      Hours at work and hours paid are not always the same in the cabin.
      Days off are too few to spend on benefit elections and account statements.
      Aviation moves in cycles, and cabin crews feel every one.
      Picking up another trip can cover this month, but retirement takes a longer plan.
      A life of hotels and time zones makes it easy for finances to drift.
      !You look after passengers all day, and your own plans have to wait.
      !You are trained for the unexpected, and your finances deserve the same preparation.`,
    questions: `
      Could I afford to fly less?
      How do I budget when my hours change every month?
      Am I making good use of my company’s plan?
      How would I get through a furlough?
      What happens if I’m hurt and can’t fly?
      When can I afford to retire?`,
    hopes: `
      flight attendants keep flying because they want to
      a light month of flying is not a crisis at home
      a career in the cabin leads to a well-planned retirement`,
  },
  {
    key: 'agricultural-pilots',
    called: {
      'agricultural pilots': '(?:agricultural|ag|spray) pilots|agricultural aviators|crop[- ]?dusters',
      'aerial applicators': 'aerial applicators',
      'agricultural aviation operators':
        '(?:agricultural|ag) aviation (?:operators|business owners)|flying service owners',
    },
    signs:
      /\b(?:crop[- ]?dusting|aerial application|(?:ag|agricultural) aviation|air tractors?|thrush|ag[- ]?cats?|(?:spray|ag) planes?|spray(?:ing)? season|part 137|naaa|flying services?|corn run|fungicide|defoliation|(?:spray|drift) claims?|hoppers?|swaths?|acres (?:flown|sprayed)|pt6|hot sections?|airstrips?)(?!\w)/i,
    taglines: `
      Planning for a life in ag aviation
      For the season and the rest of the year
      A plan for the years on the ground
      For the people who fly the fields
      Short seasons, long plans
      !Know what your season adds up to`,
    headlines: `
      t:Financial guidance for $who, in season and out
      t:Sound advice for $who, through a life in ag aviation
      m:Financial planning for $who, from one season to the next
      m:A financial plan for $who, in the air and on the ground
      p:Thoughtful advice for $who, with the whole year in view
      p:Financial advice for $who, during the flying years and after`,
    situations: `
      In ag aviation, a few busy months may have to pay for the whole year.
      Weather and crop prices have a say in every ag pilot’s income.
      An ag flying career depends on a medical certificate.
      In the middle of the season, there is no time for paperwork.
      In ag aviation, saving for retirement is often left to the pilot.
      One strong season says little about the next.
      !You look over every field before you fly it, and your finances deserve the same attention.
      !You fly from first light in season, and your own plans have to wait.`,
    questions: `
      How do I make a season’s income last all year?
      What happens if I lose my medical?
      Would my family be provided for?
      Am I setting enough aside for taxes?
      How much should I keep for a slow season?
      When can I afford to stop flying?`,
    hopes: `
      ag pilots choose their own last season
      a slow season is not a crisis at home
      years of flying the fields leave something for later`,
  },
];
