import { STYLES } from '@brandwright/contracts';
import { areaOf, grow, stroke, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, polar, rotate, type Point } from '../../geometry/outline';
import { around, circle, leaf, polygon, rectangle, smoothLine } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { best, times } from '../../lists';
import { behind, brush, cord, even, layered, line, paired, tidy, turned } from '../pen';
import { figure, solid, type Subject } from '../symbol-family';

export const bee: Subject = {
  key: 'bee',
  subject: 'a bee',
  meaning: 'steady work',
  words: 'bee honeybee bumblebee',
  hints: 'animal honey beekeeper diligent',
  styles: STYLES,
  setting: 'garden',
  sketches: [
    figure((random) => {
      const wing = trace('M0 0 C8 -14 14 -28 12 -38 C10 -52 -10 -52 -12 -38 C-14 -28 -8 -14 0 0');
      const tail = subtract(even('M0 -2 C22 -2 22 30 0 52'), rectangle(-30, 11, 60, 4), rectangle(-30, 25, 60, 4));
      const feelers = paired(cord('M3 -36 Q6 -47 14 -49', 3.4));
      const spread = random.between(72, 92);
      return layered(
        main([...tail, ...circle(10.5, [0, -15]), ...unite(circle(7.5, [0, -35.5]), feelers)]),
        accent(paired(move(rotate(wing, spread), 7, -16))),
        accent(paired(move(rotate(wing, spread + 42), 10, -10, 0.74))),
      );
    }),
  ],
};

export const butterfly: Subject = {
  key: 'butterfly',
  subject: 'a butterfly',
  meaning: 'change',
  words: 'butterfly monarch',
  hints: 'animal transformation transition chrysalis',
  styles: ['playful', 'modern'],
  setting: 'garden',
  supple: true,
  sketches: [
    solid(
      (random) => {
        const size = random.between(30, 38);
        return [
          ...main(paired(rectangle(2.2, -44, 48, 48, [42, 4, 24, 0]))),
          ...accent(paired(rectangle(2.2, 8.4, size, size, [0, size / 2, size / 2, size / 2]))),
        ];
      },
      'modern',
      'playful',
    ),
    figure(() => {
      const upper = trace('M5 -2 C12 -26 32 -42 52 -40 C54 -16 42 2 5 2');
      const lower = trace('M5 5 C28 2 42 14 36 30 C28 46 8 34 5 5');
      return layered(
        main(unite(leaf(48, 7, 0, [0, 28]), paired(cord('M0 -16 Q4 -32 12 -38', 2.8))), paired(upper)),
        accent(paired(lower)),
      );
    }),
  ],
};

export const dragonfly: Subject = {
  key: 'dragonfly',
  subject: 'a dragonfly',
  meaning: 'seeing in every direction',
  words: 'dragonfly',
  hints: 'animal agile adaptable',
  styles: STYLES,
  setting: 'lakes',
  sketches: [
    figure((random) => {
      const wing = trace('M0 0 C12 -11 38 -16 47 -5 C48 11 18 9 0 0');
      const body = [...circle(8, [0, -41]), ...brush('M0 -30 L0 48', 13, 8.5, 4)];
      return turned(
        layered(
          main(body),
          accent(paired(move(rotate(wing, -17), 8, -24))),
          main(paired(move(rotate(wing, 24), 8, -15, 0.88))),
        ),
        random.pick([0, 35]),
      );
    }),
  ],
};

export const turtle: Subject = {
  key: 'turtle',
  subject: 'a turtle',
  meaning: 'a steady pace',
  words: 'turtle tortoise sea-turtle',
  hints: 'animal terrapin honu',
  styles: ['playful'],
  setting: 'coast',
  sketches: [
    figure((random) => {
      const shell = even('M0 -28 C18 -28 27 -14 27 2 C27 22 12 36 0 42');
      const plate = polygon(times(6, (index) => polar(13, index * 60)));
      const seams = move(unite(subtract(grow(plate, 3, 'sharp'), plate), around(6, line('M0 -14 L0 -50', 3))), 0, 3);
      const limbs = paired(
        trace('M16 -20 C34 -36 52 -20 54 2 C44 -8 36 -10 22 -8'),
        leaf(26, 13, 142, [15, 27]),
        leaf(34, 19, 0, [0, -20]),
      );
      return turned([...main(subtract(shell, seams)), ...accent(tidy(behind(limbs, shell)))], random.pick([0, 40]));
    }),
  ],
};

export const fish: Subject = {
  key: 'fish',
  subject: 'a leaping fish',
  meaning: 'going upstream',
  words: 'fish trout salmon',
  hints: 'animal fishing angler fisherman fishermen marlin',
  styles: [],
  setting: 'lakes',
  sketches: [
    figure(() => {
      const body = trace('M50 -22 C30 -42 -22 -42 -32 18 L-48 40 -28 34 -14 50 -21 20 C-8 -4 28 8 50 -22');
      const fins = [trace('M-18 -20 L-20 -42 C-8 -44 2 -42 12 -36'), trace('M22 -8 Q16 12 0 18 L0 -6')];
      return layered(
        main(subtract(body, circle(2.6, [36, -22]), brush('M26 -31 Q18 -20 28 -9', 0, 3.6, 0))),
        accent(...fins),
      );
    }),
  ],
};

export const shell: Subject = {
  key: 'shell',
  subject: 'a scallop shell',
  meaning: 'a pilgrim’s way',
  words: 'shell seashell scallop',
  hints: 'pearl oyster seaside camino',
  styles: STYLES,
  setting: 'coast',
  supple: true,
  sketches: [
    figure((random) => {
      const count = random.pick([5, 7]);
      const half = Math.tan(((66 / count) * Math.PI) / 180);
      const rib = grow(unite(trace(`M0 0 L${-58 * half} -58 ${58 * half} -58`), circle(58 * half, [0, -58])), -1.6);
      const ribs = times(count, (_, across) =>
        rotate(move(rib, 0, 0, 1.12 - Math.abs(across - 0.5) * 0.5), ((across - 0.5) * 132 * (count - 1)) / count),
      );
      return layered(main(move(ribs.flat(), 0, 30)), accent(even('M0 18 L14 24 20 38 0 40')));
    }),
  ],
};

export const nautilus: Subject = {
  key: 'nautilus',
  subject: 'a nautilus',
  meaning: 'room to grow at each stage',
  words: 'nautilus spiral golden-ratio',
  hints: 'fibonacci compound',
  styles: STYLES,
  setting: 'coast',
  sketches: [
    figure((random) => {
      const pitch = random.pick([30, 36, 40]);
      const wall = (degrees: number): Point => polar(60 * 0.3 ** (degrees / 360), -degrees);
      const whorl = smoothLine(times(37, (step) => wall(step * 10)));
      const seam = stroke(smoothLine(times(25, (step) => wall(360 + step * 15))), 3.2, 'round');
      const septa = times(Math.round(320 / pitch), (index) => {
        const at = (index + 1) * pitch;
        const bow = polar(Math.hypot(...wall(at)) * 0.66, -at - 16);
        return line(
          `M${wall(at + 360).join(' ')} Q${bow.join(' ')} ${wall(at)
            .map((each) => each * 1.06)
            .join(' ')}`,
          3,
        );
      });
      const pieces = tidy(subtract(whorl, seam, ...septa));
      const mouth = best(pieces, (piece) => Math.abs(areaOf([piece])));
      return turned(
        [...accent([mouth]), ...main(pieces.filter((piece) => piece !== mouth))],
        random.pick([90, 135, 180]),
      );
    }),
  ],
};
