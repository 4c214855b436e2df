import type { Statement } from './dossier';
import { mentionsOf, stemOf, type Mention } from './mentions';
import { PLAIN_IN_A_BIO, PLAIN_OF_A_FIRM } from './plain-words';

/** Something that is wrong with a sentence, or may be. */
export interface Objection {
  outcome: 'doubt' | 'refused';
  reason: string;
  /** The word that it uses otherwise than its facts do. */
  word?: string;
  /** The words that its facts do not hold. */
  added?: string[];
}

/** Who is who, in a sentence. */
export interface Cast {
  /** The firm's name, which any sentence may use. */
  firm: string;
  people: { id: string; name: string }[];
  /** Whom it is about until it names someone: a bio's person, or the one who says “I”. */
  subjectId: string | null;
  isBio: boolean;
}

type Source = Pick<Statement, 'sentence' | 'kind' | 'personId'>;
type Known = Mention & { source: Source };

/** More new words than this, when they are also most of a sentence, are an invention and no longer a question. */
const MOST_NEW_WORDS = 4;
/** These go with any other fact: “tax planning for nurses”. */
const FREE_KINDS = new Set(['audience', 'choice', 'name', 'topic']);

const BYGONE_KINDS = new Set(['earlier_work', 'background', 'lapsed']);

const PLAIN = { bio: new Set(PLAIN_IN_A_BIO.map(stemOf)), firm: new Set(PLAIN_OF_A_FIRM.map(stemOf)) };

const doubt = (reason: string): Objection => ({ outcome: 'doubt', reason });
const refused = (reason: string): Objection => ({ outcome: 'refused', reason });
const isSame = (first: Mention, second: Mention): boolean => first.stems.some((stem) => second.stems.includes(stem));
const wordsIn = (name: string): string[] => name.match(/[\p{L}\d]+/gu) ?? [];
const bare = ({ word }: Mention): string => word.replace(/’s?$/, '');

/** How a word's use differs from one use of it in a fact. */
function differenceFrom(used: Mention, known: Known): Objection | undefined {
  const word = `“${used.word}”`;
  if (used.isNegated !== known.isNegated) return refused(`It turns round what the facts say of ${word}.`);
  if (known.isUnheld && !used.isUnheld) return refused(`In the facts, ${word} is in progress or has lapsed.`);
  if (known.isOfAnother !== used.isOfAnother) {
    return (used.isRole ? refused : doubt)(`In the facts, ${word} is said of someone else.`);
  }
  if (known.source.kind === 'audience' && used.isRole && !used.isOfClients) {
    return refused(`In the facts, ${word} is whom the firm serves.`);
  }
  if (known.time === 'past' && used.time !== 'past') {
    return (used.time === 'present' && (used.isRole || BYGONE_KINDS.has(known.source.kind)) ? refused : doubt)(
      `In the facts, ${word} is in the past.`,
    );
  }
  if (known.time !== 'past' && used.time === 'past' && (known.time === 'present' || used.isRole)) {
    return doubt(`In the facts, ${word} is not in the past.`);
  }
  if (used.isRole && !known.isRole && used.part === 'NOUN' && !FREE_KINDS.has(known.source.kind)) {
    return doubt(`The facts do not call anyone or anything ${word}.`);
  }
  return undefined;
}

function misattribution(used: Mention, { source }: Known, subjects: string[], cast: Cast): Objection | undefined {
  const reason = `In the facts, “${used.word}” is said of someone else.`;
  if (!source.personId) return subjects.some((id) => id !== cast.subjectId) ? doubt(reason) : undefined;
  if (subjects.includes(source.personId)) return undefined;
  return subjects.length > 0 ? refused(reason) : doubt(reason);
}

/** Two true facts can be spliced into a false one: the degree of one and the school of the other. */
function splice(first: Mention, second: Mention, known: Known[]): Objection | undefined {
  const [firsts, seconds] = [first, second].map((used) => known.filter((mention) => isSame(used, mention)));
  if (first.phrase !== second.phrase || !firsts?.length || !seconds?.length) return undefined;
  const isLoose = first.part === 'VERB' || second.part === 'VERB';
  const isFree = ({ source }: Known): boolean => FREE_KINDS.has(source.kind);
  if (first.part !== 'NUM' && [...firsts, ...seconds].some(isFree)) return undefined;
  const areJoined = firsts.some((one) =>
    seconds.some((other) => one.source === other.source && (isLoose || one.phrase === other.phrase)),
  );
  return areJoined ? undefined : doubt(`The facts do not put “${first.word}” with “${second.word}”.`);
}

/** Where a sentence says more than its facts, or says it otherwise. It compares words and their grammar, not ideas. */
export function compareMeaning(sentence: string, sources: Source[], cast: Cast): Objection[] {
  const names = new Set([cast.firm, ...cast.people.map(({ name }) => name)].flatMap(wordsIn));
  const relatives = sources
    .flatMap((source) => mentionsOf(source.sentence))
    .filter(({ isOfAnother, part }, at, all) => isOfAnother && part === 'PROPN' && !all[at - 1]?.isOfAnother)
    .map(({ word }) => word);
  const read = (text: string): Mention[] =>
    mentionsOf(cast.firm ? text.replaceAll(cast.firm, 'Firm') : text, relatives).filter(({ word }) => word !== 'Firm');
  const known = sources.flatMap((source) => read(source.sentence).map((mention) => ({ ...mention, source })));
  const plain = cast.isBio ? PLAIN.bio : PLAIN.firm;

  const objections: Objection[] = [];
  const [claims, added]: [Mention[], string[]] = [[], []];
  let subjects = cast.subjectId ? [cast.subjectId] : [];
  let previous: Mention | undefined;
  for (const used of read(sentence)) {
    const uses = known.filter((mention) => isSame(used, mention));
    if (names.has(bare(used)) && !relatives.includes(used.word) && /^\p{Lu}/u.test(used.word)) {
      const named = cast.people.filter(({ name }) => wordsIn(name).includes(bare(used))).map(({ id }) => id);
      const isSurname = previous && names.has(previous.word) && named.some((id) => subjects.includes(id));
      if (named.length > 0 && !isSurname) subjects = named;
    } else if (used.stems.some((stem) => plain.has(stem))) {
      const isTurned = uses.length > 0 ? uses.every(({ isNegated }) => isNegated !== used.isNegated) : used.isNegated;
      if (isTurned) objections.push(doubt(`The facts do not say this of “${used.word}”.`));
    } else {
      const differences = uses.map((use) => differenceFrom(used, use) ?? misattribution(used, use, subjects, cast));
      const last = claims.at(-1);
      if (uses.length === 0) added.push(used.word);
      else if (differences.every(Boolean))
        objections.push(...differences.flatMap((found) => (found ? { ...found, word: used.word } : [])));
      else objections.push(...[last && splice(last, used, known)].flatMap((found) => found ?? []));
      claims.push(used);
    }
    previous = used;
  }
  if (added.length === 0) return objections;
  const isInvention = added.length > MOST_NEW_WORDS && added.length > claims.length / 2;
  const reason = `Its facts do not say: ${[...new Set(added)].join(', ')}.`;
  return [{ outcome: isInvention ? 'refused' : 'doubt', reason, added }, ...objections];
}
