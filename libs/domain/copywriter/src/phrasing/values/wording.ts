import type { Phrasing } from '../phrasing';

/** A value as an intention, since only the firm can say what it has done. */
export interface ValueWording {
  /** Finds a sentence of the firm's own that shows the value at work. */
  theme: RegExp;
  meaning: Phrasing;
  tagline: Phrasing;
}
