import { createNoise2D } from 'simplex-noise';
import { mix } from '../../color/color-math';
import { beneath, polygon, smoothLine } from '../../geometry/shapes';
import { times } from '../../lists';
import { faded, filled } from '../../svg/markup';
import { HEIGHT, WIDTH, type ArtworkFamily } from '../artwork-family';
import { conifer, flock, sky, skyline, sun } from '../scenery';

export const ridges: ArtworkFamily = {
  key: 'ridges',
  alt: 'Mountain ridges fading into haze',
  words: 'mountain peak summit ridge range alpine climb outdoors landscape perspective',
  styles: ['traditional', 'modern'],
  photo: 'mountain ridges at dawn',
  paint(scene) {
    const { paints, random } = scene;
    const noise = createNoise2D(() => random.next());
    const { backdrop, haze } = sky(scene, 520);
    const layers = times(5, (layer, nearness) => {
      const rough = (x: number): number =>
        [1, 2.3, 5.5, 14].reduce((sum, pitch) => sum + noise((x / 720) * pitch, layer * 9 + pitch) / pitch ** 1.15, 0);
      const line = polygon(skyline(121, (x) => 420 + nearness * 370 + rough(x) * (82 - nearness * 26)));
      const color = mix(mix(haze, paints.middle, 0.35 + nearness * 0.65), paints.deep, nearness ** 1.4);
      return faded(beneath(line, HEIGHT), [color, mix(color, haze, 0.7 * (1 - nearness))]);
    });
    return [...backdrop, sun(scene, random.between(230, 320)), ...layers];
  },
};

export const hills: ArtworkFamily = {
  key: 'hills',
  alt: 'Rolling hills under a low sun',
  words: 'hill valley field farm country meadow prairie landscape warm gentle',
  styles: ['playful'],
  photo: 'rolling hills in morning light',
  paint(scene) {
    const { paints, random } = scene;
    const { backdrop, haze } = sky(scene, 560);
    const phase = random.between(0, 6);
    const layers = [mix(haze, paints.middle, 0.3), mix(haze, paints.middle, 0.65), paints.middle, paints.deep].map(
      (color, layer) => {
        const [length, swell] = [random.between(210, 300), random.between(48, 78)];
        const line = smoothLine(
          skyline(17, (x) => 470 + layer * 105 + Math.sin(x / length + phase + layer * 2.5) * swell),
        );
        return faded(beneath(line, HEIGHT), [color, mix(color, paints.deep, 0.3)]);
      },
    );
    return [
      ...backdrop,
      sun(scene, random.between(270, 360)),
      filled(flock(3, [random.between(160, 860), 190], 1.3, random), scene.dark ? paints.soft : paints.deep),
      ...layers,
    ];
  },
};

export const forest: ArtworkFamily = {
  key: 'forest',
  alt: 'A pine forest in mist',
  words: 'forest pine tree wood evergreen juniper cedar timber nature outdoors quiet patient',
  styles: ['traditional', 'modern', 'playful'],
  photo: 'pine forest in morning mist',
  paint(scene) {
    const { paints, random } = scene;
    const { backdrop, haze } = sky(scene, 560);
    const lean = random.pick([-1, 1]);
    const layers = times(4, (layer, nearness) => {
      const slope = lean * (layer % 2 === 0 ? 1 : -1) * random.between(0.1, 0.2);
      const level = (x: number): number => 520 + nearness * 370 + (x - WIDTH / 2) * slope;
      const trees = skyline(Math.round(30 - nearness * 17), level).flatMap(([x, y]) =>
        conifer([x + random.between(-14, 14), y + 22], (85 + nearness ** 1.5 * 170) * random.between(0.65, 1.2)),
      );
      const color = mix(mix(haze, paints.middle, 0.4 + nearness * 0.6), paints.deep, nearness ** 1.3);
      const ground = beneath(polygon(skyline(2, level)), HEIGHT + 200);
      return faded(
        [...trees, ...ground],
        [color, color, mix(color, haze, 0.9 * (1 - nearness)), mix(color, haze, 1 - nearness)],
      );
    });
    return [...backdrop, sun(scene, random.between(190, 260)), ...layers];
  },
};
