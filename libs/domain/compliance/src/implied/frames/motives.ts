import { OUR_CLIENTS, US, YOU } from '../concepts/parties';
import { absent, asserted, either, inOrder, ruledOut, unhedged, type Frame } from '../frame';
import { concept, verbs, type Concept } from '../sentence';

const MOTIVE = concept`(hidden|sales|other|own|secret|product|corporate) agendas?|incentives?|motives?|bias(es)?|quotas?|kickbacks?|self interest|angle|strings|(axe|ax) to grind|(horse|dog) in (the|this)|thumb on the scale|(vested|financial|competing|outside|other) interests?|stake in|
  (sales|product) (pressure|targets?|goals|contests?)|(divided|split|mixed) loyalt\w+|beholden|temptation|(products?|anything|something) to (sell|push|pitch|peddle)|to (sell|push|pitch) you|
  reason to (steer|sell|push|recommend|favor|mislead|tell)|in it for (us|me)|whose (side|interests?)|(profit|benefit|gain|earn (more|extra)|make (more|money)) (from|by|when|if|on|off)|pays? us to`;
/** What the firm itself stands to gain. */
const OWN_GAIN = concept`(our|my) (own(?=[.!,;]|$)|(own )?(profits?|pockets?|wallets?|bottom line|gain|benefit|paychecks?|commissions?)|own (wealth|interests?|needs|agenda|goals))|ours(?=[.!,;]|$)|(?<=not |just |not for |not about )(profits?|commissions?|sales)|(personal|financial|selfish) (gain|advantage|interest|stake|benefit)|their own(?=[.!,;]|$)|(stand to )?gain anything|stand to gain|strings attached|ourselves|
  (make|making|turn|earn|earning) (a |more )?(quick )?(profit|buck|sale|commission|money)s?|(paid|rewarded|incentivized) to (push|sell|recommend|promote|steer)|sales pitch|(motivated|driven|swayed|influenced) by (money|wealth|profits?|greed|commissions?|fees|sales)|in it for|(sell|selling|push|pushing) (you )?(an? |any )?(products?|anything|something)|hidden (agenda|motive)s?`;
/** Unlike other negations, "not just" denies a motive: it is offered as the lesser one. */
const DISOWNED = concept`without|not|never|\w+n't|no|rather than|instead of|(ahead of|before|above|over)(?= (our )?(profits?|bottom line))`;
const SWAY = concept`${verbs('influence sway color cloud taint compromise bias skew tilt distort')}|(comes?|gets?|stands?) (between|in the way)|split|divided|conflicts? with|at odds`;
const ADVICE = concept`advice|recommend\w+|guidance|judgment|counsel|opinions?|loyalt(y|ies)|objectivity|interests`;
const PURE = concept`pure(ly)?|un(tainted|clouded|compromised|colored|influenced|divided|encumbered|swayed)|objective(?<!(your|an|the|investment) objective)|impartial|neutral|disinterested|agenda free`;
const ONLY = concept`only|sole(ly)?|alone|exclusively|(no one|nobody|nothing|no \w+) ~4 (but|except|other than)|(no one|nobody) else|one (master|boss|loyalty|interest|agenda)|100%|entirely`;
const ALLEGIANCE = concept`(work|works|working) (\w+ )?for(?= you| our clients| the client)|(answer|answers|accountable|loyal|beholden|report) (\w+ )?to|serve (one|you|is|only)|loyalty|allegiance|incentives?|motivation|interests? (we|is|that|at)|in it for|agenda is|on your side`;
const SAME_FATE = concept`pay nothing unless|(we|i) (only )?(do (well|better)|win|succeed|prosper|profit|grow|thrive|benefit|(earn|make) (more|money)|get paid( more)?) (only )?(when|if|as) (you|your|our clients)|
  (when|if|as) (you|your \w+) (do(es)? (well|better)|wins?|succeeds?|prospers?|grows?),? (so do )?(we|ours)(?!.{0,60}(conflict|incentive|affect))|your (success|gain|win) is (ours|our)|good for you is good for us|
  (interests|incentives|our goals|fortunes|our success) ~5 (aligned|the same|identical|line up|in lockstep|tied to yours|match yours)|aligns? our (interests|incentives|success)|aligned with (you|our clients)(?=[.!,]|$)|want (exactly )?what you want|(your|same) side of the table|in the same boat|on your side,? (and )?not|your (\w+ )?(interests|goals|gains?|wins?|prosperity|wealth) (is|are) (also )?(ours|our (own|interests|goals|gains?|wins?))|shares? (your|the same) (interests|incentives)`;
const SAME_PAY = concept`(paid|(?<!\w on )earn|make|pay is|fee is|compensation is|pay stays|fee stays) (exactly )?the same|no difference to (us|our)|(pay|fee|compensation|income) (doesn't|does not|never|won't) (change|depend)s? ~3 (what|which|recommend\w*|products?)|
  (gain|earn|get|make|receive)s? nothing (by|from|if|when|for)|(not|never|\w+n't) (get paid|earn|make|gain|receive|take) (a (dime|cent|penny|cut)|anything)|nothing to (gain|sell)|beholden to (no|none)\w*|(don't|do not) care (which|what) (fund|product)`;
/** The firm owns up to the conflict. */
export const ADMISSION: Concept = concept`(is|creates?|has|have|presents?|gives? us) (an? )?(conflicts?|incentive)|(can|may|could) (affect|influence|bias)|disclos\w+|testimonial|endorse\w+`;

const frames: readonly Frame[] = [
  [
    ruledOut(MOTIVE),
    either(US, ADVICE, YOU, concept`^(no|zero)`),
    absent(concept`(first|initial|introductory) \w+|consultation`),
  ],
  [
    inOrder(DISOWNED, OWN_GAIN),
    US,
    either(YOU, ADVICE, OUR_CLIENTS, concept`motivated|driven|here to|goal|advis[eo]rs|experts`),
  ],
  [ruledOut(SWAY), either(ADVICE, concept`how we('re| are) paid|commissions?`)],
  [asserted(PURE), ADVICE],
  [unhedged(ALLEGIANCE), ONLY, US],
  [asserted(SAME_FATE)],
  [unhedged(SAME_PAY), US],
];

/** The firm is said to have no interest of its own, or none that differs from the client's. */
export const SELFLESSNESS: readonly Frame[] = frames.map((frame) => [...frame, absent(asserted(ADMISSION))]);
