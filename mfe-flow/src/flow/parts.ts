import { lazyPart } from '@brandwright/ui';
import { useEffect, useState } from 'react';
import { QUESTION_PARTS } from '../questions/parts';

const PRELOAD_DELAY_MILLISECONDS = 300;

export const Finalize = lazyPart(async () => (await import('../summary/finalize')).Finalize);
export const Colleagues = lazyPart(async () => (await import('./colleagues')).Colleagues, { quiet: true });
export const UndoRestart = lazyPart(async () => (await import('./undo-restart')).UndoRestart, { quiet: true });

/**
 * Fetches the later slides' code once the first slide is up, so that every slide opens at once, even offline.
 * True from then on: a part that is drawn sooner would be fetched ahead of the slide.
 */
export function usePreloadedParts(): boolean {
  const [hasBegun, setHasBegun] = useState(false);
  useEffect(() => {
    const parts = [...QUESTION_PARTS, Finalize, Colleagues, UndoRestart];
    const timer = setTimeout(() => {
      parts.forEach((part) => void part.preload());
      setHasBegun(true);
    }, PRELOAD_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return hasBegun;
}
