import { STYLES } from '@brandwright/contracts';
import { intersect, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mirror, move, rotate, type Outline } from '../../geometry/outline';
import { archway, circle, leaf, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { behind, brush, cord, even, fan, layered, line, over, paired, tidy } from '../pen';
import { figure, slender, solid, whole, type Subject } from '../symbol-family';

/** A conifer from y = -40 to 40, with drooping boughs. */
function conifer(spread: number, tiers = 4): Outline {
  const boughs = times(tiers, (_, depth) => {
    const [top, reach] = [-40 + depth * 36, (12 + depth * 15.6) * spread];
    const foot = top + 23 + depth * 6;
    return even(`M0 ${top} Q${reach * 0.35} ${foot - 8} ${reach} ${foot} Q${reach / 2} ${foot - 1.5} 0 ${foot - 1.5}`);
  });
  return unite(...boughs, rectangle(-2.8, 10, 5.6, 30));
}

export const pine: Subject = {
  key: 'pine',
  subject: 'a pine',
  meaning: 'steadiness in every season',
  words: 'pine evergreen conifer pine-tree',
  hints: 'tree fir spruce cedar juniper hemlock ponderosa tamarack redwood sequoia',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    slender((random) => {
      const tree = move(conifer(random.between(0.95, 1.2), random.integer(3, 5)), 0, 0, 1.2);
      return [...main(intersect(tree, over(44))), ...accent(trace('M-34 56 Q0 39 34 56'))];
    }),
    solid(
      (random) => {
        const half = trace(`M2 -54 L${random.between(38, 46)} 38 2 38`);
        const boughs = subtract(half, ...times(3, (row) => line(`M0 ${row * 21 - 30} L50 ${row * 21 + 2}`, 4.4)));
        return [...main(unite(mirror(half), rectangle(-10, 30, 8, 22))), ...accent(boughs)];
      },
      'modern',
      'playful',
    ),
  ],
};

export const forest: Subject = {
  key: 'forest',
  subject: 'a stand of trees',
  meaning: 'standing together',
  words: 'forest woods woodland grove',
  hints: 'tree timber wood timberline forester wilderness outdoors',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    slender((random) => {
      const tree = conifer(random.between(0.9, 1.05));
      return layered(accent(trace('M-54 50 Q0 28 54 50')), main(move(tree, -14, -6, 1.15), move(tree, 26, 12, 0.74)));
    }),
    solid((random) => {
      const tree = even('M0 -50 L24 30 3.5 30 3.5 44 0 44');
      const size = random.between(0.68, 0.8);
      return layered(main(tree), accent(paired(move(tree, 33, 30 - 30 * size, size))));
    }),
  ],
};

export const tree: Subject = {
  key: 'tree',
  subject: 'a tree',
  meaning: 'deep roots and a long view',
  words: 'tree tree-of-life family-tree',
  hints: 'root rooted elm arbor branch linden sycamore hickory chestnut walnut beech legacy heritage stewardship',
  styles: STYLES,
  setting: 'woods',
  sketches: [
    figure((random) => {
      const count = random.pick([7, 9, 11]);
      const outer = fan(count, 224, leaf(25, Math.min(16, 138 / count), 0, [0, -28]));
      return [...main(outer, even('M0 -3 C3 28 4 42 20 47 L0 47')), ...accent(fan(5, 184, leaf(19, 10.5, 0, [0, -8])))];
    }),
    whole(() => {
      const boughs = times(3, (row) =>
        line(`M0 ${50 - row * 4} L0 ${28 - row * 22} C0 ${8 - row * 22} 20 ${4 - row * 24} 52 ${-6 - row * 27}`, 4.6),
      );
      const crown = subtract(circle(46, [0, -8]), paired(...boughs));
      const top = even('M0 -12 C0 -36 20 -44 52 -60 L0 -60');
      return [...main(tidy(subtract(crown, top)), rectangle(-16, 42.5, 32, 7)), ...accent(tidy(intersect(crown, top)))];
    }, 'modern'),
    figure(
      (random) => {
        const count = random.pick([7, 8, 9]);
        const trunk = cord('M0 50 L0 -2 M0 28 Q0 14 -15 8 M0 28 Q0 14 15 8', 8);
        return [
          ...main(fan(count, 216, circle(68 / count, [0, -41])), trunk),
          ...accent(fan(3, 116, circle(8.4, [0, -20]))),
        ];
      },
      'playful',
      'modern',
    ),
  ],
};

export const oak: Subject = {
  key: 'oak',
  subject: 'a spreading oak',
  meaning: 'shelter that outlasts us',
  words: 'oak oak-tree live-oak',
  hints: 'tree banyan shade wisdom',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    figure((random) => {
      const wide = random.between(34, 40);
      const crown = paired(circle(22, [0, -26]), circle(18, [24, -19]), circle(16, [wide, 2]), circle(20, [14, -2]));
      const trunk = paired(
        trace('M0 4 L4 4 C4 30 5 40 20 45 L0 45'),
        brush('M0 30 Q4 8 32 0', 8, 5, 0),
        brush('M0 16 Q2 -8 16 -22', 7, 4.4, 0),
      );
      return layered(main(trunk), accent(crown));
    }),
  ],
};

export const aspen: Subject = {
  key: 'aspen',
  subject: 'a pair of aspens',
  meaning: 'new beginnings',
  words: 'aspen aspen-tree',
  hints: 'tree birch poplar alder cottonwood',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    figure((random) => {
      const crown = (x: number, height: number): Outline => leaf(height, height * 0.5, 0, [x, 34]);
      const limbs = (x: number, top: number): Outline =>
        line(`M${x} 52 L${x} ${top} M${x} 16 L${x + 10} 5 M${x} 4 L${x - 9} -6`, 4);
      const low = random.between(64, 74);
      const near = unite(subtract(crown(-15, 88), limbs(-15, -24)), rectangle(-17.5, 37, 5, 15));
      return [
        ...main(near),
        ...accent(
          behind(subtract(crown(22, low), line('M22 52 L22 -10 M22 14 L31 4', 4)), crown(-15, 88)),
          rectangle(19.5, 37, 5, 15),
        ),
      ];
    }),
  ],
};

export const willow: Subject = {
  key: 'willow',
  subject: 'a willow',
  meaning: 'bending without breaking',
  words: 'willow willow-tree',
  hints: 'tree resilience resilient',
  styles: STYLES,
  setting: 'lakes',
  supple: true,
  sketches: [
    figure((random) => {
      const drop = random.between(22, 32);
      const fronds = paired(
        brush(`M3 -22 C10 -62 50 -46 48 ${drop}`, 2, 11, 2),
        brush(`M5 -14 C14 -42 36 -28 33 ${drop + 4}`, 2, 9.5, 2),
        brush('M6 -4 C12 -20 22 -10 18 26', 2, 8, 2),
      );
      return layered(main(even('M0 -26 C3 10 2 42 16 48 L0 48')), accent(fronds));
    }),
  ],
};

export const palm: Subject = {
  key: 'palm',
  subject: 'a palm',
  meaning: 'easier days',
  words: 'palm palmetto palm-tree',
  hints: 'tree tropical oasis florida hawaii',
  styles: [],
  setting: 'coast',
  supple: true,
  sketches: [
    slender((random) => {
      const fronds = paired(
        trace('M2 -2 C4 -26 20 -36 36 -32 C22 -24 12 -16 2 -2'),
        trace('M4 0 C20 -20 42 -16 50 2 C34 -4 20 -4 4 0'),
        trace('M4 3 C24 0 38 14 36 32 C28 18 18 10 4 3'),
      );
      const lean = random.between(0, 14);
      const trunk = brush(`M0 -8 Q${-lean} 22 ${-lean * 0.6} 54`, 5, 7, 10);
      return layered(main(move(rotate(fronds, lean), 0, -18)), accent(trace('M-40 58 Q-4 36 32 58')), main(trunk));
    }),
  ],
};

export const cactus: Subject = {
  key: 'cactus',
  subject: 'a saguaro',
  meaning: 'lasting through dry years',
  words: 'cactus cacti saguaro',
  hints: 'desert sonoran arizona tucson scottsdale',
  styles: [],
  setting: 'desert',
  supple: true,
  sketches: [
    slender((random) => {
      const arm = random.between(-4, 6);
      const plant = unite(
        archway(19, -52, 44),
        cord(
          `M0 ${arm + 16} L-12 ${arm + 16} Q-26 ${arm + 16} -26 ${arm + 2} L-26 ${arm - 16} M0 2 L12 2 Q26 2 26 -12 L26 -30`,
          13,
        ),
      );
      return [...main(subtract(plant, cord('M0 -38 L0 34', 3))), ...accent(rectangle(-34, 47.6, 68, 6))];
    }),
  ],
};
