import type { LiveRemote } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { hasUnsavedWork, settleWork, useStore } from '@brandwright/ui';
import { useEffect, useState } from 'react';
import { pins, useLiveRemotes } from './pinned-releases';

const KEY = 'new-release';

const codeOf = (remotes: LiveRemote[]): string =>
  remotes
    .map(({ shell, entry }) => shell + entry)
    .sort()
    .join();

/** Resolves to false if the user would rather stay with unsaved work. */
export async function reloadOnceSaved(): Promise<boolean> {
  const isSettled = await settleWork();
  if (isSettled) window.location.reload();
  return isSettled;
}

/** Offers a reload when a remote has moved on from this tab's release, but never while work is unsaved. */
export function useReloadOffer(): void {
  const { remotes, isCurrent } = useStore(pins);
  const live = useLiveRemotes();
  const isBehind = Boolean(isCurrent && remotes && live && codeOf(remotes) !== codeOf(live));
  const [stays, setStays] = useState(0);

  useEffect(() => {
    if (!isBehind) return;
    const timer = setInterval(() => {
      if (hasUnsavedWork()) return;
      clearInterval(timer);
      toast.info('A new version is ready.', {
        key: KEY,
        noRemove: true,
        // Someone who stays is offered it again once their work is saved.
        action: { label: 'Reload', onSelect: async () => (await reloadOnceSaved()) || setStays(stays + 1) },
      });
    }, 500);
    return () => {
      clearInterval(timer);
      toast.dismiss(KEY);
    };
  }, [isBehind, stays]);
}
