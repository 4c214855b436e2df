import type { ModelWording } from '@brandwright/contracts';
import { z } from 'zod';
import type { Dossier } from './dossier';
import type { Draft, Refusal, reviewDrafts } from './review-drafts';
import type { Slot } from './slots';

/** One request to a model. `replyTokens` is for the reply alone, without the model's thinking. */
export interface ModelRequest<Reply> {
  schema: z.ZodType<Reply>;
  instructions: string;
  data: unknown;
  replyTokens: number;
}

/** Rejects when there is no reply that fits the schema, with `outage: false` if only this request failed. */
export type Ask = <Reply>(request: ModelRequest<Reply>) => Promise<Reply>;

export interface Outcome {
  /** What passed, and what is in doubt. */
  written: ModelWording[];
  refusals: Refusal[];
}

export interface Assignment {
  dossier: Dossier;
  instructions: string;
  ask: Ask;
  /** `reviewDrafts`, wherever the caller has heavy work done. */
  review(order: Parameters<typeof reviewDrafts>): Promise<Outcome> | Outcome;
}

const ATTEMPTS = 2;
const MOST_SENTENCES = 12;

// The facts come first, so that a model has chosen them by the time that it writes.
const sentencesSchema = z.array(z.object({ facts: z.array(z.string()), text: z.string() }));

const keyOf = ({ id }: Slot): string => id.replaceAll('.', '_');

/** Whether an error means that further requests would fail too. */
export function isOutage(error: unknown): boolean {
  return !(error instanceof Error && 'outage' in error) || error.outage === true;
}

function requestFor(
  { dossier, instructions }: Assignment,
  slots: Slot[],
  refusals: Refusal[],
): ModelRequest<Record<string, Draft>> {
  const { firm, voice, people, statements, rules } = dossier;
  const told = statements.filter(({ alias, personId }) =>
    slots.some((slot) => slot.personId === personId || slot.about.includes(alias)),
  );
  const passages = slots.map((slot) => [
    keyOf(slot),
    {
      purpose: slot.purpose,
      maxCharacters: slot.limit,
      about: slot.about.length > 0 ? slot.about : undefined,
      request: slot.request?.text,
      presentCharacters: slot.request?.presentCharacters,
      problem: refusals.findLast(({ id }) => id === slot.id)?.problem,
    },
  ]);
  return {
    schema: z.object(Object.fromEntries(slots.map((slot) => [keyOf(slot), sentencesSchema]))),
    instructions,
    data: {
      firm,
      voice,
      termsToAvoid: rules.avoidedTerms,
      people: people
        .filter(({ id }) => told.some(({ personId }) => personId === id))
        .map(({ name, pronoun }) => ({ name, pronoun })),
      facts: Object.fromEntries(told.map(({ alias, sentence }) => [alias, sentence])),
      passages: Object.fromEntries(passages),
    },
    // Every passage at its limit, with as much again for the aliases and the JSON.
    replyTokens: Math.ceil(slots.reduce((sum, { limit }) => sum + 50 + limit / 2, 0)),
  };
}

/** Has a model write some passages. One that is refused is asked for once more, with the reason, and then given up. */
export async function writePassages(assignment: Assignment, slots: Slot[]): Promise<Outcome> {
  const outcome: Outcome = { written: [], refusals: [] };
  let open = slots;
  for (let attempt = 1; attempt <= ATTEMPTS && open.length > 0; attempt++) {
    const reply = await assignment.ask(requestFor(assignment, open, outcome.refusals)).catch((error: unknown) => {
      // What the first attempt gave is not lost to a failure of the second.
      if (attempt === 1 || (outcome.written.length === 0 && isOutage(error))) throw error;
    });
    if (!reply) break;
    const drafts = open.map((slot) => ({ slot, sentences: (reply[keyOf(slot)] ?? []).slice(0, MOST_SENTENCES) }));
    const { written, refusals } = await assignment.review([assignment.dossier, drafts]);
    outcome.written.push(...written);
    outcome.refusals.push(...refusals);
    open = open.filter((slot) => refusals.some(({ id }) => id === slot.id));
  }
  return outcome;
}
