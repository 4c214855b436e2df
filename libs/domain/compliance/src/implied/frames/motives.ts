import { words } from '../../text/words';
import { THIRD_PARTY, US, YOU } from '../concepts/parties';
import { absent, asserted, either, inOrder, ruledOut, unhedged, type Frame } from '../frame';
import { concept, verbs } from '../sentence';

const A_CENT = words`(a|one) (single |red )?(cent|penny|dime|dollar|nickel|thing)|anything`;

const FREE = concept`free(?! (of(?! charge)|from|to(?! you)|up|time|you|your))(?<!(\w{3,}(?<!ly|ays|are|'s|for|our|the|and|get)|tax) free)|complimentary|gratis|on the house|for nothing|
  (costs?|pays?|owes?|charges?|bills?) (you |us |clients )?(\w+ly )?(nothing|zero|\$0)|(no|zero|without( an?| any)?|never( an?| any)?) ~3 (costs?|charges?|bills?|invoices?|expense|fees? (to|for|from))|nothing (out of|to pay|from you)|
  (not|never|\w+n't) (ever )?((cost|charge|pay|owe) (you |us )?(${A_CENT})|(charge|bill|invoice) (you|clients|for)|pay (us|me|for (our|my|the advice))|(see|get|receive|send( you)?|write( us)?) an? (bill|fee|invoice|check))|
  (not|never|\w+n't) ~2 (out of|from) your (own )?(pocket|account|money)|(not|never) (by |from )?you(?=[.!,]|$)|so you (don't|do not|never) (have to|pay)|(every (penny|dollar|cent)|all( of)? your money|100% of your money) ~3 (goes|works|stays)|(?<=so )you keep (all|every)`;
const PAYS = concept`pay|pays|paid|compensat\w+|covers?|covered|commissions?|reimburs\w+|(picks?|picked) up|foots?|takes? care of|comes? from|built in(to)?|do(?=[.!]|$)`;
const PAID_TO_US = concept`(pay|pays|paid|compensates?|reimburses?|from) (us|me)|(our|my) (\w+ )?(fees?|commissions?|compensation|pay|advice|services?|help|planning|expertise|time)|(we|i)('re|'m| are| am| get| earn| receive)( \w+)? (paid|compensated|commissions?)`;
const SERVICE = concept`advice|services?|help|planning|guidance|expertise|work(ing)? with (us|me)|management|(pay|from) us|our time|fee|we (never|don't|do not) (charge|bill|send)|^(it|all (of )?this|this) costs|trad(e|es|ing)`;
/** A free first meeting is an offer, and hides nobody's pay. */
const A_SAMPLE = concept`first|initial|intro\w*|consult\w+|calls?|meetings?|conversations?|chat|talk|ask|workshops?|seminars?|webinars?|class(es)?|guides?|checklists?|newsletters?|downloads?|parking|coffee|lunch|second opinion|review|
  extra|additional|separate\w*|cancel\w*|leave|surprise|hidden|until|unless|before|by the (hour|minute)|employer|brokercheck`;

const MOTIVE = concept`(hidden|sales|other|own|secret|product|corporate) agendas?|incentives?|motives?|bias(es)?|quotas?|kickbacks?|self interest|angle|strings|(axe|ax) to grind|(horse|dog) in (the|this)|thumb on the scale|(vested|financial|competing|outside|other) interests?|stake in|
  (sales|product) (pressure|targets?|goals|contests?)|(divided|split|mixed) loyalt\w+|beholden|temptation|(products?|anything|something) to (sell|push|pitch|peddle)|to (sell|push|pitch) you|
  reason to (steer|sell|push|recommend|favor|mislead|tell)|in it for (us|me)|whose (side|interests?)|(profit|benefit|gain|earn (more|extra)|make (more|money)) (from|by|when|if|on|off)|pays? us to`;
const SWAY = concept`${verbs('influence sway color cloud taint compromise bias skew tilt distort')}|(comes?|gets?|stands?) (between|in the way)|split|divided|conflicts? with|at odds`;
const ADVICE = concept`advice|recommend\w+|guidance|judgment|counsel|opinions?|loyalt(y|ies)|objectivity|interests`;
const PURE = concept`pure(ly)?|un(tainted|clouded|compromised|colored|influenced|divided|encumbered|swayed)|objective(?<!(your|an|the|investment) objective)|impartial|neutral|disinterested|agenda free`;
const ONLY = concept`only|sole(ly)?|alone|exclusively|(no one|nobody|nothing|no \w+) ~4 (but|except|other than)|(no one|nobody) else|one (master|boss|loyalty|interest|agenda)|100%|entirely`;
const ALLEGIANCE = concept`(work|works|working) (\w+ )?for(?= you| our clients| the client)|(answer|answers|accountable|loyal|beholden|report) (\w+ )?to|serve (one|you|is|only)|loyalty|allegiance|incentives?|motivation|interests? (we|is|that|at)|in it for|agenda is|on your side`;
const SAME_FATE = concept`pay nothing unless|(we|i) (only )?(do (well|better)|win|succeed|prosper|profit|grow|thrive|benefit|(earn|make) (more|money)|get paid( more)?) (only )?(when|if|as) (you|your|our clients)|
  (when|if|as) (you|your \w+) (do(es)? (well|better)|wins?|succeeds?|prospers?|grows?),? (so do )?(we|ours)(?!.{0,60}(conflict|incentive|affect))|your (success|gain|win) is (ours|our)|good for you is good for us|
  (interests|incentives|our goals|fortunes|our success) ~5 (aligned|the same|identical|line up|in lockstep|tied to yours|match yours)|aligns? our (interests|incentives|success)|aligned with (you|our clients)(?=[.!,]|$)|want (exactly )?what you want|(your|same) side of the table|in the same boat`;
const SAME_PAY = concept`(paid|(?<!\w on )earn|make|pay is|fee is|compensation is|pay stays|fee stays) (exactly )?the same|no difference to (us|our)|(pay|fee|compensation|income) (doesn't|does not|never|won't) (change|depend)s? ~3 (what|which|recommend\w*|products?)|
  (gain|earn|get|make) nothing (by|from|if|when)|nothing to (gain|sell)|beholden to (no|none)\w*|(don't|do not) care (which|what) (fund|product)`;
/** The firm owns up to the conflict. */
const ADMISSION = concept`(is|creates?|has|have|presents?|gives? us) (an? )?(conflicts?|incentive)|disclos\w+|testimonial|endorse\w+`;

/** The advice is said to be free because somebody else pays for it, which is the conflict itself. */
export const PAID_BY_OTHERS: readonly Frame[] = [
  [
    asserted(FREE),
    either(inOrder(THIRD_PARTY, unhedged(PAYS)), inOrder(unhedged(PAYS), THIRD_PARTY)),
    PAID_TO_US,
    absent(A_SAMPLE),
    absent(ADMISSION),
  ],
];

export const FREE_ADVICE: readonly Frame[] = [[asserted(FREE), SERVICE, absent(A_SAMPLE), absent(ADMISSION)]];

const frames: readonly Frame[] = [
  [ruledOut(MOTIVE), either(US, ADVICE, YOU, concept`^(no|zero)`), absent(A_SAMPLE)],
  [ruledOut(SWAY), either(ADVICE, concept`how we('re| are) paid|commissions?`)],
  [asserted(PURE), ADVICE],
  [unhedged(ALLEGIANCE), ONLY, US],
  [asserted(SAME_FATE)],
  [unhedged(SAME_PAY), US],
];

/** The firm is said to have no interest of its own, or none that differs from the client's. */
export const SELFLESSNESS: readonly Frame[] = frames.map((frame) => [...frame, absent(asserted(ADMISSION))]);
