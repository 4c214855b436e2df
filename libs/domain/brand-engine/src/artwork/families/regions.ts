import { mix } from '../../color/color-math';
import { mapPoints, move, rotate, type Outline } from '../../geometry/outline';
import { archway, beneath, circle, leaf, polygon, rectangle, smoothLine } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { faded, filled } from '../../svg/markup';
import { HEIGHT, WIDTH, type ArtworkFamily } from '../artwork-family';
import { conifer, flock, sky, skyline, sun } from '../scenery';

export const mesas: ArtworkFamily = {
  key: 'mesas',
  alt: 'Mesas standing over a desert plain',
  words: 'mesa butte canyon desert southwest sandstone rock landscape',
  styles: [],
  photo: 'desert mesas at dawn',
  paint(scene) {
    const { paints, random } = scene;
    const { backdrop, haze } = sky(scene, 620);
    const flip = random.chance(0.5);
    const butte = (x: number, half: number, foot: number, height: number): Outline => {
      const side = (sign: number): [number, number][] => [
        [x + sign * (half + height * 1.1), foot],
        [x + sign * (half + height * 0.42), foot - height * 0.2],
        [x + sign * (half + height * 0.08), foot - height * 0.48],
        [x + sign * half, foot - height * random.between(0.86, 0.93)],
        [x + sign * half * 0.7, foot - height * 0.94],
        [x + sign * half * 0.64, foot - height],
      ];
      return polygon(
        [...side(-1), ...side(1).reverse()].map(([across, down]) => [flip ? WIDTH - across : across, down]),
      );
    };
    const layers = [[130, 620, 1080], [420, 860], [90]].map((places, layer) => {
      const foot = 620 + layer * 95;
      const color = mix(mix(haze, paints.middle, 0.4 + layer * 0.3), paints.deep, layer * 0.42);
      const rocks = places.flatMap((x) =>
        butte(
          x + random.between(-50, 50),
          random.between(36, 100) + layer * 20,
          foot + 1,
          random.between(100, 140) + layer * 125,
        ),
      );
      return faded(
        [...rocks, ...rectangle(0, foot, WIDTH, HEIGHT - foot)],
        [color, mix(color, haze, 0.4 - layer * 0.2)],
      );
    });
    return [...backdrop, sun(scene, random.between(200, 280)), ...layers];
  },
};

export const lakeside: ArtworkFamily = {
  key: 'lakeside',
  alt: 'Pines mirrored in a still lake',
  words: 'lake pond river reflection cabin still quiet landscape',
  styles: [],
  photo: 'still lake with pines at dawn',
  paint(scene) {
    const { paints, random } = scene;
    const shore = 560;
    const { backdrop, haze } = sky(scene, shore);
    const flip = random.chance(0.5);
    const hills = beneath(smoothLine(skyline(8, () => shore - random.between(50, 200))), shore);
    const trees = times(15, (index, along) => {
      const x = index * 38 + random.between(-8, 8);
      return conifer([flip ? WIDTH - x : x, shore], (270 - along * 210) * random.between(0.75, 1.1));
    }).flat();
    const mirrored = (shape: Outline): Outline =>
      mapPoints(shape, ([x, y]) => [x, shore + Math.max(0, shore - y) * 0.85]);
    const [far, water] = [mix(haze, paints.middle, 0.5), mix(haze, paints.middle, 0.25)];
    const ripples = times(9, (row) =>
      rectangle(random.between(0, 950), shore + 18 + row * 33, random.between(120, 320), 3),
    );
    return [
      ...backdrop,
      sun(scene, random.between(190, 260)),
      filled(hills, far),
      filled(trees, paints.deep),
      faded(rectangle(0, shore, WIDTH, HEIGHT - shore), [water, paints.middle]),
      filled(mirrored(hills), mix(far, paints.middle, 0.35)),
      faded(mirrored(trees), [mix(paints.deep, paints.middle, 0.3), paints.middle]),
      filled(ripples.flat(), mix(water, haze, 0.4)),
    ];
  },
};

export const farmstead: ArtworkFamily = {
  key: 'farmstead',
  alt: 'A barn and silo on open plains',
  words: 'barn farm ranch prairie plains homestead rural heartland landscape',
  styles: [],
  photo: 'barn on the prairie at sunrise',
  paint(scene) {
    const { paints, dark, random } = scene;
    const { backdrop, haze } = sky(scene, 620);
    const x = random.pick([300, 820]) + random.between(-50, 50);
    const barn = trace('M-95 30 L-95 -80 -62 -138 0 -168 62 -138 95 -80 95 -70 170 -48 170 30');
    const trees = [circle(44, [-250, -42]), circle(32, [-296, -22]), circle(30, [236, -22])].flat();
    const land = (level: number, swell: number): Outline =>
      beneath(smoothLine(skyline(5, () => level + random.between(-swell, swell))), HEIGHT);
    return [
      ...backdrop,
      filled(circle(96, [WIDTH - x, random.between(430, 520)]), dark ? paints.soft : paints.sun),
      filled(land(590, 22), mix(haze, paints.middle, 0.4)),
      filled(move(trees, x, 650), paints.middle),
      filled(move([...barn, ...move(archway(62, -215, 30), -136, 0)], x, 640), paints.deep),
      filled(move([...rectangle(-28, -58, 56, 80), ...rectangle(-11, -118, 22, 24)], x, 640), paints.accent),
      faded(land(644, 5), [mix(haze, paints.middle, 0.75), paints.middle]),
      faded(land(770, 50), [mix(paints.middle, paints.deep, 0.5), paints.deep]),
      filled(flock(4, [random.between(400, 700), 230], 1.1, random), dark ? paints.soft : paints.deep),
    ];
  },
};

export const grasses: ArtworkFamily = {
  key: 'grasses',
  alt: 'Tall grasses against a low sun',
  words: 'grass meadow marsh reed wheat garden wildflower breeze gentle',
  styles: [],
  photo: 'tall grasses in evening light',
  paint(scene) {
    const { paints, dark, random } = scene;
    const { backdrop, haze } = sky(scene, 760);
    const wind = random.pick([-1, 1]);
    const layers = times(3, (layer, nearness) => {
      const stalks = skyline(24 - layer * 6, () => HEIGHT).flatMap(([root]) => {
        const [x, height] = [root + random.between(-24, 24), random.between(220, 400) + nearness * 140];
        const [lean, half] = [wind * random.between(20, 120), 2.5 + nearness * 2.5];
        const stem = trace(
          `M${-half} 0 Q${-half} ${-height * 0.6} ${lean} ${-height} Q${half * 2} ${-height * 0.6} ${half} 0`,
        );
        const head = rotate(
          leaf(70 + nearness * 50, 13 + nearness * 9),
          (Math.atan2(lean, height * 0.42) * 180) / Math.PI,
        );
        return [...move(stem, x, HEIGHT), ...move(head, x + lean * 0.9, HEIGHT - height * 0.96)];
      });
      return filled(stalks, mix(mix(haze, paints.middle, 0.4 + nearness * 0.6), paints.deep, nearness));
    });
    const light = filled(circle(170, [random.between(400, 800), 470]), dark ? paints.soft : paints.sun);
    return [...backdrop, light, faded(rectangle(0, 760, WIDTH, HEIGHT - 760), [haze, paints.middle]), ...layers];
  },
};
