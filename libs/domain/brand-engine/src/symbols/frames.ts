import type { Style } from '@brandwright/contracts';
import { grow, subtract } from '../geometry/cut';
import { fit, inkOf, place, type Figure } from '../geometry/figure';
import { flatten, mapPoints, polar, rotate, type Outline, type Point } from '../geometry/outline';
import { archway, hollow, polygon, rectangle } from '../geometry/shapes';
import { trace } from '../geometry/trace';
import { best, times } from '../lists';
import type { Random } from '../random';
import { DISC } from './pen';

/** A convex shape about 100 units high, wound clockwise, and `half` units to each side where it can be any width. */
type Frame = (half: number, random: Random) => Outline;

const disc: Frame = () => DISC;
const oval: Frame = (half) => mapPoints(DISC, ([x, y]) => [(x * Math.min(half, 45)) / 50, y * 1.1]);
const arch: Frame = (half) => archway(half * 2, -54, 48);
const capsule: Frame = (half) => rectangle(4 - half, -56, half * 2 - 8, 112, half - 4);
const bowl: Frame = (half) => rectangle(-half, -50, half * 2, 102, [4, 4, half, half]);
const hexagon: Frame = (_, random) =>
  rotate(polygon(times(6, (index) => polar(55, index * 60))), random.pick([0, 0, 30]));
const lancet: Frame = (half) =>
  trace(
    `M0 -58 C${half * 0.6} -46 ${half} -28 ${half} 2 L${half} 48 ${-half} 48 ${-half} 2 C${-half} -28 ${-half * 0.6} -46 0 -58`,
  );
const pennant: Frame = (half, random) => {
  const foot = random.between(26, 38);
  return trace(`M${-half} -50 L${half} -50 ${half} ${foot} 0 56 ${-half} ${foot}`);
};
const shield: Frame = (half, random) => {
  const top = random.pick([-42, -46, -52]);
  return trace(
    `M0 -52 L${half} ${top} ${half} 4 C${half} 30 24 46 0 57 C-24 46 ${-half} 30 ${-half} 4 L${-half} ${top}`,
  );
};
const tablet: Frame = (half, random) => {
  const cut = random.between(9, 16);
  const side: Point[] = [
    [half - cut, -53],
    [half, cut - 53],
    [half, 53 - cut],
    [half - cut, 53],
  ];
  return polygon([...side, ...side.map(([x, y]): Point => [-x, -y])]);
};
const lozenge =
  (radius: number): Frame =>
  () =>
    rotate(rectangle(-41, -41, 82, 82, radius), 45);
/** A square whose corners, clockwise from the top left, are rounded to these shares of one radius. */
const square =
  (low: number, high: number, [first, second, third, fourth] = [1, 1, 1, 1]): Frame =>
  (_, random) => {
    const radius = random.between(low, high);
    return rectangle(-48, -48, 96, 96, [radius * first, radius * second, radius * third, radius * fourth]);
  };

const [crispSquare, softSquare] = [square(0, 12), square(16, 32)];
const SQUARES = [crispSquare, softSquare];

const FRAMES: Record<Style, Frame[]> = {
  traditional: [disc, oval, arch, capsule, bowl, lancet, shield, tablet],
  modern: [
    disc,
    arch,
    capsule,
    hexagon,
    pennant,
    crispSquare,
    square(26, 44, [1, 0, 1, 0]),
    square(36, 48, [0, 1, 0, 0]),
  ],
  playful: [
    disc,
    oval,
    arch,
    capsule,
    bowl,
    softSquare,
    square(48, 48, [1, 1, 1, 0.15]),
    square(34, 46, [1, 0.2, 1, 0.2]),
  ],
};

const cutTo = (frame: Frame, random: Random): Outline => frame(random.between(39, 50), random);

/** A frame for a landscape. In a plain square it would look like the icon for a missing picture. */
export function chooseFrame(style: Style, random: Random): Outline {
  return cutTo(random.pick(FRAMES[style].filter((frame) => !SQUARES.includes(frame))), random);
}

/** The weight of a frame's line. */
export const LINES: Record<Style, number> = { traditional: 4.6, modern: 5.2, playful: 5.8 };

export function edgeOf(frame: Outline, width: number): Outline {
  return subtract(frame, grow(frame, -width, 'sharp'));
}

/** A second line, just outside a frame. */
export function keylineOf(frame: Outline, width = 3.8): Outline {
  return hollow(grow(frame, 3.4 + width, 'sharp'), grow(frame, 3.4, 'sharp'));
}

const DROPS = [0, -3, 3, -6, 6, -9, 9];

const DIRECTIONS = times(32, (index) => polar(1, (index * 360) / 32));
/** Drawn smaller than this share of its size in the roomiest frame, a figure looks lost. */
const SNUG = 0.84;
/** Drawn smaller than this share of any frame's size, it does not read at 16 pixels. */
const SMALLEST = 0.58;

function furthest(points: readonly Point[], [x, y]: Point): Point {
  return points.reduce((leader, point) =>
    point[0] * x + point[1] * y > leader[0] * x + leader[1] * y ? point : leader,
  );
}

/** The few points of a figure that could touch a convex frame. */
function extremesOf(figure: Figure): Point[] {
  const points = inkOf(figure).flatMap((contour) => flatten(contour, 1));
  return [...new Set(DIRECTIONS.map((direction) => furthest(points, direction)))];
}

/** How large, and how far down, points can stand in a frame with `margin` clear on every side. */
function placing(points: Point[], frame: Outline, margin: number): { drop: number; scale: number } {
  const corners = frame.flatMap((contour) => flatten(contour, 1));
  const sides = corners.flatMap(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length] ?? [x, y];
    const length = Math.hypot(nextX - x, nextY - y);
    if (length < 0.01) return [];
    const outward: Point = [(nextY - y) / length, (x - nextX) / length];
    const along = (point: Point): number => point[0] * outward[0] + point[1] * outward[1];
    return { room: along([x, y]) - margin, reach: along(furthest(points, outward)), slope: outward[1] };
  });
  const scaleAt = (drop: number): number =>
    sides.reduce((least, { room, reach, slope }) => Math.min(least, (room - drop * slope) / reach), Infinity);
  const drop = best(DROPS, (each) => scaleAt(each) - Math.abs(each) * 0.004);
  return { drop, scale: scaleAt(drop) };
}

/** One of the style's frames that suit the figure's shape, if any does, and the figure in it. */
export function enframe(figure: Figure, style: Style, margin: number, random: Random): [Outline, Figure] | undefined {
  const centered = fit(figure, 100);
  const points = extremesOf(centered);
  const frames = [...FRAMES[style], lozenge(style === 'playful' ? 18 : 2)].map((frame) => cutTo(frame, random));
  const fits = frames.map((frame) => ({ frame, ...placing(points, frame, margin) }));
  const least = Math.max(SMALLEST, ...fits.map(({ scale }) => scale * SNUG));
  const [chosen] = random.shuffle(fits.filter(({ scale }) => scale > least));
  return chosen && [chosen.frame, place(centered, 0, chosen.drop, chosen.scale)];
}

/** The figure as large as it can stand within a circle. */
export function encircle(figure: Figure, radius: number): Figure {
  const centered = fit(figure, 100);
  const { drop, scale } = placing(extremesOf(centered), DISC, 50 - radius);
  return place(centered, 0, drop, scale);
}
