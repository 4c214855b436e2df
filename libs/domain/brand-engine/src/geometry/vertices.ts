import { times } from '../lists';
import { lengthOf, minus } from './fit-cubic';
import { pointOn, type Contour, type Point } from './outline';

/** No curve is flattened into turns as sharp as this, in radians. */
const SHARPEST_FACET = 0.95;
/** How many grains a facet may seem to stray from its curve. Flattening and thinning each add some. */
const SLACK = 2;
/** A font's whole-number coordinates leave kinks of up to this angle in curves that are meant to be smooth. */
const KINK = 0.06;
const SAMPLES = 6;

/** A polygon's vertex, read as a point of the curves that the polygon was flattened from. Angles are in radians. */
export interface Vertex {
  point: Point;
  /** The direction in which the curve reaches it, and that in which it goes on. They differ only at a corner. */
  arriving: number;
  leaving: number;
  /** A corner, or the place where a straight line or a gentle curve meets a tight one. */
  isJoint: boolean;
}

/** The item at an index of a ring. */
export function inRing<Item>(ring: readonly Item[], index: number): Item {
  return ring[(index + ring.length) % ring.length] as Item;
}

/** The shorter way round from one direction to another. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** Tells corners from facets: a chord of length L that turns by θ lies Lθ/8 from its arc, and a facet within the grain. */
export function readFacets(polygon: Point[], grain: number): Vertex[] {
  const points = polygon.filter((point, index) => lengthOf(minus(point, inRing(polygon, index + 1))) > 0);
  const edges = points.map((point, index) => {
    const vector = minus(inRing(points, index + 1), point);
    return { length: lengthOf(vector), heading: Math.atan2(vector[1], vector[0]) };
  });
  const bends = edges.map((after, index) => {
    const before = inRing(edges, index - 1);
    const turn = turnBetween(before.heading, after.heading);
    const grains = (length: number): number => (length * Math.abs(turn)) / 8 / grain;
    const [shorter, longer] = [Math.min(before.length, after.length), Math.max(before.length, after.length)];
    // Where a curve has been cut, its last facet may be of any length.
    const isCorner = Math.abs(turn) > SHARPEST_FACET || grains(shorter) > SLACK;
    const isJoint = isCorner || grains(longer) > (longer > shorter * 2.5 ? 1.3 : SLACK * 1.25);
    return { before, after, turn, isCorner, isJoint, curvature: (2 * turn) / (before.length + after.length) };
  });

  return bends.map(({ before, after, turn, isCorner, isJoint }, index) => {
    const point = inRing(points, index);
    if (!isJoint) {
      // The longer facet bows the more, but never by more than its grain.
      const [longer, sign] = before.length > after.length ? [before, 1] : [after, -1];
      const share = Math.abs(turn) * (longer.length / (before.length + after.length));
      const bow = Math.max(Math.abs(turn) / 2, Math.min(share, (grain * 4) / longer.length));
      const heading = longer.heading + sign * Math.sign(turn) * bow;
      return { point, arriving: heading, leaving: heading, isJoint };
    }
    // Each side's curve is continued up to the joint. An edge between two joints is straight.
    const bow = (length: number, neighbor: number): number => {
      const far = inRing(bends, neighbor);
      return far.isJoint ? 0 : (far.curvature * length) / 2;
    };
    const arriving = before.heading + bow(before.length, index - 1);
    const leaving = after.heading - bow(after.length, index + 1);
    const isSmooth = !isCorner && Math.abs(turnBetween(arriving, leaving)) < Math.max(0.05, Math.abs(turn) * 0.6);
    const shared = before.length > after.length ? arriving : leaving;
    return isSmooth ? { point, arriving: shared, leaving: shared, isJoint } : { point, arriving, leaving, isJoint };
  });
}

/** Points along a closed contour of lines and curves. */
export function readCurves({ start, segments }: Contour): Vertex[] {
  const pieces = [...segments, [start]]
    .map((segment, index) => ({ from: segments[index - 1]?.at(-1) ?? start, segment }))
    .filter(({ from, segment }) => segment.some((point) => lengthOf(minus(point, from)) > 0));
  const heading = ({ from, segment }: (typeof pieces)[number], progress: number): number => {
    const [before, after] = [Math.max(0, progress - 1e-4), Math.min(1, progress + 1e-4)];
    const [across, down] = minus(pointOn(from, segment, after), pointOn(from, segment, before));
    return Math.atan2(down, across);
  };
  return pieces.flatMap((piece, index) => {
    const { from, segment } = piece;
    const previous = inRing(pieces, index - 1);
    const [arriving, leaving] = [heading(previous, 1), heading(piece, 0)];
    const isJoint =
      Math.min(segment.length, previous.segment.length) === 1 || Math.abs(turnBetween(arriving, leaving)) > KINK;
    const inner = times(segment.length > 1 ? SAMPLES - 1 : 0, (step) => {
      const progress = (step + 1) / SAMPLES;
      const angle = heading(piece, progress);
      return { point: pointOn(from, segment, progress), arriving: angle, leaving: angle, isJoint: false };
    });
    return [{ point: from, arriving: isJoint ? arriving : leaving, leaving, isJoint }, ...inner];
  });
}
