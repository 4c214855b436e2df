import { STYLES } from '@brandwright/contracts';
import { grow, intersect, stroke, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { mirror, move, polar, type Outline } from '../../geometry/outline';
import { archway, circle, polygon, rectangle, ring } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { behind, even, fan, finish, layered, line, over, paired, under } from '../pen';
import { figure, slender, whole, type Subject } from '../symbol-family';

export const arch: Subject = {
  key: 'arch',
  subject: 'an archway',
  meaning: 'a lasting welcome',
  words: 'arch archway',
  hints: 'gateway portal haven threshold reassuring',
  styles: STYLES,
  setting: 'city',
  sketches: [
    figure((random) => {
      const keystone = trace('M-11.5 -54 L11.5 -54 6 -22 -6 -22');
      const band = intersect(ring(45, random.between(19, 22)), over(-2));
      const vault = subtract(band, grow(keystone, 3, 'sharp'), fan(2, 100, line('M0 0 L0 -60', 3)));
      const pier = [...rectangle(21, 1, 28, 6), ...rectangle(25.5, 10, 19, 27), ...rectangle(21, 40, 28, 6)];
      return [...main(vault, pier, mirror(pier)), ...accent(keystone)];
    }, 'traditional'),
    whole(
      (random, style) => {
        const [foot, count] = [random.between(24, 52), random.integer(2, 3)];
        const pitch = 35 / count;
        const band = (index: number): Outline => {
          const [outer, inner] = [48 - index * pitch, 48 - index * pitch - pitch + 4.6];
          return finish(subtract(archway(outer * 2, -outer, foot), archway(inner * 2, -inner, foot + 1)), style, 3.2);
        };
        return [...main(...times(count, band)), ...accent(finish(archway(26, -13, foot), style, 4))];
      },
      'modern',
      'playful',
    ),
  ],
};

export const keystone: Subject = {
  key: 'keystone',
  subject: 'a keystone',
  meaning: 'the piece that holds the rest together',
  words: 'keystone capstone',
  hints: 'cornerstone pennsylvania',
  styles: ['traditional', 'modern'],
  setting: 'city',
  supple: true,
  sketches: [
    figure((random) => {
      const top = random.between(20, 25);
      const side = subtract(intersect(move(ring(60, 30), 0, 40), over(40)), line('M-70 -4 L0 40 70 -4', 3.4));
      return layered(accent(even(`M0 -38 L${top} -38 ${top - 14} 18 0 18`)), main(paired(side)));
    }),
  ],
};

export const bridge: Subject = {
  key: 'bridge',
  subject: 'a bridge',
  meaning: 'the crossing from one stage of life to the next',
  words: 'bridge',
  hints: 'span crossing golden-gate brooklyn transition',
  styles: STYLES,
  setting: 'lakes',
  sketches: [
    figure((random) => {
      const crown = random.between(-70, -58);
      const opening = trace(`M-46 34 C-30 ${crown + 15} 30 ${crown + 15} 46 34`);
      const bow = subtract(trace(`M-58 34 C-40 ${crown} 40 ${crown} 58 34`), opening, under(33));
      const hangers = intersect(
        times(4, (index) => rectangle(index * 14 - 24, -60, 6, 66)).flat(),
        grow(opening, -3.6),
      );
      return [...main(unite(bow, rectangle(-62, 10, 124, 9))), ...accent(hangers)];
    }, 'modern'),
    figure((random, style) => {
      const wall = trace(`M-56 -2 Q0 ${-random.between(26, 32)} 56 -2 L56 28 -56 28`);
      const spans = [archway(36, -6, 30), ...[-37, 37].map((x) => move(archway(22, 4, 30), x, 0))];
      const round = style === 'playful' ? 3 : 0;
      const water = [...rectangle(-42, 33, 84, 6, round), ...rectangle(-22, 44, 44, 6, round)];
      return [
        ...main(subtract(wall, ...spans), water),
        ...accent(behind(intersect(circle(21, [random.pick([-24, 24]), -26]), over(-8)), wall)),
      ];
    }),
    figure(() => {
      const tower = subtract(
        rectangle(-15, -48, 30, 96),
        archway(14, -38, -16),
        archway(14, -9, 16),
        archway(14, 32, 50),
      );
      const cables = paired(trace('M19 -44 Q28 -2 56 14 L19 14'));
      return [
        ...main(unite(tower, rectangle(-56, 18, 112, 7.5))),
        ...accent(subtract(cables, paired(rectangle(26, -50, 3.2, 70), rectangle(37, -50, 3.2, 70)))),
      ];
    }),
  ],
};

export const column: Subject = {
  key: 'column',
  subject: 'a column',
  meaning: 'strength and principle',
  words: 'column pillar',
  hints: 'building doric ionic corinthian greek roman authoritative credible discipline',
  styles: STYLES,
  setting: 'city',
  supple: true,
  sketches: [
    figure((random) => {
      const flutes = random.integer(3, 4);
      const [pitch, crown] = [54 / flutes, (54 / flutes - 4) / 2];
      const shaft = times(flutes, (index) => rectangle(-25 + index * pitch, -15, pitch - 4, 52, [crown, crown, 0, 0]));
      const spiral = times(40, (_, progress) => polar(12.5 - progress * 9, progress * 430));
      const scroll = stroke(move(polygon([[-39, -12.5], ...spiral]), 39, -20), 5, 'round');
      return [
        ...main(shaft.flat(), rectangle(-35, 41, 70, 8), rectangle(-41, -47, 82, 8)),
        ...accent(unite(paired(scroll), rectangle(-22, -25, 44, 5))),
      ];
    }, 'traditional'),
    figure(
      (random, style) => {
        const [corners, foot] = [style === 'playful' ? 'round' : 'sharp', random.between(36, 54)] as const;
        const bends = line(`M9 ${foot} L9 -2 C9 -20 22 -30 44 -30 M27 ${foot} L27 4 C27 -6 34 -12 44 -12`, 11, corners);
        return [...main(paired(bends)), ...accent(line('M-44 -48 L44 -48', 11, corners))];
      },
      'modern',
      'playful',
    ),
  ],
};

export const dome: Subject = {
  key: 'dome',
  subject: 'a dome',
  meaning: 'public trust',
  words: 'dome capitol rotunda cupola',
  hints: 'building federal government civic civil-servant statehouse',
  styles: ['traditional'],
  setting: 'city',
  supple: true,
  sketches: [
    figure((random) => {
      const count = random.integer(4, 5);
      const shell = subtract(even('M0 -34 C20 -34 33 -18 33 4 L0 4'), paired(line('M3 -36 Q15 -22 14 6', 3.2)));
      const piers = times(count, (_, across) => rectangle(across * 58 - 33, 17, 8, 21));
      return [
        ...accent(shell),
        ...main(
          even('M0 -58 L2 -49 6.5 -46 6.5 -37.4 0 -37.4'),
          rectangle(-39, 7.6, 78, 6),
          piers.flat(),
          rectangle(-45, 41.4, 90, 7),
        ),
      ];
    }),
  ],
};

export const tower: Subject = {
  key: 'tower',
  subject: 'a tower',
  meaning: 'keeping watch',
  words: 'tower castle turret rook fortress watchtower',
  hints: 'building fort citadel bastion rampart stronghold',
  styles: STYLES,
  supple: true,
  sketches: [
    slender((random) => {
      const half = random.between(26, 31);
      const crown = subtract(
        even(`M0 -50 L${half} -50 ${half} -28 ${half - 7} -21 0 -21`),
        paired(rectangle(half * 0.24, -52, half * 0.3, 14)),
      );
      const walls = subtract(even(`M0 -17.4 L${half - 8} -17.4 Q${half - 8} 16 ${half} 40 L0 40`), archway(15, 14, 42));
      return [...accent(crown), ...main(walls, rectangle(-half - 7, 43.6, half * 2 + 14, 7))];
    }),
  ],
};

export const skyline: Subject = {
  key: 'skyline',
  subject: 'a skyline',
  meaning: 'the city that you serve',
  words: 'skyline skyscraper city building cityscape',
  hints: 'downtown urban metro metropolitan manhattan developer',
  styles: ['modern'],
  setting: 'city',
  supple: true,
  sketches: [
    slender((random) => {
      const [left, right] = [random.between(-8, 8), random.between(-24, -10)];
      const tall = subtract(trace('M-14 46 L-14 -36 14 -54 14 46'), rectangle(-1.6, -26, 3.2, 80));
      return [
        ...main(trace(`M-40 46 L-40 ${left + 10} -17.6 ${left - 4} -17.6 46`), tall),
        ...accent(trace(`M17.6 46 L17.6 ${right} 40 ${right + 14} 40 46`)),
      ];
    }),
  ],
};
