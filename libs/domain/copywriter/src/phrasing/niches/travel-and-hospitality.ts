import type { Niche } from './niche';

export const TRAVEL_AND_HOSPITALITY: readonly Niche[] = [
  {
    key: 'outfitters',
    called: {
      'outfitters and guides': 'outfitters (?:and|&) guides|guides (?:and|&) outfitters',
      outfitters: 'outfitters|outfitting (?:business owners|families)',
      'fishing guides': '(?:fly[- ])?fishing guides',
      'hunting guides': 'hunting guides',
      'river guides': '(?:river|raft|rafting) guides',
      'mountain guides': '(?:mountain|climbing) guides',
      'outdoor guides': '(?:outdoor|wilderness|backcountry) guides',
      'charter captains': 'charter(?: boat| fishing)? captains',
      'sporting lodge owners': '(?:sporting|fishing|hunting) (?:lodge|camp) owners',
    },
    signs:
      /\b(?:outfitting|guide (?:services?|licenses?|season)|guided (?:trips?|hunts?)|drift boats?|float trips?|pack (?:trips?|strings?)|backcountry|whitewater|rafting|fly shops?|(?:elk|hunting) (?:camps?|season)|special[- ]use permits?|(?:user|river|service) days|trip deposits?|charter boats?|big[- ]game|wall tents?|anglers|amga|tag allocations?)(?!\w)/i,
    taglines: `
      Planning for a living made outdoors
      For the season and the months between
      For the people who lead the way
      A plan for after the last trip
      Short seasons, long plans
      !Someone to look ahead with you`,
    headlines: `
      t:Financial guidance for $who, in season and out
      t:Sound advice for $who, through a working life outdoors
      m:Financial planning for $who, from one season to the next
      m:A financial plan for $who, in full seasons and slow ones
      p:Thoughtful advice for $who, with the whole year in view
      p:Financial advice for $who, during the guiding years and after`,
    situations: `
      In guiding, a few months of trips may have to pay for the whole year.
      Weather, water and permits can change a season that was fully booked.
      Guiding is physical work, and few people can do it forever.
      A living made outdoors seldom comes with a retirement plan.
      In season, there is little time or signal for paperwork.
      Gear and upkeep have to be paid for before the first guest arrives.
      !You plan every trip for what could go wrong, and your finances deserve the same care.
      !You chose this work for the life it offers, and it still has to support you.`,
    questions: `
      How do I make a season’s income last all year?
      What happens if I’m hurt and can’t guide?
      How much should I keep for a lost season?
      Am I setting enough aside for taxes?
      What kind of retirement account fits my work?
      When could I afford to run fewer trips?`,
    hopes: `
      guides choose their own last season
      a canceled week is not a crisis at home
      a living made outdoors provides for the years after it`,
  },
  {
    key: 'hotel-owners',
    called: {
      'hotel and motel owners':
        'hotel (?:and|&|or) motel owners|motel (?:and|&|or) hotel owners|lodging (?:owners|operators)',
      'hotel owners': 'hotel (?:owners|operators|franchisees)|hoteliers',
      'motel owners': 'motel (?:owners|operators)',
      'hotel families': '(?:hotel|motel)(?:[- ]owning)? families',
      innkeepers: 'inn ?keepers|inn owners',
      'bed-and-breakfast owners': '(?:bed[- ](?:and|&)[- ]breakfast|b&b) owners',
    },
    signs:
      /\b(?:hotels|motels?|lodging|innkeeping|revpar|average daily rate|occupancy (?:rates?|tax(?:es)?)|property improvement plans?|pips|aahoa|night audit|room (?:nights|rates|revenue)|guest ?rooms|(?:limited|select)[- ]service|extended[- ]stay|ff&e|brand standards|reflag(?:ged|ging)?|otas|heads in beds|housekeepers|bed[- ]and[- ]breakfasts?)(?!\w)/i,
    taglines: `
      For a business that never closes
      Planning for full nights and slow ones
      For the property and the family
      For the people who look after guests
      A long view of a life in lodging
      !A plan for you as well as the property`,
    headlines: `
      t:Financial guidance for $who, in business and at home
      t:Sound advice for $who, with the long term in mind
      m:Financial planning for $who, in high season and low
      m:A financial plan for $who, with the property and the household in mind
      p:Thoughtful advice for $who, with the next generation in mind
      p:Financial advice for $who, through a life in lodging`,
    situations: `
      A lodging business is open every night, which leaves little time for planning.
      Occupancy rises and falls, but the cost of the building stays much the same.
      There is always another renovation coming, and it competes with personal savings.
      For many lodging owners, most of the family’s worth is in the property.
      Selling a lodging property means selling a business and real estate at once.
      The next generation may or may not want to run the front desk.
      !You look after guests every day, and your own plans have to wait.
      !You have put years into the property, and it helps to know what it can give back.`,
    questions: `
      How much should I keep for slow months?
      How do I pay for renovations and still save?
      Is too much of my worth in the property?
      What would I keep after a sale?
      Could I retire without selling?
      Who will take over after me?`,
    hopes: `
      lodging owners can afford time away from the property
      a slow season is not a crisis at home
      families decide together whether to keep the business`,
  },
  {
    key: 'hospitality-workers',
    called: {
      'hospitality workers':
        'hospitality (?:workers|employees|staff)|service[- ]industry (?:workers|people|professionals|folks)',
      'casino workers': '(?:casino|gaming industry) (?:workers|employees|staff)',
      'casino dealers': '(?:casino|card|poker|blackjack|table games?) dealers',
      'tipped workers': 'tipped (?:workers|employees)|people who (?:work for|live on) tips',
      'restaurant workers': 'restaurant (?:workers|employees|staff)',
      'restaurant servers': '(?:restaurant|cocktail|banquet) servers|wait ?staff|waiters|waitresses',
      bartenders: 'bartenders',
      'hotel workers': 'hotel (?:workers|employees|staff)',
    },
    signs:
      /\b(?:casinos?|tokes?|(?:cash|reported|pooled) tips|tip (?:income|pools?|pooling|compliance|credit)|tipped|tip-?outs?|gratuit(?:y|ies)|culinary (?:union|226)|unite here|the strip|table games|pit boss(?:es)?|gaming (?:cards?|licenses?)|(?:swing|graveyard) shifts?|bartending|barbacks?|bussers?|bellm[ae]n|valets|banquets|waiting tables|service industry)(?!\w)/i,
    taglines: `
      For busy nights and slow ones
      Planning for a life in hospitality
      A plan for pay that changes by the shift
      Make the good nights count
      A plan for after the last shift
      !Your turn to be looked after`,
    headlines: `
      t:Financial guidance for $who, on the clock and off
      t:Sound advice for $who, through a career in hospitality
      m:Financial planning for $who, in busy weeks and slow ones
      m:A financial plan for $who, made for pay that changes
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      In hospitality, a week’s pay can depend on how many people come through the door.
      Money that arrives a shift at a time can be hard to plan around.
      Most financial advice assumes a salary and weekends off.
      Long shifts on the floor are hard on the body, and few people want to work them forever.
      Tips and changing hours can make taxes and loan applications more complicated.
      When people cut back on going out, hospitality workers feel it early.
      !You look after guests all shift, and your own plans have to wait.
      !You know what a good week looks like, and it helps to know what a year adds up to.`,
    questions: `
      How do I budget when my pay changes every week?
      How much should I keep for slow months?
      Am I setting enough aside for taxes?
      Could I afford to buy a home?
      What happens if I can’t work for a while?
      Am I saving enough for retirement?`,
    hopes: `
      a career in hospitality comes with a plan for later
      a slow week at work is not a crisis at home
      people who serve others have savings of their own`,
  },
];
