/** By how copy names a subject that clients bring, how it shows in mended text. The more particular come first. */
const SUBJECTS: Record<string, string> = {
  'pension elections': String.raw`lump[- ]sum (?:versus|or) (?:\w+ )?(?:pension|monthly|annuity)|pension (?:elections?|options?|choices?|as a lump)`,
  'pension benefits': String.raw`pensions?`,
  'Social Security': 'social security',
  Medicare: 'medicare|irmaa',
  Medicaid: 'medicaid',
  'Roth conversions': 'roth conversions?',
  'backdoor Roth contributions': 'back ?door roths?',
  'required distributions': 'rmds?|required (?:minimum )?distributions?',
  'retirement income': 'retirement (?:income|paycheck)|withdrawal (?:rates?|order|strateg\\w+)',
  'when to retire': '(?:can|when) (?:I|we|they|to) (?:afford to )?retire|when (?:can|could) (?:I|we|they) retire',
  'early retirement offers': 'early retirement (?:package|offer)s?|buyout offers?',
  '403(b) plans': String.raw`403\(b\)s?`,
  '457 plans': String.raw`457(?:\(b\))?s?`,
  '401(k) plans': String.raw`401\(k\)s?`,
  'the Thrift Savings Plan': 'tsp|thrift savings plan',
  'deferred compensation': 'deferred comp(?:ensation)?|nqdc',
  'cash balance plans': 'cash balance',
  rollovers: 'rollovers?(?! equity)',
  'student loan forgiveness': 'pslf|loan forgiveness',
  'student loans': '(?:student|school|seminary) (?:loans?|debt)',
  'paying for college': '529s?|pay(?:ing)? for college|college (?:savings|costs|funding|planning)|fafsa|tuition',
  'stock options': '(?:stock options?|isos|nsos)',
  'restricted stock': 'rsus?|restricted stock',
  'company stock': 'company stock|concentrated (?:stock|position)s?',
  'the alternative minimum tax': 'amt',
  'tender offers': 'tender offers?',
  'quarterly taxes': 'quarterly (?:tax(?:es)?|estimates)|estimated tax(?:es)?',
  'back taxes': 'back taxes|haven’t filed',
  'letters from the IRS': 'letters? from the irs|irs (?:letter|notice)s?',
  'taxes in more than one state': 'multistate|multi-state|(?:\\d|two|three|four|several) states',
  'self-employment tax': 'self-employment tax(?:es)?',
  'capital gains': 'capital gains?',
  'surprise tax bills': '(?:surprise|unexpected) tax bills?|tax surprises?',
  'tax bills': 'tax bills?|on taxes',
  'selling a business': 'sell(?:ing)? (?:a|the|my|their|your) (?:business|company|shop)|business sales?',
  'selling a practice': 'sell(?:ing)? (?:a|the|my|their|your) practice|practice sales?',
  succession: 'succession',
  'buy-sell agreements': 'buy-sell',
  'choosing a business entity': 's corporation|business entity',
  'uneven income': '(?:lumpy|irregular|uneven|variable|seasonal) (?:income|pay|cash flow)|feast (?:or|and) famine',
  'cash flow': 'cash ?flow',
  'paying down debt': 'credit cards?|out of debt|pay(?:ing)? (?:off|down) (?:the |their )?debt',
  'buying a home': 'buy(?:ing)? a (?:first )?(?:house|home)|down payments?',
  'whether to keep the house': 'keep(?:ing)? the house',
  downsizing: 'downsiz\\w+',
  'rental property': 'rental (?:propert(?:y|ies)|houses?|income)|rent houses',
  'land leases': 'cash rents?|crop share|grazing leases?',
  'dividing retirement accounts in a divorce': 'qdros?|pensions get divided',
  'health insurance': 'health insurance|cobra',
  'long-term care': 'long-term care|nursing (?:home|care)|assisted living|memory care',
  'disability coverage': 'disability (?:insurance|coverage|polic\\w+)',
  'life insurance': 'life insurance',
  'survivor benefits': 'survivor benefits?',
  'special needs trusts': 'special needs trusts?',
  'ABLE accounts': '(?<!\\b(?:be|is|are|was|not) )able accounts?',
  'powers of attorney': 'powers? of attorney',
  wills: '(?:no|a|old|their|outdated) will\\b(?! (?:be|to)\\b)|wills',
  'beneficiary designations': 'beneficiar(?:y|ies)',
  inheritances: 'inherit(?:ed|ance|ances)',
  'charitable giving': 'donor-advised|dafs?|qcds?|charitable',
  'investment fees': 'fund fees|expense ratios?',
  'financial scams': '(?:elder|grandparent|phone) (?:fraud|scams?)',
};

const SEARCHES = Object.entries(SUBJECTS).map(([name, source]) => ({
  name,
  pattern: new RegExp(String.raw`(?<![\p{L}\d])(?:${source})(?![\p{L}\d])`, 'iu'),
}));

/** The subjects that a text touches on, in its own order. Of two that the same words name, the more particular stays. */
export function subjectsIn(text: string): string[] {
  const found: { name: string; start: number; end: number }[] = [];
  for (const { name, pattern } of SEARCHES) {
    const match = pattern.exec(text);
    const [start, end] = [match?.index ?? 0, (match?.index ?? 0) + (match?.[0].length ?? 0)];
    if (match && !found.some((other) => start < other.end && end > other.start)) found.push({ name, start, end });
  }
  return found.sort((first, second) => first.start - second.start).map(({ name }) => name);
}

const OF_THE_TRADE = new RegExp(
  `\\b(?:${`account accountant advi[cs] afford allowance annuit asset attorney balance bank beneficiar benefit bill bond bonus book budget business
  buy cash charg charit check-in checklist claim client commission compensation contract cost coverage credit debt deduct deposit
  deprecia disab distribution divorce dollar donat earn easement equity estate estimate expense famil fees? financ fund giving grant heir income
  inherit insur invest IRAs? IRS lease loan lump market meeting minimum money mortgage option overhead owe paid paperwork pay pension plan(?!e|t)
  polic portfolio premium price profit projection propert rate rent report retire return review risk rollover Roth royalt salar
  sale saving sell settlement share spend statement stock succession summary tax trust valuation wealth wills withdraw withh`
    .split(/\s+/)
    .join('|')})`,
  'i',
);

/** Whether a text is about money or an adviser's work, and not about lunch, say. */
export function isOfTheTrade(text: string): boolean {
  return OF_THE_TRADE.test(text) || subjectsIn(text).length > 0;
}
