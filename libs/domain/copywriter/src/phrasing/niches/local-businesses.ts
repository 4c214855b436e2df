import type { Niche } from './niche';

export const LOCAL_BUSINESSES: readonly Niche[] = [
  {
    key: 'funeral-homes',
    called: {
      'funeral home owners':
        'funeral home (?:owners|operators)|owners of (?:family |independent |family-owned )?funeral homes',
      'funeral directors': 'funeral directors|morticians',
      'funeral service professionals': '(?:funeral(?: service)?|death ?care) professionals',
      'funeral home families': 'funeral (?:home|service) families',
    },
    signs:
      /\b(?:funeral (?:homes?|service|business|profession|rule|directing)|pre-?need|at-need|cremations?|cremator(?:y|ies)|embalm(?:ing|ers?)|mortuar(?:y|ies)|caskets?|hearses?|nfda|death ?care|calls (?:a|per) year|death calls?|arrangement (?:rooms?|conferences?)|visitations|general price list|burials?|cemeter(?:y|ies)|prep rooms?)(?!\w)/i,
    taglines: `
      For those who look after other families
      Planning for a life in funeral service
      For the business and the family behind it
      For people who are always on call
      A long view of a life of service
      !Time for your own family’s plans`,
    headlines: `
      t:Financial guidance for $who, through a life of service
      t:Sound advice for $who, in business and at home
      m:Financial planning for $who, with their own families in mind
      m:A financial plan for $who, from the working years to retirement
      p:Thoughtful advice for $who, with the next generation in mind
      p:Financial advice for $who, during the years of service and after`,
    situations: `
      Funeral service keeps no regular hours, which leaves little time for personal planning.
      People who help other families plan ahead can put off their own plans.
      As families choose different kinds of services, the economics of a funeral home change too.
      A funeral home’s future matters to a community as well as to its owners.
      Stepping back from funeral service means deciding who will answer the phone.
      Few people know better than funeral directors what it means to have affairs in order.
      !You are there on other families’ hardest days, and your own family deserves care too.
      !You have spent years earning a community’s trust, and that belongs in any plan for the future.`,
    questions: `
      When could I afford to step back?
      Who will carry on after me?
      Am I saving enough outside the business?
      How would I weigh an offer to buy the funeral home?
      How do I treat my family fairly?
      Are my own affairs in order?`,
    hopes: `
      people in funeral service have time for their own families
      a funeral home changes hands with care
      those who look after the grieving can afford to rest`,
  },
  {
    key: 'auto-dealers',
    called: {
      'auto dealers': '(?:auto(?:mobile|motive)?|car) dealers|dealer principals',
      'dealership owners': '(?:(?:auto|car) )?dealership owners|owners of (?:auto|car) dealerships',
      'dealership families': '(?:dealership|(?:auto|car) dealer) families',
      'independent auto dealers': '(?:independent|used)[- ](?:auto|car) dealers',
    },
    signs:
      /\b(?:dealerships?|floor ?plan (?:lines?|interest|financing|loans?)|f&i|fixed op(?:s|erations)|blue[- ]sky (?:value|multiples?)|nada|niada|(?:20|twenty) groups?|dealer (?:groups?|agreements?|reinsurance)|reinsurance compan(?:y|ies)|showrooms?|(?:used|new)[- ]cars?|trade-ins?|car (?:business|lots?)|service drive|buy[- ]here,? pay[- ]here|factory approval|image programs?|lifo|rooftops)(?!\w)/i,
    taglines: `
      Planning beyond the end of the month
      For the dealership and the family
      A long view of the car business
      For strong years and slow ones
      For the name on the sign
      !A plan for you as well as the store`,
    headlines: `
      t:Financial guidance for $who, in business and at home
      t:Sound advice for $who, with the long term in mind
      m:Financial planning for $who, beyond the end of the month
      m:A financial plan for $who, with the dealership and the household in mind
      p:Thoughtful advice for $who, with the next generation in mind
      p:Financial advice for $who, through a life in the car business`,
    situations: `
      The car business runs month to month, which makes it hard to think in decades.
      Interest rates affect both a dealer’s inventory and a dealer’s customers.
      A dealer’s business, property and income often depend on the same market.
      A dealership can need a great deal of cash even in a good year.
      Handing down a dealership takes more than choosing a successor.
      Selling a dealership is a deal that most owners make only once.
      !You know the store’s numbers every day, and your own deserve the same attention.
      !You have put years into the dealership, and it helps to know what it can give back.`,
    questions: `
      Is too much of my worth in the dealership?
      How much cash should stay in the business?
      What would I keep after a sale?
      Who will take over after me?
      How do I treat my family fairly?
      What happens to the store if something happens to me?`,
    hopes: `
      dealers decide for themselves when to step back
      a slow year for car sales is not a crisis at home
      dealership families agree on what comes next`,
  },
  {
    key: 'repair-shops',
    called: {
      'auto repair shop owners':
        '(?:auto(?:motive)?|car)(?: repair)? shop owners|(?:auto(?:motive)?|car) repair (?:business )?owners|owners of (?:auto )?repair shops',
      'repair shop owners': '(?:independent )?repair shop owners|garage owners',
      'body shop owners': '(?:auto )?(?:body|collision(?: repair)?) (?:shop|center) owners',
      'tire shop owners': 'tire (?:shop|store) owners|tire dealers',
    },
    signs:
      /\b(?:auto repair|repair (?:shops?|orders?)|body shops?|collision (?:repair|centers?)|(?:service )?bays|ase(?:[- ]certified)?|service writers?|labor rates?|parts (?:margins?|markup)|car count|flag(?:ged)? hours|book time|scan tools?|oil changes?|brake jobs?|turn(?:s|ed|ing)? wrenches|wrenching|master techs?|tire shops?|paint booths?|drps?|tool trucks?)(?!\w)/i,
    taglines: `
      For the shop and the household
      Planning for life after the shop
      For the people who keep cars running
      For full bays and slow weeks
      Regular upkeep for the long term
      !A plan for you as well as the shop`,
    headlines: `
      t:Financial guidance for $who, in the shop and at home
      t:Sound advice for $who, with the long term in mind
      m:Financial planning for $who, in busy weeks and slow ones
      m:A financial plan for $who, with the shop and the household in mind
      p:Thoughtful advice for $who, with work and family in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      Knowing how to fix cars and knowing how to run a shop are two different trades.
      Technicians, parts and equipment are paid for before the owner is.
      Full bays don’t always mean money left at the end of the month.
      Many owners count on the shop for retirement without knowing what it would sell for.
      As cars change, a shop has to keep spending on tools and training.
      A shop that depends on its owner is hard to leave, even for a week.
      !You tell customers not to put off maintenance, and the same goes for your own plans.
      !You have put years into the shop, and it helps to know what it can give back.`,
    questions: `
      How much should I pay myself?
      Should I buy equipment or save?
      What is my shop worth?
      What kind of retirement plan fits the shop?
      What happens if I can’t work?
      Who will take over when I step back?`,
    hopes: `
      shop owners have savings outside the shop
      a good shop carries on after its owner retires
      years of fixing cars lead to time off`,
  },
  {
    key: 'salons',
    called: {
      'salon owners and stylists':
        'salon owners (?:and|&) (?:hair ?)?stylists|(?:hair ?)?stylists (?:and|&) salon owners',
      'salon owners': '(?:hair |nail |beauty )?salon owners',
      hairstylists: '(?:hair ?)?stylists|hair ?dressers',
      'beauty professionals': '(?:beauty|salon)(?: industry)? professionals|cosmetologists',
      barbers: 'barbers',
      'barbershop owners': 'barber ?shop owners',
      'tattoo artists': 'tattoo artists|tattooers',
      'tattoo shop owners': 'tattoo (?:shop|studio) owners',
      estheticians: 'a?estheticians',
      'nail technicians': 'nail tech(?:nician)?s',
    },
    signs:
      /\b(?:salons?|barber ?shops?|barbering|(?:booth|chair) rent(?:al|ers?)?|rent(?:s|ing)? a (?:chair|booth)|behind the chair|cosmetology|beauty (?:school|industry)|colorists?|balayage|blowouts|haircuts|clippers|shears|rebook(?:s|ing)?|back ?bar|tattoo(?:s|ing)?|guest spots?|piercers?|lash (?:techs?|artists?|extensions)|manicures?|walk-ins)(?!\w)/i,
    taglines: `
      Planning for life beyond the chair
      For full books and slow weeks
      For people who make a living by appointment
      A plan for after the last client
      Skilled hands deserve a good plan
      !An appointment for your own future`,
    headlines: `
      t:Financial guidance for $who, at work and at home
      t:Sound advice for $who, through a career built on clients
      m:Financial planning for $who, in busy weeks and slow ones
      m:A financial plan for $who, made for income that changes
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, during the working years and after`,
    situations: `
      When income comes by appointment, a day off has a price.
      Learning the craft seldom includes learning about taxes and retirement.
      This work is hard on the hands and the back, and few people can do it forever.
      A full book doesn’t always mean money left at the end of the month.
      In this line of work, benefits are usually something people arrange for themselves.
      Rent and supplies cost the same in a slow week as in a busy one.
      !You listen to clients all day, and your own plans deserve a hearing too.
      !You built your clientele one person at a time, and savings are built in much the same way.`,
    questions: `
      Am I setting enough aside for taxes?
      How much should I pay myself?
      Can I afford to take time off?
      What happens if I can’t work for a while?
      What kind of retirement account fits my work?
      When could I afford to see fewer clients?`,
    hopes: `
      a full book leads to savings as well as a living
      people who work by appointment can afford a week off
      a career built on clients comes with a plan for later`,
  },
];
