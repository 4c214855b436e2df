import type { Brief } from '@brandwright/contracts';
import { clientsIn } from '../symbols/mentions';
import { settingsAt } from '../symbols/places';
import { SYMBOL_FAMILIES } from '../symbols/registry';
import type { Setting } from '../symbols/symbol-family';

/** The artwork families that show each kind of country. One that is in no list belongs anywhere. */
const SCENERY: Record<Setting, string[]> = {
  mountains: ['ridges', 'forest', 'lakeside'],
  coast: ['seascape', 'sails', 'headland'],
  lakes: ['lakeside', 'sails', 'grasses'],
  woods: ['forest', 'lakeside', 'hills'],
  farmland: ['fields', 'farmstead', 'hills', 'grasses'],
  desert: ['mesas', 'dunes'],
  garden: ['grasses', 'hills'],
  city: ['city'],
  sky: ['clouds'],
};

function sceneryOf(symbol: string | undefined): string[] {
  const { setting, hints = '' } = SYMBOL_FAMILIES.find(({ key }) => key === symbol) ?? {};
  return [...(hints.split(' ').includes('pilot') ? ['contrail'] : []), ...(setting ? SCENERY[setting] : [])];
}

export function isScenery(family: string): boolean {
  return Object.values(SCENERY).some((families) => families.includes(family));
}

/** How much each artwork family belongs to the firm: by its symbol first, then by its clients and its place. */
export function surroundingsOf(brief: Brief, symbol?: string): Map<string, number> {
  const sources: [weight: number, families: string[]][] = [
    [1.2, sceneryOf(symbol)],
    [0.5, clientsIn(brief).flatMap(({ key }) => sceneryOf(key))],
    [0.2, settingsAt(brief.about.address).flatMap((setting) => SCENERY[setting])],
  ];
  const weights = new Map<string, number>();
  for (const [weight, families] of sources) {
    for (const family of new Set(families)) weights.set(family, (weights.get(family) ?? 0) + weight);
  }
  return weights;
}
