import { isWord } from '@brandwright/english';
import { entries } from './lists';

/** What a verb tells of, where its object does not show it. A `vague` verb is as often a joke as a fact. */
export type Sense = 'work' | 'leisure' | 'any' | 'vague';

export interface Verb {
  base: string;
  present: string;
  past: string;
  gerund: string;
  sense: Sense;
}

/** The verbs that are known for verbs even with no subject before them. An irregular past follows a slash. */
const VERBS: Record<Sense, string> = {
  work: `administer advise analyze answer assist audit calculate chair conduct consult coordinate counsel cover design
    develop direct dispatch draft edit educate enter establish examine explain file focus found co-found greet guide
    handle head help implement investigate launch maintain manage monitor onboard open operate organize oversee/oversaw
    pay/paid plan practice prepare present process publish rebalance reconcile recruit represent research review schedule
    sell/sold set/set sort specialize supervise support track trade underwrite/underwrote update work intern order send/sent select scan pick clean
    price value adjust appraise negotiate inspect install engineer program market broker service staff test train verify collaborate
    prosecute litigate clerk nurse treat weld haul bartend wait report log chase gather compile deal/dealt check book upload notarize`,
  leisure: `backpack bake bike bird bowl breed/bred brew camp carve climb collect cook crochet cycle dance enjoy fish
    fly-fish foster garden golf grill hike hunt kayak knit paddle paint photograph propagate quilt race refinish restore
    ride/rode root row sail sew sing/sang skate ski snowboard surf swim/swam tinker weave/wove cheer powerlift lift
    perform compete jog throw/threw roast forage surf scuba knit officiate referee umpire usher volunteer fundraise snowmobile canoe snowshoe woodwork homebrew rope barbecue curl rodeo walk
    boulder bowhunt birdwatch skateboard snorkel raft fence box wrestle sketch sculpt whittle embroider plant replant tend rebuild/rebuilt
    shoot/shot cruise pitch drum accompany emcee sponsor`,
  any: `act adopt apprentice attend become/became begin/began belong build/built buy/bought care coach command complete create
    deliver deploy drive/drove earn emigrate enlist farm finish fly/flew graduate grow/grew hold/held homeschool host
    immigrate join judge lead/led learn lecture live major meet/met mentor move own participate pass pastor preach
    produce raise ranch read/read receive relocate renovate repair show rescue retire return serve sit/sat speak/spoke
    spend/spent start study switch teach/taught tour train translate interpret facilitate moderate co-chair co-host co-own co-lead/co-led travel tutor visit write/wrote`,
  vague: `be/was have/had do/did go/went come/came get/got keep/kept make/made take/took like love play run/ran watch talk
    smoke follow leave/left fix bring/brought call put/put stay`,
};

const DOUBLES = /^(?:skip|stop|plan|set|sit|run|swim|knit|jog|get|begin|put|scan|program|log|drum)$/;

function conjugate(entry: string, sense: Sense): Verb {
  const [base = '', irregular] = entry.split('/');
  const stem = DOUBLES.test(base) ? base + base.slice(-1) : base.replace(/(?<=..[^eo]|us)e$/, '');
  const regular = /[^aeiou]y$/.test(base)
    ? `${base.slice(0, -1)}ies`
    : base + (/(?:s|sh|ch|x|o)$/.test(base) ? 'es' : 's');
  const past = irregular ?? (/[^aeiou]y$/.test(base) ? `${base.slice(0, -1)}ied` : `${stem.replace(/e$/, '')}ed`);
  return { base, present: { be: 'is', have: 'has' }[base] ?? regular, past, gerund: `${stem}ing`, sense };
}

export type Tense = 'base' | 'present' | 'past' | 'gerund';

const BY_FORM = new Map<string, Verb & { tense: Tense }>();
for (const [sense, list] of Object.entries(VERBS)) {
  for (const verb of entries(list).map((entry) => conjugate(entry, sense as Sense))) {
    // "Set" and "read" are taken for the present.
    for (const tense of ['past', 'gerund', 'present', 'base'] as const) BY_FORM.set(verb[tense], { ...verb, tense });
  }
}

export function verbOf(word: string): (Verb & { tense: Tense }) | undefined {
  return BY_FORM.get(word.toLowerCase());
}

export function isPastOrPresent(verb: { tense: Tense } | undefined): boolean {
  return verb?.tense === 'past' || verb?.tense === 'present';
}

/** Forms that are as often plural nouns or participles, so that one in mid-sentence need not open a clause. */
export const NOUN_LIKE = new Set(
  entries(`answers audits backpacks bikes birds bowls breeds calls camps chairs climbs coaches cooks covers cycles dances
    designs drafts drives farms files flies gardens grills guides heads hikes hosts hunts interns judges kayaks leads
    lectures lifts lives majors meets mentors moves paints passes pastors photographs plans plays practices processes
    quilts races ranches referees repairs rescues returns reviews rides roots rows runs sails schedules sets skis studies
    talks tours tracks trades trains travels tutors umpires updates ushers visits volunteers orders picks scans shows ropes canoes walks watches works acts
    owned run trained retired rescued adopted managed focused held led built paid made raised operated specialized
    established advised directed supported sold left fixed organized smoked baked restored prices values programs markets brokers services tests clerks
    nurses treats reports logs books engineers staffs hauls reads waits welds boulders rafts fences boxes sketches plants cruises pitches
    drums sponsors shoots skateboards chases checks called priced valued tested booked engineered`),
);

/** First-person verbs that people type with no "I" before them. */
export const BARE_VERBS = new Set(
  entries(`love enjoy live speak have play like run volunteer coach hold handle do teach serve sing manage lead help
    specialize collect restore raise keep write sit oversee prepare ride bake grow build foster mentor`),
);

/** Verbs of saying, thinking, wishing, suffering and misbehaving open remarks, and never a fact for a bio. */
const REMARKING = `know/knew say/said think/thought tell/told mean/meant feel/felt forget/forgot swear/swore see/saw hear/heard hate avoid suffer
  endure survive try pretend regret want need claim insist refuse remember ask guess hope wish seem sound believe realize figure decide
  wonder suppose promise admit deny agree disagree argue prefer mind complain joke mention add remain happen stop end fail miss dream aim dread detest dislike loathe fear worry lack struggle battle cope vote pray inherit resign skip
  apply attempt consider cheat bribe impersonate fake steal/stole herd carry expect intend owe let/let use`;
const OF_REMARKS = new Set(
  entries(REMARKING)
    .map((entry) => conjugate(entry, 'vague'))
    .flatMap(({ base, present, past, gerund }) => [base, present, past, gerund]),
);
const ONLY_A_VERB =
  /^(?:knows|knew|says|said|thinks|hates|hated|avoided|suffered|endured|survived|tried|pretended|regretted|wants|wanted|needs|swears|claims|insists|refuses|remembers|can|will|would|\w+n’t)$/;
const IRREGULAR =
  entries(`ring/rang win/won draw/drew cut/cut blow/blew feed/fed dig/dug hang/hung catch/caught fight/fought give/gave
  spin/spun stand/stood wear/wore shoe/shod lay/laid lend/lent rise/rose cast/cast string/strung`).map((entry) =>
    conjugate(entry, 'any'),
  );

/** Whether a word in mid-clause can only be a verb, and so begins another statement. */
export function isFiniteVerb(word: string): boolean {
  const isTensed = /^\p{Ll}/u.test(word) && isPastOrPresent(verbOf(word));
  return ONLY_A_VERB.test(word) || (isTensed && !NOUN_LIKE.has(word));
}

/** Any verb that can state a fact. One that is on no list is known by the forms that the dictionary has of it. */
export function anyVerb(word: string): (Verb & { tense: Tense }) | undefined {
  const lower = word.toLowerCase();
  if (BY_FORM.has(lower) || !/^[a-z-]{3,}$/.test(lower) || OF_REMARKS.has(lower)) return BY_FORM.get(lower);
  const stem = lower.replace(/(?:e?s|ed|ing)$/, '');
  const regular = [`${stem}e`, stem, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$/, '$1'), lower]
    .map((base) => conjugate(base, 'any'))
    .flatMap((verb) => [
      verb,
      { ...verb, past: `${verb.base}${verb.base.slice(-1)}ed`, gerund: `${verb.base}${verb.base.slice(-1)}ing` },
    ]);
  for (const verb of [...IRREGULAR, ...regular]) {
    const tense = (['base', 'present', 'past', 'gerund'] as const).find((each) => verb[each] === lower);
    if (tense && (IRREGULAR.includes(verb) || [verb.base, verb.past, verb.gerund].every(isWord)))
      return { ...verb, tense };
  }
  return undefined;
}

export const isRemark = (word: string): boolean => OF_REMARKS.has(word);
