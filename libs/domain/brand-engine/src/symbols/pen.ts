import type { Style } from '@brandwright/contracts';
import { areaOf, grow, intersect, soften, stroke, subtract, unite, type Corners } from '../geometry/cut';
import { accent, main, type Figure } from '../geometry/figure';
import { mirror, move, pointOn, rotate, type Outline, type Point } from '../geometry/outline';
import { circle, rectangle, smoothLine } from '../geometry/shapes';
import { trace } from '../geometry/trace';
import { times } from '../lists';

/** The space between two inks. Any less closes up at 16 pixels. */
export const GAP = 3.6;

export const DISC = circle(50);

/** Everything above the level y, and everything below it. */
export const over = (y: number): Outline => rectangle(-99, -99, 198, 99 + y);
export const under = (y: number): Outline => rectangle(-99, y, 198, 99 - y);

export function line(data: string, width: number, corners: Corners = 'sharp'): Outline {
  return stroke(trace(data), width, corners);
}

/** A line with round ends. */
export function cord(data: string, width: number): Outline {
  return line(data, width, 'round');
}

const BRUSH_STEPS = 12;

/** Strokes whose width runs from `first` through `middle` to `last`, as a brush's does. */
export function brush(data: string, first: number, middle: number, last: number): Outline {
  return trace(data).flatMap(({ start, segments }) => {
    const spine = segments.flatMap((segment, index) => {
      const from = segments[index - 1]?.at(-1) ?? start;
      return times(BRUSH_STEPS, (step) => pointOn(from, segment, (step + 1) / BRUSH_STEPS));
    });
    const side = (sign: number): Point[] =>
      [start, ...spine].map(([x, y], index, points) => {
        const [[fromX, fromY], [toX, toY]] = [points[index - 1] ?? [x, y], points[index + 1] ?? [x, y]];
        const along = index / spine.length;
        const width = (1 - 2 * along) * ((1 - along) * first - along * last) + 4 * along * (1 - along) * middle;
        const reach = (sign * Math.max(0, width)) / 2 / Math.hypot(toX - fromX, toY - fromY);
        return [x + (toY - fromY) * reach, y - (toX - fromX) * reach];
      });
    const [out, back] = [smoothLine(side(1)), smoothLine(side(-1).reverse())];
    return out.map((edge) => ({
      ...edge,
      segments: [...edge.segments, ...back.flatMap((other) => [[other.start], ...other.segments])],
    }));
  });
}

/** The shape together with its reflection. */
export function paired(...halves: Outline[]): Outline {
  return unite(...halves, ...halves.map(mirror));
}

/** A shape that is the same on both sides, from the path of its right half. */
export function even(data: string): Outline {
  return paired(trace(data));
}

/** Copies of an upright shape, spread over `sweep` degrees about the origin. */
export function fan(count: number, sweep: number, shape: Outline): Outline {
  return times(count, (_, progress) => rotate(shape, (progress - 0.5) * sweep)).flat();
}

/** A four-pointed star with hollow sides. */
export function sparkle(size: number, at: Point = [0, 0]): Outline {
  return move(trace('M0 -1 Q.14 -.14 1 0 Q.14 .14 0 1 Q-.14 .14 -1 0 Q-.14 -.14 0 -1'), ...at, size);
}

/** An open line of swell across the whole drawing. */
export function swell(level: number, height = 3, length = 7): Outline {
  return smoothLine(times(37, (index) => [index * 4 - 72, level + Math.cos((index * 4 - 72) / length) * height]));
}

/** What shows of a shape that stands behind others, clear of them by a gap. */
export function behind(shape: Outline, ...fronts: Outline[]): Outline {
  return subtract(shape, ...fronts.map((front) => grow(front, GAP)));
}

/** Parts from front to back, each clear of those before it by a gap. */
export function layered(...parts: Figure[]): Figure {
  const layers = parts.flat();
  const covers = layers.slice(0, -1).map(({ outline }) => grow(outline, GAP));
  return layers.map(({ outline, role }, index) => ({
    role,
    outline: index === 0 ? outline : tidy(subtract(outline, ...covers.slice(0, index))),
  }));
}

/** A shape parted down the middle, with its right side in the accent. */
export function halved(shape: Outline): Figure {
  const right = rectangle(GAP / 2, -99, 99, 198);
  return [...main(intersect(shape, mirror(right))), ...accent(intersect(shape, right))];
}

/** A piece repeated around the origin, with every `beat`th copy in the accent. */
export function wheel(count: number, piece: Outline, beat = count): Figure {
  return times(count, (index) => (index % beat === 0 ? accent : main)(rotate(piece, (index * 360) / count))).flat();
}

export function turned(figure: Figure, degrees: number): Figure {
  return figure.map(({ outline, role }) => ({ role, outline: rotate(outline, degrees) }));
}

const CRUMB = 9;

/** Drops the specks and pinholes that a cut leaves behind. */
export function tidy(shape: Outline, smallest = CRUMB): Outline {
  return shape.filter((contour) => Math.abs(areaOf([contour])) > smallest);
}

/** Rounds the corners in the playful style. */
export function finish(shape: Outline, style: Style, radius = 2.2): Outline {
  return style === 'playful' ? soften(shape, radius) : shape;
}
