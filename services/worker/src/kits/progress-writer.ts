import type { Kits } from '@brandwright/brands';
import type { KitProgress } from '@brandwright/contracts';

/** Writes a kit's progress, once a step, where any api process can read it. Writes take turns, so it never runs backwards. */
export function progressWriter(kits: Kits, kitId: string): (progress: KitProgress) => void {
  let written: Promise<unknown> = Promise.resolve();
  let step = '';
  return (progress) => {
    if (progress.step === step) return;
    step = progress.step;
    // A database that is down is noticed when the outcome is written.
    written = written.then(() => kits.setProgress(kitId, progress)).catch(() => undefined);
  };
}
