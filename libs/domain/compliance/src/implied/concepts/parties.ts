import { words } from '../../text/words';
import { concept, type Concept } from '../sentence';

// Who a sentence is about. The same words are a fact of life when said of markets, and a claim when said of the firm.

export const US: Concept = concept`we|us|our|ours|(the|this) (firm|team|practice)`;
export const YOU: Concept = concept`you|your|yours`;

const PEOPLE = words`clients?|customers?|investors?|members?|families|family|households?|retirees?|couples?|people|folks|savers|neighbors|
  widows?|women|parents|owners?|entrepreneurs?|executives?|professionals|employees|teachers?|educators|nurses?|doctors?|physicians?|dentists?|
  surgeons?|pilots?|engineers?|farmers?|ranchers?|veterans?|lawyers|attorneys|seniors`;
export const PUBLIC: Concept = concept`${PEOPLE}`;

export const OUR_CLIENTS: Concept = concept`clients?|(our|my) ~1 (${PEOPLE}|accounts)|(${PEOPLE}|those|anyone|everyone) (we|i)('ve| have)? (serve|advise|work|help|guide)\w*|
  (${PEOPLE}|those|anyone|everyone) (who|that) ~3 (us|our)|(${PEOPLE}) (of|in) our|one (\w+ )?(${PEOPLE})(?<!s)|(with|to|joining|hiring|joined|hired) us|(helped|under our) ~3 (${PEOPLE}|care|management)`;

const METHODS = words`portfolios?|strateg(y|ies)|models?|picks|selections|approach|process|system|method(ology)?|programs?|plans?|planning|advice|guidance|funds?|sleeve|
  ladders?|signals|calls|forecasts?|research|recommendations|allocations?|rebalancing|harvesting|hedges?|discipline|formula|framework|blueprint|roadmap|investments|holdings|numbers|results|returns|record|ideas|timing`;
export const OUR_METHOD: Concept = concept`(our|my|the firm's) ~2 (${METHODS})|(this|these|the) ~2 (strateg(y|ies)|method|system|approach|sleeve|program|model|formula|(?<=(growth|income|dividend|flagship|core|balanced) )(portfolio|fund))|ours`;

export const RIVALS: Concept = concept`(other|another|most|many|few|any|typical|traditional|average|ordinary|big|bigger|large|larger|national|rival|competing|conventional) ~2 (
  firms?|advis[eo]rs?|planners?|managers?|brokers?|brokerages?|banks?|shops?|teams?|practices?|outfits?|providers?|guys|names|players)|
  competit(ion|ors?)|rivals?|peers|wirehouses?|the (industry|profession|field|pack)|(any|every)(one|body|where) else|elsewhere`;

export const REGULATOR: Concept = concept`sec|finra|irs|cftc|sipc|fdic|dol|regulators?|regulatory|examiners?|authorities|watchdogs?|government|uncle sam|washington|feds|federally|congress|
  securities (and exchange )?(commission\w*|officials|board|division)|department of \w+|treasury department|(the|by|from) state|state (licens|regist|certif|approv|official)\w*`;

/** Those who publish lists and hand out prizes. */
export const PUBLISHER: Concept = concept`forbes|barron'?s|kiplinger'?s?|newsweek|fortune(?<!(a|small|your|good) fortune)|inc\.? \d+|financial times|cnbc|bloomberg|investopedia|usa today|
  investment ?news|advisor ?hub|smart ?asset|nerd ?wallet|morningstar|j\.? ?d\.? power|google|yelp|bbb|better business bureau|chamber of commerce|
  magazines?|journal|gazette|tribune|herald|chronicle|newspaper|readers|editors|judges|publications?`;
