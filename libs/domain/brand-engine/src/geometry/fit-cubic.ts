import { pointOn, type Point, type Segment } from './outline';

const REFINEMENTS = 8;
const STEP = 1e-4;

export const minus = (to: Point, from: Point): Point => [to[0] - from[0], to[1] - from[1]];
export const dot = (one: Point, other: Point): number => one[0] * other[0] + one[1] * other[1];
export const lengthOf = (vector: Point): number => Math.sqrt(dot(vector, vector));
const along = (from: Point, direction: Point, distance: number): Point => [
  from[0] + direction[0] * distance,
  from[1] + direction[1] * distance,
];

/** A point that a curve should pass, and how far along the curve it is thought to lie. */
interface Sample {
  point: Point;
  progress: number;
}

/** The ends of a curve, each with the unit direction in which its handle points. */
export interface Ends {
  from: Point;
  leaving: Point;
  to: Point;
  returning: Point;
}

/** The handle lengths by least squares, as in Schneider's method. */
function solve({ from, leaving, to, returning }: Ends, samples: Sample[], length: number): Segment {
  let [first, mixed, second, firstGoal, secondGoal] = [0, 0, 0, 0, 0];
  const [chord, cosine] = [minus(to, from), dot(leaving, returning)];
  for (const { point, progress } of samples) {
    const [early, late] = [3 * progress * (1 - progress) ** 2, 3 * progress ** 2 * (1 - progress)];
    const miss = minus(point, along(from, chord, late + progress ** 3));
    first += early * early;
    mixed += early * late * cosine;
    second += late * late;
    firstGoal += early * dot(leaving, miss);
    secondGoal += late * dot(returning, miss);
  }
  const determinant = first * second - mixed * mixed;
  const out = (firstGoal * second - secondGoal * mixed) / determinant;
  const back = (secondGoal * first - firstGoal * mixed) / determinant;
  // A handle that points backward or overshoots would make a loop between the samples.
  const isSound = Math.min(out, back) > length / 20 && out + back < length * 1.2;
  return [along(from, leaving, isSound ? out : length / 3), along(to, returning, isSound ? back : length / 3), to];
}

/** One cubic between the ends that passes all the points within the tolerance, if there is one. */
export function fitCubic(ends: Ends, points: Point[], tolerance: number): Segment | null {
  let [length, last] = [0, ends.from];
  const samples = points.map((point) => {
    length += lengthOf(minus(point, last));
    last = point;
    return { point, progress: length };
  });
  length += lengthOf(minus(ends.to, last));
  for (const sample of samples) sample.progress /= length;

  for (let round = 0; round < REFINEMENTS; round += 1) {
    const curve = solve(ends, samples, length);
    let worst = 0;
    for (const sample of samples) {
      const reached = pointOn(ends.from, curve, sample.progress);
      const heading = minus(pointOn(ends.from, curve, sample.progress + STEP), reached);
      const slip = (STEP * dot(minus(sample.point, reached), heading)) / dot(heading, heading);
      sample.progress = Math.min(1, Math.max(0, sample.progress + slip));
      worst = Math.max(worst, lengthOf(minus(sample.point, pointOn(ends.from, curve, sample.progress))));
    }
    if (worst <= tolerance) return curve;
    if (worst > tolerance * 12) break;
  }
  return null;
}
