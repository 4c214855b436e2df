import type { Kind } from '../forms';

/** What some words say of a person, in the form of its kind. */
export interface Said {
  kind: Kind;
  value: string;
  doubt?: string;
  /** The words are the writer's own, from one mark to the next, so that we guessed at nothing inside them. */
  isAsWritten?: boolean;
  /** Further facts of the same words. */
  more?: Said[];
}

/** What is known while a clause is read. */
export interface Setting {
  /** The person's title, in lower case. */
  title: string;
  /** The notes have said that this is in the past: "before that", "then", "ex". */
  isPast?: boolean;
  /** The person is named as the subject, so that the first word is a verb. */
  hasSubject?: boolean;
  /** The writer marked both ends of these words. */
  isBounded?: boolean;
  /** The words are from a sentence that was written with care, so that their grammar can be trusted. */
  isProse?: boolean;
  /** The notes joke as they go. */
  isJoking?: boolean;
  /** The word that heads a list: "hobbies", "education". */
  label?: string;
  /** The kind of the item before this one in a list, which a bare noun is likely to share. */
  listKind?: Kind;
  /** What these notes' words have been read as, since the search for a cut asks about the same ones many times. */
  readings?: Map<string, Said | undefined>;
}

/** Reads words of one shape, and no others. */
export type Frame = (text: string, setting: Setting) => Said | undefined;

export const DOUBTS = {
  hedged: 'Your notes do not sound sure of this. Is it right?',
  corrected: 'Your notes seem to correct or take back this. Is it right?',
  whose: 'Is this about this person, or about someone else in the notes?',
  nearPrivate: 'This stands near something that you marked as private. May it be published?',
  sensitive: 'This is a personal matter. May it be published?',
  wording: 'We are not sure that we read this rightly. Is it true and well put?',
  obscure: 'A reader may not know what this refers to. Is it clear as it stands?',
  relative: 'This is about a relative. Does it belong in the bio?',
  when: 'Is this in the past, or is it still so?',
  pronoun: 'This needs “his”, “her” or “their”, and the notes do not say which.',
  lapsed: 'Your notes say that this is no longer held. Should the bio mention it?',
  unfinished: 'Has this been completed?',
  mark: 'Your notes suggest that this is lapsed or not yet earned. May it follow the name?',
} as const;

export function said(kind: Kind, value: string | undefined | false, doubt?: string | false): Said | undefined {
  return value ? { kind, value, ...(doubt && { doubt }) } : undefined;
}

/** A verb with its complement, where the complement could be read. */
export function after(verb: string, complement: string | undefined): string | undefined {
  return complement === undefined ? undefined : `${verb} ${complement}`.trim();
}
