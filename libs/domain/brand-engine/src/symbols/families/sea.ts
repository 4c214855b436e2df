import { STYLES } from '@brandwright/contracts';
import { grow, intersect, stroke, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, rotate, type Outline } from '../../geometry/outline';
import { around, beneath, circle, rectangle, ring, star } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { behind, cord, even, fan, finish, GAP, layered, line, paired, swell, turned } from '../pen';
import { figure, slender, solid, whole, type Subject } from '../symbol-family';

export const sail: Subject = {
  key: 'sail',
  subject: 'a sail',
  meaning: 'setting your own course',
  words: 'sail sailboat boat sailing yacht sloop',
  hints:
    'ship schooner voyage mariner sailor tailwind windward keel regatta marina nautical harbor harbour independence',
  styles: STYLES,
  setting: 'coast',
  supple: true,
  sketches: [
    solid((random) => {
      const sheet = trace(`M-14 -52 C${random.between(22, 32)} -34 46 4 46 44 L-6 44 C6 12 2 -24 -14 -52`);
      return [
        ...layered(main(sheet), accent(trace('M-14 -34 L20 44 -44 44'))),
        ...main(trace('M-48 49 L52 49 40 60 -40 60')),
      ];
    }, 'modern'),
    slender((random, style) => {
      const belly = random.between(10, 16);
      const mainsail = trace(`M0 -54 Q${22 + belly} -20 44 26 Q22 ${26 - belly / 2} 0 26 Q${belly * 0.8} -14 0 -54`);
      const jib = trace(
        `M-5 -38 Q${belly * 0.5 - 5} -5 -5 26 Q-23 ${26 - belly / 3} -43 26 Q${belly / 3 - 23} -5 -5 -38`,
      );
      const hull =
        style === 'playful'
          ? cord('M-44 40 Q-33 32 -22 40 Q-11 48 0 40 Q11 32 22 40 Q33 48 44 40', 8)
          : trace('M-48 32 Q0 29 52 31 Q42 40 34 46 L-36 46 Q-44 40 -48 32');
      return [...main(mainsail, hull), ...accent(jib)];
    }),
  ],
};

export const anchor: Subject = {
  key: 'anchor',
  subject: 'an anchor',
  meaning: 'holding steady',
  words: 'anchor',
  hints: 'anchorage mooring steadfast fathom wharf naval coast-guard maritime nautical harbor harbour',
  styles: STYLES,
  setting: 'coast',
  sketches: [
    figure((random, style) => {
      const corners = style === 'playful' ? 'round' : 'sharp';
      const width = style === 'traditional' ? 7.5 : 10;
      const stock = random.between(19, 24);
      const arm =
        style === 'traditional'
          ? trace('M0 54 C10 44 34 44 40 20 L47 24 42 2 25 17 33 19 C27 32 16 37 0 37')
          : line('M0 44 C22 44 39 30 40 8', width, corners);
      const shank = unite(paired(arm), line(`M0 -22 L0 42 M${-stock} -10 L${stock} -10`, width, corners));
      return [...main(shank), ...accent(move(ring(13.5, width * 0.8), 0, corners === 'round' ? -43.5 : -39))];
    }),
  ],
};

export const helm: Subject = {
  key: 'helm',
  subject: 'a ship’s wheel',
  meaning: 'a steady hand',
  words: 'helm ship-wheel',
  hints: 'nautical captain skipper helmsman maritime',
  styles: ['traditional'],
  setting: 'coast',
  sketches: [
    figure((random) => {
      const spokes = around(random.pick([6, 8]), unite(rectangle(-2.4, -42, 4.8, 28), cord('M0 -44 L0 -50', 8)));
      return [...main(unite(ring(37, 8.5), ring(16, 4.6), spokes)), ...accent(circle(8))];
    }),
  ],
};

export const oars: Subject = {
  key: 'oars',
  subject: 'crossed oars',
  meaning: 'pulling together',
  words: 'oar paddle',
  hints: 'nautical rowing canoe kayak portage',
  styles: [],
  setting: 'lakes',
  sketches: [
    figure((random) => {
      const oar = unite(
        cord('M0 -10 L0 54 M-5 55 L5 55', 8),
        even('M0 -62 L10 -62 Q14 -62 14 -58 L13 -28 Q12 -18 4 -12 L0 -12'),
      );
      const [banded, turn] = [subtract(oar, line('M-17 -51 L0 -43 17 -51', 3.2)), random.between(36, 45)];
      return layered(main(rotate(banded, turn)), accent(rotate(banded, -turn)));
    }),
  ],
};

export const compass: Subject = {
  key: 'compass',
  subject: 'a compass',
  meaning: 'a clear sense of direction',
  words: 'compass compass-rose',
  hints: 'bearing north true-north meridian navigator navigation direction waypoint integrity direct',
  styles: STYLES,
  sketches: [
    whole((random) => {
      const waist = random.between(13, 19);
      const rose = star(4, 56, waist);
      const facets = around(4, trace(`M1 -4 L1 -40 ${waist * 0.48} ${-waist * 0.7}`));
      const halo = grow(rose, 3, 'sharp');
      const minor = subtract(rotate(star(4, 32, 17), 45), halo);
      return [...main(subtract(rose, facets)), ...accent(minor, subtract(ring(random.between(40, 47), 5), halo))];
    }, 'traditional'),
    whole(
      (random, style) => {
        const waist = random.between(14, 19);
        const point = trace(`M0 -56 L${waist - 2} ${-waist - 1.2} 0 -3.2 ${2 - waist} ${-waist - 1.2}`);
        const dial = finish(
          subtract(ring(random.between(40, 47), 7.5), grow(around(4, point), GAP, 'sharp')),
          style,
          3,
        );
        return [...main(...[90, 180, 270].map((turn) => rotate(point, turn)), dial), ...accent(point)];
      },
      'modern',
      'playful',
    ),
    whole((random, style) => {
      const half = subtract(even('M0 -62 L15 -1.8 0 -1.8'), circle(6));
      const dial = subtract(ring(46, style === 'traditional' ? 5 : 8), grow([...half, ...rotate(half, 180)], GAP));
      return turned(
        [...accent(half), ...main(rotate(half, 180), dial, fan(2, 180, even('M0 -24 L5 -35 0 -35')))],
        random.between(25, 50),
      );
    }),
  ],
};

export const spyglass: Subject = {
  key: 'telescope',
  subject: 'a telescope',
  meaning: 'looking well ahead',
  words: 'telescope spyglass',
  hints: 'foresight lookout observatory',
  styles: STYLES,
  setting: 'sky',
  sketches: [
    figure((random) => {
      const tilt = (shape: Outline): Outline => move(rotate(shape, lean), 0, -20);
      const lean = random.between(-30, -20);
      const tube = tilt([
        ...rectangle(-50, -7, 17, 14),
        ...rectangle(-29.6, -11, 24, 22),
        ...rectangle(-2, -14.5, 34, 29),
      ]);
      return [
        ...layered(main(tube), main(cord('M0 -10 L0 8 M0 6 L-22 48 M0 6 L22 48', 8.5))),
        ...accent(tilt(rectangle(35.4, -18, 12, 36))),
      ];
    }),
  ],
};

export const whale: Subject = {
  key: 'whale',
  subject: 'a whale’s tail',
  meaning: 'depth',
  words: 'whale whale-tail humpback',
  hints: 'animal orca nantucket',
  styles: ['modern', 'playful'],
  setting: 'coast',
  supple: true,
  sketches: [
    figure(() => {
      const tail = even('M0 -18 C10 -34 34 -26 52 -42 C52 -12 32 -4 16 0 C8 4 9 18 15 34 L0 34');
      const sea = intersect(stroke(swell(34, 3, 5.6), 6.5), rectangle(-44, 0, 88, 60));
      return [...accent(sea), ...main(behind(tail, beneath(swell(31, 3, 5.6), 60)))];
    }),
  ],
};
