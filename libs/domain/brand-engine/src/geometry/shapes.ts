import { times } from '../lists';
import { between, move, polar, rotate, type Outline, type Point, type Segment } from './outline';

/** How far a cubic's handles reach to draw a quarter circle. */
const HANDLE = 0.5523;

export function curve(start: Point, ...segments: Segment[]): Outline {
  return [{ start, segments }];
}

export function polygon(points: readonly Point[]): Outline {
  const [start, ...rest] = points;
  return start ? [{ start, segments: rest.map((point) => [point]) }] : [];
}

/** A rectangle with one radius for all corners, or one each, clockwise from the top left. */
export function rectangle(
  left: number,
  top: number,
  width: number,
  height: number,
  radius: number | readonly [number, number, number, number] = 0,
): Outline {
  const [first, second, third, fourth] = typeof radius === 'number' ? [radius, radius, radius, radius] : radius;
  const [right, bottom] = [left + width, top + height];
  const corner = (from: Point, tip: Point, to: Point): Segment[] =>
    from[0] === to[0] ? [[tip]] : [[from], [between(from, tip, HANDLE), between(to, tip, HANDLE), to]];
  return curve(
    [left + first, top],
    ...corner([right - second, top], [right, top], [right, top + second]),
    ...corner([right, bottom - third], [right, bottom], [right - third, bottom]),
    ...corner([left + fourth, bottom], [left, bottom], [left, bottom - fourth]),
    ...corner([left, top + first], [left, top], [left + first, top]),
  );
}

export function circle(radius: number, [x, y]: Point = [0, 0]): Outline {
  return rectangle(x - radius, y - radius, radius * 2, radius * 2, radius);
}

/** The outline with another, wholly inside it and wound the same way, as its hole. Both keep their curves. */
export function hollow(outer: Outline, inner: Outline): Outline {
  const reversed = inner.map(({ start, segments, grain }) => {
    let from = start;
    const backwards = segments.map((segment) => {
      const turned = [...segment.slice(0, -1).reverse(), from];
      from = segment.at(-1) ?? from;
      return turned;
    });
    return { start: from, segments: backwards.reverse(), grain };
  });
  return [...outer, ...reversed];
}

export function ring(radius: number, thickness: number): Outline {
  return hollow(circle(radius), circle(radius - thickness));
}

/** A round-headed doorway, centered on x = 0. */
export function archway(width: number, top: number, bottom: number): Outline {
  return rectangle(-width / 2, top, width, bottom - top, [width / 2, width / 2, 0, 0]);
}

/** A pointed leaf that grows from `stem` at an angle from upright. */
export function leaf(length: number, width: number, degrees = 0, stem: Point = [0, 0]): Outline {
  const reach = width * 0.67;
  const upright = curve(
    [0, 0],
    [
      [-reach, -length * 0.22],
      [-reach, -length * 0.68],
      [0, -length],
    ],
    [
      [reach, -length * 0.68],
      [reach, -length * 0.22],
      [0, 0],
    ],
  );
  return move(rotate(upright, degrees), ...stem);
}

export function star(points: number, outer: number, inner: number): Outline {
  return polygon(times(points * 2, (index) => polar(index % 2 === 0 ? outer : inner, (index * 180) / points)));
}

/** Copies of an outline, evenly spaced around the origin. */
export function around(count: number, outline: Outline): Outline {
  return times(count, (index) => rotate(outline, (index * 360) / count)).flat();
}

/** An open curve from the first point to the last, drawn toward those between. */
export function smoothLine(points: readonly Point[]): Outline {
  const [start, ...rest] = points;
  const segments = rest.map((point, index): Segment => {
    const next = rest[index + 1];
    return next ? [point, between(point, next, 0.5)] : [point];
  });
  return start ? [{ start, segments }] : [];
}

/** A closed curve drawn toward each of the points. */
export function smoothLoop(points: readonly Point[]): Outline {
  const [first] = points;
  if (!first) return [];
  const segments = points.map((point, index) => [point, between(point, points[index + 1] ?? first, 0.5)]);
  return [{ start: between(points.at(-1) ?? first, first, 0.5), segments }];
}

/** The area between an open line and the level `floor`. */
export function beneath(line: Outline, floor: number): Outline {
  return line.map(({ start, segments }) => {
    const [endX] = segments.at(-1)?.at(-1) ?? start;
    return { start, segments: [...segments, [[endX, floor]], [[start[0], floor]]] };
  });
}
