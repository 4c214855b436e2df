import type { SaveFailure } from './answer-backend';
import type * as merging from './merging';

export type Merging = typeof merging;

/** Until the code can be had, the text stays in the draft and the save is tried again, as after any lost connection. */
export const NO_MERGING: SaveFailure = {
  outcome: 'failed',
  message: 'We could not reach the server. Check your connection.',
  temporary: true,
};

/** The first slide does not wait for the code that merges. Null when it cannot be fetched now. */
export function loadMerging(): Promise<Merging | null> {
  return import('./merging').catch(() => null);
}
