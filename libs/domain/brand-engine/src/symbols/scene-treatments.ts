import type { Style } from '@brandwright/contracts';
import { grow, intersect, soften, subtract } from '../geometry/cut';
import { accent, inkOf, main, type Figure } from '../geometry/figure';
import { move, type Outline } from '../geometry/outline';
import { circle, rectangle } from '../geometry/shapes';
import { trace } from '../geometry/trace';
import { times } from '../lists';
import type { Random } from '../random';
import { chooseFrame, edgeOf, keylineOf, LINES } from './frames';
import { behind, fan, GAP, tidy } from './pen';
import type { Treatment } from './symbol-family';

/** What is left of a sky, without the slivers and islands that show between the land's parts. */
const clean = (shape: Outline): Outline => tidy(soften(shape, 1.1), 40);

const cropped = (land: Figure, frame: Outline): Figure =>
  land.map(({ outline, role }) => ({ role, outline: tidy(intersect(outline, frame), 20) }));

/** A scene under a sky of the accent, from which `cuts` are taken. */
function underSky(land: Figure, cuts: Outline, style: Style, random: Random): Figure {
  const frame = chooseFrame(style, random);
  const sky = subtract(behind(frame, inkOf(land)), cuts);
  const border = random.chance(style === 'traditional' ? 0.6 : 0.35) ? main(keylineOf(frame)) : [];
  return [...cropped(land, frame), ...accent(clean(sky)), ...border];
}

export const sky: Treatment = {
  key: 'sky',
  forms: ['scene'],
  weights: { traditional: 2, modern: 1.5, playful: 1.5 },
  apply: (land, { random, style, sun }) => underSky(land, random.chance(0.7) ? circle(9, sun) : [], style, random),
};

export const dawn: Treatment = {
  key: 'dawn',
  forms: ['scene'],
  weights: { traditional: 2, modern: 1, playful: 1.5 },
  apply(land, { random, style }) {
    const rays = fan(random.pick([7, 9, 11]), 190, trace('M-1 0 L-3.6 -110 3.6 -110 1 0'));
    return underSky(land, move(rays, 0, 14), style, random);
  },
};

export const dusk: Treatment = {
  key: 'dusk',
  forms: ['scene'],
  weights: { traditional: 0, modern: 2, playful: 1.5 },
  apply(land, { random, style }) {
    const pitch = random.between(11, 14);
    const bands = times(5, (row) => rectangle(-70, row * pitch - 33, 140, 3 + row * 0.6));
    return underSky(land, bands.flat(), style, random);
  },
};

export const open: Treatment = {
  key: 'open',
  forms: ['scene'],
  weights: { traditional: 3, modern: 3, playful: 3 },
  apply(land, { random, style, sun }) {
    const frame = chooseFrame(style, random);
    const inner = grow(frame, -LINES[style] - GAP, 'sharp');
    const disc = intersect(circle(random.between(10, 13), [sun[0] * 0.8, sun[1] * 0.9]), inner);
    return [...cropped(land, inner), ...main(edgeOf(frame, LINES[style])), ...accent(clean(behind(disc, inkOf(land))))];
  },
};
