/** Terms that have one right form, however they are typed. */
const FIXED_FORMS = `
  ACH ADV AI AMT AUM CFA CFO CEO COBRA COLA COO CPA CRNA CSRS CTO CalPERS CalSTRS ChFC DAF DFAS ESOP ESPP ETF FAFSA FEHB
  FERS FINRA HELOC HR HSA HVAC IPO IRA IRMAA IRS ISO LGBTQ LGBTQ+ LLC MBA NFL NP NQDC NSO NUA OPM PSLF PTA PhD QCD
  QDRO QSBS RIA RMD RN ROTC RSU SBA SIPC SSDI SSI TIAA TRS TSP USDA YMCA BrokerCheck LinkedIn Medicaid Medicare
  QuickBooks Roth Schwab TurboTax YouTube eMoney`;

/** Words of the trade, and of those it serves, that a general dictionary lacks. */
const WORDS = `
  advisor advisors annuitize annuitization backdoor backtest bookkeeping buyout buyouts caregiver caregivers caregiving
  cashflow childcare childfree conservatorship coworker coworkers decumulation drawdown eldercare email endodontist
  endodontists fiduciaries fintech foodie gapped grandkid grandkids healthcare homeschool homeschools hospitalist
  hospitalists illiquid lineworker lineworkers locum midcareer multigenerational multistate nonprofit nonprofits
  nonqualified offsite onboarding overfunded overpay paraplanner paraplanners paycheck paychecks payout payouts periodontist
  periodontists pickleball podcast podcasts postdoc postdocs preretiree preretirees pretax rebalance rebalanced rebalances
  rebalancing reinvestment rollover rollovers snowbird snowbirds solopreneur solopreneurs spreadsheet startup startups
  superfund telehealth timeline timelines tradespeople underfunded underinsured unvested veterinary webinar webinars
  wirehouse wirehouses withholdings`;

/** Names of more than one word, whose parts alone are everyday words. */
export const PROPER_NAMES: readonly string[] =
  `Social Security, Little League, Wall Street, Air Force, Coast Guard, Marine Corps,
  National Guard, Peace Corps, Red Cross, Girl Scout, Boy Scout, Eagle Scout, Habitat for Humanity, Special Olympics, Meals on Wheels,
  Big Brothers Big Sisters, Junior Achievement, United Way, United States, New York, New Jersey, New Mexico, New Hampshire,
  New England, New Orleans, North Carolina, South Carolina, North Dakota, South Dakota, West Virginia, Rhode Island, Puerto Rico,
  Los Angeles, San Diego, San Francisco, San Antonio, San Jose, Las Vegas, Kansas City, Salt Lake City, Bay Area, Gulf Coast,
  East Coast, West Coast, Pacific Northwest, Twin Cities, Merrill Lynch, Morgan Stanley, Wells Fargo, Edward Jones, Raymond James,
  Northwestern Mutual, Thrift Savings Plan, Public Service Loan Forgiveness, Monte Carlo, Notre Dame`.split(/,\s+/);

const split = (words: string): string[] => words.trim().split(/\s+/);

/** By a term in lower case, how it is written. A plural ends in a small s. */
export const TRADE_FORMS: ReadonlyMap<string, string> = new Map(
  split(FIXED_FORMS).flatMap((form) => [form, `${form}s`].map((each): [string, string] => [each.toLowerCase(), each])),
);

export const TRADE_WORDS: ReadonlySet<string> = new Set(split(WORDS));
