import { STYLES } from '@brandwright/contracts';
import { intersect, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, rotate } from '../../geometry/outline';
import { circle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { brush, even, layered, line, tidy, turned } from '../pen';
import { figure, slender, type Subject } from '../symbol-family';

export const heron: Subject = {
  key: 'heron',
  subject: 'a heron',
  meaning: 'patience',
  words: 'heron egret crane',
  hints: 'bird animal stork sandpiper marsh chesapeake patient',
  styles: STYLES,
  setting: 'lakes',
  supple: true,
  sketches: [
    slender(() => {
      const body = trace(
        'M38 -44 L16 -43 C9 -42 9 -37 14 -31 C26 -16 20 6 2 14 C-10 20 -24 22 -38 28 C-30 4 -16 -12 2 -13 C10 -14 8 -21 4 -27 C-4 -40 0 -53 11 -53 C15 -53 18 -51 20 -49',
      );
      const legs = line('M-2 12 L-2 52 M-8 16 L-18 34 -2 38', 3.4);
      const bird = subtract(
        unite(body, legs, brush('M8 -51 Q-4 -54 -14 -46', 4, 3, 0)),
        brush('M8 -4 Q2 10 -22 15', 0, 3.6, 0),
      );
      return [...main(bird), ...accent(brush('M-30 57 L26 57', 0, 5, 0))];
    }),
  ],
};

export const swan: Subject = {
  key: 'swan',
  subject: 'a swan',
  meaning: 'composure',
  words: 'swan cygnet',
  hints: 'bird animal grace graceful refined polished',
  styles: STYLES,
  setting: 'lakes',
  supple: true,
  sketches: [
    figure(() => {
      const body = trace(
        'M50 -20 L36 -27 C30 -26 28 -34 23 -33 C16 -31 20 -20 30 -8 C46 12 38 36 12 36 L-16 36 C-34 36 -46 24 -50 8 C-30 22 0 26 14 16 C24 8 14 -4 10 -14 C2 -34 14 -46 27 -44 C36 -43 40 -37 42 -31',
      );
      const wing = subtract(
        trace('M10 12 C8 -14 -22 -6 -44 -26 C-46 6 -22 28 10 12'),
        brush('M-42 -6 Q-26 4 -8 5', 3.6, 3, 0),
      );
      return layered(main(body), accent(wing));
    }),
  ],
};

export const duck: Subject = {
  key: 'duck',
  subject: 'a duck',
  meaning: 'calm on the surface and work beneath',
  words: 'duck mallard',
  hints: 'bird animal loon waterfowl goose decoy',
  styles: [],
  setting: 'lakes',
  sketches: [
    figure(() => {
      const head = trace(
        'M52 -14 C44 -12 36 -15 29 -16 C25 -14 25 -10 27 -6 L8 -6 C4 -16 2 -36 20 -36 C30 -36 34 -30 36 -24 Q42 -19 52 -18',
      );
      const body = trace('M7 -2.5 L29 -2.5 C40 10 38 22 30 28 L-28 28 C-42 22 -48 8 -52 -8 C-36 0 -22 -8 7 -2.5');
      return [
        ...accent(subtract(head, circle(2.4, [23, -27]))),
        ...main(subtract(body, brush('M14 8 Q-4 26 -34 8', 0, 4.4, 0)), brush('M-40 35 L42 35', 0, 5.4, 0)),
      ];
    }),
  ],
};

export const feather: Subject = {
  key: 'feather',
  subject: 'a feather',
  meaning: 'a light touch',
  words: 'feather quill plume',
  hints: 'writer author scribe',
  styles: STYLES,
  setting: 'sky',
  supple: true,
  sketches: [
    figure((random) => {
      const vane = trace('M4 -58 C26 -34 26 8 0 34 C-22 12 -24 -28 4 -58');
      const notches = [trace('M26 -22 L6 -2 26 -14'), trace('M22 2 L5 16 20 10'), trace('M-24 -14 L-7 2 -22 -6')];
      const left = trace('M4 -60 Q-3 -10 0 40 L-40 40 -40 -60');
      const cut = subtract(vane, ...notches, line('M4 -60 Q-3 -10 0 40', 3.2));
      return turned(
        [...main(intersect(cut, left), brush('M0 36 L2 58', 4.4, 4, 1.5)), ...accent(tidy(subtract(cut, left)))],
        random.between(22, 44),
      );
    }),
  ],
};

export const nest: Subject = {
  key: 'nest',
  subject: 'a nest',
  meaning: 'looking after what you have put by',
  words: 'nest nest-egg egg',
  hints: 'roost parent',
  styles: ['playful'],
  setting: 'woods',
  supple: true,
  sketches: [
    figure((random) => {
      const egg = even('M0 -44 C13 -44 22 -20 22 -6 C22 10 10 16 0 16');
      const eggs = random.chance(0.5)
        ? [egg]
        : [move(rotate(egg, 14), 13, 2, 0.85), move(rotate(egg, -16), -14, 2, 0.85)];
      const twigs = [
        brush('M-52 -6 Q-4 32 52 -2', 0, 9, 0),
        brush('M-46 12 Q-10 42 34 22', 0, 8, 0),
        brush('M-24 36 Q20 50 48 14', 0, 8, 0),
      ];
      return layered(
        main(...twigs),
        accent(...eggs.map((each) => subtract(each, trace('M-52 -6 Q-4 32 52 -2 L0 60')))),
      );
    }),
  ],
};
