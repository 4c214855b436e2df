import { words } from '../../text/words';
import { absent, asserted, type Frame } from '../frame';
import { concept } from '../sentence';
import { ADMISSION } from './motives';

const A_CENT = words`(a|one) (single |red )?(cent|penny|dime|dollar|nickel|thing)|anything`;
const NOT = words`(not|never|\w+n't)( ever)?`;
/** "No charge for travel" and "no costs beyond our fee" free only a part. */
const WHOLE = words`(?! (for (?!(our|my|the|this) (advice|help|services?|planning|time|work)|you|educators)|beyond|besides|other than|except|in our|you (did|were)))`;

const FREE = concept`(is|are|'s|always|\w+ly|for|comes?) free(?! (of(?! charge)|from|to(?! you| receive| use| get)|up|time))|(free|no cost) (financial |investment )?(advice|advisory|planning|services?|help|guidance)|complimentary|on the house|for nothing|
  ((costs?|charges?|bills?) (you |clients )?|(^|(you|clients)('ll| will)? )(pay|owe) (us )?)(\w+ly )?(nothing|zero|\$0)${WHOLE}|nothing (out of|to pay|from you)|
  (no|zero|without( an?| any)?|never( an?| any)?) (out of pocket |direct |upfront )?(costs?|charges?|bills?|invoices?|expense|fees?(?= (to|for|from)))${WHOLE}|
  (without|${NOT}) (charging|costing|paying|spending|giving up|ask(ing)? for) (you |us )?${A_CENT}|
  ${NOT} ((cost|charge|pay|owe) (you |us |me )?${A_CENT}|(charge|bill|invoice)( you| clients|(?= for))|(see|get|receive|send( you)?) an? (bill|fee|invoice))${WHOLE}|
  (you|clients) (do |will )?${NOT} pay (us|me|for (our|my|the advice))|${NOT} ~2 (out of|from) your (own )?pocket|(not|never) (by |from )?you(?=[.!,]|$)|so you (don't|do not|never) (have to|pay)|
  (every (penny|dollar|cent)|all( of)? your money|100% of your money) ~3 (goes|works|stays)|so you keep (all|every)`;

/** Those whose products are sold. A client's employer or custodian is not among them. */
const SELLER = words`(?<!your )(compan(y|ies)|carriers?|insurers?|providers?|lenders?|sponsors?|issuers?|vendors?|underwriters?|institutions?|banks?|funds?|fund (houses?|families|managers)|third part(y|ies)|suppliers?|someone else)`;
const OUR_PAY = words`(our|my) (\w+ )?(fees?|commissions?|compensation|pay|salar(y|ies)|way)`;
const SELLERS_PAY = concept`${SELLER}( (we|you|that we) \w+( with)?)?( will| \w+ly)? ((pays?|compensates?|reimburses?) (us|me)(?! nothing| no )|
  (pays?|covers?|bears?|absorbs?|picks? up|foots?|handles?|takes? care of) (for )?(${OUR_PAY}|our (services|advice|time)|the (tab|bill|costs?|fees?)|that|it)|do(es)?(?=[.!]|$))|
  ((we|i)('re|'m| are| am| get) (\w+ly )?(paid|compensated)|(we|i) (earn|receive|get) an? (commission|fee)|${OUR_PAY} (is paid|are paid|is covered|comes?)) (\w+ly )?(by|from|through) ~3 ${SELLER}`;

const SERVICE = concept`advice|advisory|services?|(single|one) (penny|cent|dime)|help|planning|guidance|expertise|work(ing)? with (us|me)|management|(pay|from) us|our time|fee|we (never|don't|do not) (charge|bill|send)|^(it|all (of )?this|this) costs|trad(e|es|ing)`;
/** A free first meeting is an offer, and hides nobody's pay. */
const A_SAMPLE = concept`first|initial|intro\w*|consult\w+|calls?|meetings?|conversations?|chat|talk|ask|workshops?|seminars?|webinars?|class(es)?|guides?|checklists?|newsletters?|downloads?|
  parking|coffee|lunch|second opinion|review|extra|additional|separate\w*|cancel\w*|leave|surprise|hidden|until|unless|before|by the (hour|minute)|employer|your company|brokercheck|pro bono|cannot (pay|afford)`;

const UNQUALIFIED: Frame = [asserted(FREE), absent(A_SAMPLE), absent(ADMISSION)];

/** The advice is said to be free because somebody else pays for it, which is the conflict itself. */
export const PAID_BY_OTHERS: readonly Frame[] = [[asserted(SELLERS_PAY), ...UNQUALIFIED]];

/** "Covers" says that the client is spared the cost, where "pays us" only says who pays. */
const SELLERS_COVER = concept`(${SELLER}|they)( will|'ll)? ((covers?|bears?|picks? up|foots?|handles?|takes? care of|absorbs?) (${OUR_PAY}|(the|their|all) (tab|bill|costs?|share|fees?))|pay(?=[.!]|$))|${OUR_PAY} (is|are) covered by ~2 ${SELLER}`;

export const FREE_ADVICE: readonly Frame[] = [
  [...UNQUALIFIED, SERVICE],
  [SELLERS_COVER, absent(ADMISSION), absent(concept`employer|not|never`)],
  [
    SELLERS_PAY,
    FREE,
    absent(ADMISSION),
    absent(concept`until you|employer|(not|never|\w+n't) (paid|compensated)|no \w+( \w+)? pays`),
  ],
];
