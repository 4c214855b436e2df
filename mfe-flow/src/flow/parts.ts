import { lazyPart } from '@brandwright/ui';
import { useEffect } from 'react';
import { QUESTION_PARTS } from '../questions/parts';

const PRELOAD_DELAY_MILLISECONDS = 300;

export const Finalize = lazyPart(async () => (await import('../summary/finalize')).Finalize);
export const Colleagues = lazyPart(async () => (await import('./colleagues')).Colleagues, { quiet: true });
export const UndoRestart = lazyPart(async () => (await import('./undo-restart')).UndoRestart, { quiet: true });

/** Fetches the later slides' code once the first slide is up, so that every slide opens at once, even offline. */
export function usePreloadedParts(): void {
  useEffect(() => {
    const parts = [...QUESTION_PARTS, Finalize, Colleagues, UndoRestart];
    const timer = setTimeout(() => parts.forEach((part) => void part.preload()), PRELOAD_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
}
