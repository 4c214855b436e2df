import { listPassages, PASSAGE_LIMITS, toMessaging, type Passage, type PlacedPassage } from '@brandwright/contracts';
import type { Dossier, Statement } from './dossier';

/** A passage to be written. It holds none of the composer's words. */
export interface Slot {
  id: string;
  purpose: string;
  limit: number;
  /** For a bio, whose it is. */
  personId: string | null;
  /** The aliases of the facts that are its subject. Empty where any may be. */
  about: string[];
  /** In a rewrite, what a person asked for, and how long the passage is now. */
  request?: { text: string; presentCharacters: number };
}

/** Few enough that a slow model answers within the timeout, and that a failed request loses little. */
const SLOTS_PER_REQUEST = 10;

const PURPOSES: [RegExp, string][] = [
  [/^tagline/, 'A tagline of three to eight words'],
  [/^headline/, 'The home page’s headline, which says whom the firm serves'],
  [/^subheadline/, 'One sentence under the headline, on what clients get help with'],
  [/^callToAction/, 'A button’s label'],
  [/^mission/, 'The mission: what the firm does, and for whom, in one sentence'],
  [/^vision/, 'The vision: what the firm hopes for its clients, in one sentence'],
  [/^positioning/, 'What sets the firm apart, in two sentences'],
  [/^valueProposition/, 'What a client gets, in two or three sentences'],
  [/^elevatorPitch/, 'A spoken introduction of three or four sentences, which says whom the firm serves'],
  [/^audience/, 'Whom the firm serves and what is on their minds, in two or three sentences'],
  [/^boilerplate/, 'A paragraph for press releases, in the third person, which says whom the firm serves'],
  [/^social/, 'A social network’s profile text'],
  [/^bios.*short$/, 'A bio of one or two sentences, in the third person'],
  [/^bios/, 'A full bio, in the third person'],
  [/(headline|title)$/, 'A heading'],
  [/^launchPosts/, 'A social post of two or three sentences'],
  [/^/, 'One to three sentences'],
];

/** What the firm chose or named, advice on its voice, and the news of what has changed are not a model's to word. */
const FIXED = /^(?:callToAction|voice\.|launchPosts\.news\.|website\.contact\.sections\.)|\.title$/;
/** Each of these has a subject of its own, without which there is nothing to write. */
const HAS_SUBJECT = /^(?:pillars|values|launchPosts|website)\./;
const OWN_SAYINGS = /^(?:existing_assets|language_to_keep)\b|\/(?:saying|slogan)\b/;

export const isLine = ({ limit }: Pick<Slot, 'limit'>): boolean => limit <= PASSAGE_LIMITS.line;

function subjectOf({ statements }: Dossier, { id, facts }: Passage): Statement[] {
  const rested = statements.filter(({ ids }) => ids.some((known) => facts.includes(known)));
  const chosen = rested.filter(({ key }) => key !== undefined && id.split('.').includes(key));
  return chosen.length > 0 ? [...chosen, ...rested.filter(({ key }) => key === undefined)] : rested;
}

function toSlot(dossier: Dossier, passage: PlacedPassage): Slot {
  const { id, limit, label } = passage;
  const personId = id.startsWith('bios.') ? (id.split('.')[1] ?? null) : null;
  const subject = personId
    ? dossier.statements.filter((statement) => statement.personId === personId)
    : HAS_SUBJECT.test(id)
      ? subjectOf(dossier, passage)
      : [];
  const purpose = `${PURPOSES.find(([pattern]) => pattern.test(id))?.[1]} (${label})`;
  return { id, purpose, limit, personId, about: subject.map(({ alias }) => alias) };
}

function isFixed({ id, text, facts }: Passage): boolean {
  const isSaying = id.startsWith('tagline') && facts.some((fact) => OWN_SAYINGS.test(fact));
  return FIXED.test(id) || isSaying || text.includes('BrokerCheck');
}

/** The passages that a model is asked for, request by request. Bios go apart, so that no other request holds their facts. */
export function planRequests(dossier: Dossier, composed: Passage[]): Slot[][] {
  const slots = listPassages(toMessaging(composed, dossier.people))
    .filter((passage) => !isFixed(passage))
    .map((passage) => toSlot(dossier, passage))
    .filter(({ id, about }) => about.length > 0 || !HAS_SUBJECT.test(id));
  return [slots.filter(({ personId }) => !personId), slots.filter(({ personId }) => personId)].flatMap((part) =>
    Array.from({ length: Math.ceil(part.length / SLOTS_PER_REQUEST) }, (_, index) =>
      part.slice(index * SLOTS_PER_REQUEST, (index + 1) * SLOTS_PER_REQUEST),
    ),
  );
}

/** What a firm typed or accepted is its own word, so in a rewrite it counts as one more fact. The composer's is not shown. */
export function slotForRewrite(known: Dossier, passage: PlacedPassage, text: string): { dossier: Dossier; slot: Slot } {
  const slot = { ...toSlot(known, passage), request: { text, presentCharacters: passage.text.length } };
  if (passage.author === 'composer') {
    const about = slot.personId ? slot.about : subjectOf(known, passage).map(({ alias }) => alias);
    return { dossier: known, slot: { ...slot, about } };
  }
  const { personId } = slot;
  const present = { alias: 'present', ids: passage.facts, kind: 'present', personId, sentence: passage.text };
  return { dossier: { ...known, statements: [...known.statements, present] }, slot: { ...slot, about: ['present'] } };
}
