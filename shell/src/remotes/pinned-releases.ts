import { call, replaceResult, request, useCall } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import type { LiveRemote } from '@brandwright/contracts';
import { createStore } from '@brandwright/ui';
import { useEffect, useRef } from 'react';

interface Pins {
  /** Null until they are first read. */
  remotes: LiveRemote[] | null;
  /** False while they are being read. */
  isCurrent: boolean;
  error: string | null;
}

/** The releases that this tab runs. They are read once a user, so a promotion never changes code under someone's hands. */
export const pins = createStore<Pins>({ remotes: null, isCurrent: false, error: null });

/** Whether the server has been upgraded under this tab, whose shell may not be able to run what is live now. */
function isForAnotherShell([live]: LiveRemote[]): boolean {
  const pinned = pins.get().remotes?.[0];
  return Boolean(pinned && live && pinned.shell !== live.shell);
}

/** Pins what is live for whoever is signed in. Call it only while no remote's page is shown. */
export async function pinReleases(): Promise<void> {
  const reading = { ...pins.get(), isCurrent: false, error: null };
  pins.set(() => reading);
  const result = await call('GET /v1/remotes');
  if (pins.get() !== reading) return;
  if (result.status === 'error') pins.set(() => ({ ...reading, error: result.message }));
  else if (isForAnotherShell(result.data)) window.location.reload();
  else pins.set(() => ({ remotes: result.data, isCurrent: true, error: null }));
}

/** Pins afresh when the user changes, since another firm may have other releases. */
export function usePinsOfUser(): void {
  const { initialized, user } = useAuth();
  const userId = user?.id ?? null;
  const pinnedFor = useRef<string | null>(undefined);
  useEffect(() => {
    if (!initialized) return;
    // The first reading began with the page, and so was already this user's.
    if (pinnedFor.current !== undefined && pinnedFor.current !== userId) void pinReleases();
    pinnedFor.current = userId;
  }, [initialized, userId]);
}

/** Moves one remote to the release that is live now, and gives it. With none, the remote leaves this tab. */
export async function repin(pin: LiveRemote): Promise<LiveRemote | undefined> {
  const live = await request('GET /v1/remotes');
  replaceResult('GET /v1/remotes', {}, () => live);
  if (isForAnotherShell(live)) return pin;
  const now = live.find(({ name }) => name === pin.name);
  pins.set((current) => ({
    ...current,
    remotes: current.remotes?.flatMap((other) => (other.name === pin.name ? (now ?? []) : other)) ?? null,
  }));
  return now;
}

/** What a new tab would pin. */
export function useLiveRemotes(): LiveRemote[] | undefined {
  return useCall('GET /v1/remotes', {}, { poll: 30_000 }).data;
}
