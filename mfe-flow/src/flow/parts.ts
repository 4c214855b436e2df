import { lazyPart } from '@brandwright/ui';
import { useEffect } from 'react';
import { QUESTION_PARTS } from '../questions/parts';

const PRELOAD_DELAY_MILLISECONDS = 300;

export const Finalize = lazyPart(async () => (await import('../summary/finalize')).Finalize);
export const ConflictModal = lazyPart(async () => (await import('../autosave/conflict-modal')).ConflictModal);

/** Fetches the later slides' code once the first slide is up, so that every slide opens at once, even offline. */
export function usePreloadedParts(): void {
  useEffect(() => {
    const parts = [...QUESTION_PARTS, Finalize, ConflictModal];
    const timer = setTimeout(() => parts.forEach((part) => void part.preload()), PRELOAD_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
}
