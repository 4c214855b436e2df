import { STYLES } from '@brandwright/contracts';
import { grow, intersect, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, rotate } from '../../geometry/outline';
import { archway, around, circle, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { behind, brush, even, GAP, layered, line, over, paired } from '../pen';
import { figure, solid, type Subject } from '../symbol-family';

export const house: Subject = {
  key: 'house',
  subject: 'a house',
  meaning: 'the life behind the plan',
  words: 'house home roof cottage cabin',
  hints: 'building homestead hearth household realtor real-estate shelter personal',
  styles: ['playful', 'modern'],
  setting: 'garden',
  supple: true,
  sketches: [
    figure((random, style) => {
      const roof = unite(
        line('M-48 0 L0 -44 48 0', 8.5, style === 'playful' ? 'round' : 'sharp'),
        trace('M22 -44 L33 -44 33 -14 22 -24'),
      );
      const panes = paired(rectangle(2, -10, 15, 15), rectangle(2, 9, 15, 15));
      const ground = random.pick([brush('M-50 46 Q0 26 50 46', 0, 9, 0), line('M-33 -10 L-33 42 33 42 33 -10', 8.5)]);
      return [...main(unite(roof, ground)), ...accent(panes)];
    }),
  ],
};

export const door: Subject = {
  key: 'door',
  subject: 'an open door',
  meaning: 'being welcome',
  words: 'door doorway open-door',
  hints: 'threshold portal opportunity inclusion',
  styles: STYLES,
  setting: 'city',
  supple: true,
  sketches: [
    figure((random) => {
      const opening = archway(54, -40, 40);
      const edge = random.between(-2, 8);
      const panel = trace(`M-23 36 L-23 -13 C-23 -24 -14 -30 ${edge} -27 L${edge} 52`);
      const frame = subtract(archway(72, -49, 39), opening);
      return [
        ...main(frame, subtract(panel, circle(3, [edge - 7, 12]))),
        ...accent(behind(intersect(grow(opening, -GAP), over(39)), panel)),
      ];
    }),
  ],
};

export const barn: Subject = {
  key: 'barn',
  subject: 'a barn',
  meaning: 'putting something by',
  words: 'barn silo farmhouse farm',
  hints: 'building homestead dairy rural farmer',
  styles: [],
  setting: 'farmland',
  supple: true,
  sketches: [
    figure(() => {
      const walls = even('M0 -36 L24 -24 35 0 35 40 0 40');
      const door = subtract(
        rectangle(-17, 6, 34, 36),
        subtract(rectangle(-13.5, 9.5, 27, 30.5), paired(line('M-14 9 L14 41', 3.4))),
      );
      const roof = line('M-44 2 L-30 -29 0 -44 30 -29 44 2', 6);
      return [...main(subtract(walls, door, rectangle(-6, -17, 12, 13))), ...accent(roof)];
    }),
  ],
};

export const windmill: Subject = {
  key: 'windmill',
  subject: 'a windmill',
  meaning: 'making use of the weather',
  words: 'windmill wind-pump',
  hints: 'mill ranch prairie panhandle',
  styles: [],
  setting: 'farmland',
  sketches: [
    figure((random) => {
      const count = random.pick([10, 12]);
      const vanes = move(around(count, even(`M0 -11 L${20 / count} -11 ${84 / count} -34 0 -35`)), 0, -20);
      const tower = paired(line('M4 0 L18 56', 7.5), line('M-11 28 L16 50 M0 28 L11 28', 4.6));
      return [
        ...accent(vanes),
        ...main(circle(6, [0, -20]), intersect(subtract(tower, circle(38.5, [0, -20])), over(54))),
      ];
    }),
    figure((random) => {
      const sails = move(
        rotate(around(4, even('M0 0 L3 0 3 -11 6 -11 11 -48 0 -48')), random.pick([45, 45, 38])),
        0,
        -12,
      );
      return layered(accent(unite(sails)), main(subtract(even('M0 -14 L10 -14 21 52 0 52'), archway(13, 34, 54))));
    }),
  ],
};

export const hive: Subject = {
  key: 'hive',
  subject: 'a beehive',
  meaning: 'industry and thrift',
  words: 'beehive hive skep',
  hints: 'honey utah thrift industrious',
  styles: STYLES,
  setting: 'garden',
  supple: true,
  sketches: [
    solid((random) => {
      const count = random.integer(4, 5);
      const pitch = 82 / count;
      const coils = times(count, (row, depth) => {
        const half = 17 + Math.sin(depth * 1.5) * 25;
        return rectangle(-half, row * pitch - 44, half * 2, pitch - 3.6, (pitch - 3.6) / 2);
      });
      return [...main(subtract(coils.flat(), archway(20, 16, 50))), ...accent(rectangle(-48, 38, 96, 7))];
    }),
  ],
};
