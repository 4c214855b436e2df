import {
  fingerprint,
  parseName,
  PASSAGE_LIMITS,
  type Fact,
  type Person,
  type Style,
  type Wording,
} from '@brandwright/contracts';
import { asSentence, join, paragraphs, stemsOf, wordCount } from '@brandwright/english';
import { isUsable } from '../../facts/reading';
import type { Guard } from '../../guard/guard';
import { callingName, type Pronouns } from '../calling';
import { credentialsIn } from '../words/learning';
import { fitted } from './as-typed';
import { narrate } from './narrate';
import type { Narration, Told } from './narrator';
import { fullName, postAt } from './opening';

export interface BioFirm {
  name: string;
  town?: string;
  audience?: string;
  /** Whether the person is the whole firm. */
  isOne?: boolean;
  style: Style;
  variation: number;
}

/** What a short bio tells first, of what there is. */
const LEADING = [
  'role',
  'earlier_work',
  'experience',
  'joined',
  'education',
  'studying',
  'credential',
  'languages',
  'home',
  'community',
  'interest',
  'detail',
  'family',
];
const SHORT_AIM = 260;
const SHORT_AUDIENCE = 4;
/** A bio of more sentences than this gives life outside work its own paragraph. */
const ONE_PARAGRAPH = 4;

function wording(told: Told[], limit: number): Wording {
  const print = (kept: Told[]): string => {
    const turn =
      kept.length > ONE_PARAGRAPH
        ? kept.findIndex(({ isPersonal }, index) => isPersonal && index > 1 && index < kept.length - 1)
        : -1;
    const texts = kept.map(({ text }) => text);
    return turn < 0 ? join(...texts) : paragraphs(join(...texts.slice(0, turn)), join(...texts.slice(turn)));
  };
  const kept = [...told];
  // What the firm confirmed is the last to give way.
  while (kept.length > 1 && print(kept).length > limit) {
    const spare = kept.findLastIndex(
      ({ facts }, index) => index > 0 && facts.every(({ state }) => state !== 'confirmed'),
    );
    kept.splice(spare, 1);
  }
  const facts = ['about', ...new Set(kept.flatMap((each) => each.facts.map(({ id }) => id)))];
  return { text: print(kept).slice(0, limit), author: 'composer', facts };
}

/** Whether a fact says only what the opening does: a mark that follows the name, or the title once more. */
function repeats(fact: Fact, opening: string): boolean {
  const known = stemsOf(`${opening} serves works holds designation professional charterholder firm`);
  const isMark =
    fact.kind === 'credential' &&
    !/\d/.test(fact.value) &&
    credentialsIn(fact.value).some((name) => opening.includes(name));
  return (
    fact.state !== 'confirmed' &&
    (isMark ||
      (/^(?:sentence|role|education)$/.test(fact.kind) && [...stemsOf(fact.value)].every((stem) => known.has(stem))))
  );
}

/** Whether the firm has put a fact that we read into its own words, as it does when it overlooks ours. */
function isSaidAgain(fact: Fact, facts: Fact[]): boolean {
  const stems = [...stemsOf(fact.value)];
  return (
    fact.state === 'read' &&
    stems.length > 1 &&
    facts.some((other) => other.state === 'confirmed' && stems.every((stem) => stemsOf(other.value).has(stem)))
  );
}

/** A short and a long bio in the third person, which say nothing but the person's name, title, firm and usable facts. */
export function writeBios(
  person: Person,
  facts: Fact[],
  firm: BioFirm,
  guard: Guard,
): { short: Wording; long: Wording } {
  const own = facts.filter(({ personId }) => personId === person.id);
  const [full, held] = [fullName(person, own, guard), postAt(person.title, firm.name, guard)];
  const post = firm.isOne ? held.replace(/^is a principal at /, 'is the principal of ') : held;
  const single = (kind: string): Fact | undefined => own.find((fact) => fact.kind === kind && isUsable(fact));
  const [pronouns, knownAs] = [single('pronouns'), single('known_as')];
  const { honorific, given, nickname, family, plain } = parseName(person.name);
  const usable = own.filter(
    (fact) =>
      isUsable(fact) &&
      !/^(?:pronouns|known_as|designation)$/.test(fact.kind) &&
      !repeats(fact, `${full} ${post}`) &&
      !isSaidAgain(fact, own),
  );
  // A person whose own sentences say "Ms. Roth" is not also "Hannah".
  const formal = usable
    .map(({ value }) => /\b(?:Mr|Mrs|Ms|Dr)\. (\S+?)(?=[ ,’])/.exec(value))
    .find((found) => found?.[1] === family)?.[0];
  const name = formal ?? (knownAs?.value === honorific ? undefined : knownAs?.value) ?? callingName(person);
  const seed = parseInt(fingerprint([person.id, firm.style].join()).slice(-4), 36) + firm.variation;
  const narration: Narration = {
    name,
    pronouns: /^(?:she|he|they)$/.test(pronouns?.value ?? '') ? (pronouns?.value as Pronouns) : undefined,
    pick: (choices) => choices[seed % choices.length] ?? choices[0],
  };

  const familiar = knownAs?.value ?? callingName(person);
  // "Doug" needs no introduction after "Douglas", unless the firm asked for one.
  const isEvident =
    knownAs?.state === 'confirmed'
      ? familiar.split(' ').every((word) => /^M(?:rs?|s)\.$/.test(word) || plain.split(/[ “”(),]/).includes(word))
      : plain.includes(familiar) || (!knownAs && given.startsWith(familiar.charAt(0)) && !familiar.includes('.'));
  const introduced =
    knownAs && nickname
      ? full.replace(/[“(][^”)]+[”)]/, () => `“${familiar}”`)
      : isEvident
        ? full
        : `${full.replace(/,$/, '')}, known as ${familiar},`;
  const named = new RegExp(
    `^(?:${[plain, `${given} ${family}`].map((each) => each.replace(/[^\p{L} ]/gu, '.')).join('|')})(?:,(?: [^ ,]+,)+)?(?= )`,
  );
  const [first] = usable;
  const introduces =
    first?.kind === 'sentence' &&
    first.value.includes(firm.name) &&
    /^\S+(?: \S+){0,4} (?:is|serves as) /.test(first.value) &&
    (named.test(first.value) || first.value.startsWith(`${name} `)) &&
    [...stemsOf(person.title)].some((stem) => stemsOf(first.value).has(stem));
  const told = usable.slice(introduces ? 1 : 0).map((fact) =>
    fact.kind === 'sentence'
      ? {
          ...fact,
          value: fact.value
            .replace(named, () => name)
            .replace(/^.+?(?= \p{Ll})/u, (subject) => (knownAs && subject === given ? name : subject)),
        }
      : fitted(fact, name),
  );
  const serves =
    firm.audience && wordCount(firm.audience) <= SHORT_AUDIENCE && guard.allows(firm.audience)
      ? firm.audience
      : undefined;
  const where = firm.town && !firm.name.includes(firm.town) ? ` in ${firm.town}` : '';
  const tell = (chosen: Fact[], isLong: boolean): Told[] => {
    const { inOpening, told: rest } = narrate(chosen, narration, !introduces);
    const hasSetting = isLong && usable.length > 0;
    const link =
      inOpening?.facts[0]?.kind === 'role' && /^s?he$/.test(narration.pronouns ?? '')
        ? `, where ${narration.pronouns}`
        : / and /.test(post + inOpening?.text)
          ? ', and'
          : ' and';
    const ending = inOpening
      ? `${hasSetting ? where : ''}${link} ${post.startsWith('is ') && link === ' and' ? inOpening.text.replace(/^is (?=an? )/, '') : inOpening.text}`
      : isLong && serves && rest.length === 0
        ? `, a firm${where} that ${narration.pick(['serves', 'works with'])} ${serves}`
        : hasSetting
          ? where
          : '';
    const isFronted =
      inOpening?.facts[0]?.kind === 'role' &&
      !link.includes('where') &&
      /^is (?!of |.* and works )/.test(post) &&
      !inOpening.text.startsWith('is ');
    const composed = isFronted
      ? `As ${post.slice(3)}${hasSetting ? where : ''}, ${introduced} ${inOpening.text}`
      : `${introduced} ${post}${ending}`;
    const text = introduces
      ? first.value.replace(named.test(first.value) ? named : name, () => introduced)
      : asSentence(composed);
    const used = [
      introduces ? first : [],
      inOpening?.facts ?? [],
      knownAs ?? [],
      (chosen.length > 0 && pronouns) || [],
    ].flat();
    return [{ text, facts: used, isPersonal: false }, ...rest];
  };

  const ranked = LEADING.flatMap((kind) => told.filter((fact) => fact.kind === kind));
  const isWork = (fact?: Fact): boolean => LEADING.indexOf(fact?.kind ?? 'family') < LEADING.indexOf('home');
  const [lead, quoted] = [ranked[0], told.find(({ kind }) => kind === 'sentence')];
  const second = ranked.find((fact) => fact.kind !== lead?.kind && isWork(fact));
  const drafts = [
    quoted && (told[0] === quoted || !isWork(lead))
      ? [quoted]
      : [lead, ...ranked.slice(1, 3).filter(({ kind }) => kind === 'role'), second],
    [lead ?? quoted],
  ].map((chosen) =>
    tell(
      chosen.flatMap((fact) => fact ?? []),
      false,
    ),
  );
  const short =
    drafts.find((draft) => draft.length <= 2 && join(...draft.map(({ text }) => text)).length <= SHORT_AIM) ??
    drafts[1] ??
    [];
  return { short: wording(short, PASSAGE_LIMITS.lead), long: wording(tell(told, true), PASSAGE_LIMITS.body) };
}
