import { STYLES } from '@brandwright/contracts';
import { subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mirror, move, type Outline } from '../../geometry/outline';
import { circle, rectangle, ring } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { brush, cord, even, layered, line, paired, turned } from '../pen';
import { figure, type Subject } from '../symbol-family';

export const bird: Subject = {
  key: 'bird',
  subject: 'a bird in flight',
  meaning: 'freedom and perspective',
  words: 'bird dove',
  hints: 'animal lark flight freedom independence',
  styles: STYLES,
  setting: 'sky',
  supple: true,
  sketches: [
    figure(() => {
      const feather = (index: number): Outline =>
        rectangle(index * 17 - 54, index * 20 - 44, 62 - index * 17, 15.5, [0, index === 0 ? 15 : 0, 0, 15]);
      const body = trace(
        'M12.5 -14 C12.5 -34 36 -38 44 -26 L56 -21 44 -16 C44 20 22 34 -22 52 L-4 24 C8 20 12.5 10 12.5 -2',
      );
      return [...main(body), ...accent(times(3, feather).flat())];
    }, 'modern'),
    figure(
      (random) => {
        const body = trace(
          'M54 -14 L43 -9 C42 16 22 30 -4 29 L-34 50 -28 32 -54 32 C-22 22 4 12 16 -8 C23 -21 38 -23 44 -16',
        );
        const wing = trace('M10 -7 C8 -34 -20 -36 -46 -54 C-48 -22 -34 4 -12 12 C-2 7 5 1 10 -7');
        const quills = line('M-50 -32 Q-30 -16 -12 -13 M-44 -10 Q-28 -2 -14 -1', 2.8);
        return turned([...main(body), ...accent(subtract(wing, quills))], random.between(-14, 4));
      },
      'traditional',
      'modern',
    ),
    figure((random) => {
      const lift = random.between(-4, 4);
      const body = trace('M58 -16 L45 -9 C46 20 26 38 -2 36 L-38 52 -54 26 C-20 24 4 14 14 -10 C21 -27 40 -28 45 -19');
      const wing = trace(`M8 -10 C10 -36 -14 ${lift - 50} -46 ${lift - 48} C-48 -16 -36 8 -14 14 C-4 8 4 0 8 -10`);
      return [...main(subtract(body, circle(3, [33, -13]))), ...accent(wing)];
    }, 'playful'),
  ],
};

export const eagle: Subject = {
  key: 'eagle',
  subject: 'an eagle',
  meaning: 'a keen eye',
  words: 'eagle bald-eagle',
  hints: 'bird animal falcon hawk osprey kestrel raptor talon patriot federal veteran',
  styles: ['traditional', 'modern'],
  setting: 'mountains',
  supple: true,
  sketches: [
    figure(() => {
      const head = trace(
        'M-44 22 C-38 -12 -24 -38 6 -38 C18 -38 27 -34 31 -27 L22 -10 10 -4 C22 0 26 2 24 6 C18 18 20 34 26 48 L8 36 4 52 -10 34 -20 46 -26 26',
      );
      const beak = trace('M33 -26 C48 -22 56 -10 49 6 C46 -1 40 -3 32 -3 L16 -4 25 -9');
      return layered(accent(beak), main(subtract(head, trace('M-2 -26 L22 -21 C18 -13 6 -13 4 -21'))));
    }),
  ],
};

export const owl: Subject = {
  key: 'owl',
  subject: 'an owl',
  meaning: 'watchfulness',
  words: 'owl',
  hints: 'bird animal athena minerva professor wisdom knowledgeable',
  styles: STYLES,
  setting: 'woods',
  sketches: [
    figure(() => {
      const head = even('M0 -34 Q18 -36 36 -50 Q37 -40 33 -33 C44 -14 32 6 12 4 L0 12');
      const face = subtract(head, paired(circle(13, [16, -16])), even('M0 -8 L5 -2 0 7'));
      const wing = trace('M34 -4 C42 24 28 46 4 52 C6 30 12 12 34 -4');
      return [
        ...layered(main(face), main(paired(wing)), accent(even('M0 0 L26 0 0 54'))),
        ...main(paired(circle(6, [15, -16]))),
      ];
    }),
    figure(
      () => {
        const brow = paired(brush('M0 8 C4 -22 26 -22 48 -38', 1, 12, 0));
        const discs = paired(move(ring(23, 7), 24, 4));
        return [...layered(main(brow, discs)), ...accent(paired(circle(8.5, [24, 5])), even('M0 20 L7 30 0 44'))];
      },
      'modern',
      'playful',
    ),
  ],
};

export const hummingbird: Subject = {
  key: 'hummingbird',
  subject: 'a hummingbird',
  meaning: 'precision',
  words: 'hummingbird',
  hints: 'bird animal nimble precise energetic',
  styles: STYLES,
  setting: 'garden',
  supple: true,
  sketches: [
    figure((random) => {
      const body = trace(
        'M58 -30 L28 -18 C24 -12 26 -2 18 10 C12 20 0 26 -8 30 L-14 54 -20 36 -36 44 C-22 26 -4 8 2 -12 C6 -28 20 -30 28 -23',
      );
      const wings = [
        trace('M0 -8 C-4 -30 -22 -46 -42 -52 C-38 -28 -26 -6 -6 2'),
        trace('M-4 2 C-20 -12 -38 -18 -56 -16 C-44 0 -28 10 -12 12'),
      ];
      return turned(layered(main(subtract(body, circle(2.3, [17, -19]))), accent(...wings)), random.between(-6, 12));
    }),
  ],
};

export const songbird: Subject = {
  key: 'songbird',
  subject: 'a songbird',
  meaning: 'a cheerful start',
  words: 'songbird finch wren robin sparrow bluebird chickadee goldfinch',
  hints: 'animal bird perch meadowlark oriole friendly',
  styles: ['playful'],
  setting: 'garden',
  supple: true,
  sketches: [
    figure(() => {
      const body = trace(
        'M50 -22 L38 -16 C42 12 24 30 0 30 C-18 30 -28 18 -32 4 L-52 -24 -38 -28 -20 -6 C-10 -6 0 -10 3 -22 C8 -42 32 -42 38 -27',
      );
      const wing = trace('M14 -6 C20 12 0 24 -22 4 C-8 4 2 -4 14 -6');
      return layered(
        accent(wing),
        main(unite(subtract(body, circle(3, [26, -25])), cord('M-2 28 L0 44 M10 26 L12 44 M-22 45 L32 45', 4.4))),
      );
    }),
  ],
};

export const cardinal: Subject = {
  key: 'cardinal',
  subject: 'a cardinal',
  meaning: 'staying through the winter',
  words: 'cardinal redbird',
  hints: 'bird animal widow',
  styles: [],
  setting: 'woods',
  sketches: [
    figure(() => {
      const body = trace(
        'M2 -54 C14 -48 28 -42 32 -30 L24 -24 31 -15 C36 10 20 26 -4 26 L-34 54 -44 46 -18 16 C-14 -2 2 -14 6 -28 C8 -36 6 -46 2 -54',
      );
      const cuts = [circle(2.6, [21, -31]), brush('M14 -12 Q16 12 -14 17', 0, 4, 2)];
      return [
        ...layered(
          accent(trace('M34 -29 L46 -21 34 -16 29 -23')),
          main(unite(subtract(body, ...cuts), line('M8 22 L12 35', 3.6))),
        ),
        ...accent(brush('M-10 42 Q16 40 44 36', 3, 5, 4)),
      ];
    }),
  ],
};

export const swallow: Subject = {
  key: 'swallow',
  subject: 'a swallow',
  meaning: 'always finding the way home',
  words: 'swallow',
  hints: 'bird animal swift homecoming expat migration',
  styles: STYLES,
  setting: 'sky',
  sketches: [
    figure((random) => {
      const body = even('M0 -44 C6 -38 8 -32 8 -22 C9 -4 5 8 6 18 Q10 36 18 54 Q6 40 0 28');
      const wing = trace('M8 -24 C30 -34 52 -14 60 18 C44 -2 28 -6 8 -2');
      return turned(layered(main(body), main(mirror(wing)), accent(wing)), random.between(30, 55));
    }),
  ],
};
