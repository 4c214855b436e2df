import { parseName, type Brief, type Fact, type FactForm, type FactSheet } from '@brandwright/contracts';
import { mend, typeset, withoutStop, wordsOf } from '@brandwright/english';
import { z } from 'zod';
import { toFact } from '../facts/reading';
import { Guard } from '../guard/guard';
import { findInventions } from '../guard/invention';
import { compareMeaning } from './compare-meaning';
import { sentenceOf, type Dossier } from './dossier';
import type { ModelRequest } from './write-passages';

type Excerpt = Pick<Fact, 'slide' | 'personId' | 'quote'>;

/** What a model may propose facts from, and what its proposals are checked against. */
export interface Excerpts extends Pick<Dossier, 'firm' | 'people' | 'rules'> {
  /** Words of the answers that the reader made nothing sure of. */
  excerpts: Excerpt[];
  forms: FactForm[];
  known: Pick<Fact, 'kind' | 'personId' | 'value' | 'state'>[];
}

const MOST_EXCERPTS = 60;
const MOST_PROPOSALS = 30;
const LONGEST_VALUE = 400;
const PROPOSED = 'A language model read this from your words. Is it right?';

const INSTRUCTIONS = `You read excerpts from a financial advisory firm's answers to a questionnaire, and propose facts for its public copy.
Each fact has a "kind" from "kinds", the key of its "excerpt", a "quote" copied exactly from that excerpt, and a "value".
The value fills the blank in its kind's sentence, as the example does. It uses the quote's own words, spelled correctly, and adds nothing.
An excerpt that names a "person" takes a kind for that person, and any other a kind for the firm.
Leave out jokes, asides and promises. What is past stays past, what is in progress is not yet held, and a relative's work is the relative's.
Propose nothing where you are unsure, and at most ${MOST_PROPOSALS} facts.`;

const replySchema = z.object({
  facts: z.array(z.object({ excerpt: z.string(), quote: z.string(), kind: z.string(), value: z.string() })),
});
type Reply = z.infer<typeof replySchema>;

const spaced = (text: string): string => ` ${wordsOf(typeset(text)).join(' ')} `;
const holds = (text: string, part: string): boolean =>
  spaced(part).trim() !== '' && spaced(text).includes(spaced(part));

/** Only words that the reader has cleared are gathered, so what is private or must stay out never reaches a model. */
export function gatherExcerpts(brief: Brief, { facts, forms, leftOut }: FactSheet): Excerpts {
  const barred = [...leftOut.filter(({ kind }) => kind === null), ...facts.filter(({ state }) => state === 'declined')];
  const excerpts = [...leftOut.filter(({ kind }) => kind !== null), ...facts.filter(({ state }) => state === 'asked')]
    .filter(({ quote }) => quote && !barred.some((bar) => holds(quote, bar.quote) || holds(bar.quote, quote)))
    .filter((excerpt, at, all) => all.findIndex(({ quote }) => quote === excerpt.quote) === at)
    .slice(0, MOST_EXCERPTS)
    .map(({ slide, personId, quote }) => ({ slide, personId, quote }));
  return {
    firm: brief.about.firm_name,
    people: brief.people.map(({ id, name }) => ({ id, name: parseName(name).plain })),
    rules: { operatingModel: brief.operatingModel, avoidedTerms: brief.avoidedTerms },
    excerpts,
    forms: forms.filter(
      ({ personId, choices }) => choices.length === 0 && excerpts.some((one) => one.personId === personId),
    ),
    known: facts.map(({ kind, personId, value, state }) => ({ kind, personId, value, state })),
  };
}

export function requestForProposals({ excerpts, forms, people }: Excerpts): ModelRequest<Reply> {
  const nameOf = (personId: string | null): string | undefined => people.find(({ id }) => id === personId)?.name;
  // People have the same kinds, so one person's stand for all.
  const kinds = forms
    .filter(
      (form, at) => forms.findIndex(({ kind, personId }) => kind === form.kind && !personId === !form.personId) === at,
    )
    .map((form) => ({
      kind: form.kind,
      for: form.personId ? 'a person' : 'the firm',
      label: form.label,
      sentence: sentenceOf({ forms }, { ...form, value: '___' }),
      example: form.example,
    }));
  const told = excerpts.map(({ slide, personId, quote }, at) => [
    `e${at + 1}`,
    { question: slide, person: nameOf(personId), text: quote },
  ]);
  return {
    schema: replySchema,
    instructions: INSTRUCTIONS,
    data: { kinds, excerpts: Object.fromEntries(told) },
    replyTokens: MOST_PROPOSALS * 150,
  };
}

/** The value's words must be in the quote, and its sentence must not turn what the whole excerpt says. */
function isSupported(material: Excerpts, excerpt: Excerpt, fact: Pick<Fact, 'kind' | 'value' | 'quote'>): boolean {
  const { firm, people, rules } = material;
  const { personId } = excerpt;
  const objections = (text: string, source: string): ReturnType<typeof compareMeaning> =>
    compareMeaning(text, [{ sentence: mend(source), kind: 'quote', personId }], {
      firm,
      people,
      subjectId: personId,
      isBio: !!personId,
    });
  const sentence = sentenceOf(material, { ...fact, personId });
  const frame = sentenceOf(material, { ...fact, personId, value: '' });
  return (
    new Guard(rules).trusts(fact.value) &&
    findInventions(fact.value, `${fact.quote}\n${mend(fact.quote)}\n${fact.quote.toUpperCase()}`).length === 0 &&
    !objections(fact.value, fact.quote).some(({ added }) => added) &&
    !objections(sentence, excerpt.quote).some(
      ({ outcome, added, word }) => !added && outcome === 'refused' && !holds(frame, word ?? ''),
    )
  );
}

/** The proposals that stand, each as a question for the firm. */
export function checkProposals(material: Excerpts, reply: Reply): Fact[] {
  const facts = reply.facts.slice(0, MOST_PROPOSALS).flatMap(({ kind, quote, ...proposal }) => {
    const excerpt = material.excerpts.find((_, at) => proposal.excerpt === `e${at + 1}`);
    const form = material.forms.find((one) => one.kind === kind && one.personId === excerpt?.personId);
    if (!excerpt || !form || !holds(excerpt.quote, quote)) return [];
    const value = form.after.trim() ? withoutStop(typeset(proposal.value)) : typeset(proposal.value);
    const isSettled = material.known.some(
      (fact) =>
        fact.kind === kind &&
        fact.personId === form.personId &&
        (spaced(fact.value) === spaced(value) || (!form.several && fact.state !== 'asked')),
    );
    if (!value || value.length > LONGEST_VALUE || isSettled || !isSupported(material, excerpt, { kind, value, quote }))
      return [];
    // The firm is shown all of its words, since a part of them can seem to say what the whole does not.
    return toFact({ ...excerpt, personId: excerpt.personId ?? undefined, kind, value, doubt: PROPOSED });
  });
  return facts.filter((fact, at) => facts.findIndex(({ id }) => id === fact.id) === at);
}
