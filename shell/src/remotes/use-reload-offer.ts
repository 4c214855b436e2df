import type { LiveRemote } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { hasUnsavedWork, settleWork, useStore } from '@brandwright/ui';
import { useEffect } from 'react';
import { pins, useLiveRemotes } from './pinned-releases';

const KEY = 'new-release';

const codeOf = (remotes: LiveRemote[]): string =>
  remotes
    .map(({ shell, entry }) => shell + entry)
    .sort()
    .join();

export function reloadOnceSaved(): void {
  void settleWork().then((isSettled) => isSettled && window.location.reload());
}

/** Offers a reload when a remote has moved on from this tab's release, but never while work is unsaved. */
export function useReloadOffer(): void {
  const { remotes, isCurrent } = useStore(pins);
  const live = useLiveRemotes();
  const isBehind = Boolean(isCurrent && remotes && live && codeOf(remotes) !== codeOf(live));

  useEffect(() => {
    if (!isBehind) return;
    const timer = setInterval(() => {
      if (hasUnsavedWork()) return;
      clearInterval(timer);
      toast.info('A new version is ready.', {
        key: KEY,
        noRemove: true,
        action: { label: 'Reload', onSelect: reloadOnceSaved },
      });
    }, 500);
    return () => {
      clearInterval(timer);
      toast.dismiss(KEY);
    };
  }, [isBehind]);
}
