import { STYLES } from '@brandwright/contracts';
import { intersect, stroke, subtract } from '../../geometry/cut';
import { accent, main } from '../../geometry/figure';
import { move, rotate, type Outline } from '../../geometry/outline';
import { beneath, circle, rectangle, smoothLoop } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { brush, GAP, layered, line, over } from '../pen';
import { figure, scene, solid, type Subject } from '../symbol-family';

export const peaks: Subject = {
  key: 'peaks',
  subject: 'mountain peaks',
  meaning: 'the long view',
  words: 'mountain peak summit ridge ridgeline mount mountain-range',
  hints:
    'crest alpine alps sierra highland pinnacle apex ascent vantage granite rockies teton denali everest cascades climber skier hiker excellence',
  styles: ['traditional', 'modern'],
  setting: 'mountains',
  sketches: [
    scene([-18, -27], (random) => {
      const shift = random.between(1, 8);
      const skyline = trace(`M-72 52 L-22 ${-2 - shift} -8 ${9 - shift} 13 ${-17 - shift} 76 50`);
      return main(subtract(beneath(skyline, 70), ...[15, 30].map((drop) => stroke(move(skyline, 0, drop), 3.4))));
    }),
    scene([23, -25], (random) => {
      const x = random.between(-16, -2);
      const face = 'M-26 -4 L-12 3 -6 -6 3 5 9 -4 26 3';
      const near = subtract(trace('M-80 66 L0 -32 80 66 80 80 -80 80'), line(face, GAP));
      return layered(main(move(near, x, 2), trace('M0 30 L32 -6 72 40 72 70')));
    }),
    figure((random) => {
      const shift = random.between(3, 7);
      const near = trace('M-58 38 L-12 -44 34 38');
      const snow = intersect(near, trace(`M-40 -4 L-26 -6 -18 ${shift - 1} -8 -12 3 -2 20 -10 20 -60 -40 -60`));
      return layered(accent(snow), main(near, trace(`M0 38 L${22 + shift} -16 ${52 + shift} 38`)));
    }),
  ],
};

export const valley: Subject = {
  key: 'valley',
  subject: 'a valley',
  meaning: 'a way through',
  words: 'valley glen vale canyon gorge',
  hints: 'mountain hollow notch gap shenandoah yosemite',
  styles: STYLES,
  setting: 'mountains',
  sketches: [
    scene([0, -28], (random) => {
      const rise = random.between(-6, 4);
      return layered(
        main(
          trace('M-70 14 C-40 14 -10 32 30 70 L-70 70'),
          trace('M70 8 C36 10 10 28 -30 64 L70 70'),
          trace(`M-70 20 L-28 ${rise - 10} 30 40 -70 70`),
          trace(`M70 20 L28 ${rise - 14} -30 40 70 70`),
        ),
      );
    }),
  ],
};

export const hills: Subject = {
  key: 'hills',
  subject: 'rolling hills',
  meaning: 'an unhurried view',
  words: 'hill foothill hillside hilltop knoll countryside',
  hints: 'meadow piedmont pasture ozark berkshire palouse landscape down-to-earth',
  styles: STYLES,
  setting: 'farmland',
  sketches: [
    scene([16, -26], (random) => {
      const lift = random.between(-5, 5);
      return layered(
        main(
          trace(`M-70 ${34 + lift} C-30 8 10 40 70 50 L70 70 -70 70`),
          trace('M-40 50 C0 14 30 2 70 14 L70 70'),
          trace(`M-70 12 C-34 ${lift - 26} -4 -4 40 24 L-70 60`),
        ),
      );
    }),
  ],
};

export const path: Subject = {
  key: 'path',
  subject: 'a winding path',
  meaning: 'a journey taken together',
  words: 'path road trail pathway',
  hints: 'journey lane route roadmap trailhead traveler patient service',
  styles: STYLES,
  setting: 'farmland',
  sketches: [
    scene([7, -29], (random) => {
      const bend = random.between(34, 52);
      const land = beneath(trace('M-70 6 Q-28 -22 6 -11 Q34 -22 70 0'), 70);
      return main(
        subtract(
          land,
          trace(`M4 -15 C${-bend} 2 ${bend * 0.7} 8 -40 62 L8 62 C${bend + 22} 2 ${-bend * 0.5} 2 10 -15`),
        ),
      );
    }),
    figure((random) => {
      const bend = random.between(50, 64);
      const road = trace(
        `M12 -24 C${-bend} -8 ${bend * 0.6} 2 -48 48 L14 48 C${bend + 26} -2 ${-bend * 0.5} -8 20 -24`,
      );
      return [...main(road), ...accent(intersect(circle(22, [14, -28]), over(-28)))];
    }),
  ],
};

export const mesa: Subject = {
  key: 'mesa',
  subject: 'a mesa',
  meaning: 'firm ground',
  words: 'mesa butte plateau red-rock',
  hints: 'desert southwest sedona moab bluff sandstone',
  styles: [],
  setting: 'desert',
  sketches: [
    scene([20, -27], (random) => {
      const top = random.between(-22, -15);
      const butte = trace(
        `M-70 24 L-50 20 -36 6 -33 ${top} -12 ${top} -10 ${top + 6} 0 ${top + 6} 3 6 14 15 20 10 22 -6 29 -6 31 10 44 20 70 24 70 70 -70 70`,
      );
      return main(subtract(butte, rectangle(-70, 24, 140, 3.6), brush('M-70 42 Q0 30 50 40', 5, 4, 0)));
    }),
  ],
};

export const dunes: Subject = {
  key: 'dunes',
  subject: 'dunes',
  meaning: 'patience',
  words: 'dune sand sandhill',
  hints: 'desert beach mojave sahara',
  styles: ['modern', 'playful'],
  setting: 'desert',
  sketches: [
    scene([22, -25], (random) => {
      const x = random.between(-16, -4);
      const far = trace(`M-70 24 Q-34 8 ${x} -16 Q30 14 70 14 L70 70 -70 70`);
      const crest = brush(`M${x} -16 C${x + 16} 6 ${x - 30} 6 ${x + 6} 36`, 1, 5, 6);
      return layered(main(trace('M-70 48 Q0 40 26 20 Q46 34 70 36 L70 70 -70 70'), subtract(far, crest)));
    }),
  ],
};

export const cairn: Subject = {
  key: 'cairn',
  subject: 'a cairn',
  meaning: 'marking the way',
  words: 'cairn stone pebble boulder rock stacked-stone',
  hints: 'milestone waymark bedrock touchstone mindful composed calm',
  styles: STYLES,
  setting: 'mountains',
  supple: true,
  sketches: [
    solid((random) => {
      const stone = (width: number, height: number, y: number, tilt: number): Outline =>
        move(
          rotate(
            smoothLoop([
              [-width, height * 0.8],
              [-width * 0.85, -height],
              [width * 0.7, -height * 1.1],
              [width * 1.1, height * 0.7],
              [0, height * 1.15],
            ]),
            tilt,
          ),
          random.between(-5, 5),
          y,
        );
      return layered(
        accent(stone(15, 10, -42, 8)),
        main(stone(26, 11, -18, -8), stone(35, 12, 8, 5), stone(46, 14, 35, -2)),
      );
    }),
  ],
};

export const fields: Subject = {
  key: 'fields',
  subject: 'planted fields',
  meaning: 'work that is done in season',
  words: 'furrow farmland cropland farm-field wheat-field',
  hints: 'field farm farmer acre prairie plains heartland agriculture grower',
  styles: STYLES,
  setting: 'farmland',
  sketches: [
    scene([0, -20], (random) => {
      const spread = random.between(34, 44);
      const furrows = times(6, (index) => brush(`M${(index - 2.5) * 11} -2 L${(index - 2.5) * spread} 70`, 2, 4, 6));
      return main(subtract(beneath(trace('M-70 6 Q0 -6 70 6'), 70), ...furrows));
    }),
    scene([-14, -24], () => {
      const rows = times(3, (row) => line(`M-70 ${row * 14 + 10} Q-10 ${row * 16 + 4} ${60 - row * 14} 70`, 3.4));
      const far = times(2, (row) => line(`M-10 ${row * 16 + 26} Q30 ${row * 14 + 2} 70 ${row * 14 + 6}`, 3.4));
      return layered(
        main(
          subtract(trace('M-70 -4 Q0 -10 74 66 L-70 70'), ...rows),
          subtract(trace('M-30 20 Q20 -14 70 -8 L70 70'), ...far),
        ),
      );
    }),
  ],
};
