/** x runs right and y runs down, as in SVG. */
export type Point = readonly [x: number, y: number];

/** Control points, then the end point: one point is a line, two a quadratic curve and three a cubic. */
export type Segment = readonly Point[];

export interface Contour {
  start: Point;
  segments: Segment[];
  /** Set on a polygon that a cut has left: how far its facets may stray from the curves that they stand for. */
  grain?: number;
}

/** Contours that are filled together by the non-zero rule. */
export type Outline = Contour[];

/** `scale` says by how much the change enlarges the outline. */
export function mapPoints(outline: Outline, change: (point: Point) => Point, scale = 1): Outline {
  return outline.map(({ start, segments, grain }) => ({
    start: change(start),
    segments: segments.map((segment) => segment.map(change)),
    grain: grain && grain * Math.abs(scale),
  }));
}

/** Scales about the origin, then moves. */
export function move(outline: Outline, right: number, down: number, scale = 1): Outline {
  return mapPoints(outline, (point) => [point[0] * scale + right, point[1] * scale + down], scale);
}

/** Turns clockwise about the origin. */
export function rotate(outline: Outline, degrees: number): Outline {
  const [sine, minusCosine] = polar(1, degrees);
  return mapPoints(outline, ([x, y]) => [-x * minusCosine - y * sine, x * sine - y * minusCosine]);
}

/** Reflects left to right about the origin. */
export function mirror(outline: Outline): Outline {
  return mapPoints(outline, ([x, y]) => [-x, y]);
}

/** A point as on a clock face: 0 degrees is straight up from the origin. */
export function polar(radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

export function between(from: Point, to: Point, progress: number): Point {
  return [from[0] + (to[0] - from[0]) * progress, from[1] + (to[1] - from[1]) * progress];
}

/** A point on the segment that leaves `from`. */
export function pointOn(from: Point, segment: Segment, progress: number): Point {
  // Written out and indexed, since every cut and every fitted curve calls this for each of its points.
  const first = segment[0] ?? from;
  const second = segment[1];
  if (!second) return between(from, first, progress);
  const third = segment[2] ?? second;
  const rest = 1 - progress;
  const isCubic = segment.length > 2;
  const start = isCubic ? rest * rest * rest : rest * rest;
  const early = (isCubic ? 3 * rest : 2) * rest * progress;
  const late = isCubic ? 3 * rest * progress * progress : 0;
  const end = 1 - start - early - late;
  return [
    start * from[0] + early * first[0] + late * second[0] + end * third[0],
    start * from[1] + early * first[1] + late * second[1] + end * third[1],
  ];
}

/** The contour as straight lines that stray from it by about `tolerance` at most. */
export function flatten({ start, segments }: Contour, tolerance: number): Point[] {
  const points = [start];
  let from = start;
  for (const segment of segments) {
    const end = segment.at(-1) ?? from;
    const chord = between(from, end, 0.5);
    const bulge = Math.max(...segment.slice(0, -1).map(([x, y]) => Math.hypot(x - chord[0], y - chord[1])), 0);
    const steps = Math.max(1, Math.ceil(Math.sqrt(bulge / (2 * tolerance))));
    for (let step = 1; step <= steps; step += 1) points.push(pointOn(from, segment, step / steps));
    from = end;
  }
  return points;
}
