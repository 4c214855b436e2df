/** Enough to make "planning", "planned" and "plans" one word. */
export function stem(word: string): string {
  return word
    .replace(/'.*/, '')
    .replace(/(?<=...)(?:ies|ied|ily)$/, 'y')
    .replace(/(?<=...)(?:ing|ed|ly|es|(?<!s)s)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(.)\1$/, '$1');
}

const stems = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/).map(stem));

/** Words that hold a sentence together. */
export const GRAMMAR =
  stems(`a about above across after again against all along also am among an and another any are aren
  around as at away back be because been before being below between both but by can cannot could couldn did didn do does
  doesn doing don done down during each either else even ever every few for from further had has have having he her here
  hers herself him himself his how however i if in instead into is isn it its itself me might mine more most much must my
  myself neither no nor not now of off on once one only onto or other our ours ourselves out over own per same shall she
  should since so some such than that the their theirs them themselves then there therefore these they this those though
  through throughout to too toward towards under until up upon us was wasn we were what whatever when whenever where
  wherever whether which while who whoever whom whose why will with within without won would wouldn yet you your yours
  yourself`);

/** Words that any firm could write about itself. They are not wrong, but they tell a reader nothing. */
export const GENERIC =
  stems(`ability able absolutely accomplish achieve actually add address advanced advice advise adviser
  advisor advisory aim align always amazing anyone anything apart approach appropriate area array aspect aspiration assist
  assistance attention attentive available awesome background base basically beautiful become believe benefit bespoke best
  better beyond big brand bring broad build built business capable capability care caring center centric certainly
  challenge change choose circumstance clarity class clean client collaborative come comfortable commitment committed
  communication company competent competition competitor complete complex comprehensive concern confidence confident
  consistent continue cool core count cover create critical crucial custom customer customize cutting day decide decision
  dedicated dedication deep definitely deliver depth deserve design desire develop difference different distinct diverse
  dream drive driven dynamic easy edge effective efficient effort elevate empower enable end enhance enjoy ensure entire
  environment especially essential etc everybody everyone everything exceed excellence excellent exceptional exciting
  expect expectation experience expert expertise extensive extra extremely face fact fantastic feature feel felt field
  finance financial find firm first focus forward foster freedom friendly fulfill full fundamental future gain general
  genuine get give go goal good got great grow growth guess guidance guide hand happy hard heart help helpful high highest
  holistic honest honesty hope huge idea impact importance important improve include incredible individual industry
  innovation innovative insight inspiration inspire integrated integrity invest investment issue job journey just keep key
  kind know knowledge knowledgeable landscape language lasting lead leader level leverage life lifetime like live long
  look lot love made make manage management manner many market matter maximize maybe mean meaningful meet member message
  mile mind mission modern money navigate need never new nice nothing notch numerous objective obviously offer offering
  ongoing opportunity optimal optimize option organization outcome outstanding overall paramount part partner partnership
  passion passionate path peace people perfect person personal personalize philosophy place plan platform point positive
  possible potential powerful premier pretty pride principle priority proactive probably problem process product
  professional professionalism proud proven provide purpose pursue put quality range reach real really reason relationship
  reliable resource result right robust said satisfaction satisfied say seamless secure security see seek serve service
  set significant simple simply situation skill skilled solid solution solve someone something sort special specific
  stage stand standard start state step strategic strategy strive strong stuff subject succeed success successful suit
  suite superior support sure synergy tailor take talented talk team technology term thing think thought time today
  together tomorrow tool top topic total transparency transparent true truly trust trustworthy try type ultimate
  ultimately understand unique unlock unmatched unparalleled unwavering use utilize valuable value variety various vast
  very vision vital want way wealth well whole wide wonderful word work world year`);

export const CLICHES =
  /\b(?:peace of mind|(?:clients?|you) (?:come )?first|above and beyond|extra mile|one size fits all|cookie cutter|best in class|world class|top notch|cutting edge|state of the art|financial (?:freedom|goals|future|journey|success|dreams)|goals and dreams|hopes and dreams|trusted (?:partner|advis[eo]r)s?|(?:tailored|customized|personalized|innovative|comprehensive|holistic|bespoke) (?:financial )?(?:solutions?|approach|strategies|services?|advice)|unique needs|every step of the way|at the end of the day|outside the box|next level|second to none|like family|wide (?:range|variety|array)|make a difference|passionate about|all walks of life|needless to say|and so on|and much more|in today's \w+ world)\b/g;

export const FILLER =
  /\b(?:u[mh]+|erm|blah|yada|you know,|i mean,|i guess|kind of|sort of|basically|literally|and stuff)(?!\w)/g;

/** What comes of leaning on the keyboard to reach a minimum length. */
export const NONSENSE = /(.)\1{3}|^[^aeiouy]{5,}$|[bcdfghjklmnpqrstvwxz]{6}|^.{25}|asdf|sdfg|qwer|zxcv|hjkl/;

/** What advisers write about: money, work, family and time. A real answer has some of it, whatever the firm's niche. */
export const SUBJECTS =
  stems(`account acct annual annuity answer application ask asset attorney balance bank basis beneficiary bill bond bonus
  book bought broker brokerage brother budget buy call capital career cash cent charge charity check checklist child children
  claim college commission comp compensation contract conversion cost couple coverage cpa credit dad daughter death debt
  deductible deduction die disability dividend divorce doctor document dollar earn email employee employer engineer equity
  estate estimate executive expense explain family farm father fee fiduciary file flat folk form found free friend fund gift
  grandchildren heir hire home hour house household husband income index inflation inherit inheritance insurance interest
  intro ira irs kid lawyer learn left letter listen loan lose loss lost medicare medical mgmt minimum minute mom month
  mortgage mother mtg neighbor number nurse office old open option owe owner page paid paper paperwork parent pay paycheck
  payment payroll pension phone planner policy portfolio ppl practice premium price profit quarter question quit rate read
  rebalance rent report retire retiree retirement return review risk rollover roth rsu rule salary sale save savings schedule
  school sell share sign sister social sold son spend spouse statement stock student summary tax teach teacher tell told
  trade tuition visit week went widow wife withdrawal women worry write written yield young yr`);
