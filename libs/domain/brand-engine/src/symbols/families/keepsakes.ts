import { STYLES } from '@brandwright/contracts';
import { grow, intersect, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { polar, type Outline } from '../../geometry/outline';
import { circle, rectangle, ring } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { even, GAP, over, paired, sparkle, turned, under } from '../pen';
import { figure, slender, solid, type Subject } from '../symbol-family';

export const knight: Subject = {
  key: 'chess',
  subject: 'a chess piece',
  meaning: 'thinking several moves ahead',
  words: 'chess chess-piece pawn',
  hints: 'strategy strategic gambit',
  styles: ['traditional', 'modern'],
  supple: true,
  sketches: [
    slender(() => {
      const stem = even('M0 -6 L8 -6 C8 14 12 26 22 36 L0 36');
      const crown = even('M0 -42 L6 -27 20 -38 13 -18 0 -18');
      return [
        ...main(stem, rectangle(-17, -14.5, 34, 5.4, 2.7), rectangle(-27, 39.5, 54, 11, [5, 5, 0, 0])),
        ...accent(crown, circle(4.6, [0, -49])),
      ];
    }),
  ],
};

export const key: Subject = {
  key: 'key',
  subject: 'a key',
  meaning: 'being trusted with what matters',
  words: 'key',
  hints: 'lock unlock keyhole vault steward refined trust',
  styles: STYLES,
  sketches: [
    figure((random, style) => {
      const lobes = times(4, (index) => polar(15, index * 90));
      const bow =
        style === 'traditional'
          ? subtract(
              unite(...lobes.map((at) => circle(15.5, at))),
              unite(circle(9), ...lobes.map((at) => circle(9, at))),
            )
          : ring(29, 10.5);
      const round = style === 'playful' ? 4 : 0;
      const stem = unite(
        rectangle(-4.5, 25, 9, 52, round),
        rectangle(0, 52, 20, 8, round),
        rectangle(0, 66, 24, 8, round),
      );
      const collar = style === 'traditional' ? rectangle(-10, 35, 20, 5, 2.5) : [];
      return turned(
        [...main(unite(bow, stem, collar)), ...accent(style === 'traditional' ? sparkle(11) : circle(12))],
        random.pick([-45, -45, 0]),
      );
    }),
  ],
};

export const crown: Subject = {
  key: 'crown',
  subject: 'a crown',
  meaning: 'being in charge of your affairs',
  words: 'crown coronet',
  hints: 'regent royal sovereign regal',
  styles: [],
  supple: true,
  sketches: [
    solid((random) => {
      const reach = random.between(42, 50);
      const points = even(`M0 -28 Q8 -2 19 2 Q32 2 ${reach} -16 L35 26 0 26`);
      return [
        ...main(points, rectangle(-35, 29.6, 70, 8)),
        ...accent(circle(6.5, [0, -38]), paired(circle(5.5, [reach + 3, -25]))),
      ];
    }),
  ],
};

export const gem: Subject = {
  key: 'gem',
  subject: 'a cut gem',
  meaning: 'clarity',
  words: 'gem diamond jewel gemstone',
  hints: 'facet sapphire crystal jeweler polished transparency',
  styles: STYLES,
  supple: true,
  sketches: [
    figure((random) => {
      const table = random.between(24, 30);
      const facet = (data: string): Outline => grow(trace(data), -GAP / 2, 'sharp');
      const sides = paired(
        facet(`M${table} -38 L52 -12 20 -12`),
        facet('M20 -12 L52 -12 0 52'),
        facet(`M0 -38 L${table} -38 20 -12`),
      );
      return [...main(sides, facet('M0 -38 L20 -12 -20 -12')), ...accent(facet('M-20 -12 L20 -12 0 52'))];
    }),
  ],
};

export const hourglass: Subject = {
  key: 'hourglass',
  subject: 'an hourglass',
  meaning: 'time well used',
  words: 'hourglass sandglass',
  hints: 'clock sundial patient',
  styles: STYLES,
  supple: true,
  sketches: [
    figure(() => {
      const bulb = even('M0 -42 L30 -42 C30 -14 10 -10 8 0 C10 10 30 14 30 42 L0 42');
      const inside = grow(bulb, -5.4);
      const sand = intersect(grow(inside, -3.2), [...rectangle(-40, -26, 80, 24), ...trace('M0 14 L34 40 -34 40')]);
      return [
        ...main(unite(subtract(bulb, inside), rectangle(-38, -46, 76, 9), rectangle(-38, 37, 76, 9))),
        ...accent(sand),
      ];
    }),
    solid(
      () => [...main(intersect(circle(44, [0, -46]), under(-46))), ...accent(intersect(circle(44, [0, 46]), over(46)))],
      'modern',
      'playful',
    ),
  ],
};
