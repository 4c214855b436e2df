import { mix, WHITE } from '../../color/color-math';
import { move, rotate } from '../../geometry/outline';
import { circle, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { faded, filled } from '../../svg/markup';
import { HEIGHT, WIDTH, type ArtworkFamily } from '../artwork-family';
import { flock, sky, skyline, sun } from '../scenery';

export const city: ArtworkFamily = {
  key: 'city',
  alt: 'A city skyline in haze',
  words: 'city skyline downtown urban tower business technology',
  styles: [],
  photo: 'city skyline at dawn',
  paint(scene) {
    const { paints, random } = scene;
    const { backdrop, haze } = sky(scene, 700);
    const center = random.between(380, 820);
    const layers = times(3, (layer, nearness) => {
      const count = 17 - layer * 3;
      const blocks = skyline(
        count,
        (x) => 620 + nearness * 190 - random.between(0.25, 1) * 380 * Math.exp(-(((x - center) / 420) ** 2)),
      ).flatMap(([x, top]) => {
        const width = (WIDTH / count) * random.between(0.95, 1.2);
        const crown = random.chance(0.4)
          ? [
              ...rectangle(x - width / 4, top - 26, width / 2, 27),
              ...rectangle(x - 2, top - 26 - random.between(0, 44), 4, 60),
            ]
          : [];
        return [...rectangle(x - width / 2, top, width, HEIGHT - top), ...crown];
      });
      const color = mix(mix(haze, paints.middle, 0.4 + nearness * 0.6), paints.deep, nearness ** 1.3);
      return faded(blocks, [color, mix(color, haze, 0.7 * (1 - nearness))]);
    });
    return [...backdrop, sun(scene, random.between(190, 260)), ...layers];
  },
};

/** Open sky above the clouds, with whatever flies there. */
function aboveClouds(key: string, flyer: string, words: string, fly: ArtworkFamily['paint']): ArtworkFamily {
  return {
    key,
    alt: `${flyer} above the clouds`,
    words: `${words} sky cloud altitude horizon perspective`,
    styles: [],
    photo: 'sunrise above the clouds',
    paint(scene) {
      const { paints, dark, random } = scene;
      const { backdrop, haze } = sky(scene, 640);
      const banks = times(3, (layer, nearness) => {
        const [level, size] = [640 + nearness * 220, 55 + nearness * 70];
        const billows = skyline(15 - layer * 4, () => level + random.between(-20, 30)).flatMap((at) =>
          circle(size * random.between(0.85, 1.35), at),
        );
        const color = dark
          ? mix(mix(haze, paints.middle, 0.4 + nearness * 0.6), paints.deep, nearness * 0.7)
          : mix(mix(haze, paints.middle, 0.3), WHITE, nearness * 0.95);
        return filled([...billows, ...rectangle(0, level, WIDTH, HEIGHT - level)], color);
      });
      return [...backdrop, sun(scene, random.between(500, 550)), ...banks, ...fly(scene)];
    },
  };
}

export const clouds = aboveClouds('clouds', 'Birds', 'bird wing soar freedom', ({ paints, dark, random }) => [
  filled(flock(5, [random.between(250, 550), 330], 2.1, random), dark ? paints.soft : paints.deep),
]);

const HALF_CRAFT = [
  [0, -52],
  [6, -42],
  [6.5, -20],
  [46, 8],
  [46, 16],
  [6.5, 3],
  [4.5, 26],
  [17, 36],
  [17, 42],
  [0, 38],
];

export const contrail = aboveClouds(
  'contrail',
  'An airplane',
  'pilot airplane aviation flight',
  ({ paints, dark, random }) => {
    const craft = trace(`M${[...HALF_CRAFT, ...HALF_CRAFT.map(([x = 0, y]) => [-x, y]).reverse()].flat().join(' ')}`);
    const trails = trace('M22 16 L26 700 18 700 M-22 16 L-18 700 -26 700');
    const [heading, x] = [random.between(68, 76), random.between(780, 940)];
    return [
      filled(move(rotate(trails, heading), x, 190, 1.5), dark ? mix(paints.middle, paints.soft, 0.6) : WHITE),
      filled(move(rotate(craft, heading), x, 190, 1.5), dark ? paints.soft : paints.deep),
    ];
  },
);
