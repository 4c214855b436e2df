import { STYLES } from '@brandwright/contracts';
import { grow, intersect, soften, stroke, subtract, unite } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, type Outline } from '../../geometry/outline';
import { archway, beneath, circle, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { behind, brush, DISC, even, fan, GAP, layered, line, over, paired, swell, under } from '../pen';
import { figure, scene, solid, whole, type Subject } from '../symbol-family';

/** Still water from a level down, with glints that narrow toward the viewer. */
function calmWater(level: number): Outline {
  const glints = times(3, (row) => rectangle(row * 8 - 28, level + 7 + row * 9.5, 56 - row * 16, 3.6, 1.8));
  return subtract(under(level), ...glints);
}

export const wave: Subject = {
  key: 'wave',
  subject: 'open water',
  meaning: 'calm and depth',
  words: 'wave water sea ocean tide surf',
  hints: 'coast coastal bay harbor harbour shore pacific atlantic gulf cove beach surfer calm',
  styles: STYLES,
  setting: 'coast',
  sketches: [
    scene([0, -27], (random, style) => {
      const height = random.between(4.5, 7);
      const crests =
        style === 'traditional'
          ? trace(
              `M-66 -5 ${times(4, (index) => `Q${index * 33 - 49.5} ${height * 2} ${index * 33 - 33} -5`).join(' ')}`,
            )
          : swell(0, height, random.between(9, 14));
      return main(subtract(beneath(crests, 70), ...[16, 32].map((drop) => stroke(move(crests, 0, drop), GAP))));
    }),
    scene([-26, -26], (random) => {
      const breaker = trace(
        `M-70 16 C-30 14 -26 -28 8 -28 C22 -28 32 -20 34 -10 C${random.between(18, 24)} -18 4 -8 6 6 C9 24 40 26 70 6 L70 70 -70 70`,
      );
      return main(
        subtract(
          breaker,
          brush('M-60 34 C-28 30 -20 14 -11 -6', 5, 4.5, 0),
          brush('M-11 -6 C-16 30 20 48 62 26', 0, 4.5, 5),
        ),
      );
    }),
  ],
};

export const river: Subject = {
  key: 'river',
  subject: 'a river',
  meaning: 'finding a way forward',
  words: 'river stream creek brook riverbend',
  hints: 'water delta confluence hudson mississippi potomac bayou watershed',
  styles: STYLES,
  setting: 'lakes',
  sketches: [
    whole((random) => {
      const bend = random.between(50, 70);
      const course = (x: number): string => `M${x + 14} -60 C${x - bend} -14 ${x + bend} 14 ${x - 14} 60`;
      return layered(
        accent(intersect(DISC, unite(line(course(-8), 9), line(course(8), 9)))),
        main(subtract(DISC, line(course(0), 12))),
      );
    }),
    scene([20, -29], () => {
      const banks = beneath(trace('M-70 10 L-26 -20 -2 -4 18 -14 70 12'), 70);
      const water = trace('M-4 -6 C-4 6 -34 6 -30 16 C-26 24 4 22 -34 60 L34 60 C56 22 -6 20 -10 14 C-12 8 2 6 0 -6');
      return main(subtract(banks, water));
    }),
  ],
};

export const lake: Subject = {
  key: 'lake',
  subject: 'a lake',
  meaning: 'stillness and clarity',
  words: 'lake pond loch lakeside lakeshore',
  hints: 'mountain water tahoe reservoir reflection fjord',
  styles: STYLES,
  setting: 'lakes',
  sketches: [
    scene([18, -28], (random) => {
      const top = random.between(-28, -20);
      return layered(main(calmWater(12), trace(`M-66 12 L-16 ${top} 26 12`), trace('M0 12 L28 -10 62 12')));
    }),
  ],
};

export const waterfall: Subject = {
  key: 'waterfall',
  subject: 'a waterfall',
  meaning: 'what one generation passes to the next',
  words: 'waterfall falls cascade',
  hints: 'water niagara rapids',
  styles: ['modern', 'playful'],
  setting: 'lakes',
  sketches: [
    figure((random) => {
      const count = random.integer(3, 4);
      const pitch = 54 / count;
      const streams = times(count, (index) => {
        const [x, y] = [30 - index * pitch, index * pitch - 46];
        return line(
          `M-46 ${y} L-22 ${y} C${x - (x + 22) * 0.45} ${y} ${x} ${y + (x + 22) * 0.45} ${x} ${y + x + 22} L${x} 26`,
          pitch - 5,
        );
      });
      return layered(
        accent(intersect(stroke(swell(34, 3.4, 5.4), 8), rectangle(-46, 0, 92, 60))),
        main(streams.flat()),
      );
    }),
  ],
};

export const horizon: Subject = {
  key: 'horizon',
  subject: 'a rising sun',
  meaning: 'clarity about what lies ahead',
  words: 'horizon sunrise sunset dawn daybreak rising-sun',
  hints: 'sun morning aurora vista outlook optimistic transparency',
  styles: STYLES,
  setting: 'coast',
  sketches: [
    whole((random) => {
      const count = random.integer(3, 4);
      const pitch = 50 / count;
      const bands = times(count, (index) => rectangle(-50, index * pitch + 4.5, 100, pitch - 4.5)).flat();
      return [...accent(intersect(DISC, over(0))), ...main(intersect(DISC, bands))];
    }, 'modern'),
    figure((random, style) => {
      const ray =
        style === 'traditional'
          ? trace('M-3.6 -29 L0 -54 3.6 -29')
          : line('M0 -31 L0 -48', 6.4, style === 'playful' ? 'round' : 'sharp');
      const light = [...fan(random.pick([5, 7, 9]), 152, ray), ...intersect(circle(24), over(0))];
      const water = times(random.integer(2, 3), (row) => rectangle(row * 15 - 52, 4.5 + row * 11.5, 104 - row * 30, 7));
      return [...accent(light), ...main(water.flat())];
    }),
  ],
};

export const lighthouse: Subject = {
  key: 'lighthouse',
  subject: 'a lighthouse',
  meaning: 'guidance in all weathers',
  words: 'lighthouse light-house',
  hints: 'nautical beacon cape sentinel harbor harbour coast headland',
  styles: STYLES,
  setting: 'coast',
  supple: true,
  sketches: [
    figure((random) => {
      const [tilt, flare] = [random.between(5, 11), random.between(9, 14)];
      const tower = subtract(
        trace('M-10 -11 L10 -11 17 46 -17 46'),
        ...[5, 24].map((y) => line(`M-30 ${y + tilt} L30 ${y - tilt}`, 4)),
      );
      const top = unite(rectangle(-14, -19.5, 28, 5), rectangle(-6.5, -31.5, 13, 8.5), trace('M0 -47 L13 -35 -13 -35'));
      const beams = paired(trace(`M12 -29.5 L44 ${-27 - flare} 44 ${flare - 27} 12 -25`));
      return [
        ...layered(main(trace('M-38 52 Q0 30 38 52'), tower)),
        ...main(top),
        ...accent(behind(beams, rectangle(-13, -19, 26, 4))),
      ];
    }),
    whole((random, style) => {
      const stripes = [5, 24].map((y) => line(`M-30 ${y + 8} L30 ${y - 8}`, 4));
      const tower = subtract(trace('M-9 -11 L9 -11 16 52 -16 52'), ...stripes);
      const top = unite(rectangle(-13, -18.5, 26, 4.5), rectangle(-6, -30, 12, 8.5), trace('M0 -43 L11 -33 -11 -33'));
      const flare = random.between(13, 17);
      const frame = {
        traditional: archway(80, -54, 46),
        modern: rectangle(-48, -52, 96, 96, 4),
        playful: circle(52, [0, -4]),
      }[style];
      const beams = intersect(frame, even(`M11 -28 L54 ${-25.5 - flare} 54 ${-25.5 + flare} 11 -23.5`));
      return [...main(soften(subtract(frame, tower, top, grow(beams, 2.8)), 0.6)), ...accent(beams)];
    }),
  ],
};

export const drop: Subject = {
  key: 'drop',
  subject: 'a drop of water',
  meaning: 'small things that add up',
  words: 'drop droplet raindrop water-drop',
  hints: 'water wellspring fountain rain dew clearwater',
  styles: STYLES,
  supple: true,
  sketches: [
    solid((random) => {
      const body = even('M0 -54 C12 -32 36 -10 36 16 C36 37 20 52 0 52');
      const level = beneath(swell(random.between(8, 18), 5, 11), 70);
      return layered(main(intersect(body, level)), accent(body));
    }),
  ],
};
