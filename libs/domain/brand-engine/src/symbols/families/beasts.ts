import { STYLES } from '@brandwright/contracts';
import { soften, subtract } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mapPoints, move, rotate } from '../../geometry/outline';
import { circle, leaf, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { brush, even, layered, line, paired, under } from '../pen';
import { figure, slender, solid, type Subject } from '../symbol-family';

export const stag: Subject = {
  key: 'stag',
  subject: 'a stag',
  meaning: 'alertness',
  words: 'stag deer buck antler',
  hints: 'animal elk moose hunter',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    figure((random) => {
      const reach = random.between(34, 44);
      const antler = [
        brush(`M6 -2 C16 -18 ${reach + 4} -16 ${reach} -54`, 6.5, 6, 1),
        brush('M15 -11 Q8 -22 12 -34', 5, 4.4, 1),
        brush(`M${reach - 12} -19 Q${reach - 22} -32 ${reach - 17} -48`, 5, 4.4, 1),
        brush(`M${reach - 7} -24 Q${reach + 6} -26 ${reach + 12} -38`, 5, 4.4, 1),
      ];
      const head = paired(trace('M0 0 L11 1 C17 12 14 24 9 34 L7 48 0 53'), leaf(28, 13, 74, [11, 12]));
      return layered(main(subtract(head, paired(leaf(9, 4.4, 40, [5, 24])))), accent(paired(...antler)));
    }),
  ],
};

export const horse: Subject = {
  key: 'horse',
  subject: 'a horse',
  meaning: 'spirit and stamina',
  words: 'horse stallion mustang thoroughbred mare',
  hints: 'animal equestrian equine bluegrass paddock saddle',
  styles: ['traditional', 'modern'],
  setting: 'farmland',
  supple: true,
  sketches: [
    figure(() => {
      const head = trace(
        'M8 -54 L15 -38 C26 -30 36 -12 47 2 C50 10 42 17 35 14 C30 8 24 5 16 3 C10 2 6 -2 4 -6 C2 14 22 28 24 50 L-32 50 C-36 6 -28 -30 2 -39',
      );
      const mane = subtract(
        trace('M0 -46 C-40 -42 -54 0 -46 42 L-20 42'),
        line('M-40 -28 L-16 -18 M-52 -4 L-26 0 M-54 20 L-28 20', 3.2),
      );
      return layered(main(subtract(head, leaf(9, 4.6, 130, [15, -23]))), accent(mane));
    }),
  ],
};

export const lion: Subject = {
  key: 'lion',
  subject: 'a lion',
  meaning: 'courage',
  words: 'lion',
  hints: 'animal courage lionheart authoritative',
  styles: ['traditional', 'modern'],
  supple: true,
  sketches: [
    figure(() => {
      const face = trace(
        'M6 -34 C18 -32 26 -26 29 -18 L47 -5 44 5 38 8 40 12 36 21 C24 24 4 18 -4 2 C-8 -10 -6 -26 6 -34',
      );
      const cuts = [trace('M15 -19 L27 -14 19 -11'), line('M42 9 L28 9 24 12', 2.8)];
      const mane = trace(
        'M22 -40 C6 -56 -22 -52 -40 -36 L-30 -35 C-44 -24 -50 -10 -50 6 L-41 0 C-44 18 -38 32 -28 44 L-24 34 C-18 46 -6 52 6 56 L4 44 C18 42 26 32 28 20',
      );
      const locks = brush('M0 -40 Q-30 -26 -32 4', 0, 4.4, 0);
      return layered(
        accent(subtract(face, ...cuts)),
        main(subtract(mane, locks, brush('M-16 -10 Q-24 18 -6 38', 0, 4.4, 0))),
      );
    }),
  ],
};

export const bear: Subject = {
  key: 'bear',
  subject: 'a bear',
  meaning: 'wintering well',
  words: 'bear grizzly',
  hints: 'animal bruin kodiak',
  styles: [],
  setting: 'mountains',
  sketches: [
    figure(() => {
      const body = trace(
        'M56 -2 L54 5 C46 8 38 7 30 6 L24 12 30 28 36 30 36 34 20 34 10 16 4 30 8 31 8 34 -8 34 -6 14 -18 13 -22 28 -16 31 -16 34 -33 34 -33 20 -42 30 -39 34 -53 34 C-52 22 -50 14 -50 2 C-50 -18 -36 -26 -20 -24 C-8 -22 -2 -30 10 -28 C18 -27 24 -21 31 -19 C31 -26 39 -25 39 -18 C44 -15 46 -10 48 -7',
      );
      return [...main(soften(body, 1)), ...accent(rectangle(-56, 37.6, 108, 5.4))];
    }),
  ],
};

export const bison: Subject = {
  key: 'bison',
  subject: 'a bison',
  meaning: 'facing into the storm',
  words: 'bison buffalo',
  hints: 'animal dakota wyoming yellowstone',
  styles: [],
  setting: 'farmland',
  supple: true,
  sketches: [
    figure(() => {
      const front = trace(
        'M-8 -28 C2 -42 22 -38 32 -22 C44 -22 52 -12 52 0 L54 10 48 14 42 26 34 16 26 18 22 36 12 36 8 22 C-6 18 -12 -6 -8 -28',
      );
      const rear = trace(
        'M0 -30 L-36 -20 C-48 -16 -50 -4 -47 8 L-51 20 -49 36 -41 36 -41 23 -34 15 -31 24 -27 36 -19 36 -22 16 6 16',
      );
      return layered(
        main(subtract(front, brush('M36 -2 Q28 -8 36 -17', 5.4, 4.4, 0), circle(2, [43, 0]))),
        accent(rear),
      );
    }),
  ],
};

export const longhorn: Subject = {
  key: 'longhorn',
  subject: 'a longhorn',
  meaning: 'hardiness',
  words: 'longhorn steer cattle',
  hints: 'animal ranch rancher texas cowboy',
  styles: [],
  setting: 'farmland',
  supple: true,
  sketches: [
    figure(() => {
      const head = paired(trace('M0 -14 L12 -13 C18 -2 16 10 10 22 C13 32 8 38 0 38'), leaf(22, 11, 96, [13, -1]));
      return layered(
        main(subtract(head, paired(leaf(8, 4, 36, [6, 8])))),
        accent(paired(brush('M10 -11 C28 -20 48 -6 56 -36', 10, 7.5, 0))),
      );
    }),
  ],
};

export const fox: Subject = {
  key: 'fox',
  subject: 'a fox',
  meaning: 'quick wits',
  words: 'fox',
  hints: 'animal clever witty curious',
  styles: ['modern', 'playful'],
  setting: 'woods',
  supple: true,
  sketches: [
    figure(() => {
      const head = subtract(
        even('M0 -22 L14 -22 40 -48 C44 -30 42 -16 40 -10 L48 4 C24 4 10 18 6 38 L0 38'),
        paired(trace('M23 -21 L35 -34 34 -15')),
      );
      const cheeks = even('M0 0 L48 6 C36 24 20 30 8 42 L0 42');
      return [
        ...layered(main(head), accent(subtract(cheeks, under(38)))).map(({ role, outline }) => ({
          role,
          outline: subtract(outline, paired(leaf(13, 5.4, 56, [11, 4]))),
        })),
        ...main(even('M0 41.6 L7 41.6 0 50')),
      ];
    }),
  ],
};

export const wolf: Subject = {
  key: 'wolf',
  subject: 'a wolf',
  meaning: 'loyalty to the pack',
  words: 'wolf wolves',
  hints: 'animal coyote husky lobo',
  styles: [],
  setting: 'woods',
  supple: true,
  sketches: [
    slender(() => {
      const head = trace(
        'M26 -54 L33 -47 24 -30 38 -38 39 -33 C30 -22 26 -12 28 0 L34 16 27 14 C30 28 24 42 14 54 L12 42 0 52 -2 40 -18 46 -16 36 -38 36 C-32 24 -28 12 -22 2 L-38 -6 C-30 -14 -22 -18 -12 -20 C-8 -28 0 -34 8 -36',
      );
      return main(subtract(head, leaf(10, 4, 40, [0, -20]), brush('M14 -6 Q18 14 8 30', 0, 4, 0)));
    }),
  ],
};

export const elephant: Subject = {
  key: 'elephant',
  subject: 'an elephant',
  meaning: 'a long memory',
  words: 'elephant',
  hints: 'animal matriarch',
  styles: [],
  supple: true,
  sketches: [
    figure(() => {
      const body = trace(
        'M-48 38 L-48 0 C-48 -22 -32 -32 -12 -32 L22 -34 C38 -34 46 -20 46 -6 L46 18 C46 24 50 25 55 23 L56 31 C44 36 35 30 35 18 L34 6 Q28 10 20 10 L20 38 2 38 2 22 C-6 14 -22 14 -30 22 L-30 38',
      );
      const ear = trace('M18 -34 C22 -14 18 2 6 4 C-10 4 -16 -26 -4 -34 Q8 -40 18 -34');
      return layered(accent(ear), main(subtract(body, circle(2.6, [33, -14]))));
    }),
  ],
};

export const paw: Subject = {
  key: 'paw',
  subject: 'a paw print',
  meaning: 'loyal company',
  words: 'paw paw-print pawprint',
  hints: 'animal dog cat pet puppy retriever labrador veterinarian veterinary',
  styles: [],
  sketches: [
    solid(() => {
      const toe = mapPoints(circle(11), ([x, y]) => [x, y * 1.4]);
      const pad = even('M0 -2 C14 -2 18 12 28 22 C38 36 26 48 14 44 Q6 41 0 41');
      return [...main(pad), ...accent(paired(move(rotate(toe, 10), 15, -26), move(rotate(toe, 30), 38, -4, 0.9)))];
    }),
  ],
};
