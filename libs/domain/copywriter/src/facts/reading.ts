import { fingerprint, type Fact, type LeftOut } from '@brandwright/contracts';
import { wordsOf } from '@brandwright/english';

/** What a reader made of some answers, before the firm's corrections. */
export interface Reading {
  facts: Fact[];
  leftOut: LeftOut[];
}

/** Why words were left out, as the firm is told. */
export const REASONS = {
  private: 'You marked it as private, or it reads as a private matter.',
  instruction: 'It is a note to us, and not for your readers.',
  aside: 'It reads as an aside or a joke.',
  claim: 'It sounds like a promise, a result or a boast, which advertising rules restrict.',
  avoided: 'It holds a word that your firm avoids.',
  client: 'It tells of a particular client, which would need consent and disclosures.',
  unclear: 'We could not make a whole, clean sentence of it with certainty.',
  leaning: 'It makes sense only after a sentence that we left out.',
  others: 'It tells what other firms do, which yours cannot vouch for.',
  furniture: 'It is a heading, a link or a page number from another document.',
  length: 'It is past the length that we read of one answer.',
} as const;

interface Found extends Pick<Fact, 'kind' | 'value' | 'quote' | 'slide'> {
  personId?: string;
  /** Makes it a question for the firm. */
  doubt?: string;
  /** For a kind of which there is only one, so that the firm's correction holds whatever the answers come to say. */
  single?: boolean;
}

/** The id of a fact. One of several is named by its wording, so that it stays the same wherever it moves in an answer. */
export function factId({ slide, personId, kind, value, single }: Omit<Found, 'quote'>): string {
  return [slide, personId, kind, !single && fingerprint(wordsOf(value).join(' '))].filter(Boolean).join('/');
}

export function toFact(found: Found): Fact {
  const { kind, value, quote, slide, personId = null, doubt = null } = found;
  return { id: factId(found), kind, personId, value, quote, slide, state: doubt ? 'asked' : 'read', doubt };
}

/** Whether copy may rest on it. */
export function isUsable({ state, value }: Fact): boolean {
  return value !== '' && (state === 'read' || state === 'confirmed');
}
