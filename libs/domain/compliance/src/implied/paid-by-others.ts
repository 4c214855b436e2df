import { phrase, words } from '../text/words';

const A_CENT = words`(a|one) (single |red )?(cent|penny|dime|dollar|nickel|thing)|anything`;
const NOT = words`(not|never|\w+n't)( ever)?`;
/** "No charge for travel" and "no costs beyond our fee" free only a part. */
const WHOLE = words`(?! (for (?!(our|my|the|this) (advice|help|services?|planning|time|work)|you|educators)|beyond|besides|other than|except|in our|you (did|were)))`;

const FREE = phrase`(is|are|'s|always|\w+ly|for|comes?) free(?! (of(?! charge)|from|to(?! you| receive| use| get)|up|time))|(free|no cost) (financial |investment )?(advice|advisory|planning|services?|help|guidance)|complimentary|on the house|for nothing|
  ((costs?|charges?|bills?) (you |clients )?|(^|(you|clients)('ll| will)? )(pay|owe) (us )?)(\w+ly )?(nothing|zero|\$0)${WHOLE}|nothing (out of|to pay|from you)|
  (no|zero|without( an?| any)?|never( an?| any)?) (out of pocket |direct |upfront )?(costs?|charges?|bills?|invoices?|expense|fees?(?= (to|for|from)))${WHOLE}|
  (without|${NOT}) (charging|costing|paying|spending|giving up|ask(ing)? for) (you |us )?${A_CENT}|
  ${NOT} ((cost|charge|pay|owe) (you |us |me )?${A_CENT}|(charge|bill|invoice)( you| clients|(?= for))|(see|get|receive|send( you)?) an? (bill|fee|invoice))${WHOLE}|
  (you|clients) (do |will )?${NOT} pay (us|me|for (our|my|the advice))|${NOT} ~2 (out of|from) your (own )?pocket|(not|never) (by |from )?you(?=[.!,]|$)|so you (don't|do not|never) (have to|pay)|
  (every (penny|dollar|cent)|all( of)? your money|100% of your money) ~3 (goes|works|stays)|so you keep (all|every)`;

/** Those whose products are sold. A client's employer or custodian is not among them. */
const SELLER = words`(?<!your )(compan(y|ies)|carriers?|insurers?|providers?|lenders?|sponsors?|issuers?|vendors?|underwriters?|institutions?|banks?|funds?|fund (houses?|families|managers)|third part(y|ies)|suppliers?|someone else)`;
const OUR_PAY = words`(our|my) (\w+ )?(fees?|commissions?|compensation|pay|salar(y|ies)|way)`;
const SELLERS_PAY = phrase`${SELLER}( (we|you|that we) \w+( with)?)?( will| \w+ly)? ((pays?|compensates?|reimburses?) (us|me)(?! nothing| no )|
  (pays?|covers?|bears?|absorbs?|picks? up|foots?|handles?|takes? care of) (for )?(${OUR_PAY}|our (services|advice|time)|the (tab|bill|costs?|fees?)|that|it)|do(es)?(?=[.!]|$))|
  ((we|i)('re|'m| are| am| get) (\w+ly )?(paid|compensated)|(we|i) (earn|receive|get) an? (commission|fee)|${OUR_PAY} (is paid|are paid|is covered|comes?)) (\w+ly )?(by|from|through) ~3 ${SELLER}`;

/** A free first meeting is an offer, and hides nobody's pay. */
const A_SAMPLE = phrase`first|initial|intro\w*|consult\w+|calls?|meetings?|conversations?|chat|talk|ask|workshops?|seminars?|webinars?|class(es)?|guides?|checklists?|newsletters?|downloads?|
  parking|coffee|lunch|second opinion|review|extra|additional|separate\w*|cancel\w*|leave|surprise|hidden|until|unless|before|by the (hour|minute)|employer|your company|brokercheck|pro bono|cannot (pay|afford)`;

/** The firm owns up to the conflict. */
const ADMISSION = phrase`(is|creates?|has|have|presents?|gives? us) (an? )?(conflicts?|incentive)|(can|may|could) (affect|influence|bias)|disclos\w+|testimonial|endorse\w+`;

/** What comes before it in its clause denies it, doubts it or only reports it. */
const UNASSERTED =
  /\b(?:no|not|never|nor|neither|none|\w+n't|may|might|whether|if|says?|claims?|thinks?|assumes?)\b(?:(?! (?:but|because|so|since|and|as) )[^,;:—]){0,60}$/i;
/** Spares most sentences the long patterns. */
const NAMES_A_SELLER = phrase`${SELLER}`;

function asserts(text: string, pattern: RegExp): boolean {
  const match = pattern.exec(text);
  return match !== null && !UNASSERTED.test(text.slice(0, match.index));
}

/** The advice is said to be free because a seller pays for it, which is the conflict itself. */
export function isPaidByOthers(text: string): boolean {
  return (
    NAMES_A_SELLER.test(text) &&
    asserts(text, SELLERS_PAY) &&
    asserts(text, FREE) &&
    !A_SAMPLE.test(text) &&
    !ADMISSION.test(text)
  );
}
