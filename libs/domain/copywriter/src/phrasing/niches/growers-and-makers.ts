import type { Niche } from './niche';

export const GROWERS_AND_MAKERS: readonly Niche[] = [
  {
    key: 'growers',
    called: {
      growers: 'growers',
      'orchard owners': 'orchard owners|orchardists',
      'orchard families': 'orchard families',
      'fruit growers': '(?:tree[- ])?fruit (?:growers|farmers)',
      'apple growers': 'apple (?:growers|farmers)',
      'cherry growers': 'cherry (?:growers|farmers)',
      'citrus growers': 'citrus (?:growers|farmers)',
      'pecan growers': 'pecan (?:growers|farmers)',
      'almond growers': 'almond (?:growers|farmers)',
      'cranberry growers': 'cranberry (?:growers|farmers)',
      'nursery growers': 'nursery (?:growers|owners|operators)|nurserymen',
      'greenhouse growers': 'greenhouse (?:growers|owners|operators)',
      'maple producers': 'maple(?: syrup)? producers|sugar ?makers',
      beekeepers: 'bee ?keepers|honey producers|apiarists',
    },
    signs:
      /\b(?:orchards?|groves|packing ?(?:houses?|sheds?)|pack-?outs?|rootstocks?|(?:late|spring) (?:frosts?|freezes?)|nursery stock|greenhouses|horticultur(?:e|al)|sugar ?bush|sugar ?houses?|sugaring|maple syrup|hives|apiar(?:y|ies)|beekeeping|pollination|pecans?|citrus|almonds?|cranberr(?:y|ies)|tree fruit|h-?2a|u-?pick|specialty crops?|replant(?:s|ing)?)(?!\w)/i,
    taglines: `
      Planning from one season to the next
      For good years and lean ones
      For work that takes years to pay
      A long view for people who grow things
      For the operation and the household
      !A plan as patient as your work`,
    headlines: `
      t:Financial guidance for $who, from one season to the next
      t:Sound advice for $who, with the long term in mind
      m:Financial planning for $who, in good years and lean ones
      m:A financial plan for $who, with the operation and the household in mind
      p:Thoughtful advice for $who, with the next generation in mind
      p:Financial advice for $who, during the working years and after`,
    situations: `
      A few days of bad weather can change a grower’s whole year.
      Growers pay for a season long before the season pays them.
      Much of what a grower owns is tied up in the operation.
      Growers often wait years to see the results of a decision.
      In a good year, the operation and the household both have uses for the money.
      Handing down an operation is a family decision as well as a financial one.
      !You plan seasons ahead in your work, and your own future deserves the same.
      !You can’t choose the weather or the price, so it helps to plan for both kinds of year.`,
    questions: `
      How much should I keep for a bad year?
      Should I reinvest or save outside the operation?
      What will a good year mean for my taxes?
      Where will my retirement income come from?
      Who will take over after me?
      How do I treat my family fairly?`,
    hopes: `
      growers can get through a lost season
      a life’s work provides for the people who did it
      the next generation can afford to carry on`,
  },
  {
    key: 'wineries',
    called: {
      'winery and vineyard owners': 'winery (?:and|&|or) vineyard owners|vineyard (?:and|&|or) winery owners',
      'winery owners': 'winery owners|vintners|owners of (?:family )?wineries',
      'vineyard owners': 'vineyard owners',
      winegrowers: 'wine ?growers|(?:wine ?)?grape growers',
      winemakers: 'wine ?makers',
      'wine families': '(?:wine|winery|vineyard|winemaking) families',
    },
    signs:
      /\b(?:winer(?:y|ies)|vineyards?|vintages|vines|grapes?|wine clubs?|tasting rooms?|wine ?making|viticulture|o?enolog(?:y|ists?)|appellations?|avas|varietals?|custom crush|crush pad|smoke taint|case production|bulk wine|pinot|cabernet|chardonnay|riesling|wine (?:country|business|industry))(?!\w)/i,
    taglines: `
      Planning from one vintage to the next
      For a business that can’t be hurried
      A long view of a life in wine
      For the vines and the family
      For this harvest and the ones ahead
      !A plan as patient as your work`,
    headlines: `
      t:Financial guidance for $who, from one vintage to the next
      t:Sound advice for $who, through a life in wine
      m:Financial planning for $who, with the business and the household in mind
      m:A financial plan for $who, in good years and lean ones
      p:Thoughtful advice for $who, with the next generation in mind
      p:Financial advice for $who, with the long term in view`,
    situations: `
      In wine, the money goes out years before it comes back.
      Frost, heat or smoke can change a year’s plans in a few days.
      A wine business can be worth a great deal and still be short of cash.
      Tastes in wine can change faster than a vineyard can.
      There is always another good use for money in a vineyard or a cellar.
      Whether to keep, sell or hand down a wine business is a question for the whole family.
      !You think in vintages, and your own future deserves the same long view.
      !You have put years into the business, and it helps to know what it can give back.`,
    questions: `
      How much should I keep for a difficult year?
      Should I reinvest or save outside the business?
      How much can I afford to pay myself?
      Could I retire without selling?
      Who will take over after me?
      How do I treat my family fairly?`,
    hopes: `
      a difficult vintage is not a crisis at home
      wine families decide their next step in their own time
      a life in wine provides for the people who built it`,
  },
  {
    key: 'breweries',
    called: {
      'brewery and distillery owners':
        'brewery (?:and|&|or) distillery owners|distillery (?:and|&|or) brewery owners|(?:craft )?brewers (?:and|&) distillers',
      'brewery owners': '(?:craft )?(?:brewery|brewpub) (?:owners|founders)|owners of (?:craft )?breweries',
      'craft brewers': '(?:craft )?brewers',
      'distillery owners': '(?:craft )?distillery (?:owners|founders)|owners of (?:craft )?distilleries',
      'craft distillers': '(?:craft )?distillers',
      'cider makers': 'cider ?makers|cidery owners',
      'craft beverage producers': 'craft beverage (?:producers|makers|business owners)',
    },
    signs:
      /\b(?:brewer(?:y|ies)|distiller(?:y|ies)|brewing|distilling|brewpubs?|brewhouses?|tap ?rooms?|craft (?:beer|spirits)|kegs?|fermenters?|canning lines?|ttb|three[- ]tier|self[- ]distribution|barrel[- ]ag(?:ed|ing)|barrels a year|rickhouses?|bourbon|whiskey|hop contracts?|mash bills?|cider(?:y|ies)|tap handles?|proof gallons?)(?!\w)/i,
    taglines: `
      For the people behind the label
      Planning beyond the next batch
      For the craft and the business
      A long view of a craft business
      For the business and the household
      !A plan for you as well as the business`,
    headlines: `
      t:Financial guidance for $who, in business and at home
      t:Sound advice for $who, with the long term in mind
      m:Financial planning for $who, beyond the next batch
      m:A financial plan for $who, with the business and the household in mind
      p:Thoughtful advice for $who, with work and family in view
      p:Financial advice for $who, from the early years to the next chapter`,
    situations: `
      Equipment, ingredients and packaging are paid for long before the first pour.
      In a craft beverage business, the owner is often the last to be paid.
      Making more takes more equipment, and that often means more debt.
      A popular product and a profitable business are not always the same thing.
      Production, sales and permits leave little time for personal planning.
      When most of a household’s worth is in one business, every decision counts twice.
      !You started with something you loved to make, and now it has to support you.
      !You measure every batch, and your own finances deserve the same attention.`,
    questions: `
      How much can I afford to pay myself?
      Should I expand or stay this size?
      How do I save outside the business?
      How much cash should I keep for slow months?
      What would the business be worth to a buyer?
      What happens if I want to step back?`,
    hopes: `
      the people behind a label have savings of their own
      a craft business supports the household that built it
      owners expand or step back when they choose to`,
  },
  {
    key: 'horse-professionals',
    called: {
      'horse professionals': '(?:horse|equine|equestrian)(?: industry)? professionals|horsemen',
      'horse trainers': '(?:race ?)?horse trainers',
      'horse breeders': '(?:horse|thoroughbred) breeders',
      'horse farm owners': '(?:horse|thoroughbred) farm owners',
      'boarding stable owners': '(?:boarding )?(?:stable|barn) owners|boarding barn operators',
      farriers: 'farriers',
      'riding instructors': 'riding instructors',
      jockeys: '(?<!(?:disc|desk) )jockeys',
    },
    signs:
      /\b(?:horses?|equine|equestrian|thoroughbreds?|broodmares?|mares|stallions?|foal(?:s|ing)|yearlings?|stud fees?|boarders|boarding (?:barns?|stables?)|show (?:barns?|circuit)|dressage|hunter[-/ ]jumpers?|eventing|reining|tack rooms?|shoeing|keeneland|backstretch|pinhook(?:ers?|ing)|usef|aqha|riding lessons)(?!\w)/i,
    taglines: `
      Planning for a life with horses
      For the people who are first to the barn
      For life in the barn and beyond it
      A long view of the horse business
      For the horses and the household
      !A plan for you as well as the horses`,
    headlines: `
      t:Financial guidance for $who, through a life with horses
      t:Sound advice for $who, in the barn and at home
      m:Financial planning for $who, in busy seasons and slow ones
      m:A financial plan for $who, with the business and the household in mind
      p:Thoughtful advice for $who, with the years ahead in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      In the horse business, the horses’ needs tend to come before anyone’s savings.
      One injury can interrupt a living made with horses.
      Work with horses seldom comes with a retirement plan.
      Income in the horse world can change with a single client or a single horse.
      Days at the barn start early and leave little time for paperwork.
      When the work is also a way of life, business and personal money are easily mixed.
      !You notice when a horse is slightly off, and your finances deserve the same attention.
      !You chose this life for the horses, and it still has to support you.`,
    questions: `
      What happens if I’m hurt and can’t work?
      Is the business really paying me?
      How do I save when my income is uneven?
      Am I setting enough aside for taxes?
      What kind of retirement account fits my work?
      When could I afford to slow down?`,
    hopes: `
      horse professionals are as well looked after as the horses
      a life with horses includes a plan for later
      people in the horse business can afford time to heal`,
  },
];
