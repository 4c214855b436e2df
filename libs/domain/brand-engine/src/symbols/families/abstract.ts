import { STYLES } from '@brandwright/contracts';
import { grow, intersect, subtract } from '../../geometry/cut';
import { accent, main, place, type Figure } from '../../geometry/figure';
import { mapPoints, move, polar, rotate, type Outline, type Point } from '../../geometry/outline';
import { circle, hollow, polygon, rectangle, ring } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { behind, brush, even, finish, GAP, over, tidy, turned, under, wheel } from '../pen';
import { figure, solid, whole, type Subject } from '../symbol-family';

export const rings: Subject = {
  key: 'rings',
  subject: 'widening rings',
  meaning: 'one generation building on another',
  words: 'ring ripple tree-ring concentric',
  hints: 'circle generation century perennial continuum knowledgeable practical',
  styles: STYLES,
  sketches: [
    whole((random, style) => {
      const count = random.integer(3, 4);
      const spread = random.between(40, 90);
      const wedge = rotate(trace(`M0 0 L${-spread} -70 ${spread} -70`), random.between(20, 70));
      const wood = times(count, (index) => ring(50 - (index * 45) / count, 45 / count - 5)).flat();
      return [
        ...main(finish(tidy(subtract(wood, grow(wedge, 2, 'sharp'))), style, 2.6)),
        ...accent(finish(tidy(intersect(wood, grow(wedge, -2, 'sharp'))), style, 2.6)),
      ];
    }),
    whole((random) => {
      const [step, drift] = [random.between(15, 18), random.between(4, 7)];
      const band = (index: number): Outline =>
        hollow(
          circle(50 - index * step, [0, index * drift]),
          circle(54 - (index + 1) * step, [0, (index + 1) * drift]),
        );
      return turned(
        [...main(band(0), band(1)), ...accent(circle(50 - 2 * step, [0, 2 * drift]))],
        random.pick([0, 45, 90, -45]),
      );
    }),
  ],
};

export const cube: Subject = {
  key: 'blocks',
  subject: 'building blocks',
  meaning: 'a plan built piece by piece',
  words: 'block cube building-block',
  hints: 'cornerstone foundation builder structure practical organized',
  styles: ['modern', 'playful'],
  sketches: [
    figure(() => {
      const face = (size: number): Outline =>
        grow(polygon([[0, 0], polar(size, -60), polar(size, 0), polar(size, 60)]), -GAP / 2, 'sharp');
      const block = (size: number, at: Point): Figure => place(wheel(3, face(size)), ...at);
      return [0, 120, 240].flatMap((turn) => block(28, polar(28, turn)));
    }),
  ],
};

export const honeycomb: Subject = {
  key: 'honeycomb',
  subject: 'a honeycomb',
  meaning: 'everything in its place',
  words: 'honeycomb hexagon',
  hints: 'modular organized',
  styles: ['modern', 'playful'],
  sketches: [
    solid((random) => {
      const cell = (radius: number, at: Point): Outline =>
        move(polygon(times(6, (index) => polar(radius, index * 60))), ...at);
      if (random.chance(0.5)) return wheel(3, cell(26, [0, -28.4]));
      return [...accent(cell(17, [0, 0])), ...main(times(6, (index) => cell(17, polar(33.4, index * 60 + 30))).flat())];
    }),
  ],
};

export const steps: Subject = {
  key: 'steps',
  subject: 'steps',
  meaning: 'one step at a time',
  words: 'step stair staircase stairway',
  hints: 'ladder terrace progress practical',
  styles: ['modern', 'playful'],
  supple: true,
  sketches: [
    figure((random) => {
      const count = random.integer(3, 4);
      const pitch = 84 / count;
      const treads = times(count, (row) =>
        move(
          trace(`M0 0 L44 -13 ${44 + pitch * 0.9} ${pitch * 0.5 - 13} ${pitch * 0.9} ${pitch * 0.5}`),
          row * 11 - 46,
          36 - row * pitch,
        ),
      );
      return [...main(...treads.slice(0, -1)), ...accent(...treads.slice(-1))];
    }),
  ],
};

export const balance: Subject = {
  key: 'balance',
  subject: 'shapes in balance',
  meaning: 'proportion',
  words: 'balance',
  hints: 'equilibrium fulcrum poise composed',
  styles: ['modern', 'playful'],
  sketches: [
    figure((random) => {
      const [large, small] = [random.between(22, 27), random.between(11, 14)];
      const foot = random.pick([even('M0 15 L22 48 0 48'), intersect(circle(26, [0, 41]), over(41))]);
      return [
        ...main(rectangle(-52, 3.6, 104, 8), foot, circle(small, [50 - small, -small])),
        ...accent(circle(large, [large - 48, -large])),
      ];
    }),
  ],
};

export const tiles: Subject = {
  key: 'tiles',
  subject: 'four tiles',
  meaning: 'different parts of one life',
  words: 'tile mosaic quadrant',
  hints: 'geometric abstract bauhaus simple',
  styles: ['modern', 'playful'],
  sketches: [
    whole((random) => {
      const corners = [
        [0, 46, 0, 0],
        [23, 23, 23, 23],
        [0, 46, 0, 46],
        [46, 0, 46, 0],
        [23, 23, 23, 0],
        [0, 0, 0, 46],
      ] as const;
      const [first, second, third] = random.shuffle(corners).map((radii) => rectangle(2, -48, 46, 46, radii));
      const pieces = [first, second, third, second].map((piece = [], index) => rotate(piece, index * 90));
      return [...accent(...pieces.slice(0, 1)), ...main(...pieces.slice(1))];
    }),
  ],
};

export const ribbons: Subject = {
  key: 'ribbons',
  subject: 'flowing ribbons',
  meaning: 'moving with change',
  words: 'ribbon',
  hints: 'flow abstract innovation',
  styles: ['modern', 'playful'],
  sketches: [
    figure((random) => {
      const [count, bend] = [random.integer(3, 4), random.between(22, 40)];
      const bands = times(count, (_, down) =>
        move(brush(`M-46 8 C-16 ${-bend} 16 ${bend} 46 -8`, 0, 54 / count, 0), 0, (down - 0.5) * (42 + count * 4)),
      );
      return turned([...accent(...bands.slice(0, 1)), ...main(...bands.slice(1))], random.pick([0, -25, -70]));
    }),
  ],
};

export const orbit: Subject = {
  key: 'orbit',
  subject: 'an orbit',
  meaning: 'a plan that turns around you',
  words: 'orbit planet',
  hints: 'satellite aerospace saturn rocket visionary',
  styles: ['modern'],
  setting: 'sky',
  sketches: [
    whole((random) => {
      const [size, tilt] = [random.between(31, 38), random.between(0.28, 0.36)];
      const oval = (radius: number, drop: number): Outline =>
        mapPoints(circle(radius), ([x, y]) => [x, y * tilt + drop]);
      const band = subtract(oval(60, 0), oval(50, -3.4), intersect(circle(size + GAP), over(0)));
      return turned(
        [...accent(band), ...main(behind(circle(size), intersect(band, under(0))))],
        random.between(-38, -14),
      );
    }),
  ],
};
