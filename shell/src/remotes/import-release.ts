import type { LiveRemote } from '@brandwright/contracts';
import type { RemoteDefinition } from '@brandwright/remote-sdk';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';

/** The folder of the release that each remote was last loaded from. */
const folders = new Map<string, string>();

/**
 * Every release of a remote numbers its chunks alike, and would take an earlier one's for its own: those that it finds
 * in the remote's global list, and those whose script or style sheet is in the page.
 */
function forget(name: string, folder: string): void {
  Reflect.deleteProperty(globalThis, `${name}/chunks`);
  Reflect.deleteProperty(globalThis, name);
  // A script that is only removed would still run when it arrives.
  const elsewhere = new Document();
  for (const element of document.querySelectorAll(`script[src*="${folder}"], link[href*="${folder}"]`)) {
    elsewhere.adoptNode(element);
  }
}

/** Runs a release's code afresh, with nothing left of an earlier load of the same remote. */
export async function importRelease({ name, entry }: LiveRemote): Promise<RemoteDefinition> {
  const earlier = folders.get(name);
  if (earlier) forget(name, earlier);
  folders.set(name, entry.replace(/[^/]+$/, ''));
  // The runtime remembers a load, even a failed one, until the remote is registered anew.
  registerRemotes([{ name, entry }], { force: earlier !== undefined });
  const loaded = await loadRemote<{ default?: RemoteDefinition }>(`${name}/remote`);
  if (!loaded?.default?.routes) throw new Error(`${name} does not export a remote definition.`);
  return loaded.default;
}
