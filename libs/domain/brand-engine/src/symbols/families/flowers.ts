import { STYLES } from '@brandwright/contracts';
import { subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mirror, move, rotate } from '../../geometry/outline';
import { around, circle, leaf, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { behind, brush, even, fan, layered, line, paired, tidy, turned } from '../pen';
import { figure, solid, type Subject } from '../symbol-family';

export const petals: Subject = {
  key: 'petals',
  subject: 'an opening flower',
  meaning: 'care and community',
  words: 'flower bloom blossom petal wildflower floral',
  hints: 'daisy flourish garden meadow thrive community inclusion caring',
  styles: STYLES,
  setting: 'garden',
  sketches: [
    solid(
      (random) => {
        const petal = rectangle(
          2.5,
          -48.5,
          46,
          46,
          random.pick([
            [28, 0, 28, 0],
            [23, 23, 23, 0],
            [40, 0, 40, 0],
          ] as const),
        );
        return turned(
          [...accent(petal), ...main(...times(3, (index) => rotate(petal, (index + 1) * 90)))],
          random.pick([0, 45]),
        );
      },
      'modern',
      'playful',
    ),
    figure((random) => {
      const count = random.integer(6, 9);
      const width = 112 / count;
      const petal = trace(
        `M0 -15 C${width * 1.5} -34 ${width * 0.7} -52 2 -52 C${-width * 0.9} -52 ${-width * 0.5} -30 0 -15`,
      );
      return [...main(around(count, petal)), ...accent(circle(9.5))];
    }),
  ],
};

export const lotus: Subject = {
  key: 'lotus',
  subject: 'a lotus',
  meaning: 'calm in the middle of things',
  words: 'lotus water-lily waterlily',
  hints: 'flower lily serenity wellness yoga therapist empathy',
  styles: STYLES,
  setting: 'lakes',
  supple: true,
  sketches: [
    solid((random) => {
      const [bud, inner] = [
        leaf(76, random.between(30, 38), 0, [0, 34]),
        leaf(70, 28, random.between(34, 42), [0, 36]),
      ];
      return layered(accent(bud), main(paired(inner), paired(leaf(60, 23, 78, [0, 38]))));
    }),
  ],
};

export const tulip: Subject = {
  key: 'tulip',
  subject: 'a tulip',
  meaning: 'thinking a season ahead',
  words: 'tulip',
  hints: 'flower holland dutch gardener',
  styles: STYLES,
  setting: 'garden',
  supple: true,
  sketches: [
    solid((random) => {
      const side = trace('M-24 -48 C0 -44 16 -24 12 0 C-10 10 -28 -8 -24 -48');
      const cup = layered(accent(side, mirror(side), leaf(44, 22, 0, [0, -14])));
      return [...cup, ...main(paired(rectangle(0, 7, 2.8, 45), leaf(52, 19, random.between(40, 52), [0, 52])))];
    }),
  ],
};

export const sunflower: Subject = {
  key: 'sunflower',
  subject: 'a sunflower',
  meaning: 'turning toward the light',
  words: 'sunflower',
  hints: 'flower kansas friendly',
  styles: STYLES,
  setting: 'farmland',
  sketches: [
    figure((random) => {
      const count = random.integer(11, 15);
      const seeds = around(6, circle(2.7, [0, -10.5]));
      return [
        ...main(subtract(circle(20), seeds, circle(2.7))),
        ...accent(around(count, leaf(30, 170 / count, 0, [0, -23]))),
      ];
    }),
  ],
};

export const dogwood: Subject = {
  key: 'dogwood',
  subject: 'a dogwood blossom',
  meaning: 'a gracious welcome',
  words: 'dogwood',
  hints: 'flower magnolia camellia azalea virginia carolina',
  styles: STYLES,
  setting: 'woods',
  sketches: [
    figure((random) => {
      const bract = subtract(even('M0 -13 C26 -22 32 -48 8 -55 Q4 -49 0 -48'), brush('M0 -16 L0 -42', 0, 3.6, 0));
      return turned([...main(around(4, bract)), ...accent(circle(8.4))], random.pick([0, 45]));
    }),
  ],
};

export const rose: Subject = {
  key: 'rose',
  subject: 'a rose',
  meaning: 'careful tending',
  words: 'rose rosebud',
  hints: 'flower briar primrose',
  styles: [],
  setting: 'garden',
  sketches: [
    figure(() => {
      const petal = even('M0 -4 L22 -30 C30 -48 10 -56 0 -48');
      const parts = around(5, line('M0 0 L0 60', 3.4));
      const [outer, inner] = [unite(around(5, petal)), rotate(move(unite(around(5, petal)), 0, 0, 0.56), 36)];
      return layered(
        accent(circle(8)),
        main(subtract(inner, rotate(parts, 36)), subtract(outer, parts)),
        accent(around(5, leaf(34, 30, 180, [0, 28]))),
      );
    }),
  ],
};

export const clover: Subject = {
  key: 'clover',
  subject: 'a clover',
  meaning: 'everyday good sense',
  words: 'clover shamrock',
  hints: 'leaf leaves irish ireland',
  styles: [],
  setting: 'farmland',
  sketches: [
    solid(() => {
      const blade = even('M0 -4 C10 -16 25 -24 25 -38 C25 -53 6 -55 0 -42');
      return [...main(fan(3, 196, blade)), ...accent(brush('M0 5 Q0 32 14 48', 2, 6, 8))];
    }),
  ],
};

export const thistle: Subject = {
  key: 'thistle',
  subject: 'a thistle',
  meaning: 'hardiness',
  words: 'thistle',
  hints: 'flower scottish scotland caledonia',
  styles: [],
  setting: 'mountains',
  sketches: [
    figure(() => {
      const head = subtract(circle(20, [0, 2]), paired(line('M-22 -12 L12 24 M-8 -20 L24 14', 2.8)));
      const tuft = move(fan(5, 64, trace('M-1.4 -22 L-4.4 -54 0 -58 4.4 -54 1.4 -22')), 0, 2);
      const leaves = even(
        'M0 25.6 L2.6 25.6 2.6 44 Q14 38 18 24 L23 30 Q30 20 31 8 L36 15 Q44 8 46 -6 Q52 14 44 28 L50 30 Q40 42 28 44 L31 49 Q16 54 0 54',
      );
      return [...main(tidy(head), leaves), ...accent(behind(tuft, circle(20, [0, 2])))];
    }),
  ],
};

export const fleur: Subject = {
  key: 'fleur-de-lis',
  subject: 'a fleur-de-lis',
  meaning: 'heritage',
  words: 'fleur-de-lis fleur-de-lys fleur',
  hints: 'louisiana orleans french',
  styles: [],
  setting: 'garden',
  supple: true,
  sketches: [
    figure(() => {
      const heart = even('M0 -56 C20 -36 16 -18 5 12 L0 12');
      const side = trace('M9 12 C14 -18 32 -26 43 -16 C54 -4 44 14 31 11 C39 4 35 -6 28 -4 C22 -2 19 4 18 12');
      const foot = paired(
        trace('M0 27 L4 27 C10 40 6 47 0 54'),
        trace('M9 27 L16 27 C17 34 22 36 28 33 C26 48 10 44 9 27'),
      );
      return [...main(heart, paired(side), foot), ...accent(rectangle(-22, 15.5, 44, 8, 4))];
    }),
  ],
};
