import { STYLES } from '@brandwright/contracts';
import { grow, intersect, soften, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mapPoints, mirror, move, polar, rotate, type Outline } from '../../geometry/outline';
import { around, circle, hollow, leaf, rectangle, ring } from '../../geometry/shapes';
import { times } from '../../lists';
import { behind, brush, even, GAP, layered, line, tidy, turned, wheel } from '../pen';
import { figure, whole, type Subject } from '../symbol-family';

export const knot: Subject = {
  key: 'knot',
  subject: 'an interwoven knot',
  meaning: 'lasting ties',
  words: 'knot celtic-knot interlocking-ring',
  hints: 'link union unity alliance kindred celtic collaboration trust',
  styles: STYLES,
  sketches: [
    whole((random) => {
      // Each ring lies over the next and under the last, so that none can be drawn out.
      const [width, slack] = [random.between(7, 10), random.between(19.5, 23)];
      const link = (turn: number): Outline => move(ring(31, width), ...polar(slack, turn));
      return turned(wheel(3, tidy(behind(link(0), link(120)))), random.pick([0, 60]));
    }),
    figure(
      (random) => {
        const link = move(
          rotate(hollow(rectangle(-29, -29, 58, 58, 13), rectangle(-18.5, -18.5, 37, 37, 3)), 45),
          random.between(-19, -17),
          0,
        );
        return wheel(2, subtract(link, intersect(grow(rotate(link, 180), 3.6), rectangle(-40, 0, 80, 60))));
      },
      'modern',
      'playful',
    ),
    figure(() => {
      // One cord with a loop at each corner, which passes under itself once in each.
      const loop = line('M-19 8 L-19 -33 C-19 -53 -48 -53 -48 -34 C-48 -24 -41 -19 -33 -19 L8 -19', 10);
      const quarter = subtract(loop, rectangle(-27.2, -24.2, 3.2, 10.4), rectangle(-14, -24.2, 3.2, 10.4));
      return turned(
        [...main(unite(...times(4, (index) => rotate(quarter, index * 90)))), ...accent(rectangle(-7, -7, 14, 14))],
        45,
      );
    }, 'traditional'),
  ],
};

export const weave: Subject = {
  key: 'weave',
  subject: 'a weave',
  meaning: 'many threads in one plan',
  words: 'weave woven lattice',
  hints: 'tapestry loom fabric thread basket organized',
  styles: STYLES,
  sketches: [
    figure((random, style) => {
      const [count, reach] = [random.integer(3, 4), random.between(42, 52)];
      const pitch = 66 / count;
      const at = (index: number): number => (index - (count - 1) / 2) * pitch;
      const width = pitch - 8.5;
      const strands = (parity: number): Outline =>
        times(count, (row) => {
          const unders = times(count, (column) =>
            (row + column) % 2 === parity ? rectangle(at(column) - width / 2 - 3, -60, width + 6, 120) : [],
          );
          return subtract(
            rectangle(-reach, at(row) - width / 2, reach * 2, width, style === 'modern' ? 0 : width / 2),
            ...unders,
          );
        }).flat();
      return turned([...main(strands(0)), ...accent(mapPoints(strands(1), ([x, y]) => [y, x]))], 45);
    }),
  ],
};

export const quilt: Subject = {
  key: 'quilt',
  subject: 'a quilt star',
  meaning: 'pieces that make a whole',
  words: 'quilt patchwork barn-quilt',
  hints: 'star mosaic heirloom folk community',
  styles: STYLES,
  sketches: [
    figure((random) => {
      const count = 8;
      const [x, y] = polar(random.between(29, 38), 180 / count);
      return wheel(count, grow(even(`M0 0 L${x} ${y} 0 -56`), -GAP / 2, 'sharp'), random.pick([2, count]));
    }),
  ],
};

export const rosette: Subject = {
  key: 'rosette',
  subject: 'a rosette',
  meaning: 'attention to detail',
  words: 'rosette medallion mandala',
  hints: 'ornament ornate refined excellence',
  styles: STYLES,
  sketches: [
    whole((random) => {
      const count = random.integer(5, 8);
      const petal = leaf(random.between(36, 42), 150 / count, 0, [0, -12]);
      const loop = subtract(petal, grow(petal, -5.8));
      const buds = rotate(around(count, random.pick([circle(4, [0, -43]), leaf(15, 8, 0, [0, -37])])), 180 / count);
      return [...main(around(count, loop)), ...accent(circle(7), buds)];
    }),
  ],
};

export const whorl: Subject = {
  key: 'whorl',
  subject: 'a turning wheel',
  meaning: 'keeping things moving',
  words: 'pinwheel swirl',
  hints: 'momentum cycle turbine motion energetic',
  styles: ['modern', 'playful'],
  sketches: [
    whole((random) => {
      const count = random.integer(7, 9);
      const [hub, twist] = [random.between(12, 24), random.between(40, 70)];
      const seam = `M0 0 Q${polar(34, -twist * 0.4).join(' ')} ${polar(56, twist * 0.6).join(' ')}`;
      const blades = tidy(
        soften(subtract(ring(50, 50 - hub), around(count, brush(seam, 2, 4.6, random.between(4, 8)))), 1),
      );
      return [...accent(blades.slice(0, 1)), ...main(blades.slice(1))];
    }),
  ],
};

export const loop: Subject = {
  key: 'infinity',
  subject: 'an endless loop',
  meaning: 'continuity',
  words: 'infinity loop mobius',
  hints: 'infinite perpetual evermore lifelong continuity',
  styles: ['modern'],
  sketches: [
    whole((random) => {
      const [width, height] = [random.between(13, 17), random.between(24, 29)];
      const half = line(
        `M-32 ${height} C-8 ${height} 8 ${-height} 32 ${-height} C${32 + height * 1.3} ${-height} ${32 + height * 1.3} ${height} 32 ${height}`,
        width,
      );
      return layered(main(half), accent(mirror(half)));
    }),
  ],
};

export const seedhead: Subject = {
  key: 'seedhead',
  subject: 'a head of seeds',
  meaning: 'many small decisions',
  words: 'dandelion dot',
  hints: 'seed abstract curious',
  styles: ['modern', 'playful'],
  sketches: [
    whole((random) => {
      const [count, twist] = [random.integer(7, 11), random.pick([0, 0.5])];
      const dots = (radius: number, size: number, turn: number): Outline =>
        rotate(around(count, circle(size / count, [0, -radius])), (turn * 360) / count);
      return [
        ...main(dots(42, random.between(62, 84), 0), dots(twist ? 25 : 22, 48, twist)),
        ...accent(circle(twist ? 12 : 10)),
      ];
    }),
  ],
};
