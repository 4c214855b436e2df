import { best } from '../lists';
import { inRing, readCurves, readFacets, turnBetween, type Vertex } from './vertices';
import { fitCubic, lengthOf, minus } from './fit-cubic';
import { between, type Contour, type Outline, type Point, type Segment } from './outline';

/** How many grains a curve may pass from the polygon. */
const TOLERANCE = 2;
/** One cubic draws a little over a quarter turn well. In radians. */
const WIDEST_TURN = 2.2;

const direction = (angle: number): Point => [Math.cos(angle), Math.sin(angle)];
/** 0 where a curve runs level or upright, which is where a designer puts its nodes. */
const slant = ({ leaving }: Vertex): number => Math.abs(Math.sin(leaving * 2));

/** One line or curve from the first vertex of a run to its last, if one is near enough. */
function oneSegment(run: Vertex[], tolerance: number): Segment | null {
  const [first, last] = [inRing(run, 0), inRing(run, -1)];
  if (run.length === 2 && first.isJoint && last.isJoint) return [last.point];
  const steps = run.slice(1).map((to, index) => {
    const from = inRing(run, index);
    const turn = turnBetween(from.leaving, to.arriving);
    // The middle of a facet lies inside its curve.
    const [middle, [across, down]] = [between(from.point, to.point, 0.5), minus(to.point, from.point)];
    const bulge = Math.sign(turn) * Math.min(Math.abs(turn) / 8, tolerance / TOLERANCE / lengthOf([across, down]));
    return { turn, points: [[middle[0] + down * bulge, middle[1] - across * bulge], to.point] as Point[] };
  });
  const points = steps.flatMap((step) => step.points).slice(0, -1);
  const [across, down] = minus(last.point, first.point);
  const offChord = ([x, y]: Point): number => Math.abs((x - first.point[0]) * down - (y - first.point[1]) * across);
  const turning = steps.reduce((sum, { turn }) => sum + Math.abs(turn), 0);
  const isFlat = points.every((point) => offChord(point) < (tolerance / 2) * lengthOf([across, down]));
  if (isFlat && turning < 0.1) return [last.point];
  if (turning > WIDEST_TURN) return null;
  const ends = {
    from: first.point,
    leaving: direction(first.leaving),
    to: last.point,
    returning: direction(last.arriving + Math.PI),
  };
  return fitCubic(ends, points, tolerance);
}

/** A smooth run as few segments. It is parted near its middle, at an extreme if one lies there. */
function fitRun(run: Vertex[], tolerance: number): Segment[] {
  const whole = oneSegment(run, tolerance);
  if (whole || run.length === 2) return [whole ?? [inRing(run, -1).point]];
  const inner = run.slice(1, -1).map((vertex, index) => ({ vertex, at: index + 1 }));
  const { at } = best(inner, ({ vertex, at: index }) => {
    const isExtreme = slant(vertex) < 0.3 && [-1, 1].every((step) => slant(vertex) <= slant(inRing(run, index + step)));
    return (isExtreme ? 0.36 : 0) - Math.abs(index / (run.length - 1) - 0.5);
  });
  return [...fitRun(run.slice(0, at + 1), tolerance), ...fitRun(run.slice(at), tolerance)];
}

function fitRing(ring: Vertex[], tolerance: number): Contour {
  const opening = ring.indexOf(best(ring, (vertex) => (vertex.isJoint ? 1 : -slant(vertex))));
  const path = [...ring.slice(opening), ...ring.slice(0, opening + 1)];
  const fitted: Segment[] = [];
  let from = 0;
  for (const [index, { isJoint }] of path.entries()) {
    if (index === 0 || !(isJoint || index === ring.length)) continue;
    fitted.push(...fitRun(path.slice(from, index + 1), tolerance));
    from = index;
  }
  // Closing a contour draws its last line.
  return { start: inRing(path, 0).point, segments: fitted.at(-1)?.length === 1 ? fitted.slice(0, -1) : fitted };
}

/** Turns the fine polygons that cuts leave into lines and curves with few nodes. Other contours stay as they are. */
export function restoreCurves(outline: Outline): Outline {
  return outline.map((contour) => {
    const { start, segments, grain } = contour;
    if (!grain || segments.some(({ length }) => length > 1)) return contour;
    const ring = readFacets([start, ...segments.flat()], grain);
    return ring.length < 4 ? contour : fitRing(ring, grain * TOLERANCE);
  });
}

/** Joins the many small curves of a font's letter into few, keeping its corners and straight lines exactly. */
export function joinCurves(outline: Outline, tolerance: number): Outline {
  return outline.map((contour) => {
    const ring = readCurves(contour);
    return ring.length < 4 ? contour : fitRing(ring, tolerance);
  });
}
