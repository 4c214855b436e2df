import type { Draft, Drafts } from './answer-backend';

/** One draft a tab, so that a tab whose work is saved does not clear that of one which is offline. */
export function createDeviceDrafts(brandId: string, userId: string): Drafts {
  const prefix = `brandwright:draft:${userId}:${brandId}:`;
  const tab = crypto.getRandomValues(new Uint32Array(2)).join('-');
  let adoptedKeys: string[] = [];
  return {
    tab,
    adopt() {
      try {
        adoptedKeys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
        return adoptedKeys.flatMap((key) => (JSON.parse(localStorage.getItem(key) ?? 'null') as Draft | null) ?? []);
      } catch {
        return [];
      }
    },
    write(draft) {
      try {
        if (draft) localStorage.setItem(prefix + tab, JSON.stringify(draft));
        else localStorage.removeItem(prefix + tab);
        adoptedKeys.splice(0).forEach((key) => localStorage.removeItem(key));
      } catch {
        // Storage can be full or switched off. The answers still go to the server.
      }
    },
  };
}
