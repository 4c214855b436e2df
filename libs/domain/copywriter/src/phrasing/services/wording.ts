import type { Phrasing } from '../phrasing';

/** How one service is spoken of. None of it says how a firm works, which only the firm can know. */
export interface ServiceWording {
  /** Names the work. */
  practice: string;
  /** Follows "help with" or "questions about", alone or in a list of topics. */
  topic: string;
  /** Finds the firm's own sentences on the subject. */
  theme: RegExp;
  taglines: Phrasing;
  headlines: Phrasing;
  /** Follows "a future in which". */
  hope: Phrasing;
  /** What a client would ask. */
  question: Phrasing;
  description: Phrasing;
}
