import { call } from '@brandwright/api-client';
import type { LiveRemote, LoadFailureCause } from '@brandwright/contracts';
import type { RemoteDefinition } from '@brandwright/remote-sdk';
import { createStore, leave, useStore } from '@brandwright/ui';
import { useEffect } from 'react';
import { importRelease } from './import-release';
import { repin } from './pinned-releases';

const LOAD_TIMEOUT = 10_000;

export type RemoteState =
  { status: 'loading' | 'failed' | 'timed-out' } | { status: 'ready'; release: string; definition: RemoteDefinition };

const states = createStore<Partial<Record<string, RemoteState>>>({});
/** How many places show something of each remote. */
const slots = new Map<string, number>();

/** For the Releases page, and for the server to roll back a release that keeps failing. */
export function reportFailure({ name, release }: LiveRemote, cause: LoadFailureCause, error: unknown): void {
  const message = String(error).slice(0, 300);
  void call('POST /v1/remotes/:name/failures', { params: { name }, body: { release, cause, message } });
}

async function load(pin: LiveRemote, isRetry: boolean): Promise<void> {
  const { name } = pin;
  let own: RemoteState | undefined = { status: 'loading' };
  states.set((all) => ({ ...all, [name]: own }));

  // A load that ends late is still shown, unless a retry has taken its place.
  const isLatest = (): boolean => states.get()[name] === own;
  const advance = (next?: RemoteState): void => {
    if (!isLatest()) return;
    own = next;
    states.set((all) => ({ ...all, [name]: next }));
  };
  // Unset while a retry asks what is live: a failure to learn that is no release's.
  let loading: LiveRemote | undefined;
  const fail = (cause: 'failed' | 'timed-out', error: unknown): void => {
    if (loading && isLatest() && own?.status === 'loading') reportFailure(loading, cause, error);
    advance({ status: cause });
  };

  const timer = setTimeout(() => fail('timed-out', `No answer within ${LOAD_TIMEOUT / 1000} seconds`), LOAD_TIMEOUT);
  try {
    loading = isRetry ? await repin(pin) : pin;
    if (!isLatest()) return;
    advance(loading && { status: 'ready', release: loading.release, definition: await importRelease(loading) });
  } catch (error) {
    console.error(`Could not load ${name}.`, error);
    fail('failed', error);
  } finally {
    clearTimeout(timer);
  }
}

const isOutdated = (state: RemoteState | undefined, pin: LiveRemote): boolean =>
  state?.status === 'ready' && state.release !== pin.release;

/** Loads a release unless it is loaded or loading. After a failure, that is the one that is live now. */
export function ensureRemote(pin: LiveRemote): void {
  const state = states.get()[pin.name];
  if (!state || isOutdated(state, pin)) void load(pin, false);
  else if (state.status === 'failed' || state.status === 'timed-out') void load(pin, true);
}

/** Loads a remote afresh, from the release that is live now. */
export function retryRemote(pin: LiveRemote): void {
  const retry = (): void => void load(pin, true);
  // The page under a modal that crashed starts afresh too, if it is the same remote's.
  if (states.get()[pin.name]?.status === 'ready' && (slots.get(pin.name) ?? 0) > 1) leave(retry);
  else retry();
}

export function useRemote(pin: LiveRemote): RemoteState {
  const state = useStore(states)[pin.name];
  const outdated = isOutdated(state, pin);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- A retry pins anew, which must not cause another.
  useEffect(() => ensureRemote(pin), [pin.name, outdated]);
  useEffect(() => {
    const count = (change: number): void => void slots.set(pin.name, (slots.get(pin.name) ?? 0) + change);
    count(1);
    return () => count(-1);
  }, [pin.name]);
  return state && !outdated ? state : { status: 'loading' };
}
