import { anyOf, entries, finder, pattern } from './lists';

const JOBS = new Set(
  entries(`accountant actor actress actuary adjuster administrator adviser advisor agent agronomist aide analyst anchor
    appraiser architect artist assistant associate athlete attendant attorney auditor author baker banker barber barista
    bartender bookkeeper broker builder buyer captain caregiver carpenter caseworker cashier CEO CFO chaplain chef chemist
    chief CIO clerk coach colonel commander comptroller conductor consultant contractor controller COO cook coordinator cop
    corpsman counselor CPA CTO dancer dean dentist deputy designer detective developer dietitian director dispatcher doctor
    drummer driver editor educator electrician EMT engineer entrepreneur examiner executive farmer firefighter fireman
    fisherman florist foreman founder fundraiser grocer guard guide gymnast hairdresser head homemaker hygienist inspector
    instructor intern interpreter investigator janitor journalist judge landman lawyer lead lender librarian lieutenant
    lineman linebacker lobbyist logger machinist maker manager manufacturer Marine mayor mechanic medic midwife miner
    minister missionary musician nanny navigator NP nurse officer operator owner paralegal paramedic paraplanner partner
    pastor pediatrician photographer physician pilot pipefitter pitcher planner player plumber practitioner preacher
    preparer president priest principal processor producer professor programmer prosecutor rabbi rancher ranger realtor
    receptionist recruiter regulator rep reporter representative researcher RN salesman salesperson saleswoman scheduler
    schoolteacher seamstress secretary sergeant server sheriff singer soldier steward stockbroker submariner superintendent
    supervisor surgeon surveyor swimmer teacher tech technician teller trader trainer translator treasurer trooper trucker
    trustee tutor underwriter vet veterinarian VP waiter waitress welder wholesaler worker writer owner-operator chair
    apprentice valet mediator facilitator proprietor railroader dealer mate groom jockey farrier defender patroller carrier estimator installer builder roughneck dispatcher recruiter copywriter publicist chairman chairwoman quant host trainee skipper colorist pediatrician hospitalist ambassador advocate realtor caddie lifeguard roofer nun quarterback runner wrestler rower golfer student member volunteer leader ironworker steelworker millwright major
    deckhand floorhand farmhand ranch-hand brakeman wheelsman boatswain bosun longshoreman shrimper lobsterman waterman crabber
    undertaker mortician butcher tailor cobbler jeweler printer mason bricklayer painter landscaper rigger driller bolter glazier
    custodian housekeeper maid porter concierge hostess butler chauffeur courier mailman postmaster busboy dishwasher sommelier caterer
    brewer winemaker vintner grower forester warden smokejumper hotshot wrangler cowboy outfitter herder sheepherder dairyman
    assessor abstractor closer originator servicer collector negotiator arbitrator bailiff magistrate solicitor barrister litigator counsel
    legislator senator staffer diplomat liaison organizer registrar provost lecturer fellow postdoc paraprofessional paraeducator
    bursar headmaster doula aide CNA LPN PA CRNA orderly sonographer dietician chiropractor audiologist resident
    airman sailor seaman corporal ensign admiral infantryman paratrooper aviator yeoman quartermaster marshal constable patrolman
    policeman policewoman copilot stewardess purser merchandiser marketer salesmen cashier stocker shopkeeper innkeeper restaurateur
    franchisee landlord auctioneer coder tester animator illustrator composer songwriter broadcaster announcer sportscaster
    newscaster stagehand performer comedian ballerina choreographer drafter draftsman fabricator assembler repairman handyman
    nutritionist evaluator reviewer biller abstracter modeler forecaster generalist co-owner co-founder imam bishop chef pro boss`),
);

export function isJob(word: string): boolean {
  const lower = word.toLowerCase();
  return (
    JOBS.has(word) ||
    JOBS.has(lower) ||
    /^\w{3,}(?:ist|ician|arian|grapher|maker|worker|keeper|smith|igator|fitter|dresser|master|(?<!hu|wo|ger|ro|fresh|gentle|sports|outdoors|horse)man|tainer)$/.test(
      lower,
    )
  );
}

/** Offices of which there is one, and which so take no article before "of". */
export const OFFICE = anyOf(`(?:vice_|past_)?president chair(?:man|woman)? treasurer secretary head director controller
  mayor dean captain C[EFIOT]O VP co-chair superintendent founder owner`);

const WORKPLACE_LIST = `agency airline bank bakery boutique broker-dealer brokerage business carrier charity clinic company
  co-op cooperative corporation custodian dairy dealership department desk distributor district factory farm firm
  foundation foundry fund group endowment hospital hotel insurer lab library manufacturer mill museum newspaper nonprofit office
  plant practice publisher ranch recordkeeper refinery restaurant retailer RIA shop startup station store system union
  university utility wirehouse center branch chain conglomerate
  contractor lender servicer supplier wholesaler mine shipyard railroad railway brewery winery vineyard nursery resort casino
  college laboratory consultancy provider producer operator maker builder developer network magazine studio gallery theater
  pharmacy salon garage warehouse elevator sawmill packer processor administrator manager outfit outfitter institute ministry
  court courthouse prison legislature authority commission association airport port pipeline fintech shelter diner cafe`;
export const WORKPLACES = new Set(entries(WORKPLACE_LIST));

/** Nouns that cannot stand in the singular without an article, which hurried notes leave out. */
export const COUNTED = new Set([
  ...WORKPLACES,
  ...entries(`paper band base blog boat book cabin cat choir chorus class club column congregation course crew dog farmhouse garden
    house league marathon ministry motorcycle novel orchard orchestra organization pantry parish podcast program quartet
    rescue sailboat scholarship shelter show society squad studio team theater triathlon trio troop truck kitchen town
    vineyard ensemble degree license certificate puppy horse camper plane airplane submarine destroyer unit family
    authority commission association coalition council festival drive tournament fundraiser workshop seminar synagogue temple mosque zoo pack`),
]);

/** Nouns of which a firm or a town has one. */
export const DEFINITE = pattern`^(?:(?:front )?(?:desk|office)|back office|.*home office|newsletter|(?:\w+ )?(?:board|committee|calendar|side)|website|firm|
  (?:\w+ )?industry|military|(?:volunteer )?fire department|(?:county|city|state|town) \w+(?: \w+)?|(?:local )?(?:food bank|library|humane society|chamber(?: of commerce)?)|
  (?:trading|service|planning|operations|tax|investment) (?:desk|team|department|practice)|family (?:farm|business|ranch)|phones|(?:public|private) sector)$`;

export const FIELD = finder(`accounting administration advertising aerospace agriculture audit auditing aviation banking
  benefits billing biotech bookkeeping broadcasting claims compliance construction consulting education enforcement
  engineering equity estate finance fundraising gas government healthcare care hospitality HR industry insurance
  IT journalism law lending logistics management manufacturing marketing media medicine ministry mortgage nonprofits
  nursing oil operations payroll pharma pharmaceuticals planning publishing radio recruiting relations research resources
  retail sales service software tax teaching tech technology television trading underwriting work restaurants
  investments brokerage business securities trusts development
  systems risk analytics procurement purchasing transportation shipping trucking railroading mining energy utilities telecom
  forestry farming ranching dentistry pharmacy therapy counseling academia admissions athletics coaching fashion film design
  architecture surveying aquaculture catering events communications PR policy politics intelligence security defense
  maintenance production distribution wholesale leasing appraisal title escrow collections treasury credit income bonds equities
  derivatives actuarial pensions annuities recordkeeping custody valuation litigation probate philanthropy support propulsion`);

/** The trade itself, in which a person's years go on. */
export const OWN_TRADE = pattern`\b(?:advis\w+|planning|planner|industry|the business|financial services|wealth management|the profession|the field)\b`;

export const DUTY =
  finder(`account admin administration agenda allocation analysis analyses annuity annuities application
  appointment beneficiary beneficiaries benefit billing bill bookkeeping books budget budgeting calendar cash_flow claim client
  compliance conversion CRM data distribution document due_diligence enrollment estate estimate fee file filing form
  front_desk household inbox insurance investment investing IRA loan mail marketing Medicare meeting model money_movement
  newsletter office onboarding operations paperwork payroll pension phone plan planning portfolio prep projection
  rebalancing receipt reception report reporting research retiree retirement return review RMD rollover Roth scheduling
  seminar service social_media Social_Security statement strategy tax technology trade trading transfer trust website
  workshop 401\\(k\\) 403\\(b\\) 529 firm stock_option equity_compensation business_owner house_call money money_movement QCD ACAT address_change scanning data_entry update commentary graphics video compensation partnership HR event wire
  taxation valuation appraisal settlement rebalance reconciliation opening intake follow-up note correspondence signature
  underwriting cybersecurity audit giving gift gifting withdrawal contribution bond fixed_income fund RSU option 1099 tax_return
  webinar podcast blog branding hiring training vendor software database portal invoice invoicing Medicaid FAFSA college_planning
  succession buyout severance debt disability long-term_care trustee probate lump_sum transition company_stock income bonus royalty royalties lease depreciation cleanup contract comparison illustration proposal request`);

export const MILITARY = String.raw`(?:U\.?S\.? )?(?:(?:Army|Air) National Guard|National Guard|(?:Army|Navy|Air Force|Marine Corps) Reserves?|Army|Navy|Air Force|Marine Corps|Marines|Coast Guard|Peace Corps|military)`;

/** Names that take "the". */
export const TAKES_THE = new RegExp(
  String.raw`^(?:${MILITARY}|IRS|SEC|FBI|FDIC|FAA|VA|USDA|YMCA|YWCA|PTA|NFL|Federal Reserve|Red Cross|Humane Society|Salvation Army|Midwest|Bay Area|Twin Cities|Pacific Northwest|Philippines|United States|UK|Bronx|Netherlands|Dominican Republic|Upper Peninsula|Knights of Columbus|American Legion|VFW|(?:Naval|Air Force|Coast Guard) Academy|(?:\w+ )?(?:Rotary|Lions|Kiwanis) Club|(?:University|College|(?:\w+ )?Institute|Department|Chamber|Bank|State|City)(?= of (?!America)))(?: of .*)?$`,
);

/** Employers that hurried people type in small letters, or with no word to say that they worked there. */
export const EMPLOYERS =
  entries(`Fidelity Vanguard Ameriprise Deloitte KPMG PwC EY UBS LPL JPMorgan JP_Morgan Merrill Merrill_Lynch
  Goldman_Sachs Goldman Morgan_Stanley Wells_Fargo Edward_Jones Raymond_James Northwestern_Mutual Northern_Trust Bank_of_America
  State_Farm Allstate Prudential MetLife MassMutual New_York_Life Thrivent USAA PNC Citi Citibank US_Bank TD_Ameritrade
  BlackRock Boeing Intel IBM Microsoft Google H&R_Block Ernst_&_Young Arthur_Andersen Charles_Schwab Schwab TIAA Capital_One
  General_Mills John_Deere Farm_Credit Farm_Bureau Teach_for_America AmeriCorps Smith_Barney Grant_Thornton Fifth_Third`);

/** Other names that the dictionary lacks, or takes for everyday words. */
export const OTHER_NAMES =
  entries(`Army Navy Marines Chamber_of_Commerce Rotary Rotary_Club Kiwanis Lions_Club Toastmasters
  Knights_of_Columbus American_Legion VFW Cub_Scout Cub_Scouts Girl_Scouts Boy_Scouts Sunday_school CrossFit Ironman Big_Four
  Salvation_Army Appalachian_Trail Boston_Marathon FBI FDIC EMT VP CIO ICU NICU ASL BBQ CRM Salesforce Lego Peloton 4-H FFA
  Boys_and_Girls_Club Ronald_McDonald_House Junior_League NAPFA FPA AICPA VITA GI_Bill TV BJJ CNA LPN CRNA NICU PICU ESL PTA HOA`);

/** Employers whose names are also everyday words, and so are names only with their capitals. */
export const BRANDS =
  entries(`Delta United Southwest Target Chase Apple Amazon Shell Ford Oracle Nationwide Progressive Travelers
  Principal Discover Sprint Caterpillar Chevron Regions Ally Guardian Equitable Empower Nike Dell Adobe`);
