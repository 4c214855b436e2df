import { areaOf, grow, soften, stroke, subtract, unite } from '../geometry/cut';
import { accent, fit, inkOf, main, place, type Figure } from '../geometry/figure';
import { flatten, mirror, move, polar, rotate, type Outline } from '../geometry/outline';
import { around, circle, leaf, ring, smoothLine, smoothLoop } from '../geometry/shapes';
import { trace } from '../geometry/trace';
import { times } from '../lists';
import { edgeOf, encircle, enframe, keylineOf, LINES } from './frames';
import { cord, fan, GAP, tidy } from './pen';
import type { Sketch, Treatment } from './symbol-family';

const FIGURES: Sketch['form'][] = ['figure', 'solid', 'slender'];

/** What a figure hides of anything behind it: itself, a gap around it, and the narrow places between its parts. */
const shadowOf = (figure: Figure): Outline => grow(grow(inkOf(figure), 7), GAP - 7);

/** Whether a figure has too little ink, or lines too fine, to be made out when its frame is 16 pixels wide. */
function isLost(held: Figure): boolean {
  const area = areaOf(inkOf(held));
  const edges = inkOf(held).map((contour) => flatten(contour, 0.5));
  const perimeter = edges
    .flatMap((points) =>
      points.map(([x, y], index) => {
        const [fromX, fromY] = points.at(index - 1) ?? [x, y];
        return Math.hypot(x - fromX, y - fromY);
      }),
    )
    .reduce((sum, length) => sum + length, 0);
  return area < 950 || (2 * area) / perimeter < 4.3;
}

export const free: Treatment = {
  key: 'free',
  forms: [...FIGURES, 'whole'],
  weights: { traditional: 1, modern: 1, playful: 1 },
  apply: (figure) => figure,
};

export const line: Treatment = {
  key: 'line',
  forms: ['solid'],
  weights: { traditional: 1, modern: 1.5, playful: 1.5 },
  apply(figure, { random, style }) {
    const width = LINES[style] + random.between(0, 1.6);
    const hollows = fit(figure, 100).map(({ outline, role }) => {
      const inside = role === 'main' ? tidy(soften(grow(outline, -width, 'sharp'), 1.1), 40) : [];
      return { role, outline: subtract(outline, inside), isOpen: inside.length > 0 };
    });
    return hollows.some(({ isOpen }) => isOpen) ? hollows.map(({ role, outline }) => ({ role, outline })) : undefined;
  },
};

export const cut: Treatment = {
  key: 'cut',
  forms: FIGURES,
  weights: { traditional: 3, modern: 3, playful: 3 },
  apply(figure, { random, style }) {
    const [frame, held = []] = enframe(figure, style, random.between(5.5, 10), random) ?? [];
    const border = frame && random.chance(0.65) ? accent(keylineOf(frame, random.between(3, 5.4))) : [];
    return !frame || isLost(held) ? undefined : [...main(subtract(frame, inkOf(held))), ...border];
  },
};

export const framed: Treatment = {
  key: 'framed',
  forms: FIGURES,
  weights: { traditional: 3, modern: 3, playful: 3 },
  apply(figure, { random, style }) {
    const width = LINES[style] * random.between(0.95, 1.3);
    const [frame, held = []] = enframe(figure, style, width + random.between(3.6, 7), random) ?? [];
    return !frame || isLost(held) ? undefined : [...held, ...random.pick([main, accent])(edgeOf(frame, width))];
  },
};

export const sealed: Treatment = {
  key: 'sealed',
  forms: FIGURES,
  weights: { traditional: 0.5, modern: 0, playful: 0.7 },
  apply(figure, { random, style }) {
    const lobes = style === 'playful' ? random.integer(8, 14) : random.integer(18, 26);
    const wax = smoothLoop(
      times(lobes * 2, (index) => polar(51 + (index % 2 === 0 ? 60 : -60) / lobes, (index * 180) / lobes)),
    );
    const held = encircle(figure, random.between(38, 43));
    return isLost(held) ? undefined : main(subtract(wax, inkOf(held)));
  },
};

export const breakout: Treatment = {
  key: 'breakout',
  forms: FIGURES,
  weights: { traditional: 2, modern: 2, playful: 2 },
  apply(figure, { random, style }) {
    const subject = fit(figure, 100);
    const hoop = move(ring(random.between(43, 50), LINES[style]), 0, random.between(-5, 5));
    const shown = subtract(hoop, shadowOf(subject));
    const shares = shown.map((arc) => areaOf([arc]) / areaOf(unite(hoop)));
    // Anything less than one or two long arcs reads as litter around the figure.
    const isWhole =
      shown.length <= 2 && shares.every((share) => share > 0.25) && areaOf(shown) > areaOf(unite(hoop)) * 0.6;
    return isWhole ? [...subject, ...accent(shown)] : undefined;
  },
};

export const orbited: Treatment = {
  key: 'orbited',
  forms: FIGURES,
  weights: { traditional: 0, modern: 0.7, playful: 0.7 },
  apply(figure, { random, style }) {
    const held = encircle(figure, random.between(40, 45));
    const turn = random.pick([-1, 1]) * random.between(30, 65);
    if (isLost(held)) return undefined;
    const course = smoothLine(times(25, (_, along) => polar(52, turn + 16 + along * 328)));
    const track = stroke(course, LINES[style], style === 'playful' ? 'round' : 'sharp');
    return [...held, ...main(track), ...accent(circle(7, polar(52, turn)))];
  },
};

export const sunlit: Treatment = {
  key: 'sunlit',
  forms: ['slender'],
  weights: { traditional: 3, modern: 3, playful: 3 },
  apply(figure, { random }) {
    const subject = fit(figure, 100);
    const disc = circle(random.between(35, 43), [random.between(-8, 8), random.between(-16, -6)]);
    const shown = tidy(soften(subtract(disc, shadowOf(subject)), 1.6), 60);
    const isWhole = shown.every((piece) => areaOf([piece]) > 260) && areaOf(shown) > 1300;
    return isWhole ? [...main(inkOf(subject)), ...accent(shown)] : undefined;
  },
};

export const radiant: Treatment = {
  key: 'radiant',
  forms: ['solid'],
  weights: { traditional: 1, modern: 0, playful: 1 },
  apply(figure, { random, style }) {
    const ray = style === 'traditional' ? trace('M0 -60 L3.4 -46 -3.4 -46') : cord('M0 -49 L0 -56', 5.6);
    const count = random.pick([7, 9, 11, 13]);
    const rays = random.chance(0.3) ? around(count * 2 + 2, ray) : fan(count, random.between(150, 200), ray);
    const held = encircle(figure, random.between(39, 43));
    return isLost(held) ? undefined : [...held, ...accent(rays)];
  },
};

export const wreathed: Treatment = {
  key: 'wreathed',
  forms: ['solid'],
  weights: { traditional: 1, modern: 0, playful: 0 },
  apply(figure, { random }) {
    const count = random.integer(4, 6);
    const pair = [...leaf(21, 8.4, -58, [0, -49]), ...leaf(17, 6.8, -116, [-1, -48])];
    const tip = rotate(leaf(19, 8, -92, [0, -49]), 176 - count * 21);
    const bough = unite([...times(count, (index) => rotate(pair, 172 - index * 21)).flat(), ...tip]);
    const held = place(encircle(figure, random.between(35, 38)), 0, -3);
    return isLost(held) ? undefined : [...held, ...accent(bough, mirror(bough))];
  },
};
