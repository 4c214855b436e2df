import type { Phrasing } from '../phrasing';

/** Advice for whoever writes in a tone, and a sample line that asserts nothing about the firm or any client. */
export interface ToneWording {
  guidance: Phrasing;
  example: Phrasing;
}
