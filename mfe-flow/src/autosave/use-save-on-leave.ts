import { useAuth } from '@brandwright/auth';
import { declareWork, useWindowEvent } from '@brandwright/ui';
import { useEffect } from 'react';
import type { AnswerStore } from './answer-store';

/** Sends what is unsaved whenever the user may be going away or saving may work again, and catches up on their return. */
export function useSaveOnLeave(store: AnswerStore): void {
  const { expired } = useAuth();
  useWindowEvent('pagehide', store.flush);
  useWindowEvent('online', store.flush);
  useWindowEvent('focus', store.refresh);

  // Never withdrawn, since a save may still be under way after the page is left.
  useEffect(() => {
    declareWork('answers', { isUnsaved: () => store.getState().unsaved, save: store.flush, isKept: true });
  }, [store]);

  // This also sends at once a draft that an earlier visit left on this device.
  useEffect(() => {
    if (!expired) void store.flush();
  }, [store, expired]);

  useEffect(() => {
    document.addEventListener('visibilitychange', store.flush);
    return () => {
      document.removeEventListener('visibilitychange', store.flush);
      void store.flush();
    };
  }, [store]);
}
