import { STYLES } from '@brandwright/contracts';
import { grow, intersect, stroke, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, rotate } from '../../geometry/outline';
import { leaf, rectangle, ring } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { even, finish, halved, layered, line, sparkle, swell, tidy, under } from '../pen';
import { figure, solid, whole, type Subject } from '../symbol-family';

const FLAME = trace(
  'M4 -50 C4 -22 34 -14 34 16 C34 38 18 50 0 50 C-18 50 -34 38 -34 16 C-34 2 -24 -8 -18 -16 C-16 -8 -13 -4 -9 -2 C-12 -22 -8 -38 4 -50',
);

export const shield: Subject = {
  key: 'shield',
  subject: 'a shield',
  meaning: 'a duty of care',
  words: 'shield coat-of-arms',
  hints: 'crest guard guardian aegis knight protection police first-responder composed',
  styles: ['traditional', 'modern'],
  sketches: [
    whole((random) => {
      const field = even(
        random.pick([
          'M0 -52 Q20 -39 42 -41 L42 0 C42 26 22 42 0 53',
          'M0 -48 L43 -48 43 -4 C43 24 24 42 0 54',
          'M0 -53 L40 -42 C46 4 34 34 0 54',
        ]),
      );
      const inner = grow(field, -9, 'sharp');
      const charge = random.pick([
        line('M-50 30 L0 -10 50 30', 15),
        line('M-50 -46 L50 50', 18),
        line('M-50 -50 L0 -2 50 -50 M0 -2 L0 60', 13),
        stroke(swell(-4, 4, 6), 14),
        sparkle(25, [0, -2]),
      ]);
      return [
        ...main(subtract(field, grow(field, -5, 'sharp'))),
        ...layered(accent(intersect(inner, charge)), main(inner)),
      ];
    }, 'traditional'),
    whole(
      (random, style) => {
        const field = even(
          random.pick([
            'M0 -50 L42 -38 42 4 C42 26 22 42 0 52',
            'M0 -46 L42 -46 42 22 0 52',
            'M0 -38 L42 -50 42 8 C42 30 22 44 0 52',
          ]),
        );
        const [slope, count] = [random.between(20, 36), random.integer(2, 4)];
        const cuts = times(count, (row) =>
          line(`M-2 ${((row + 1) * 84) / (count + 1) - 36} L50 ${((row + 1) * 84) / (count + 1) - 36 - slope}`, 4.4),
        );
        return halved(field).map(({ outline, role }) => ({
          role,
          outline: finish(role === 'accent' ? tidy(subtract(outline, ...cuts), 40) : outline, style, 3),
        }));
      },
      'modern',
      'playful',
    ),
  ],
};

export const lantern: Subject = {
  key: 'lantern',
  subject: 'a lantern',
  meaning: 'warmth, and a light to see by',
  words: 'lantern lamp',
  hints: 'lamplight candle lumen beacon reassuring',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    figure(() => {
      const cage = subtract(trace('M-32 -17 L32 -17 24 41 -24 41'), trace('M-24 -10.5 L24 -10.5 18 35 -18 35'));
      const roof = unite(trace('M-39 -21 Q-13 -26 -7 -40 L7 -40 Q13 -26 39 -21'), move(ring(10, 5), 0, -48));
      return [...main(cage, roof, rectangle(-30, 45, 60, 7)), ...accent(move(FLAME, 0, 12, 0.37))];
    }),
  ],
};

export const flame: Subject = {
  key: 'flame',
  subject: 'a flame',
  meaning: 'keeping something alight',
  words: 'flame fire campfire',
  hints: 'hearth ember kindle spark firefighter energetic',
  styles: ['modern', 'playful'],
  supple: true,
  sketches: [
    solid((random) => layered(accent(leaf(random.between(42, 52), 27, random.between(-6, 10), [0, 51])), main(FLAME))),
  ],
};

export const torch: Subject = {
  key: 'torch',
  subject: 'a torch',
  meaning: 'what is handed on',
  words: 'torch',
  hints: 'liberty succession legacy inspiring',
  styles: STYLES,
  supple: true,
  sketches: [
    solid((random) => {
      const fire = subtract(
        move(rotate(FLAME, random.between(0, 12)), 0, -30, 0.62),
        leaf(26, 12, 4, [0, 0]),
        under(-3.6),
      );
      return [...accent(fire), ...main(even('M0 0 L25 0 Q23 12 11 14 L0 14'), even('M0 17.6 L10 17.6 4 56 0 56'))];
    }),
  ],
};
