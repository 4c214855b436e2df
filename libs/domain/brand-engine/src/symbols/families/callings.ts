import { grow, intersect, soften, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, polar, type Outline, type Point } from '../../geometry/outline';
import { archway, around, beneath, circle, leaf, rectangle, ring } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { brush, even, GAP, layered, line, paired, sparkle, swell } from '../pen';
import { figure, slender, solid, type Subject } from '../symbol-family';

export const flask: Subject = {
  key: 'flask',
  subject: 'a flask',
  meaning: 'evidence before opinion',
  words: 'flask beaker',
  hints: 'scientist science chemist biotech pharma laboratory researcher',
  styles: [],
  sketches: [
    figure(() => {
      const glass = soften(even('M0 -46 L13 -46 13 -14 48 48 0 48'), 7);
      const inside = grow(glass, -6.5);
      const liquid = subtract(intersect(grow(inside, -GAP), beneath(swell(12, 2.5, 7), 60)), circle(4, [8, 27]));
      return [...main(unite(subtract(glass, inside), rectangle(-19, -48, 38, 8.6, 3))), ...accent(liquid)];
    }),
  ],
};

export const circuit: Subject = {
  key: 'circuit',
  subject: 'a branching circuit',
  meaning: 'choices mapped out',
  words: 'circuit circuitry node network',
  hints: 'tech technology software programmer startup silicon semiconductor',
  styles: ['modern'],
  setting: 'city',
  sketches: [
    figure((random) => {
      const [high, low] = [random.between(-26, -16), random.between(4, 14)];
      const traces = paired(
        line(`M0 50 L0 -32 M11 50 L11 36 ${30} ${low + 8} M0 16 L0 ${high + 30} 22 ${high + 8}`, 6.4),
      );
      const ends: Point[] = [
        [0, -42],
        [29, high],
        [-29, high],
        [37, low],
        [-37, low],
      ];
      return layered(
        accent(ends.flatMap((at) => move(ring(10.5, 6), ...at))),
        main(subtract(traces, ...ends.map((at) => circle(10, at)))),
      );
    }),
  ],
};

export const chevrons: Subject = {
  key: 'chevrons',
  subject: 'chevrons',
  meaning: 'service and discipline',
  words: 'chevron',
  hints: 'military veteran army marine-corps servicemember soldier sergeant discipline',
  styles: ['modern', 'traditional'],
  supple: true,
  sketches: [
    solid((random) => {
      const [count, slope] = [random.integer(2, 3), random.between(24, 36)];
      const pitch = 62 / count;
      const stripes = times(count, (row) =>
        move(even(`M0 0 L42 ${slope} 42 ${slope + pitch - 5.5} 0 ${pitch - 5.5}`), 0, row * pitch - 46),
      );
      return [...accent(...stripes.slice(0, 1)), ...main(...stripes.slice(1))];
    }),
  ],
};

export const lyre: Subject = {
  key: 'lyre',
  subject: 'a lyre',
  meaning: 'parts in harmony',
  words: 'lyre harp',
  hints: 'music musician harmony orchestra composer performer',
  styles: [],
  supple: true,
  sketches: [
    figure(() => {
      const arms = paired(
        brush('M0 36 C44 36 42 0 28 -16 C18 -30 22 -50 38 -46', 15, 12, 6),
        rectangle(0, -33, 26, 7),
        trace('M0 38 L7 38 18 52 0 52'),
      );
      return [...main(arms), ...accent(...[-10.5, 0, 10.5].map((x) => rectangle(x - 3, -22.4, 6, 46)))];
    }),
  ],
};

export const flag: Subject = {
  key: 'flag',
  subject: 'a flag',
  meaning: 'a goal in sight',
  words: 'flag pennant banner',
  hints: 'golf golfer fairway coach',
  styles: ['playful'],
  setting: 'farmland',
  sketches: [
    figure((random) => {
      const cloth = random.pick([
        trace('M-10 -50 C8 -50 20 -34 46 -34 C28 -22 10 -26 -10 -10'),
        trace('M-10 -48 C10 -58 22 -38 44 -46 L34 -29 44 -12 C22 -4 10 -24 -10 -14'),
      ]);
      return [...accent(cloth), ...main(unite(rectangle(-22.6, -52, 9, 90), trace('M-56 50 Q-16 12 34 50')))];
    }),
  ],
};

export const derrick: Subject = {
  key: 'derrick',
  subject: 'a derrick',
  meaning: 'the energy trade',
  words: 'derrick oil-rig oil-derrick',
  hints: 'oil oilfield petroleum permian',
  styles: [],
  setting: 'desert',
  sketches: [
    slender(() => {
      const frame = paired(
        line('M7 -30 L26 46', 6),
        line('M0 -30 L13 -30 M0 -6 L13 -6 M0 18 L19 18 M-13 -6 L19 18 M-19 18 L25 44', 3.8),
        rectangle(0, 43, 38, 7),
      );
      return [...main(frame), ...accent(even('M0 -60 C4 -52 8 -48 8 -43 C8 -38 4 -35.5 0 -35.5'))];
    }),
  ],
};

export const heart: Subject = {
  key: 'heart',
  subject: 'a heart',
  meaning: 'the people behind the numbers',
  words: 'heart',
  hints: 'compassion caregiver charity philanthropy caring empathy',
  styles: ['playful'],
  supple: true,
  sketches: [
    solid(() => {
      const shape = even('M0 -24 C10 -48 50 -46 50 -12 C50 14 18 32 0 48');
      return layered(accent(intersect(shape, trace('M0 -24 C-14 -6 -6 14 26 30 L60 30 60 -60 0 -60'))), main(shape));
    }),
  ],
};

export const family: Subject = {
  key: 'family',
  subject: 'a family',
  meaning: 'the people at the heart of a plan',
  words: 'people family-figure',
  hints: 'family families parent children generation kindred',
  styles: ['playful'],
  sketches: [
    solid((random) => {
      const person = (x: number, top: number, width: number): Outline => [
        ...circle(width * 0.29, [x, top + width * 0.29]),
        ...move(archway(width, top + width * 0.58 + 4, 46), x, 0),
      ];
      return layered(accent(person(0, 0, 30)), main(person(-24, -46, 44), person(25, random.between(-42, -34), 42)));
    }),
  ],
};

export const gathering: Subject = {
  key: 'gathering',
  subject: 'people in a circle',
  meaning: 'community',
  words: 'circle-of-people',
  hints: 'people community team village together collaboration inclusion',
  styles: ['playful', 'modern'],
  sketches: [
    figure((random) => {
      const count = random.pick([4, 5]);
      const [x, y] = polar(44, 124 / count + 4);
      const arms = brush(`M${-x} ${y} Q0 ${random.between(-9, -2) - count} ${x} ${y}`, 1, 14 - count * 0.7, 1);
      return [...main(around(count, arms)), ...accent(around(count, circle(13 - count * 0.8, [0, -42])))];
    }),
  ],
};

export const hands: Subject = {
  key: 'hands',
  subject: 'cupped hands',
  meaning: 'holding something in trust',
  words: 'hand cupped-hand',
  hints: 'steward guardian giving stewardship service',
  styles: ['playful', 'traditional'],
  sketches: [
    figure((random) => {
      const hand = trace(
        'M4 50 L4 36 C4 26 12 20 22 10 C27 6 32 11 28 16 L22 24 24 26 C34 18 37 12 38 4 L40 -16 C41 -22 49 -22 49 -15 L49 12 C48 26 32 36 24 44 L24 50',
      );
      const held = random.pick([leaf(54, 30, 0, [0, 12]), sparkle(29, [0, -18]), circle(21, [0, -18])]);
      return [...main(paired(hand)), ...accent(held)];
    }),
  ],
};
