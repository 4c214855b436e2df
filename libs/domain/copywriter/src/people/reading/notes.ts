import type { REASONS } from '../../facts/reading';
import type { Clause } from './clauses';
import type { Said, Setting } from './said';
import type { Speaker } from './speaker';
import type { Standing } from './standing';

/** What is known of a person's notes as a whole. */
export interface Notes {
  speaker: Speaker;
  standings: Map<string, Standing>;
  /** The person's title, in lower case. */
  title: string;
  readings: NonNullable<Setting['readings']>;
  /** The person is still at school, so that a school or a major is not yet behind them. */
  isStudent: boolean;
  /** Sentence after sentence begins with the person's name. */
  repeatsName: boolean;
  /** The notes were written to amuse. */
  isChatty: boolean;
  /** They joke as they go. */
  isJoking: boolean;
  /** Their English needs mending that we cannot do. */
  isBroken: boolean;
  /** Whether the firm's rules allow a sentence. */
  allows: (sentence: string) => boolean;
  /** What the bio calls the person. */
  name: string;
}

/** Some clauses, with what they say or why they are left out. */
export interface Finding {
  clauses: Clause[];
  said?: Said;
  reason?: keyof typeof REASONS;
}
