import { lazyPart } from '@brandwright/ui';

export const Invitation = lazyPart(async () => (await import('./invitation')).Invitation, { quiet: true });
export const ShortWay = lazyPart(async () => (await import('./short-way')).ShortWay, { quiet: true });
export const Prefill = lazyPart(async () => (await import('./prefill')).Prefill);
