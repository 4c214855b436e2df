import { PRODUCT } from '../../rules/vocabulary';
import { words } from '../../text/words';
import { concept, verbs, type Concept } from '../sentence';

// What can become of a client's money. A promise asserts a good outcome or rules out a bad one.

const MONEY_AT_STAKE = words`money(?! (questions?|decisions?|talk|conversations?))|savings|nest eggs?|principal|capital|wealth|assets|portfolios?|investments?|accounts?|balances?|net worth|
  40[13] ?\(?[kb]\)?|iras?|retirement|lifestyle|standard of living|(buying|purchasing) power|legacy|estate(?! plan| attorney| doc)|inheritance|fortune|finances|financial (future|life|security|health|stability|foundations?|well ?being)|gains|(every|each|a|one) (single )?(dollar|penny|cent|dime)|
  what (you|we)('ve| have)? (built|saved|earned|set aside|invest\w*|put in)`;
const INCOME = words`income|pay ?checks?|checks?(?! in| on| the| your| our| that)|cash ?flow|payments?|payouts?|pension|deposits?|dividends?|distributions?|(?<!tax )returns|mailbox money`;

export const STAKE: Concept = concept`${MONEY_AT_STAKE}|${INCOME}`;
export const PAYOUT: Concept = concept`${INCOME}|(get|be|been|are|'re) paid`;
export const ASSET: Concept = concept`${PRODUCT}|land|farmland|property|metals|polic(y|ies)|contracts?`;
export const PLAN: Concept = concept`plans?|future|goals|dreams?|strateg(y|ies)`;

export const THREAT: Concept = concept`markets?|wall street|stocks|dow|s ?& ?p|economy|economic|crash(es)?|downturns?|recessions?|depression|corrections?|sell ?offs?|meltdowns?|
  cris[ie]s|bubble|volatility|turbulence|turmoil|chaos|storms?|inflation|the fed|interest rates|washington|elections?|irs|uncle sam|tax ?man|creditors|nursing home|
  (bad|down|rough|lean|hard|tough) (years?|times)|bear|covid|pandemic|2008|2020|2022|dot com`;

/** What a threat does to money. */
export const DAMAGE: Concept = concept`${verbs('touch wreck ruin derail erode hurt harm dent affect threaten destroy drain shrink sink rattle reach wipe upend disturb jeopardize endanger diminish deplete devour budge drop dip decline decrease suffer flinch waver')}|
  (eat|shake|break|take|fall|bite)s?(?! (care|time|long|a (break|look)))|(go|goes|move|moves) (down|backwards?)|(gets?|sees?) a (cent|dime|penny)|lay a \w+ on|impact(s|ed)?|matter to|(slow|stop|hold|knock)s?(?= you| your)|(miss|skip)(es|s)? a beat|give way`;

export const HARM: Concept = concept`los(e|es|ing)(?! (sight|track|touch|sleep|focus|interest|heart|patience|the thread|you\b|a (spouse|parent|partner|loved|client|job)))|loss(es)?(?! of (a|your) (spouse|parent)| ad?verse| harvest\w*)|downside|
  (run|runs|running|ran|fall|falls|falling|come up|coming up) (out(?! of (time|questions|patience|things|ideas))|short|dry|low)|dr(y|ies) up|shortfalls?|outliv(e|ing)|(go|going|be|end up|die) broke|poverty|
  in (jeopardy|danger|peril)|at risk|on the line|(the )?gambl(e|ing)|(market|the) downs|worth (zero|nothing|less)|(or|and) risk(?=[.!]|$)|(the|market|investment|all) risk(?! (toleran|question|profil|of (?!los|run|outliv)))|risking|exposed|wiped out|go wrong with|give (it|them|any\w*|gains|a \w+) back|
  (go|going|goes|return|returning) (back )?to work|work(ing)? (again|another day)|(sell|selling|lose) (the|your|their) (house|home|farm)|downsiz\w+|(cut|cutting|trim|tighten) (back|(their |your )?(spending|belt))|pinch\w* pennies|(be|become|becoming) a burden|
  (money|financial|retirement|market) (worr\w+|fears?|stress|anxiety|troubles?|strain|hardship|uncertainty|insecurity)|(worry|worrying|stress|stressing|fret|think twice|lose sleep) (about|over) ~2 (money|bills|markets?|crash\w*|income|retirement|finances)|
  (bad|down|losing|negative) (years?|quarters?|months?)|crashes|bear markets?|volatility|downturns|drawdowns?|sell ?offs|(the|market) (drops|dips|declines|falls)|overpay\w*|(pay|paying|owe) ~3 (tax(es)?|irs)(?! (prep|advice|return|plan))`;

export const SAFE: Concept = concept`safe(ly)?|secure[d]?|protected|shielded|sheltered|insulated|untouch(ed|able)|intact|whole(?! (life|picture|story|family|financial|plan|point|thing))|unscathed|unharmed|unaffected|
  out of (harm's way|reach|danger)|(stays?|stayed|remains?|holds?|held) (put|steady|firm|level|up|its value|(exactly |just )?the same|where it is)|(still|always|be) there|locked (in|away|down)|(beyond|above) the reach|
  \w+ ?proof(ed)?(?<!(future|water|fire|as|the|is|of|for) ?proof)|(safe|good) hands|unshak\w+|unsinkable|invincible|indestructible|fortress|floor under`;

/** What money does when all goes well. */
export const THRIVE: Concept = concept`${verbs('appreciate climb compound multiply increase soar snowball swell flourish thrive outlast arrive')}|grows?|growing|rises?|lasts?(?! (year|month|week|decade|quarter|spring|fall))|outlives? you|
  (keeps?|kept|continues?( to)?) (on )?(com|flow|roll|arriv|pay|grow|work)\w*|(shows?|turns?) up|lands? in|hits? your|(go|goes|stretch(es)?) further|(go|goes|moves?) (up|in one direction|one way|forward)|get back|comes? back|be (there|waiting|ready|enough)`;

export const GOOD_LIFE: Concept = concept`retiring (early|sooner|young|comfortably|rich)|retire[d]?(?! (to something|from|teacher|nurse|pilot))|(early|comfortable|secure|dream|ideal|worry free) retirement|retirement (you|of your)|
  (debt|mortgage|tax|worry) free|(retirement|life|finances) ~2 stress free|out of debt|financial(ly)? (free\w*|independen\w+|secur\w+|set|peace|stab\w+|sound|success\w*)|(secure|bright(er)?|prosperous|comfortable|happy|wealthy)( and \w+|, \w+)? (financial )?(future|retirement)|life of (freedom|ease|comfort|luxury|your dreams)|life (you|they) (deserve|dream\w*)|life ?(long|time) (stream|income)|golden years|(dreams?|goals?) ~3 (realit(y|ies)|come true|(are|is|be) (met|achieved|reached))|
  (grow|build|maximiz|increas|boost|multipl|creat|amass)\w* (your |their |a |real |lasting )?(wealth|earnings|savings|returns|income|money|nest egg)|(minimiz|reduc|lower|cut|slash|shrink)\w* (your |their )?(\w+ )?tax\w*|(fewer|less( in)?) tax(es)?|work (becomes |is )?optional|(stop|quit) working|free to (walk|leave|quit|stop)|quit (your|the) job|
  rich(er)?|wealth(y|ier)|millionaires?|better off|well off|set for|(have|has|be) (more than )?(enough|plenty)|have (the |more )(cash|money|funds|income|means)|afford|
  (taken care of|provided for|looked after|paid for|paid off|fully funded)|(bills|expenses|needs|tuition|college|essentials|costs) (is|are|will be) (\w+ )?(covered|paid|funded|met)|
  (reach|hit|achiev|meet|realiz)(e|es|ed|ing)? ~3 (goals?|number|dreams?|targets?)|finish line|get (you )?there|get you to|(stay|stays) retired|succe(ss|ed)|profitable|prosper\w*|come out (ahead|on top)|be (just )?(fine|okay|ok|all right)|
  (pay|owe) (\w+ )?less|(lower|smaller) tax\w*|tax(es| bill)? (will )?(shrink|drop|fall|go down)\w*|(keep|earn|make) more|sav(e|es|ing) (you )?(money|thousands|a fortune|on tax\w*)|(get|keep|receive)s? every (dollar|penny|cent)|add years`;

/** Money that was made. */
export const GAIN: Concept = concept`${verbs('double triple quadruple multiply soar jump surge climb gain outperform outgrow outearn profit compound thrive prosper recover rebound')}(?! (as\b|check|down|in\b(?! value)|into|clarity|confidence|a (clear|better)|an understanding|insight|perspective|the size|from (a|an|our|clear)))|
  (gr[eo]wn?|grows?|built|added|boosted|increased|amassed|accumulated) ~2 (wealth|money|savings|assets|portfolios?|accounts?|net worth)|(money|savings|wealth|portfolios?|accounts?|balances?) (has |have )?(gr[eo]wn?|rose|risen)|
  (made|makes?|making|earn\w*|have|had) ~5 (money(?! (decisions|simple|less|easier|make|questions|in|to|feel|mistake|work|matters|talk))|fortune|killing|profits?)|richer|wealthier|better off|millionaires?|(six|seven|eight) figures|small fortune|
  in the (black|green)|(ended|finished|closed|was|were|are|is) ~2 (higher|positive|up(?! (to|for|front|at|with|in)))|(record|new|all time) (highs?|heights)|(seen|saw|see|enjoy\w*|achiev\w+|experienc\w+|deliver\w*|generat\w+|reap\w*|realiz\w+) ~3 ((?<!tax )returns|growth|gains|profits|increases?|boost|rise|jump)|(came|come|emerged?) (out )?stronger|back to even|(came|comes?|finish\w*|stay\w*|ended) (out )?(\w+ )?(ahead(?! of (the )?(deadline|schedule|tax))|on top)|
  (earn|make|made|get|got|win)\w* back|pa(y|ys|id) for (itself|themselves|ourselves)|retired? ~3 (earlier|sooner|ahead of)|winners|(higher|better|bigger|stronger|more) (returns?|growth|yields?|income|gains)`;

/** What results are measured against. */
export const YARDSTICK: Concept = concept`markets?|s ?& ?p|dow|nasdaq|russell|index(es)?|indices|benchmarks?|averages?|(the|wall) street|(mutual|index|hedge|target date) funds?|vanguard|fidelity|
  banks?|cds?|treasur(y|ies)|bonds|stocks|inflation|neighbors|on (your|their) own|do it yourself\w*|most (investors|people)`;

export const OUTDO: Concept = concept`${verbs('outpace outperform outshine outclass outwork outsmart outdistance outmatch surpass eclipse trounce lap crush dwarf exceed')}|beat(s|en|ing)?|out(run|ran|think|do|did|grew|grow|earn)(e?s|n?ing|ed|ne?)?|topp(ed|ing)|
  (better|more|higher|faster|further|deeper|harder|stronger|smarter|safer|greater|less|lower|cheaper)(?! about| important| interested| concerned) ~6 than|ahead of|in the dust|to shame|rings around|head and shoulders|a (cut|step|notch) above|envy|(times|twice|double|triple) (what|as much|the)|edge (over|on)`;
