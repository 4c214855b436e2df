import { checkText } from '@brandwright/compliance';
import type { Passage } from '@brandwright/contracts';

/** Passages that only make sense together, such as a pillar's title and text. Most stand alone. */
interface Unit {
  id: string;
  /** The list whose other items could stand in for it, or else its own id. */
  list: string;
  /** Its heading, or its only text. */
  lead: string;
  passages: Passage[];
}

const LIST_ITEM = /^(?:(taglineOptions|pillars|values|voice\.traits|website\.\w+\.sections)|launchPosts)\.[^.]+/;
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

function listUnits(passages: Passage[]): Unit[] {
  const units = new Map<string, Unit>();
  for (const passage of passages.filter(({ setAside }) => !setAside)) {
    const [id = passage.id, list = id] = LIST_ITEM.exec(passage.id) ?? [];
    const unit = units.get(id) ?? { id, list, lead: passage.text, passages: [] };
    const lead = passage.id.endsWith('.title') ? passage.text : unit.lead;
    units.set(id, { ...unit, lead, passages: [...unit.passages, passage] });
  }
  return [...units.values()];
}

/** Whether a text holds a banned term outside the given names, which cannot be reworded. */
export function bannedTest(avoidedTerms: string[], names: string[]): (text: string) => boolean {
  return (text) => {
    const unnamed = names.filter(Boolean).reduce((rest, name) => rest.replaceAll(name, 'Name'), text);
    return checkText(unnamed, { operatingModel: 'ria', avoidedTerms }).some(({ rule }) => rule === 'avoided-language');
  };
}

/** The composer's passages on the same subject, or else on one that the list lacks, with the ids that they take. */
function findStandIn(unit: Unit, offers: Unit[], current: Passage[]): Passage[] | undefined {
  const others = listUnits(current).filter(({ id, list }) => list === unit.list && id !== unit.id);
  const unused = offers.filter(({ list, lead }) => list === unit.list && others.every((other) => other.lead !== lead));
  const same =
    unused.find(({ id }) => id === unit.id) ??
    // Tagline options have no subject, so any will do.
    unused.find(({ lead }) => lead === unit.lead || unit.list === 'taglineOptions');
  if (same) return same.passages.map((passage) => ({ ...passage, id: unit.id + passage.id.slice(same.id.length) }));
  return unused.find((offer) => current.every(({ id }) => !id.startsWith(`${offer.id}.`)))?.passages;
}

/**
 * Replaces each passage that holds a banned term with the composer's, and leaves all others as they are. Where the
 * composer has none, the sentences with the term are dropped. Gives `passages` itself when nothing is banned.
 */
export function redraftBanned(
  passages: Passage[],
  isBanned: (text: string) => boolean,
  compose: () => Passage[],
): Passage[] {
  const offending = listUnits(passages).filter((unit) => unit.passages.some(({ text }) => isBanned(text)));
  if (offending.length === 0) return passages;

  const offers = listUnits(compose()).filter((unit) => unit.passages.every(({ text }) => text && !isBanned(text)));
  return offending.reduce((current, unit) => {
    const standIn =
      findStandIn(unit, offers, current) ??
      unit.passages.map((passage) => ({ ...passage, text: withoutSentences(passage.text, isBanned) }));
    return current.flatMap((passage) =>
      passage === unit.passages[0] ? standIn : unit.passages.includes(passage) ? [] : passage,
    );
  }, passages);
}

function withoutSentences(text: string, isBanned: (text: string) => boolean): string {
  const sentences = [...SENTENCES.segment(text)].map(({ segment }) => segment);
  const rest = sentences.filter((sentence) => !isBanned(sentence)).join('');
  // A term can span two sentences, as "U.S. Treasury" does.
  return isBanned(rest) ? '' : rest.trim();
}
