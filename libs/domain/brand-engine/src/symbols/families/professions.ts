import { STYLES } from '@brandwright/contracts';
import { intersect, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, polar } from '../../geometry/outline';
import { around, beneath, circle, leaf, polygon, rectangle, ring } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import {
  behind,
  brush,
  cord,
  DISC,
  even,
  fan,
  layered,
  line,
  over,
  paired,
  sparkle,
  tidy,
  turned,
  under,
} from '../pen';
import { figure, solid, whole, type Subject } from '../symbol-family';

export const book: Subject = {
  key: 'book',
  subject: 'an open book',
  meaning: 'learning as you go',
  words: 'book open-book',
  hints: 'chapter library teacher educator professor faculty academic school college university education',
  styles: STYLES,
  supple: true,
  sketches: [
    solid((random) => {
      const lift = random.between(4, 10);
      const page = trace(`M2 -22 Q18 ${-32 - lift} 42 -32 L42 20 Q18 ${20 - lift} 2 30`);
      return layered(main(paired(page)), accent(even(`M0 -20 L53 -20 53 31 Q20 ${32 - lift} 0 41`)));
    }),
    figure((random) => {
      const pages = [
        trace('M2 34 C4 0 16 -22 36 -34 L44 -14 C24 -6 10 10 2 34'),
        trace('M2 38 C14 12 30 -2 50 -6 L52 12 C32 12 16 22 2 38'),
        trace('M2 42 C18 26 34 20 53 20 L53 34 C34 31 18 34 2 42'),
      ];
      return [
        ...layered(main(...pages.map((page) => paired(page)))),
        ...accent(random.pick([sparkle(17, [0, -30]), circle(11, [0, -28]), leaf(40, 17, 0, [0, -4])])),
      ];
    }),
  ],
};

export const pulse: Subject = {
  key: 'pulse',
  subject: 'a pulse',
  meaning: 'regular checkups',
  words: 'pulse heartbeat ekg ecg pulse-line',
  hints: 'physician doctor nurse medical medicine surgeon healthcare clinician hospital',
  styles: [],
  sketches: [
    whole((random, style) => {
      const beat = `M-60 4 L-24 4 -12 ${random.between(-32, -24)} 6 ${random.between(26, 32)} 18 -6 24 4 60 4`;
      const frame = random.pick([DISC, rectangle(-48, -48, 96, 96, style === 'playful' ? 26 : 6)]);
      const upper = beneath(trace(beat), -70);
      const field = subtract(frame, cord(beat, 6));
      return [...accent(intersect(field, upper)), ...main(tidy(subtract(field, upper)))];
    }),
    whole((random) => [
      ...main(cord(`M-46 4 L-26 4 -13 ${random.between(-42, -32)} 5 38 17 -8 23 4 30 4`, 9)),
      ...accent(circle(8, [47, 4])),
    ]),
    figure((random) =>
      main(cord(`M-46 4 L-28 4 -14 ${random.between(-44, -32)} 6 ${random.between(30, 42)} 20 -10 28 4 46 4`, 11)),
    ),
  ],
};

export const stethoscope: Subject = {
  key: 'stethoscope',
  subject: 'a stethoscope',
  meaning: 'listening first',
  words: 'stethoscope',
  hints: 'physician doctor nurse medical pediatrician',
  styles: [],
  sketches: [
    figure(() => {
      const tubes = cord(
        'M-32 -46 L-42 -44 C-44 -14 -34 2 -18 2 C-2 2 8 -14 6 -44 L-4 -46 M-18 2 L-18 20 C-18 54 32 54 32 20 L32 14',
        7,
      );
      return layered(accent(move(ring(15, 9), 32, -2)), main(tubes));
    }),
  ],
};

export const staff: Subject = {
  key: 'asclepius',
  subject: 'the staff of Asclepius',
  meaning: 'the healer’s calling',
  words: 'asclepius',
  hints: 'caduceus physician surgeon medicine pharmacist',
  styles: [],
  sketches: [
    figure(() => {
      const coil = unite(
        brush('M14 -32 C-34 -40 -34 -12 0 -8 C30 -4 28 16 0 18 C-22 20 -18 36 10 40', 10, 12, 3),
        leaf(25, 17, 100, [6, -33]),
      );
      const front = intersect(coil, [...over(-20), ...rectangle(-40, 6, 80, 22)]);
      const rod = behind(unite(brush('M0 -50 L0 56', 11, 10, 6), circle(8.5, [0, -51])), front);
      return [...main(tidy(rod)), ...accent(tidy(behind(coil, rod)))];
    }),
  ],
};

export const tooth: Subject = {
  key: 'tooth',
  subject: 'a tooth',
  meaning: 'prevention before repair',
  words: 'tooth teeth molar',
  hints: 'dentist dental orthodontist dentistry',
  styles: [],
  supple: true,
  sketches: [
    figure(() => {
      const molar = even('M0 -38 C18 -52 42 -46 42 -18 C42 -2 34 6 32 22 C30 40 26 50 20 50 C10 50 14 12 0 12');
      return layered(accent(sparkle(19, [40, -44])), main(molar));
    }),
  ],
};

export const scales: Subject = {
  key: 'scales',
  subject: 'a pair of scales',
  meaning: 'weighing things fairly',
  words: 'scales scales-of-justice balance-scale',
  hints: 'justice attorney lawyer law legal judge fairness integrity',
  styles: ['traditional'],
  supple: true,
  sketches: [
    figure(() => {
      const stand = paired(
        trace('M0 -50 L6 -40 4.4 -32 5 34 Q8 41 24 41 L24 50 0 50'),
        line('M0 -28 Q18 -36 35 -28', 8),
        line('M21 10 L35 -26 49 10', 4.4, 'round'),
      );
      return layered(accent(paired(intersect(circle(19, [35, 8]), under(10)))), main(stand));
    }),
  ],
};

export const nib: Subject = {
  key: 'pen',
  subject: 'a pen nib',
  meaning: 'putting it in writing',
  words: 'pen nib fountain-pen',
  hints: 'signature writer author journalist designer artist',
  styles: ['traditional'],
  sketches: [
    figure((random) => {
      const blade = subtract(
        even('M0 -56 C6 -34 16 -16 29 -2 Q18 12 16 32 L0 32'),
        circle(6.5, [0, 0]),
        rectangle(-1.6, -60, 3.2, 60),
      );
      return turned([...main(blade), ...accent(rectangle(-21, 35.6, 42, 13, 2))], random.pick([0, 180, 225]));
    }),
  ],
};

export const gear: Subject = {
  key: 'gear',
  subject: 'a gear',
  meaning: 'parts that work together',
  words: 'gear cog cogwheel',
  hints: 'engineer engineering manufacturer manufacturing machinist mechanic',
  styles: [],
  sketches: [
    figure((random) => {
      const count = random.integer(8, 12);
      const teeth = around(count, even(`M0 -36 L${84 / count} -36 ${50 / count} -50 0 -50`));
      return [
        ...main(subtract(unite(circle(39), teeth), circle(25))),
        ...accent(random.pick([ring(19, 10), sparkle(21), polygon(times(6, (index) => polar(18, index * 60)))])),
      ];
    }),
  ],
};

export const anvil: Subject = {
  key: 'anvil',
  subject: 'an anvil',
  meaning: 'things made to last',
  words: 'anvil',
  hints: 'forge blacksmith ironwork steel tradesman tradesmen tradespeople contractor craftsman',
  styles: [],
  supple: true,
  sketches: [
    solid(() => {
      const iron = trace(
        'M-22 -14 L50 -14 50 -5 C30 -1 22 6 22 16 C22 26 30 30 36 32 L36 42 18 42 Q6 32 -6 42 L-24 42 -24 32 C-16 30 -10 24 -10 18 C-10 12 -14 8 -22 8',
      );
      return [
        ...main(iron, trace('M-25.6 -10 L-25.6 8 Q-46 6 -56 -10')),
        ...accent(move(fan(3, 84, leaf(24, 8, 0, [0, -8])), 10, -14)),
      ];
    }),
  ],
};

export const dividers: Subject = {
  key: 'dividers',
  subject: 'a pair of dividers',
  meaning: 'measuring twice',
  words: 'dividers drafting-compass caliper',
  hints: 'architect surveyor blueprint engineer precise',
  styles: [],
  sketches: [
    figure((random) => {
      const legs = paired(brush(`M4 -24 L${random.between(28, 36)} 52`, 14, 13, 2.5));
      const head = unite(move(ring(15, 9), 0, -33), rectangle(-3.5, -56, 7, 12));
      return layered(main(unite(head, subtract(legs, circle(6, [0, -33])))), accent(line('M-42 6 Q0 34 42 6', 8.5)));
    }),
  ],
};
