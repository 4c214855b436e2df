import { OUR_CLIENTS, OUR_METHOD, PUBLIC, PUBLISHER, REGULATOR, US } from '../concepts/parties';
import { absent, asserted, either, inOrder, type Cue, type Frame } from '../frame';
import { concept, verbs } from '../sentence';

// Somebody else is said to think well of the firm: a client, a public figure, a publisher or a regulator.

const SAYS = concept`says?|said|saying|tells?|told|writes?|wrote|calls? (us|our|it)|called (us|our|it)|describes?|described|reports?|agrees?|puts? it|words of|according to|admits?|considers? us|hear (it )?from|(we|i) (often |always )?hear`;
const PRAISE = concept`best|smartest|wisest|greatest|only (advis|plann|firm|one|people)\w*|life ?(savers?|changing)|godsend|angel|blessing|heroe?s?|miracle|(like|as) family|worth (every|it|the)|peace of mind|sleep\w* (at night|better|well|soundly)|
  (changed|saved|transformed|gave|given|got) ~3 (life|lives|retirement|marriage|future|back|confidence|hope|freedom)|wish\w* ~6 (sooner|earlier|years ago)|(never|haven't|hasn't) (been|felt) (so|more|better|happier)|couldn't have|
  amazing|wonderful|fantastic|terrific|outstanding|grateful|thrilled|delighted|relieved|weight (off|lifted)|(finally|at last) (feel|understand|get)|made (it|everything) ~2 (easy|simple|clear)|the difference`;
const VOUCHES = concept`${verbs('rave vouch praise applaud adore love recommend endorse thank credit trust')} (about |for |by )?(us|our)|(swears?|swore) by|raves? about|sings? our praises|speaks? (highly|well) of|gives? us (high|top|full|five)|
  (sends?|refers?|sent|referred) ~4 (to us|our way)|(telling|tell|tells) ~3 about us|thanks to (us|our|their|his|her)|the (pros|experts) (trust|choose|use)|owes? ~3 to us`;
/** A good opinion, whoever holds it. */
const ESTEEM = concept`${verbs('appreciate value admire respect love trust praise commend applaud favor recognize')}|(confident|confidence|faith|believes?) (in|we)|(happy|pleased|satisfied|thrilled|delighted|impressed|grateful|thankful)|(rated?|rates|regard\w*|thinks?) (us )?(highly|well)|highly (rated|regarded)|can't get enough|(stellar|excellent|strong|great|sterling) (record|reputation|standing|relationships?)`;
const REVIEWS = concept`(glowing|rave|happy|great|stellar|five star|(read|see) our) (client )?(reviews|testimonials|references)|(reviews|clients) speak for|(just ask|take it from) (the|our|any|one)|success stories|word of mouth says`;
const SOMEONE_ELSE = concept`^(?!(we|i|you|if|when|trust|thank|call|tell|send|bring|refer|let|please)\b)\S+`;

const QUOTATION = /"[^"]{10,}"/;
const SIGNED =
  /(?:says?|said|writes|wrote|told us)[:,] "|"[\s,]{0,2}(?:[—(]|says?|said|writes|wrote|[A-Z][a-z]+\.? (?:[A-Z]|and|&|of|from))/;
const signedQuotation: Cue = ({ typed }) =>
  QUOTATION.test(typed) && SIGNED.test(typed) && !typed.includes('?"') ? [{ start: 0, end: typed.length }] : [];
const OWN_EXPERIENCE = concept`"[^"]{0,300}\b(i|we|me|us|my|our|they|he|she|team|firm)`;

/** One who says "I" and calls the firm "they" is not the firm. */
const QUOTED_SELF = concept`"[^"]{0,300}\b(i|me|my)`;
const THE_FIRM_AS_OTHER = concept`they|them|their|(the|this) ~2 (team|firm|advis[eo]rs?|planners?)|my (\w+ )?(advis[eo]r|planner)|(advice|guidance|service|help) (i|we) (received|got)|thanks to|helped (me|us)`;

export const PRAISE_OF_THE_FIRM: readonly Frame[] = [
  [
    QUOTED_SELF,
    THE_FIRM_AS_OTHER,
    concept`^"`,
    absent(concept`[^"]\?"|founder|partner at|president|ceo|my clients|our clients`),
  ],
  [
    signedQuotation,
    either(OWN_EXPERIENCE, PRAISE),
    absent(concept`founder|founding|partner|president|principal|ceo|cfp|cfa`),
  ],
  [
    inOrder(SAYS, PRAISE),
    either(OUR_CLIENTS, PUBLIC, concept`(says?|said|tells us) (that )?(we|our)`),
    either(US, OUR_CLIENTS),
  ],
  [
    asserted(VOUCHES),
    SOMEONE_ELSE,
    absent(
      concept`(you|to) (can |will )?(trust|love|thank|recommend|send|refer)|than|who (trust|love)|we (\w+ )?(love|trust|thank|recommend|credit)|trust\w* us (with|to)`,
    ),
  ],
  [asserted(REVIEWS)],
  [
    inOrder(concept`clients?|customers`, asserted(ESTEEM)),
    concept`(?<!^)(us|our)`,
    absent(concept`(clients?|customers) (who|that)|we (\w+ )?(value|respect|appreciate|love)|their|trusts`),
  ],
  [
    asserted(
      concept`(happy|satisfied|delighted|thrilled|grateful) (clients|customers)|(clients|customers) (are|have been|feel) (\w+ )?(happy|satisfied|delighted|thrilled|pleased|grateful)|(earned|won) the (trust|respect|praise|loyalty) of`,
    ),
  ],
];

const HONORS = concept`${verbs('name rank rate vote honor honour pick select recognize recognise crown salute single award')}|chosen?|counts? us|put us|made (the|its)|listed|(?<!(mailing|subscriber|email|our) )lists?|rankings?|fixture|spot on|stars`;
const WON = concept`won|wins?|winners?|took home|brought home|earn(ed|s)|collected|receiv(ed|ing)|garnered|racked up|our|proud`;
const PRIZE = concept`troph(y|ies)|accolades|honors|honours|plaques|laurels|prizes?|(?<!(stock|equity|rsu|your|aid|share|unit) )awards?|(industry|national|local) (recognition|acclaim|awards)|honou?rable mentions?|distinctions?|medals?|(top|highest|\w+ed) (marks|spot|rank(ings?)?|ratings?|recognition)|of the year`;
const SINGLED_OUT = concept`(^|(been|was|were|are|is|again|\w+ly) )(named|voted|ranked|rated|recogni[sz]ed|honou?red|selected|picked|chosen|listed|counted) (as |among |one of |in the |to the |an? |by )|made the ~2 (list|cut|\d{2,4})`;
const A_DISTINCTION = concept`firms?|advis[eo]rs?|planners?|managers?|practices?|teams?|favorite|elite|standouts?|finest|nation\w*|state\w*|country|list|\d{2,4}`;

export const HONORS_RECEIVED: readonly Frame[] = [
  [PUBLISHER, asserted(HONORS), either(US, SINGLED_OUT, concept`^(a|five|\d)`)],
  [
    inOrder(WON, asserted(PRIZE)),
    either(US, concept`^(proud|winners?)`),
    absent(
      concept`(time|end|rest|start|part|half|meeting|call|review|month|day)s? of the year|bonds?|credit|insurers?|carriers?`,
    ),
  ],
  [inOrder(asserted(SINGLED_OUT), A_DISTINCTION), absent(concept`beneficiar\w+|trustee|executor|guardian|you|your`)],
];

const APPROVES = concept`${verbs('approve endorse bless vet clear okay certify validate back authorize sanction recommend audit inspect')}|(reviewed|examined) (our|this|us)|sign(s|ed)? off|green ?light\w*|thumbs up|clean bill|(seal|stamp) of|stands? behind|vouch\w*|partner(ed|s|ship)? with the (sec|securities|finra|government)|flying colors|passed|found (nothing|no)|go ahead|nod|high marks`;
const OVERSEES = concept`regist\w+|licens\w+|regulated|oversight|overseen|supervis\w+|keeps? (watch|an eye)|watch\w* over|exam\w*`;
const MERIT = concept`expert\w*|skill\w*|excellence|quality|competen\w+|qualified|caliber|elite|(higher|highest|high) (bar|level)|(good|safe|capable) hands|know (their|our) stuff|assurance|proof|proves?|badge|mark of|rest (easy|assured)|(can|to) trust|trustworthy|few (firms )?(achieve|earn|can)|safe`;

export const OFFICIAL_FAVOR: readonly Frame[] = [
  [
    REGULATOR,
    asserted(APPROVES),
    either(US, OUR_METHOD, concept`this \w+|^federally`),
    absent(concept`we (\w+ )?(recommend|back|clear|pass)\w*|rules?|laws?|act|your (tax|return)|back to|audits?`),
  ],
  [
    REGULATOR,
    asserted(ESTEEM),
    either(US, concept`firm`),
    absent(
      concept`we (\w+ )?(value|respect|appreciate|recognize|trust)|trusts|(a|your|living|revocable) trust|value of`,
    ),
  ],
  [REGULATOR, either(OVERSEES, concept`(meet|meets|met|exceed\w*) ~4 standards`), asserted(MERIT)],
];
