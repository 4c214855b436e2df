import { Clipper, EndType, FillRule, JoinType, type Paths64 } from 'clipper2-ts';
import { flatten, type Outline } from './outline';
import { polygon } from './shapes';

// Cuts are made on fine polygons with integer coordinates: unlike cutting curves, that is quick and never fails on a
// tangent. Shapes are drawn about 100 units across, so a facet strays by a 3,000th of their size at most.
// `restoreCurves` turns the facets into curves again when a logo is written.
const GRID = 200;
const TOLERANCE = 0.02;
const MITER_LIMIT = 6;

export type Corners = 'round' | 'sharp';

const ENDS = { round: EndType.Round, sharp: EndType.Butt, square: EndType.Square };

function toPaths(outline: Outline): Paths64 {
  return outline.map((contour) =>
    flatten(contour, TOLERANCE).map(([x, y]) => ({ x: Math.round(x * GRID), y: Math.round(y * GRID) })),
  );
}

/** The result is as coarse as the coarsest of the outlines that it was cut from. */
function toOutline(paths: Paths64, sources: Outline[]): Outline {
  const grain = sources.flat().reduce((coarsest, contour) => Math.max(coarsest, contour.grain ?? 0), TOLERANCE);
  return Clipper.simplifyPaths(paths, (TOLERANCE * GRID) / 2)
    .flatMap((path) => polygon(path.map(({ x, y }) => [x / GRID, y / GRID])))
    .map((contour) => ({ ...contour, grain }));
}

/** Each outline is resolved alone, since the windings of a mirrored one would cancel those of the others. */
function merged(outlines: Outline[]): Paths64 {
  return outlines.reduce<Paths64>((sum, outline) => Clipper.union(sum, toPaths(outline), FillRule.NonZero), []);
}

function inflate(paths: Paths64, distance: number, corners: Corners, end: EndType): Paths64 {
  const join = corners === 'round' ? JoinType.Round : JoinType.Miter;
  return Clipper.inflatePaths(paths, distance * GRID, join, end, MITER_LIMIT, TOLERANCE * GRID);
}

export function unite(...outlines: Outline[]): Outline {
  return toOutline(merged(outlines), outlines);
}

/** Cuts real holes, so that the ground shows through in any coloring. */
export function subtract(outline: Outline, ...holes: Outline[]): Outline {
  return toOutline(
    holes.reduce((rest, hole) => Clipper.difference(rest, toPaths(hole), FillRule.NonZero), toPaths(outline)),
    [outline, ...holes],
  );
}

export function intersect(outline: Outline, window: Outline): Outline {
  return toOutline(Clipper.intersect(toPaths(outline), toPaths(window), FillRule.NonZero), [outline, window]);
}

/** Moves every edge outward, or inward by a negative distance. */
export function grow(outline: Outline, distance: number, corners: Corners = 'round'): Outline {
  return toOutline(inflate(merged([outline]), distance, corners, EndType.Polygon), [outline]);
}

/** Rounds outer corners, and removes any part thinner than twice the radius. */
export function soften(outline: Outline, radius: number): Outline {
  return grow(grow(outline, -radius, 'sharp'), radius);
}

/** The area that a pen of the given width covers along open lines. */
export function stroke(lines: Outline, width: number, pen: keyof typeof ENDS = 'sharp'): Outline {
  return toOutline(inflate(toPaths(lines), width / 2, pen === 'round' ? 'round' : 'sharp', ENDS[pen]), [lines]);
}

/** The area of the result of a cut, in which holes count as negative. */
export function areaOf(outline: Outline): number {
  return Clipper.areaPaths(toPaths(outline)) / GRID ** 2;
}
