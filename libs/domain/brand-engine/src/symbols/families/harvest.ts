import { STYLES } from '@brandwright/contracts';
import { soften, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mirror, move, rotate, type Outline } from '../../geometry/outline';
import { circle, leaf, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { behind, brush, cord, even, layered, line, paired, tidy, turned } from '../pen';
import { figure, slender, solid, type Subject } from '../symbol-family';

export const wheat: Subject = {
  key: 'wheat',
  subject: 'an ear of wheat',
  meaning: 'careful stewardship',
  words: 'wheat grain sheaf',
  hints: 'harvest farm farmer heartland prairie plains barley bounty stewardship',
  styles: STYLES,
  setting: 'farmland',
  sketches: [
    slender((random, style) => {
      const angle = random.between(42, 52);
      const grain = (y: number): Outline =>
        style === 'modern' ? rectangle(2, y - 20, 32, 20, [19, 0, 19, 0]) : leaf(41, 16, angle, [2, y + 3]);
      const side = times(3, (row) => grain(-8 + row * 23.5)).flat();
      const tip = leaf(34, 17, 0, [0, style === 'modern' ? -26 : -20]);
      return turned([...main(side, mirror(side), rectangle(-2.6, 44, 5.2, 13)), ...accent(tip)], random.pick([0, 35]));
    }),
  ],
};

export const corn: Subject = {
  key: 'corn',
  subject: 'an ear of corn',
  meaning: 'saving some of each harvest',
  words: 'corn maize cornstalk',
  hints: 'iowa nebraska',
  styles: [],
  setting: 'farmland',
  supple: true,
  sketches: [
    figure(() => {
      const cuts = [...times(5, (row) => rectangle(-30, row * 12 - 42, 60, 3)), paired(line('M4 -56 Q8 -20 7 30', 3))];
      const husk = trace('M0 52 C-2 20 14 -2 42 -10 C28 10 38 44 0 52');
      return layered(
        main(husk, mirror(husk)),
        accent(tidy(subtract(even('M0 -54 C14 -54 20 -24 20 30 L0 30'), ...cuts))),
      );
    }),
  ],
};

export const grapes: Subject = {
  key: 'grapes',
  subject: 'a bunch of grapes',
  meaning: 'things that take years',
  words: 'grape grapevine vine',
  hints: 'vineyard wine winery vintner winemaker napa sonoma vintage',
  styles: [],
  setting: 'farmland',
  sketches: [
    solid((random) => {
      const rows = random.pick([
        [3, 2, 1],
        [2, 3, 2, 1],
      ]);
      const fruit = rows.flatMap((count, row) =>
        times(count, (index) => circle(10.5, [(index - (count - 1) / 2) * 24.5, row * 21.3 - 8])),
      );
      return [...main(fruit.flat(), cord('M0 -23 Q0 -36 -10 -42', 5)), ...accent(leaf(38, 20, 62, [5, -25]))];
    }),
  ],
};

export const apple: Subject = {
  key: 'apple',
  subject: 'an apple',
  meaning: 'the fruit of patient work',
  words: 'apple',
  hints: 'orchard fruit teacher educator',
  styles: [],
  setting: 'farmland',
  supple: true,
  sketches: [
    figure(() => {
      const fruit = even('M0 -20 C18 -34 44 -26 44 4 C44 32 24 54 10 50 Q4 48 0 47');
      const pips = paired(trace('M3 0 C16 10 16 24 8 24 C2 24 3 12 3 0'));
      return [
        ...main(unite(subtract(fruit, pips), brush('M0 -18 Q0 -36 -10 -46', 4, 5, 6))),
        ...accent(leaf(34, 16, 56, [5, -33])),
      ];
    }),
  ],
};

export const pineapple: Subject = {
  key: 'pineapple',
  subject: 'a pineapple',
  meaning: 'hospitality',
  words: 'pineapple',
  hints: 'hospitality charleston hotelier restaurateur',
  styles: [],
  setting: 'coast',
  supple: true,
  sketches: [
    figure((random) => {
      const pitch = random.between(20, 24);
      const cuts = paired(...times(6, (row) => line(`M-50 ${row * pitch - 72} L50 ${row * pitch + 16}`, 3.4)));
      const body = rectangle(-27, -14, 54, 68, 26);
      const crown = paired(leaf(42, 12, 0, [0, -14]), leaf(36, 11, 32, [1, -14]), leaf(30, 10, 64, [2, -14]));
      return [...accent(tidy(soften(subtract(body, cuts), 1), 20)), ...main(behind(crown, body))];
    }),
  ],
};

export const reeds: Subject = {
  key: 'reeds',
  subject: 'cattails',
  meaning: 'bending with the weather',
  words: 'cattail reed bulrush',
  hints: 'marsh wetland lowcountry tidewater estuary',
  styles: STYLES,
  setting: 'lakes',
  sketches: [
    slender(() => {
      const stalk = (x: number, top: number, lean: number): Outline =>
        move(rotate(unite(rectangle(-2.8, top - 9, 5.6, 9 - top), rectangle(-8, top, 16, 32, 8)), lean), x, 44);
      const blades = paired(brush('M15 44 Q22 10 46 0', 11, 10, 0));
      return layered(accent(cord('M-34 46 L34 46', 8)), main(unite(stalk(-5, -88, -7), stalk(5, -72, 10), blades)));
    }),
  ],
};

export const plough: Subject = {
  key: 'plough',
  subject: 'a plow',
  meaning: 'preparing the ground',
  words: 'plow plough plowshare',
  hints: 'farmer farming tractor agriculture',
  styles: [],
  setting: 'farmland',
  sketches: [
    figure(() => {
      const share = trace('M-26 -2 C-12 0 -2 4 6 12 Q16 26 34 32 L-22 32 C-16 22 -18 8 -26 -2');
      const frame = unite(
        cord('M-6 10 C-8 -16 14 -22 50 -10', 7),
        cord('M-12 14 L-38 -30 Q-42 -36 -52 -33 M-6 -4 L-22 -36 Q-25 -42 -34 -42', 5.4),
      );
      return [...layered(accent(share), main(frame)), ...main(rectangle(-46, 36, 96, 6))];
    }),
  ],
};
