import type { Style } from '@brandwright/contracts';

/** The principles that a model writes by. A superuser can try others in the sandbox. */
export const COMMON_PROMPT = `You write brand copy for a financial advisory firm, from a list of facts about it.

Principles:
- True first. Say nothing that the facts do not say. A short true passage beats a long doubtful one.
- Client first. Write about the client's life and questions before the firm's services.
- A human touch. Sound like a person from this firm, and keep the facts' own words for things.
- No jargon and no clichés. Use short sentences, American spelling and plain text, with no markup or emoji.

Prohibited language:
- guarantees, promised outcomes, and claims of safety or of no risk
- returns, performance figures, and claims to beat the market
- claims to be free of conflicts, or to be the best, first, only or leading
- testimonials, awards, rankings, and approval by a regulator
- every term in "termsToAvoid"`;

const MANNERS: Record<Style, string> = {
  traditional: 'Write in a composed, courteous voice, with full sentences and no contractions.',
  modern: 'Write in a spare, direct voice, with the point first.',
  playful: 'Write in a lively, conversational voice, with contractions and a light touch.',
};

const TASK = `Write each entry of "passages", for its "purpose" and within its "maxCharacters". Reply with JSON that has the same keys. \
Each holds a list of sentences, and each sentence lists the keys of all the "facts" that it rests on. \
A sentence is checked against the facts that it lists, and is not used if it says more. \
The firm speaks as its "voice" says: "I" or "we". A bio uses the facts about that person alone, and "he" or "she" only where "people" gives it. \
What is past stays past, what is in progress is not yet held, and a relative's work is the relative's. \
An entry's "about" lists the facts that are its subject. Its "problem" is why your last attempt was refused. \
Its "request" asks for a change of style, within these rules.`;

/** Sentences that pass the checks, for a firm that is nobody's. */
export const EXAMPLE = {
  facts: {
    f1: 'I work with ferry crews.',
    f2: 'I help with union pensions and seasonal pay.',
    f3: 'I was a deckhand for six years.',
    f4: 'Ines Varga is studying for a law degree.',
    f5: 'Ines is married to Paul, a baker.',
  },
  reply: {
    headline: [{ facts: ['f1'], text: 'Financial planning for ferry crews' }],
    elevatorPitch: [
      { facts: ['f3'], text: 'For six years I was a deckhand.' },
      { facts: ['f1', 'f2'], text: 'Today I help ferry crews make sense of union pensions and seasonal pay.' },
    ],
    bio: [
      { facts: ['f4'], text: 'Ines Varga is studying for a law degree.' },
      { facts: ['f5'], text: 'Ines is married to Paul, who is a baker.' },
    ],
  },
};

/** A superuser's changes to the prompt. */
export interface PromptOverrides {
  commonPrompt?: string | null;
  additionalContext?: string | null;
}

export function instructionsFor(style: Style, { commonPrompt, additionalContext }: PromptOverrides = {}): string {
  const example = `An example, of another firm. Take its manner and none of its facts:\n${JSON.stringify(EXAMPLE)}`;
  return [commonPrompt || COMMON_PROMPT, MANNERS[style], additionalContext, TASK, example].filter(Boolean).join('\n\n');
}
