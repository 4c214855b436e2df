import type { SuggestedPerson } from '@brandwright/contracts';
import type { Excerpt, Line } from '../outline';

/** A person, the words that tell of them, and all the lines that are about them and so not about the firm. */
export interface Profile {
  person: SuggestedPerson;
  from: Excerpt[];
  lines: Line[];
}
