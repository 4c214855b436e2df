import type { Phrasing } from '../phrasing';

/**
 * Copy for one kind of client. It speaks of the clients, never of what the firm does, knows or has done, and holds for
 * nearly all of them at any age and wealth.
 */
export interface Niche {
  key: string;
  /**
   * By the plural noun phrase that copy uses, a regular expression's source for how firms type it, in lower case and as
   * whole words. The label is printed as whom the firm serves, so the pattern matches nothing wider. The first is the
   * most general.
   */
  called: Record<string, string>;
  /** Words of their working life that bear the niche out. */
  signs: RegExp;
  /** Set for groups that many firms name in passing, so that a narrower niche wins. */
  broad?: boolean;
  taglines: Phrasing;
  /** Each holds `$who` or `$Who`, which is whom the firm serves. */
  headlines: Phrasing;
  /** Whole sentences on their working and money life, each fit to open a pitch. */
  situations: Phrasing;
  /** What they would ask, in the first person. */
  questions: Phrasing;
  /** Clauses that follow "a future in which". */
  hopes: Phrasing;
}
