import { boundsOf, type Bounds } from './bounds';
import { flatten, move, type Outline } from './outline';

export interface Layer {
  outline: Outline;
  role: 'main' | 'accent';
  /** The group of a logo's file that holds it. Unset, it is a rule, a frame or the like. */
  part?: 'symbol' | 'initials' | 'name' | 'descriptor' | 'badge';
}

/** A drawing in two inks that have no colors yet. Inks never overlap, so it also reads in one. */
export type Figure = Layer[];

export function main(...outlines: Outline[]): Figure {
  return outlines.map((outline) => ({ outline, role: 'main' }));
}

export function accent(...outlines: Outline[]): Figure {
  return outlines.map((outline) => ({ outline, role: 'accent' }));
}

/** The figure as one part of a logo. */
export function named(part: Layer['part'], figure: Figure): Figure {
  return figure.map((layer) => ({ ...layer, part }));
}

export function inkOf(figure: Figure): Outline {
  return figure.flatMap(({ outline }) => outline);
}

export function measure(figure: Figure): Bounds {
  return boundsOf(inkOf(figure));
}

/** Scales about the origin, then moves. */
export function place(figure: Figure, right: number, down: number, scale = 1): Figure {
  return figure.map((layer) => ({ ...layer, outline: move(layer.outline, right, down, scale) }));
}

/** Centers the ink on the origin, as large as fits the box. */
export function fit(figure: Figure, width: number, height = width): Figure {
  const box = measure(figure);
  const scale = Math.min(width / box.width, height / box.height);
  return place(figure, -box.centerX * scale, -box.centerY * scale, scale);
}

/** Centers a figure on the origin, as large as keeps all its ink within the radius. */
export function inscribe(figure: Figure, radius: number): Figure {
  const centered = fit(figure, 100);
  const points = inkOf(centered).flatMap((contour) => flatten(contour, 0.2));
  const reach = points.reduce((furthest, [x, y]) => Math.max(furthest, Math.hypot(x, y)), 0);
  return place(centered, 0, 0, radius / reach);
}

/** Puts `lower` under `upper`, centered on it. */
export function above(upper: Figure, lower: Figure, gap: number): Figure {
  const [first, second] = [measure(upper), measure(lower)];
  return [...upper, ...place(lower, first.centerX - second.centerX, first.bottom + gap - second.top)];
}

/** Puts `right` after `left`, level with its middle. */
export function beside(left: Figure, right: Figure, gap: number): Figure {
  const [first, second] = [measure(left), measure(right)];
  return [...left, ...place(right, first.right + gap - second.left, first.centerY - second.centerY)];
}

/** Puts `right` after `left` without moving it up or down, as letters on one baseline. */
export function follow(left: Figure, right: Figure, gap: number): Figure {
  return [...left, ...place(right, measure(left).right + gap - measure(right).left, 0)];
}
