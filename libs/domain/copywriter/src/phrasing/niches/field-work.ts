import type { Niche } from './niche';

export const FIELD_WORK: readonly Niche[] = [
  {
    key: 'miners',
    called: {
      'mine workers': 'mine ?workers|mine employees|(?<!(?:bitcoin|crypto|data) )miners',
      'coal miners': 'coal ?miners',
      'mining families': '(?:coal[- ])?mining families',
      'mining professionals': 'mining (?:professionals|employees)',
      'retired miners': 'retired (?:coal )?miners',
      'hard-rock miners': 'hard[- ]?rock miners',
    },
    signs:
      /\b(?:(?<!(?:bitcoin|crypto|data) )mining|the mines?|(?:coal|gold|copper|silver|iron|salt) mines?|coal ?fields?|umwa|msha|black lung|longwall|open[- ]pit|haul trucks?|taconite|trona|iron range|ore|smelters?|roof bolters?|draglines?|mine (?:sites?|closures?|life)|work(?:s|ed|ing)? underground|tailings)(?!\w)/i,
    taglines: `
      Planning for a life in mining
      For the years after the last shift
      For strong years and lean ones
      Hard work deserves a good plan
      For life beyond the mine
      !Know what your shifts add up to`,
    headlines: `
      t:Financial guidance for $who, on the job and in retirement
      t:Sound advice for $who, through the ups and downs of mining
      m:Financial planning for $who, from first shift to last
      m:A financial plan for $who, in strong years and lean ones
      p:Thoughtful advice for $who, with work and family in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      Mining jobs depend on prices that are set a long way from the mine.
      A mine and a career don’t always end at the same time.
      Mining is demanding work, and health can have a say in when it ends.
      Long shifts leave little time for benefit forms and account statements.
      In mining, the strong years have to help pay for the lean ones.
      When a mine slows down, the whole town can feel it.
      !You work hard for your pay, and you want something to show for it.
      !You check conditions before every shift, and your finances deserve the same habit.`,
    questions: `
      When can I afford to retire?
      What would I do if the mine closed?
      How much should I keep in case of a layoff?
      What happens if I’m hurt and can’t work?
      What will I do about health insurance?
      What would my family receive?`,
    hopes: `
      miners retire when they choose to
      a slowdown at the mine is not a crisis at home
      people in mining understand every benefit they have earned`,
  },
  {
    key: 'timber',
    called: {
      'loggers and timberland owners':
        'loggers (?:and|&) timber(?:land)? owners|timber(?:land)? owners (?:and|&) loggers',
      'people in logging': 'people in logging|loggers',
      'logging contractors': 'logging (?:contractors|(?:business|company) owners)',
      'logging families': 'logging families',
      'timber families': 'timber families',
      'timberland owners': 'timber(?: ?land)? owners',
      'forest landowners': '(?:family )?forest(?: ?land)? (?:land ?)?owners|wood(?:land|lot) owners',
      'tree farmers': '(?<!christmas )tree farmers',
    },
    signs:
      /\b(?:timber(?:land)?|logging(?! (?:in|into|on)\b)|stumpage|saw ?mills?|sawlogs?|pulpwood|board feet|skidders?|feller[- ]bunchers?|log (?:trucks?|prices)|forestry|foresters?|woodlots?|tree farms?|reforestation|clear-?cuts?|thinnings?|loblolly|douglas[- ]fir|mud season|spring breakup|mill (?:quotas?|prices))(?!\w)/i,
    taglines: `
      Planning for a life in timber
      For people who think in decades
      For the woods and the household
      From one harvest to the next
      A long view, from the woods
      !A plan for your years in timber`,
    headlines: `
      t:Financial guidance for $who, with the long term in mind
      t:Sound advice for $who, in the woods and at home
      m:Financial planning for $who, from one harvest to the next
      m:A financial plan for $who, in strong markets and slow ones
      p:Thoughtful advice for $who, with the next generation in mind
      p:Financial advice for $who, through a life in timber`,
    situations: `
      Timber income seldom arrives on a regular schedule.
      Weather and mill prices can change a year in the woods.
      In timber, much of a family’s worth can be tied up in land or equipment.
      A mill closing can change plans for miles around.
      People who work with trees are used to thinking in decades.
      A big year in timber can bring tax questions along with it.
      !You know what a stand of timber is worth, and it helps to know where the household stands too.
      !Your income from the woods comes unevenly, but your bills don’t.`,
    questions: `
      How do I plan around uneven income?
      What will a big year mean for my taxes?
      How much should I keep for a slow market?
      Is too much of what I own tied to timber?
      Where will my retirement income come from?
      Who will take over after me?`,
    hopes: `
      timber families can afford to wait out a slow market
      a life in the woods provides for the years after it
      the next generation knows the plan`,
  },
  {
    key: 'wildland-firefighters',
    called: {
      'wildland firefighters':
        '(?:wild ?land|wildfire|forest(?: service)?) fire ?fighters|wild ?land fire (?:crews|personnel|professionals)',
      smokejumpers: 'smoke ?jumpers',
      'hotshot crews': 'hotshot (?:crews|firefighters)|hotshots',
      'wildland fire families': 'wild ?land fire(?:fighter)? families',
    },
    signs:
      /\b(?:wildland|fire seasons?|fire ?lines?|hotshot|helitack|hand ?crews?|engine (?:crews?|boss(?:es)?)|hazard pay|h-pay|red cards?|fire (?:camps?|assignments?)|forest service|usfs|cal ?fire|nifc|perm(?:anent)?[- ]seasonals?|1039|prescribed (?:burns?|fire)|incident (?:pay|management teams?)|pack test|pulaskis?)(?!\w)/i,
    taglines: `
      For fire season and the rest of the year
      Planning for a life in wildland fire
      A plan for the years off the line
      For long seasons and the months between
      Make the season count
      !Know what your seasons add up to`,
    headlines: `
      t:Financial guidance for $who, in season and out
      t:Sound advice for $who, through a career in fire
      m:Financial planning for $who, on the line and at home
      m:A financial plan for $who, from one season to the next
      p:Thoughtful advice for $who, with the whole year in view
      p:Financial advice for $who, during the years in fire and after`,
    situations: `
      In wildland fire, a year’s income can depend on the kind of season it turns out to be.
      Overtime can fill a summer’s paychecks and be gone by winter.
      It is hard to keep up with finances from a fire camp.
      Fire work is hard on the body, so it helps to plan for what comes next.
      An assignment can come with only a few hours to get things in order at home.
      A long fire season asks a lot of the whole household.
      !You know your way out before you go in, and your finances deserve a backup plan too.
      !You give your summers to the job, and you want something to show for them.`,
    questions: `
      How do I make a season’s pay last all year?
      Could I get by on base pay?
      What happens if I’m hurt and can’t work?
      Which retirement benefits am I earning?
      When can I afford to come off the line?
      Would my family be provided for?`,
    hopes: `
      wildland firefighters can afford to rest between seasons
      a quiet fire season is not a hard winter at home
      people leave the fire line with a plan for what follows`,
  },
  {
    key: 'seasonal-workers',
    called: {
      'seasonal workers': 'seasonal (?:workers|employees|staff)|people (?:with|who work) seasonal jobs',
      'people with seasonal income': '(?:people|folks|families|households) with seasonal incomes?',
      'ski resort workers': 'ski (?:resort|area|industry|town) (?:workers|employees)',
      'ski instructors': 'ski instructors',
      'ski patrollers': 'ski patrollers',
    },
    signs:
      /\b(?:seasonal (?:work|jobs?|incomes?|pay|layoffs?)|off[- ]?seasons?|shoulder seasons?|high season|peak season|tourist season|ski season|mud season|between seasons|end[- ]of[- ]season|season(?:['’]s)? (?:pay|earnings)|(?:employee|staff) housing|resort towns?|ski towns?|lifties|ski patrol|canner(?:y|ies)|summer (?:money|crowds?)|winter layoffs?)(?!\w)/i,
    taglines: `
      For the season and the months between
      Seasonal work, year-round plans
      A plan for all twelve months
      From one season to the next
      Make the busy months count
      !Know how far your season can take you`,
    headlines: `
      t:Financial guidance for $who, in season and out
      t:Sound advice for $who, through the whole year
      m:Financial planning for $who, from one season to the next
      m:A financial plan for $who, in busy months and quiet ones
      p:Thoughtful advice for $who, with the whole year in view
      p:Financial advice for $who, this season and in the years ahead`,
    situations: `
      Seasonal pay comes for part of the year, but the bills come every month.
      Most financial advice assumes the same paycheck all year long.
      Seasonal jobs often leave health insurance and retirement savings to the worker.
      A season that starts late or ends early can change the whole year.
      The months with the most income are the ones with the least time to plan.
      It is hard to tell what is extra until the next season begins.
      !You work hard while the season lasts, and the money has to last longer.
      !Your year has its own rhythm, and your plan should follow it.`,
    questions: `
      How do I make my pay last between seasons?
      How much should I keep for a short season?
      What should I do about health insurance?
      How do I save for retirement without a steady paycheck?
      Am I setting enough aside for taxes?
      Can I afford to keep working this way?`,
    hopes: `
      the months between seasons are a time to rest
      seasonal work supports a year-round life
      people with seasonal jobs have long-term plans too`,
  },
];
