import type { Niche } from './niche';

export const OWNERS: readonly Niche[] = [
  {
    key: 'business-owners',
    called: {
      'business owners': '(?:business|biz|company) owners',
      'small business owners': 'small[- ](?:business|biz) owners',
      'small businesses': 'small businesses',
      entrepreneurs: 'entrepreneurs',
      'practice owners': 'practice owners',
      'owners of closely held businesses':
        'closely[- ]held business owners|owners of closely[- ]held (?:businesses|companies)',
    },
    signs:
      /\b(?:payroll|s[- ]corps?|llcs?|sep ira|buy-sell|owner['’]?s? (?:pay|draw)|quarterly taxes|cash balance|key (?:person|man|employees?)|qbi|pass-through|sba loans?|p&l|retained earnings|entity (?:choice|structure)|personal guarantees?|receivables)(?!\w)/i,
    broad: true,
    taglines: `
      For the business and the life behind it
      Planning for the person who signs the checks
      A plan for the owner, too
      Where business and home meet
      !You run the business. Who plans for you?
      For life in business and after it`,
    headlines: `
      t:Financial guidance for $who, at work and at home
      t:Sound advice for $who, in good years and lean ones
      m:Financial planning for $who, in business and in life
      m:A financial plan for $who, beyond the business
      p:Thoughtful advice for $who, in business and beyond it
      p:Financial advice for $who, with company and family in mind`,
    situations: `
      For an owner, business money and household money are never far apart.
      Owners tend to pay everyone else first and plan for themselves last.
      Running a business leaves little time to think about life after it.
      A business is often its owner’s largest asset and the hardest one to put a price on.
      Nobody hands a business owner a benefits packet.
      Every dollar a business earns poses the same question: Should it be reinvested or taken home?
      !You make decisions for the business all day, and your own finances get what time is left.
      !You have put a great deal into your business, and your own future needs attention too.`,
    questions: `
      How much should I pay myself?
      Is too much of my money tied up in the business?
      What kind of retirement plan fits my company?
      What happens to the business if something happens to me?
      Should I reinvest or save outside the business?
      When could I afford to step back?`,
    hopes: `
      owners plan for themselves as carefully as they plan for their businesses
      a good business supports a good life for its owner
      business owners step back when they choose to`,
  },
  {
    key: 'owners-selling',
    called: {
      'business owners preparing to sell':
        '(?:business )?owners (?:who are )?(?:selling|(?:preparing|planning|looking|about|getting ready|ready) to sell)|people selling (?:a|their) business(?:es)?',
      'business owners planning an exit':
        '(?:business )?owners (?:who are )?(?:planning|nearing|approaching|preparing for) (?:an |their )?exit|exiting (?:business )?owners',
    },
    signs:
      /\b(?:exits?|earn-?outs?|letter of intent|loi|valuations?|buyers?|due diligence|liquidity event|after the sale|ebitda|quality of earnings|seller (?:notes?|financing)|rollover equity|(?:asset|stock) sales?|business brokers?|investment bankers?|cepa|m&a)(?!\w)/i,
    taglines: `
      For the sale and the life after it
      Planning for life after the business
      There is more to a sale than the price
      Before the closing and long after
      !For what comes after the business
      From owning a company to what follows`,
    headlines: `
      t:Financial guidance for $who, before the sale and after
      t:Sound advice for $who
      m:Financial planning for $who, beyond closing day
      m:Helping $who plan for life after the business
      p:Thoughtful advice for $who, on the sale and what follows
      p:Financial advice for $who, with the years ahead in mind`,
    situations: `
      Most owners sell a business only once.
      Selling a business turns years of work into a single set of decisions.
      The price of a business is one number, and what its owner keeps is another.
      A sale changes an owner’s income, calendar and sense of purpose all at once.
      Living on the proceeds of a company is very different from running one.
      The Monday after a sale deserves as much thought as the closing.
      !You know how to run a business, but life after selling one is new ground.
      !You spent years building the company, and what comes next deserves some time too.`,
    questions: `
      How much do I need from a sale?
      What will I keep after taxes?
      What replaces my income from the business?
      What will I do with my time?
      How should I invest the proceeds?
      What does a sale mean for my family?`,
    hopes: `
      owners leave their businesses knowing what comes next
      owners are as ready for life after a sale as they are for the sale itself
      years of building a company lead to a life its owner has chosen`,
  },
  {
    key: 'family-businesses',
    called: {
      'family businesses': 'family[- ](?:owned |run )?(?:businesses|companies)',
      'family business owners': 'family[- ](?:owned )?business owners',
      'business-owning families': 'business[- ]owning families|families in business',
    },
    signs:
      /\b(?:succession|next gen(?:eration)?|second[- ]generation|third[- ]generation|buy-sell|siblings|successors?|(?:fourth|fifth)[- ]generation|family councils?|family employment|non-?family (?:executives?|managers?)|(?:non-?)?voting shares|founding generation|family enterprises?|g[23]|(?:active|inactive) (?:children|shareholders)|family shareholders)(?!\w)/i,
    taglines: `
      For the family and the business
      Planning from one generation to the next
      Where the company meets the kitchen table
      A long view of the family business
      !For the business that carries your story
      Good for the company, fair to the family`,
    headlines: `
      t:Financial guidance for $who, from one generation to the next
      t:Sound advice for $who, at the office and at home
      m:Planning for $who, at work and at home
      m:Helping $who plan for today and the next generation
      p:Thoughtful advice for $who, across generations
      p:Financial advice for $who, with company and family in mind`,
    situations: `
      In a family business, every company decision is also a family decision.
      Who takes over is often the hardest conversation in a family business.
      When some children work in the business and others don’t, fair and equal can be different things.
      A family company has to support one generation’s retirement and the next one’s plans.
      In a family business, work has a way of turning up at Sunday dinner.
      A family’s income, savings and history can all rest on the same company.
      !Your business and your family share a history, and their futures are linked too.
      !You want what is good for the company and what is good for the family, and they don’t always agree.`,
    questions: `
      Who will run the business after me?
      How do I treat everyone in the family fairly?
      Can I retire without straining the company?
      When should ownership change hands?
      What if nobody in the family wants to take over?
      How do I start the conversation?`,
    hopes: `
      family businesses change hands and the family stays close
      each generation of a family business knows where it stands
      families in business talk about succession early and openly`,
  },
];
