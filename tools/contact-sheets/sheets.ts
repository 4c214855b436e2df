import { LOGO_LAYOUTS } from '@brandwright/contracts';
import { boardSheet } from './board-sheet';
import { artworkSheet, paletteSheet, patternSheet, symbolSheet } from './catalogue-sheets';
import type { Sheet } from './grid';
import { layoutSheet, overviewSheet } from './logo-sheets';

export const SHEETS: Record<string, (seed: string) => Sheet> = {
  ...Object.fromEntries(LOGO_LAYOUTS.map((layout) => [layout, (seed: string) => layoutSheet(layout, seed)])),
  overview: overviewSheet,
  boards: boardSheet,
  symbols: symbolSheet,
  palettes: paletteSheet,
  patterns: patternSheet,
  artwork: artworkSheet,
};
