import { STYLES } from '@brandwright/contracts';
import { grow, intersect, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mirror, move, pointOn, rotate, type Outline } from '../../geometry/outline';
import { circle, leaf, rectangle, star } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { brush, cord, even, halved, layered, line, paired, sparkle, tidy, turned, wheel } from '../pen';
import { figure, solid, whole, type Subject } from '../symbol-family';

export const sprout: Subject = {
  key: 'leaf',
  subject: 'new leaves',
  meaning: 'patient care',
  words: 'leaf leaves sprout seedling sapling plant',
  hints: 'seed grow growth sage ivy fig nurture nature organic sustainable education',
  styles: STYLES,
  setting: 'garden',
  sketches: [
    figure((random) => {
      const size = random.between(34, 46);
      const small = rectangle(-2.5 - size, 50 - size, size, size, [0, size * 0.8, 0, size * 0.8]);
      const blade = subtract(rectangle(2.5, -30, 56, 80, [52, 0, 52, 0]), trace('M0 48 Q14 16 42 -10 Q20 20 6 52'));
      return [...main(blade), ...accent(small)];
    }),
    figure(
      (random) => {
        const spread = random.between(46, 58);
        const blades = [leaf(62, 34, spread, [-2, 27]), leaf(52, 29, -spread - 6, [2, 30])];
        return [...main(unite(cord('M0 48 L0 22', 8), ...blades)), ...accent(circle(15, [-4, -24]))];
      },
      'playful',
      'modern',
    ),
    figure((random) => {
      const count = random.integer(3, 6);
      return wheel(count, leaf(46, 34 - count * 2.4, random.pick([0, 24]), [0, -5 - count]));
    }),
  ],
};

export const olive: Subject = {
  key: 'olive',
  subject: 'an olive branch',
  meaning: 'peace of mind',
  words: 'olive olive-branch sprig',
  hints: 'leaf leaves peace branch mediation divorce',
  styles: STYLES,
  setting: 'garden',
  sketches: [
    figure((random) => {
      const spread = random.between(38, 50);
      const pairs = times(3, (row) => {
        const at = pointOn(
          [-34, 62],
          [
            [-26, 6],
            [18, -30],
          ],
          0.17 + row * 0.33,
        );
        return [-1, 1].map((side) => leaf(42 - row * 3.5, 19 - row, 16 + row * 14 + side * spread, at));
      });
      return [
        ...main(unite(cord('M-34 62 Q-26 6 17 -29', 4.6), ...pairs.flat())),
        ...accent(leaf(34, 15, 46, [20, -32])),
      ];
    }),
  ],
};

export const laurel: Subject = {
  key: 'laurel',
  subject: 'a laurel wreath',
  meaning: 'work done well',
  words: 'laurel wreath',
  hints: 'leaf leaves laureate honor athlete excellence',
  styles: ['traditional'],
  setting: 'garden',
  sketches: [
    whole((random) => {
      const [count, splay] = [random.integer(5, 6), random.between(-4, 6)];
      const pitch = 132 / count;
      const pair = [...leaf(23, 9.5, splay - 54, [0, -46]), ...leaf(17, 7.5, -134, [-1, -45])];
      const bough = unite(
        ...times(count, (index) => rotate(pair, 174 - index * pitch)),
        rotate(leaf(23, 10, -98, [0, -46]), 42),
      );
      const heart = random.pick([star(5, 19, 8), sparkle(21), star(8, 19, 9), rotate(rectangle(-11, -11, 22, 22), 45)]);
      return [...main(bough, mirror(bough)), ...accent(heart)];
    }),
  ],
};

export const oakLeaf: Subject = {
  key: 'oak-leaf',
  subject: 'an oak leaf',
  meaning: 'quiet strength',
  words: 'oak-leaf oak-leaves',
  hints: 'leaf leaves oak',
  styles: STYLES,
  setting: 'woods',
  sketches: [
    figure((random) => {
      const blade = even(
        'M0 -56 C9 -54 12 -44 10 -34 C24 -46 32 -32 16 -14 C36 -26 42 -8 17 9 C36 2 36 22 12 31 L0 39',
      );
      return turned([...halved(blade), ...main(rectangle(-2.4, 42, 4.8, 14))], random.pick([0, 25, 40]));
    }),
  ],
};

export const maple: Subject = {
  key: 'maple',
  subject: 'a maple leaf',
  meaning: 'changing with the seasons',
  words: 'maple maple-leaf maple-leaves',
  hints: 'leaf leaves autumn vermont canada canadian',
  styles: [],
  setting: 'woods',
  sketches: [
    figure((random) => {
      const blade = even(
        'M0 -54 Q5 -40 10 -33 L21 -38 Q16 -20 16 -8 Q26 -14 31 -25 L35 -16 51 -19 Q45 -6 44 2 L50 7 Q34 14 24 24 L27 34 Q12 29 0 30',
      );
      return turned([...halved(blade), ...main(rectangle(-2.4, 33.6, 4.8, 19))], random.pick([0, 20]));
    }),
  ],
};

export const ginkgo: Subject = {
  key: 'ginkgo',
  subject: 'a ginkgo leaf',
  meaning: 'a long life',
  words: 'ginkgo gingko ginkgo-leaf',
  hints: 'leaf leaves longevity refined',
  styles: STYLES,
  setting: 'garden',
  sketches: [
    figure((random) => {
      const blade = even('M0 -18 C3 -28 4 -38 8 -44 C30 -44 48 -28 53 -6 C30 4 6 6 2.4 34 L0 34');
      const veins = paired(brush('M4 12 Q10 -14 24 -32', 0, 3.4, 0), brush('M12 4 Q24 -8 40 -14', 0, 3.2, 0));
      return turned(
        [...main(subtract(blade, veins)), ...accent(brush('M0 37.5 Q0 48 -7 58', 4.8, 5, 6))],
        random.between(0, 28),
      );
    }),
  ],
};

export const fern: Subject = {
  key: 'fern',
  subject: 'a fern',
  meaning: 'things that unfold in their own time',
  words: 'fern frond',
  hints: 'leaf leaves bracken botanical',
  styles: STYLES,
  setting: 'woods',
  sketches: [
    figure((random) => {
      const bow = random.between(20, 34);
      const pinnae = times(6, (_, height) => {
        const at = pointOn(
          [-10, 54],
          [
            [-bow, -6],
            [14, -40],
          ],
          0.14 + height * 0.78,
        );
        return [-1, 1].map((side) =>
          leaf(39 - height * 24, 12.5 - height * 5, height * 50 - 10 + side * (74 - height * 14), at),
        );
      });
      return [
        ...main(unite(brush(`M-10 54 Q${-bow} -6 14 -40`, 5, 4, 3), ...pinnae.flat())),
        ...accent(leaf(18, 8, 48, [16, -42])),
      ];
    }),
  ],
};

export const acorn: Subject = {
  key: 'acorn',
  subject: 'an acorn',
  meaning: 'small beginnings and patience',
  words: 'acorn',
  hints: 'oak kernel',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    solid((random, style) => {
      const girth = random.between(29, 35);
      const nut = even(`M0 -2 L${girth} -2 C${girth + 2} 26 18 40 0 54`);
      const dome = even(`M0 -38 C24 -38 ${girth + 8} -26 ${girth + 8} -6 L0 -6`);
      const stalk = line('M0 -36 Q0 -48 10 -53', 7, style === 'playful' ? 'round' : 'sharp');
      if (style === 'modern') return [...main(unite(dome, stalk)), ...halved(nut)];
      const scales = paired(...times(3, (index) => line(`M${index * 22 - 42} -2 L${index * 22 - 8} -42`, 2.6)));
      const cap = style === 'traditional' ? subtract(dome, intersect(scales, grow(dome, -4.5))) : dome;
      const shine = trace(`M${girth - 8} 6 C${girth - 9} 22 15 31 6 39 C12 28 ${girth - 15} 18 ${girth - 15} 6`);
      return turned([...main(unite(cap, stalk)), ...accent(subtract(nut, shine))], random.pick([0, 18]));
    }),
  ],
};

export const pinecone: Subject = {
  key: 'pinecone',
  subject: 'a pine cone',
  meaning: 'seeds laid by',
  words: 'pinecone pine-cone',
  hints: 'pinyon',
  styles: STYLES,
  setting: 'woods',
  supple: true,
  sketches: [
    figure(() => {
      const scale = (x: number, y: number): Outline => move(even('M0 -14 L11 -14 11 -2 Q9 7 0 13'), x, y);
      const rows = [[0], [-12.5, 12.5], [-25, 0, 25], [-37.5, -12.5, 12.5, 37.5], [-25, 0, 25], [-12.5, 12.5]];
      const body = even('M0 -38 C26 -38 36 -20 35 -4 C33 24 16 46 0 56');
      const tiers = rows.map((row, index) =>
        intersect(
          body,
          row.flatMap((x) => scale(x, 43 - index * 15.5)),
        ),
      );
      const cone = layered(main(...tiers.reverse())).map(({ outline }) => tidy(outline, 30));
      return [...main(...cone), ...accent(brush('M0 -42 Q0 -52 8 -58', 8, 6, 6))];
    }),
  ],
};
