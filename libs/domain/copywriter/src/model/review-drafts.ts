import type { ModelWording } from '@brandwright/contracts';
import { splitSentences, typeset, wordsOf } from '@brandwright/english';
import { checkSentence } from './check-sentence';
import type { Dossier } from './dossier';
import { findFlaw } from './flaws';
import { isLine, type Slot } from './slots';

/** A passage as a model gives it: sentences, each with the aliases of its facts. */
export type Draft = { text: string; facts: string[] }[];

/** A model's text that the checks kept out. */
export interface Refusal {
  id: string;
  text: string;
  problem: string;
}

const keyOf = (text: string): string => wordsOf(text).join(' ');

function review(dossier: Dossier, slot: Slot, draft: Draft): ModelWording | Refusal {
  // A model may put several sentences in one entry, and each must stand by itself.
  const sentences = draft.flatMap(({ text, facts }) => splitSentences(typeset(text)).map((text) => ({ text, facts })));
  const text = sentences.map((sentence) => sentence.text).join(' ');
  const refuse = (problem: string): Refusal => ({ id: slot.id, text, problem });
  if (!text) return refuse('It is empty.');
  if (text.length > slot.limit) return refuse(`It is longer than ${slot.limit} characters.`);
  if (new Set(sentences.map(({ text }) => keyOf(text))).size < sentences.length) return refuse('It repeats itself.');

  const doubts: ModelWording['doubts'] = [];
  for (const sentence of sentences) {
    const verdict = checkSentence(dossier, slot, sentence);
    if (verdict.outcome === 'refused') return refuse(verdict.reason);
    const flaw = findFlaw(dossier, sentence.text, isLine(slot));
    if (flaw) return refuse(flaw);
    if (verdict.outcome === 'doubt') doubts.push({ sentence: sentence.text, reason: verdict.reason });
  }
  const named = dossier.statements.filter(
    ({ alias, personId }) =>
      sentences.some(({ facts }) => facts.includes(alias)) && (!slot.personId || slot.personId === personId),
  );
  const mustNameAudience = /^(?:headline|elevatorPitch|boilerplate)$/.test(slot.id) && !slot.request;
  const audience = dossier.statements.filter(({ kind }) => kind === 'audience');
  if (mustNameAudience && audience.length > 0 && !audience.some((statement) => named.includes(statement))) {
    return refuse('It does not say whom the firm serves.');
  }
  if (slot.about.length > 0 && !slot.request && !named.some(({ alias }) => slot.about.includes(alias))) {
    return refuse('It is not about its subject.');
  }
  return { id: slot.id, text, author: 'model', facts: [...new Set(named.flatMap(({ ids }) => ids))], doubts };
}

/** Sorts a model's passages. One refused sentence refuses its passage, since the others may lean on it. */
export function reviewDrafts(
  dossier: Dossier,
  drafts: { slot: Slot; sentences: Draft }[],
): { written: ModelWording[]; refusals: Refusal[] } {
  const [written, refusals]: [ModelWording[], Refusal[]] = [[], []];
  for (const { slot, sentences } of drafts) {
    const result = review(dossier, slot, sentences);
    const { id, text } = result;
    // Someone of whom little is known has the same short and long bio.
    const isRepeat = !slot.personId && written.some((other) => keyOf(other.text) === keyOf(text));
    if ('problem' in result) refusals.push(result);
    else if (isRepeat) refusals.push({ id, text, problem: 'It repeats another passage.' });
    else written.push(result);
  }
  return { written, refusals };
}
