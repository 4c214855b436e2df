import { accent, main } from '../../geometry/figure';
import { mapPoints, mirror, type Outline } from '../../geometry/outline';
import { rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { brush, cord, even, layered, paired, turned } from '../pen';
import { figure, solid, type Subject } from '../symbol-family';

export const wing: Subject = {
  key: 'wing',
  subject: 'a wing',
  meaning: 'lift and range',
  words: 'wing winged',
  hints: 'pilot aviator aviation airline flight aircrew airman air-force',
  styles: [],
  setting: 'sky',
  supple: true,
  sketches: [
    figure((random) => {
      const quills = [
        'M54 -50 C52 -30 36 -20 12 -13 C-12 -6 -28 4 -30 22 C-30 34 -24 42 -16 48 C-40 46 -52 28 -48 8 C-42 -30 20 -24 54 -50',
        'M46 -19 C42 0 28 6 8 11 C-10 15 -20 22 -21 36 L-34 20 -20 -10 20 -24',
        'M32 9 C28 24 18 28 4 31 C-6 33 -12 38 -12 46 L-28 30 -10 6',
      ].map(trace);
      return turned(layered(accent(...quills.slice(0, 1)), main(...quills.slice(1))), random.between(-8, 10));
    }),
    figure((random, style) => {
      const rise = random.between(2, 16);
      const blade = (row: number): Outline =>
        trace(
          `M8 ${row * 13 - 12} L${62 - row * 13} ${row * 14 - 12 - rise} Q${59 - row * 13} ${row * 14 - 2 - rise} ${50 - row * 13} ${row * 14 - rise * 0.85 - 2} L8 ${row * 13 - 2.6}`,
        );
      const badge = style === 'traditional' ? even('M0 -20 L14 -16 14 10 Q13 26 0 36') : even('M0 -24 L15 2 0 38');
      return layered(accent(badge), main(paired(...times(3, blade))));
    }),
    figure(
      (random) => {
        const slant = random.between(14, 26);
        const blade = (row: number): Outline =>
          rectangle(-46, row * 25 - 36, 96 - row * 25, 19.5, [row === 0 ? 20 : 0, 0, 20, 0]);
        const swept = (row: number): Outline => mapPoints(blade(row), ([x, y]) => [x - (y * slant) / 60, y - x * 0.22]);
        return [...accent(swept(0)), ...main(swept(1), swept(2))];
      },
      'modern',
      'playful',
    ),
  ],
};

export const airplane: Subject = {
  key: 'airplane',
  subject: 'an airplane',
  meaning: 'a well-filed flight plan',
  words: 'airplane aeroplane plane jet aircraft',
  hints: 'pilot aviator aviation airline aerospace runway',
  styles: [],
  setting: 'sky',
  sketches: [
    figure((random) => {
      const craft = even('M0 -52 C5 -50 6.5 -40 6.5 -20 L46 8 46 16 6.5 3 4.5 26 17 36 17 42 0 38');
      return turned([...main(craft), ...accent(paired(brush('M26 15 L26 52', 6, 4.4, 0)))], random.pick([45, 45, 0]));
    }),
  ],
};

export const balloon: Subject = {
  key: 'balloon',
  subject: 'a hot-air balloon',
  meaning: 'seeing the whole landscape',
  words: 'balloon hot-air-balloon',
  hints: 'albuquerque adventure inspiring',
  styles: ['playful'],
  setting: 'sky',
  supple: true,
  sketches: [
    solid((random) => {
      const gore = (width: number): Outline =>
        mapPoints(even('M0 -52 C26 -52 40 -34 40 -16 C40 4 20 16 11 32 L0 32'), ([x, y]) => [x * width, y]);
      return [
        ...layered(accent(gore(random.between(0.34, 0.5))), main(gore(1))),
        ...main(rectangle(-9, 37, 18, 15, [0, 0, 5, 5])),
      ];
    }),
  ],
};

export const kite: Subject = {
  key: 'kite',
  subject: 'a kite',
  meaning: 'freedom with a line to the ground',
  words: 'kite',
  hints: 'breeze wind childhood witty',
  styles: ['playful'],
  setting: 'sky',
  sketches: [
    figure((random) => {
      const [upper, lower] = [trace('M1.9 -52 L32 -22 1.9 -22'), trace('M1.9 -18.2 L32 -18.2 1.9 34')];
      return turned(
        [...main(upper, mirror(lower), cord('M0 38 C-2 56 -18 44 -24 60', 4.4)), ...accent(mirror(upper), lower)],
        random.between(20, 36),
      );
    }),
  ],
};
