import type { Style } from '@brandwright/contracts';
import type { Figure } from '../geometry/figure';
import { move, type Outline, type Point } from '../geometry/outline';
import { trace } from '../geometry/trace';
import type { Size } from '../svg/markup';

/** One repeat of a pattern. It may overhang its tile by up to a tile, since its neighbors are drawn too. */
export interface Motif extends Size {
  /** From 1 to 19, or 20 for the firm's own. Boards store it, so it never changes. */
  key: number;
  name: string;
  style: Style;
  lines?: Figure;
  shapes?: Figure;
}

/** The outline at a tile's corner and at its center, as bricks are laid. */
export function staggered(outline: Outline, [x, y]: Point): Outline {
  return [...outline, ...move(outline, x, y)];
}

/** The upper half of a circle around the origin. */
export function dome(radius: number): Outline {
  return move(trace('M-1 0 C-1 -.5523 -.5523 -1 0 -1 C.5523 -1 1 -.5523 1 0'), 0, 0, radius);
}
