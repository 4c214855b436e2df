import { STYLES } from '@brandwright/contracts';
import { grow, intersect, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mapPoints, polar, rotate } from '../../geometry/outline';
import { around, circle, leaf, rectangle, star } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { brush, cord, DISC, even, GAP, layered, line, sparkle, turned } from '../pen';
import { figure, whole, type Subject } from '../symbol-family';

export const northStar: Subject = {
  key: 'star',
  subject: 'a guiding star',
  meaning: 'a fixed point to steer by',
  words: 'star north-star polaris lodestar northstar',
  hints: 'constellation celestial orion stellar nova lone-star visionary innovation curious',
  styles: STYLES,
  setting: 'sky',
  sketches: [
    whole(
      (random) => {
        const corners = subtract(random.pick([circle(48), rectangle(-46, -46, 92, 92, 12)]), grow(sparkle(52), 1.8));
        const first = rectangle(0, -50, 50, 50);
        return [...main(subtract(corners, first)), ...accent(intersect(corners, first))];
      },
      'modern',
      'playful',
    ),
    figure((random) => {
      const light = mapPoints(sparkle(44), ([x, y]) => [x, y * 1.25]);
      return layered(main(light), accent(rotate(star(4, random.between(46, 54), 20), 45)));
    }),
    figure(
      (random) => {
        const [x, y] = polar(random.between(23, 29), 36);
        const point = trace(`M0 0 L${-x} ${y} 0 -56 ${x} ${y}`);
        const shade = around(5, trace(`M1 -6 L1 -40 ${x * 0.62} ${y * 0.92}`));
        return main(subtract(unite(around(5, point)), shade));
      },
      'traditional',
      'modern',
    ),
  ],
};

export const sun: Subject = {
  key: 'sun',
  subject: 'a sun',
  meaning: 'warmth and openness',
  words: 'sun sunburst sunshine sunbeam',
  hints: 'solar solstice radiant sunny warm optimistic',
  styles: STYLES,
  sketches: [
    whole((random, style) => {
      const count = random.integer(8, 16);
      const [core, width] = [random.between(16, 25), 56 / count];
      const rays = {
        traditional: [
          even(`M0 ${-core - 4.5} L${width} ${-core - 4.5} 0 -54`),
          brush(`M0 ${-core - 5} C10 ${-core - 14} -8 -42 2 -54`, width * 1.8, width * 1.4, 0),
        ],
        modern: [
          even(`M0 ${-core - 4.5} L${width * 0.5} ${-core - 4.5} ${width * 1.5} -50 0 -50`),
          brush(`M0 ${-core - 5} Q0 -42 16 -48`, 1, width * 1.3, width * 2),
        ],
        playful: [cord(`M0 ${-core - 10} L0 -47`, width * 1.8), leaf(46 - core, width * 2.6, 0, [0, -core - 4])],
      };
      return [...accent(circle(core)), ...main(around(count, random.pick(rays[style])))];
    }),
  ],
};

export const moon: Subject = {
  key: 'moon',
  subject: 'a crescent moon',
  meaning: 'sleeping soundly',
  words: 'moon crescent',
  hints: 'luna lunar night twilight',
  styles: ['modern', 'playful'],
  setting: 'sky',
  sketches: [
    figure((random) => {
      const crescent = subtract(circle(38, [0, -16]), circle(33, [random.between(15, 20), -26]));
      const water = times(3, (row) =>
        brush(`M${row * 15 - 48} ${30 + row * 10} L${48 - row * 15} ${30 + row * 10}`, 0, 6.4, 0),
      );
      return [...accent(crescent), ...main(water.flat())];
    }),
  ],
};

export const globe: Subject = {
  key: 'globe',
  subject: 'a globe',
  meaning: 'a wide view',
  words: 'globe world',
  hints: 'global international atlas meridian latitude expat cross-border',
  styles: ['modern', 'traditional'],
  setting: 'city',
  sketches: [
    whole((random) => {
      const lens = mapPoints(circle(51), ([x, y]) => [x * 0.46, y]);
      const parallels = [-17, 17].map((y) => line(`M-52 ${y * 1.4} Q0 ${y * 0.5} 52 ${y * 1.4}`, GAP));
      const parts = layered(accent(intersect(DISC, lens)), main(DISC));
      return turned(
        parts.map(({ outline, role }) => ({ role, outline: subtract(outline, ...parallels) })),
        random.between(0, 26),
      );
    }),
  ],
};
