import type { Niche } from './niche';

export const LAND: readonly Niche[] = [
  {
    key: 'farmers',
    called: {
      farmers: 'farmers',
      'farm families': 'farm(?:ing)? families|family farmers',
      'farm and ranch families': 'farm(?:ing)? (?:and|&) ranch(?:ing)? families',
      'dairy farmers': 'dairy farmers',
      'farmland owners': 'farm(?:land)? owners',
    },
    signs:
      /\b(?:farm(?:s|ing|land)?|acres?|harvest|planting|row crops?|grain|cash rent|land[- ]rich|machinery|soybeans?|crop insurance|grain bins?|bushels?|tillable|milk (?:checks?|prices)|operating (?:loans?|notes?)|schedule f|farm credit|crop share)(?!\w)/i,
    taglines: `
      For the land and the people on it
      Planning beyond the next harvest
      For the farm and the family
      A long view, season after season
      For this generation on the farm and the next
      !For your farm and what comes after`,
    headlines: `
      t:Financial guidance for $who, from one generation to the next
      t:Sound advice for $who, in good years and lean ones
      m:Financial planning for $who, beyond the next harvest
      m:Helping $who plan for the land and the people on it
      p:Thoughtful advice for $who, with the land’s future in mind
      p:Financial advice for $who, across seasons and generations`,
    situations: `
      A farm can be worth a great deal and still leave little cash to spare.
      On a farm, the business, the home and the inheritance are often the same piece of ground.
      Farm income follows weather and prices, but the bills come every year.
      Who farms next is a hard question, and an easy one to put off until after harvest.
      Most of what a farm earns tends to go right back into the farm.
      When one child farms and the others don’t, fair and equal can be different things.
      !You plan every season, and the farm’s next thirty years need a plan too.
      !You have put your working life into the farm, and what happens to it matters.`,
    questions: `
      Who will farm this ground after me?
      Can I slow down without selling land?
      How do I treat everyone in the family fairly?
      What should I do with a good year?
      Should I be saving outside the farm?
      What will I live on when I stop farming?`,
    hopes: `
      farms change hands and families stay close
      farm families talk about the future as readily as they talk about the weather
      farmers can slow down when they are ready`,
  },
  {
    key: 'ranchers',
    called: {
      ranchers: '(?:cattle )?ranchers',
      'ranch families': 'ranch(?:ing)? families',
      'cattle producers': 'cattle producers|cattlemen',
      'ranch owners': 'ranch owners',
    },
    signs:
      /\b(?:ranch(?:es|ing)?|cattle|calving|herds?|grazing|drought|cow[- ]calf|water rights|easements?|heifers?|replacement heifers|calf (?:checks?|prices|crop)|sale barns?|feedlots?|rangeland|stocker calves|livestock|haying|brandings)(?!\w)/i,
    taglines: `
      For the ranch and the family
      Planning for wet years and dry ones
      A long view of the home place
      For the land, the herd and who comes next
      Planning beyond the next season
      !For your ranch and the years ahead`,
    headlines: `
      t:Financial guidance for $who, from one generation to the next
      t:Sound advice for $who, in wet years and dry ones
      m:Financial planning for $who, beyond the next season
      m:Helping $who plan for the land and the people on it
      p:Thoughtful advice for $who, with the ranch’s future in mind
      p:Financial advice for $who, across seasons and generations`,
    situations: `
      A ranch can be rich in land and short on cash.
      On a ranch, a year’s income can come down to a few sale days.
      Weather and markets set a ranch’s income, and neither one gives much notice.
      A ranch is hard to divide, which makes passing it on a delicate job.
      The work on a ranch never stops long enough to make planning convenient.
      A ranch is a business, a home and a family’s history all at once.
      !You think years ahead about grass and water, and the family’s finances need the same.
      !You have put your life into the place, and what happens to it matters.`,
    questions: `
      Who will run the ranch after me?
      Can I keep the place in one piece?
      How would I get through a long drought?
      How do I treat everyone in the family fairly?
      Should I be saving outside the ranch?
      What will I live on when I slow down?`,
    hopes: `
      ranches change hands and families stay close
      ranch families are ready for the dry years
      each generation on a ranch knows where it stands`,
  },
  {
    key: 'fishermen',
    called: {
      'commercial fishermen': '(?:commercial )?fishermen',
      'fishing families': '(?:commercial )?fishing families',
      lobstermen: 'lobstermen',
      shrimpers: 'shrimpers',
      watermen: 'watermen',
    },
    signs:
      /\b(?:fishing|boats?|permits?|quotas?|crew shares?|catch|fisher(?:y|ies)|lobster(?:ing)?|deckhands?|ifqs?|seiners?|gill-?net(?:s|ters?|ting)|trawlers?|longlin(?:ers?|ing)|sternm[ae]n|crabbing|scallop(?:s|ers?)|dock prices?|capital construction funds?|bristol bay)(?!\w)/i,
    taglines: `
      Planning for a life on the water
      For good seasons and thin ones
      A plan for the years ashore
      For the boat and the household
      Planning from season to season
      !Make your good seasons count`,
    headlines: `
      t:Financial guidance for $who, season after season
      t:Sound advice for $who, in good years and thin ones
      m:Financial planning for $who, on the water and ashore
      m:A financial plan for $who, in season and out
      p:Thoughtful advice for $who, with the years ashore in mind
      p:Financial advice for $who, during the working years and after`,
    situations: `
      In fishing, a few months of work may have to pay for the whole year.
      The catch and the price change every season, but the bills at home don’t.
      Nobody hands out a retirement plan at the dock.
      Fishing is hard on the body, and nobody can do it forever.
      A boat has a way of needing money just when there is some to spare.
      Weather, prices and regulations all have a say in a fishing household’s income.
      !You can’t control the season, but you can decide what to do with a good one.
      !You know how to make a living on the water, and the years ashore need a plan too.`,
    questions: `
      How much should I put away after a good season?
      Am I setting enough aside for taxes?
      What happens if I’m hurt and can’t fish?
      When can I afford to come ashore?
      How do I get through a bad year?
      How do I save for retirement on my own?`,
    hopes: `
      fishing families can ride out a thin season
      people who fish for a living come ashore when they choose
      a life on the water leaves something for the years after it`,
  },
  {
    key: 'mineral-owners',
    called: {
      'mineral owners': 'mineral(?: rights)? owners',
      'royalty owners': '(?:oil and gas )?royalty owners',
      'mineral and royalty owners': 'mineral (?:and|&) royalty owners',
    },
    signs:
      /\b(?:minerals?|royalt(?:y|ies)|division orders?|lease bonus|oil (?:and|&) gas|wells|landm[ae]n|depletion|net mineral acres|working interests?|overriding royalt(?:y|ies)|decline curves?|shut-in|pooling orders?|severance tax(?:es)?|mailbox money|naro|held by production)(?!\w)/i,
    taglines: `
      Planning for what lies under the land
      Beyond the next royalty check
      A long view of mineral income
      For the minerals and the family
      For income that rises and falls
      !Know what you own and what it’s for`,
    headlines: `
      t:Financial guidance for $who, from one generation to the next
      t:Sound advice for $who, through boom and bust
      m:Financial planning for $who, beyond the next check
      m:Helping $who plan for income that rises and falls
      p:Thoughtful advice for $who, with the long term in mind
      p:Financial advice for $who, with the next generation in mind`,
    situations: `
      Royalty checks rise and fall for reasons that an owner can’t control.
      Mineral rights often come with more paperwork than explanation.
      Oil and gas come out of the ground only once, so it matters where the money goes.
      Mineral interests tend to get smaller and more scattered with each generation.
      An offer to lease or buy minerals is hard to judge without knowing what they mean to the household.
      Owning minerals can put a family in a business it never planned to enter.
      !You can’t set the price of oil or gas, but you can decide what each check is for.
      !Your minerals may have a long history, and their future takes some thought.`,
    questions: `
      How much of each check should I save?
      What if the checks get smaller?
      Should I keep my minerals or sell?
      Am I setting enough aside for taxes?
      How do I pass my minerals on?
      How do my minerals fit with everything else I own?`,
    hopes: `
      mineral owners understand what they own
      royalty income does some good long after the wells slow down
      families pass on their minerals with the records in order`,
  },
];
