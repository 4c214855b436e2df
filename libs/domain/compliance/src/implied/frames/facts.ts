import { COUNT } from '../../rules/vocabulary';
import { OUR_CLIENTS, PUBLIC, RIVALS, US } from '../concepts/parties';
import { absent, asserted, either, inOrder, ruledOut, unhedged, type Frame } from '../frame';
import { concept, verbs } from '../sentence';

const MANY = concept`(hundreds|thousands|dozens|scores|generations) of|(a|${COUNT}) (hundred|thousand)|(?!(19|20)\d\d|40[13]|457|529)\d[\d,]{2,8}\+?(?<![$\d,.]\$\d{1,9})(?= [a-z])|countless`;
const SERVED = concept`${verbs('serve help guide advise trust rely walk steward plan count turn')}|chosen?|work(ed)? with|look(ed)? after|and counting`;
const HOLDS = concept`${verbs('manage steward entrust')}|overs(ee|ees|aw)|looks? after|cares? for|responsible for|in our care`;
const A_FORTUNE = concept`billions?|(hundreds of |${COUNT} )millions?|(nine|ten|eleven) figures`;
const LONG = concept`(for|over|than|nearly|almost) ~2 (decades|generations|century|(${COUNT}) years)|(a|half a|quarter) century|since (the (?!beginning|start)\w+|before|(19|20)\d\d)|longer than`;
const IN_BUSINESS = concept`we('ve| have) (been|served|guided|advised|helped)|between us|(our|the) (firm|team|doors|family) (has|have)|been with us|(stay|stays|stayed|remain)`;
const LEAVES = concept`leaves?|left|fired?|quits?|(lose|lost) an? (single )?client`;
const BLEMISH = concept`complaints?|lawsuits?|disciplin\w+|violations?|black marks?|blemish\w*|sued|arbitrations?`;
const CLEAN_RECORD = concept`(spotless|clean|unblemished|flawless|perfect) ~1 (record|history)`;
const SHARE = concept`(${COUNT}) (in|out of|of every) (${COUNT})|(nearly|almost|virtually) (all|every)`;
const PRICE = concept`fees?|prices?|pricing|costs?|charges?|rates`;
const CHEAPER = concept`fraction of|half (the|of|what|as)|a third (of|less)|(less|lower|cheaper) than|below|undercut\w*`;
const OWNS = concept`owns?|owned|controls?|parent company|shareholders`;
const ALL_STAFF = concept`(every|each|all)( one)?( of)?( our)? (advis[eo]rs?|planners?|partners?|team members?)( here)? ~4 (holds?|has|have|is|are|earned)`;
const CREDENTIAL = concept`degrees?|certifi\w+|credential\w*|designations?|cfp|cfa|cpas?|licensed|years`;

/** Facts about the firm, given without the figure or the usual word for them. */
export const FACTS: readonly Frame[] = [
  [
    inOrder(asserted(MANY), either(PUBLIC, concept`retirements|plans`)),
    SERVED,
    either(US, concept`and counting|served`),
  ],
  [inOrder(asserted(HOLDS), A_FORTUNE), US],
  [inOrder(IN_BUSINESS, asserted(LONG)), US],
  [concept`(serve|clients|families) ~3 in (${COUNT}|all \w+) (states|countries)`, US],
  [
    ruledOut(LEAVES),
    either(OUR_CLIENTS, concept`hires? us`),
    concept`ever|never|yet to|hardly|almost`,
    absent(concept`you`),
  ],
  [ruledOut(BLEMISH), either(US, concept`record|history`)],
  [asserted(CLEAN_RECORD)],
  [asserted(SHARE), OUR_CLIENTS, concept`referr\w+|stay\w*|renew\w*|recommend\w*|still`],
  [asserted(CHEAPER), PRICE, either(RIVALS, concept`average|going rate`), US],
  [concept`at (a fraction of|half) the (cost|price)`],
  [ruledOut(OWNS), concept`banks?|insurers?|outside\w*|corporat\w+|private equity|wall street|conglomerate`, US],
  [
    unhedged(
      concept`(owned by (our|its|the) (\w+ )?(partners|employees|founders|people|advis[eo]rs))|(employee|partner) owned`,
    ),
  ],
  [inOrder(asserted(ALL_STAFF), CREDENTIAL), either(US, concept`here`)],
];
