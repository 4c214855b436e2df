import type { Passage } from '@brandwright/contracts';
import { PILLAR_COUNT } from '@brandwright/copywriter';
import { itemOf } from '../boards/lasting-items';
import { changedFacts, isOfTeam, restsOn, subjectOf, type ChangedFact, type Telling } from './copy-shift';
import { mendWording, type Shift } from './mend-wording';
import type { Turnover } from './turnover';

const VOICES: Record<string, RegExp> = { I: /\b(?:I|[Mm]y|me)\b/, we: /\b(?:[Ww]e|[Oo]ur|us)\b/ };

const byId = (passages: Passage[]): Map<string, Passage> => new Map(passages.map((passage) => [passage.id, passage]));
const isListed = ({ id }: Passage): boolean => /^(?:pillars|website\.\w+\.sections)\./.test(id);
const pillarsIn = (passages: Passage[]): number =>
  passages.filter(({ id, setAside }) => /^pillars\..+\.title$/.test(id) && !setAside).length;

/** Puts each of `added` after the passage that precedes it in `order`, since lists follow the order of the passages. */
function inserted(passages: Passage[], added: Passage[], order: Passage[]): Passage[] {
  return added.reduce((all, passage) => {
    const previous = order.slice(0, order.indexOf(passage)).findLast(({ id }) => all.some((other) => other.id === id));
    return all.toSpliced(all.findIndex(({ id }) => id === previous?.id) + 1, 0, passage);
  }, passages);
}

/**
 * A brand's copy after a change of its details, in which the names are new already. Only what rests on the change is
 * touched: the composer writes its own passages again, and anyone else's are mended in place.
 */
export function followCopy(stored: Passage[], before: Telling, after: Telling, turnover: Turnover): Passage[] {
  const changed = changedFacts(before.sheet, after.sheet);
  const shift: Shift = { before, after, changed, turnover };
  const [were, are] = [byId(before.passages), byId(after.passages)];
  const team = ({ brief }: Telling): string => brief.people.map(({ id }) => id).join();
  // The address seeds the composer's choice of words, so after a move two drafts differ all through.
  const areComparable = before.brief.about.address === after.brief.about.address;
  const ofFirm = areComparable ? changed.filter(({ personId }) => !personId) : [];
  const isPervasive = ofFirm.some(({ isChoice, kind }) => isChoice && kind !== 'teller');
  const unitOf = ({ id }: Passage): string => itemOf(id) || id;
  const resting = [...before.passages, ...after.passages]
    .filter(({ facts }) => ofFirm.some(({ id }) => facts.includes(id)))
    .map(unitOf);
  const oldVoice = VOICES[changed.find(({ kind }) => kind === 'voice')?.from ?? ''];

  const hasDrifted = (passage: Passage): boolean =>
    were.get(passage.id)?.text !== are.get(passage.id)?.text &&
    (isPervasive ||
      resting.includes(unitOf(passage)) ||
      subjectOf(passage) !== undefined ||
      (isOfTeam(passage) && team(before) !== team(after)));
  const stillSays = ({ id, text }: Passage, { kind, from = '', isChoice }: ChangedFact): boolean => {
    const words = kind === 'town' ? from.replace(/,.*/, '') : from;
    return words !== '' && !isChoice && text.includes(words) && !are.get(id)?.text.includes(words);
  };
  const isAffected = (passage: Passage): boolean =>
    hasDrifted(passage) ||
    changed.some(({ id, from }) => passage.facts.includes(id) || (!from && are.get(passage.id)?.facts.includes(id))) ||
    changed.some((fact) => (fact.kind === 'town' || restsOn(passage, fact)) && stillSays(passage, fact)) ||
    turnover.isOutdated(passage.text, subjectOf(passage));
  /** No word-for-word mend gives a text another voice, or a person other pronouns. */
  const isRevoiced = (passage: Passage): boolean => {
    const subject = subjectOf(passage);
    if (subject) return changed.some(({ kind, personId, from }) => kind === 'pronouns' && personId === subject && from);
    return !passage.kept && oldVoice?.test(passage.text.replace(/“[^”]*”/g, '')) === true;
  };

  function follow({ other, ...own }: Passage): Passage | undefined {
    const [subject, fresh] = [subjectOf(own), are.get(own.id)];
    if (subject && !own.setAside && !fresh) return undefined;
    const passage = { ...own, text: turnover.withContacts(own.text) };
    const isComposed = own.author === 'composer' && !own.kept && (fresh !== undefined || isListed(own));
    if (isComposed && (isAffected(passage) || isRevoiced(passage))) return fresh;
    const text = isComposed ? passage.text : mendWording(passage, shift);
    if (!text) return own.setAside ? undefined : fresh;
    const { author, facts } = own;
    if (fresh && isRevoiced(passage)) return { ...fresh, other: { text, author, facts, doubts: [] } };
    // The wording in reserve could otherwise bring back what has just been taken out.
    const reserve = other && mendWording({ ...own, ...other, text: turnover.withContacts(other.text) }, shift);
    return { ...passage, text, ...(other && reserve && { other: { ...other, text: reserve } }) };
  }

  const followed = stored.map((passage) => [passage, follow(passage)] as const);
  // A title goes with its text.
  const gone = followed.flatMap(([passage, next]) => (!next && isListed(passage) ? itemOf(passage.id) : []));
  const kept = followed.flatMap(([, next]) => (next && !gone.includes(itemOf(next.id)) ? next : []));
  const absent = after.passages.filter(({ id }) => kept.every((passage) => passage.id !== id));
  const isNew = (passage: Passage): boolean => !were.has(passage.id) && isAffected(passage);
  const pillars = [...new Set(absent.filter(({ id }) => id.startsWith('pillars.')).map(({ id }) => itemOf(id)))];
  const room = Math.min(PILLAR_COUNT, pillarsIn(stored)) - pillarsIn(kept);
  const items = new Set([
    ...pillars.slice(0, Math.max(0, room)),
    ...absent.filter((passage) => passage.id.startsWith('website.') && isNew(passage)).map(({ id }) => itemOf(id)),
  ]);
  const added = absent.filter((passage) => subjectOf(passage) !== undefined || items.has(itemOf(passage.id)));
  return inserted(kept, added, after.passages);
}
