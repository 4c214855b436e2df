/** Terms that have one right form, however they are typed. */
const FIXED_FORMS = `
  AAMS ACH ADV AGI AI AICPA AIF Ameriprise AMT APMA AUA AUM AWMA BBA BFA BrokerCheck BSN CAIA Calendly CalPERS CalSTRS
  CDFA CEBS CEO CEPA Cetera CExP CFA CFO ChFC ChFEBC ChSNC CIMA CLTC CLU CMFC COBRA COLA COO CPA CPWA CRM CRNA CRPC
  CRPS CRUT CSLP CSRIC CSRS CTFA CTO DAF DDS DFAS DMD DocuSign DPT DSO DVM eBay EBITDA eMoney Envestnet ERISA ESG ESOP
  ESPP ETF FaceTime FAFSA FATCA FBAR FDIC FEGLI FEHB FERS FICA FINRA FMLA FSA GPO GST HDHP HELOC HNW Holistiplan HR
  HRA HSA HVAC IBR ILIT iPad iPhone IPO IRA IRMAA IRS ISO IUL LCSW LGBTQ LGBTQ+ LinkedIn LIRP LLC LPL LTC LTCI LUTCF
  MassMutual MBA Medicaid Medicare Medigap MoneyGuidePro Morningstar MSN MSW MYGA NAPFA Nasdaq NFL NP NQDC NSO NSSA
  NUA NYSE OPM Osaic PAYE PBGC Pell PFIC PharmD PhD PSLF PTA QBI QCD QDRO QLAC QSBS QTIP QuickBooks REIT REPAYE RIA
  RICP RightCapital RMA RMD RN ROTC Roth RRSP RSU SBA SBP Schwab SERP SGLI SIPC SPIA SSDI SSI TIAA Tricare TRS TSP
  TurboTax UGMA UHNW ULIP USDA UTMA VUL Wealthbox WEP WiFi WMCP XYPN YMCA YouTube`;

/** Words of the trade, and of those it serves, that a general dictionary lacks. */
const WORDS = `
  accumulator accumulators actuarially advisor advisories advisors agribusiness agronomist amortizing anesthetist
  anesthetists annualize annuitant annuitants annuitization annuitize annuitized annuitizing arbitrageur attendings
  autopay backdoor backend backtest backtested backtesting benchmarked benchmarking bitcoin bivocational blockchain
  boatyard bookkeeping brokerages budgeter budgeters buyback buybacks buyout buyouts callable cardholder caregiver
  caregivers caregiving carryforward carryforwards carryover cashflow cashless cattlewomen charterholder
  charterholders childcare childfree clawback clawbacks codependent cofounded cofounder cofounders coinsurance
  commoditized conservatorship contrarian coparent coparenting copay copays cosigner cosigners coworker coworkers
  creditworthiness crewmember crewmembers crowdfunding crypto cryptocurrencies cryptocurrency custodied custodying
  cybersecurity daycare decedent decedents deckhand deckhands decumulate decumulation deductibility deferrals derisk
  derisking diem dietitian disinheritance divorcee divorcees donut donuts doula downsizer downsizers drawdown drawdowns earnout
  earnouts ecommerce eldercare email employability endodontist endodontists esthetician estoppel executorship
  executrix expat expats farmland feedlot fiduciaries fiduciary financials fintech firehouse foodie forgivable
  franchisee franchisees franchisor fundraise gapped gifting glidepath glidepaths grandbabies grandbaby grandkid
  grandkids grandparenting grantor grantors guardianships healthcare heirs homebuyer homebuyers homebuying
  homeownership homeschool homeschools hospitalist hospitalists hygienists illiquid illiquidity incentivize
  incentivized insurability intensivist intensivists intergenerational intestacy investable investible irrevocability
  journeymen laddered laddering landman landmen lifecycle lineworker lineworkers locum locums lookback macroeconomic
  medevac megacap microcap midcap midcareer midlife millwright millwrights misallocated multifamily multigenerational
  multistate muni munis neonatologist neurodivergent neurodiverse nonbinary nondeductible nondiscretionary
  nonfinancial nonprofit nonprofits nonqualified nonresident nonspouse nontaxable offboarding offsite oilfield onboard
  onboarded onboarding optionality orthopedist outlive outperformance outperformed overconcentrated overconcentration
  overcontribution overfund overfunded overfunding overpay overweighted overweighting paddleboard paddleboarding
  paraplanner paraplanners paraprofessional paraprofessionals passthrough paycheck paychecks paydown payee payor
  payors payout payouts perfusionist periodontist periodontists physiatrist pickleball pipefitter pipefitters podcast
  podcasts policyowner portability postdoc postdocs postnup postnuptial postretirement preapproval preapproved
  preceptor prefund prefunded preneed prenup prenups prequalified preretiree preretirees preretirement pretax
  prosthodontist radiographer reallocations rebalance rebalanced rebalances rebalancing recharacterization
  recharacterize recharacterized recordkeeper recordkeepers recordkeeping refi refis reinvestment remainderman reprice
  repricing retitle retitled retitling rideshare riskier roadmap roadmaps robo robos rollover rollovers screenshare
  semiretired semiretirement servicemember servicemembers shareowner snowbird snowbirds solopreneur solopreneurs
  sonographer sonographers sourdough spendable spousal spreadsheet startup startups stepchild stepfamilies stepfamily
  stepkids striper subaccount subaccounts subadviser subadvisor subcontractors superfund superfunding survivorship
  takeaway takeaways telehealth telemedicine tenens testamentary timeframe timeframes timeline timelines tradespeople
  tranche tranches transformative triathlete trusteeship ultramarathon ultramarathons uncorrelated underfund
  underfunded undergrad underinsured underperform underperformance underperformed underperforming undersaved
  underserved underspend underspending underweighted undiversified uninsurable uninvested unretire unvested upsell
  upselling vesting veterinary videographer webinar webinars wirehouse wirehouses withdrawable withholdings woodshop
  workflow workflows workforces`;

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
