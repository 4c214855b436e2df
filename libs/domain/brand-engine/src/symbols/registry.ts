import { byKey } from '../lists';
import { drawSubject } from './draw-symbol';
import * as abstract from './families/abstract';
import * as aloft from './families/aloft';
import * as beasts from './families/beasts';
import * as birds from './families/birds';
import * as buildings from './families/buildings';
import * as callings from './families/callings';
import * as flowers from './families/flowers';
import * as harvest from './families/harvest';
import * as highlands from './families/highlands';
import * as homestead from './families/homestead';
import * as keepsakes from './families/keepsakes';
import * as leaves from './families/leaves';
import * as ornament from './families/ornament';
import * as professions from './families/professions';
import * as sea from './families/sea';
import * as sky from './families/sky';
import * as smallCreatures from './families/small-creatures';
import * as tokens from './families/tokens';
import * as trees from './families/trees';
import * as waterBirds from './families/water-birds';
import * as waters from './families/waters';
import type { Subject, SymbolFamily } from './symbol-family';

const GROUPS: Record<string, Subject>[] = [
  abstract,
  aloft,
  beasts,
  birds,
  buildings,
  callings,
  flowers,
  harvest,
  highlands,
  homestead,
  keepsakes,
  leaves,
  ornament,
  professions,
  sea,
  sky,
  smallCreatures,
  tokens,
  trees,
  waterBirds,
  waters,
];

export const SYMBOL_FAMILIES: readonly SymbolFamily[] = GROUPS.flatMap((group) => Object.values(group))
  .map((subject): SymbolFamily => ({
    ...subject,
    label: subject.key.charAt(0).toUpperCase() + subject.key.slice(1).replaceAll('-', ' '),
    draw: (random, style) => drawSubject(subject, random, style),
  }))
  .sort((first, second) => (first.key < second.key ? -1 : 1));

export function findSymbol(key: string): SymbolFamily {
  return byKey(SYMBOL_FAMILIES, key);
}
