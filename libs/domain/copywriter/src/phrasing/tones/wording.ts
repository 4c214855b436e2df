import type { Phrasing } from '../../composing/template';

/** How to write in a tone, and a line that shows it. */
export interface ToneWording {
  guidance: Phrasing;
  example: Phrasing;
}
