import { inCapitals } from '@brandwright/contracts';
import { boundsOf } from '../../geometry/bounds';
import { grow, intersect, subtract } from '../../geometry/cut';
import { accent, main, type Figure } from '../../geometry/figure';
import { move, rotate, type Outline } from '../../geometry/outline';
import { circle, leaf, polygon, rectangle, star } from '../../geometry/shapes';
import { best } from '../../lists';
import { breakLines } from '../../name/break-lines';
import { shape, typeset, type Letter, type Setting } from '../../type/typeset';
import type { Construction, Lockups, Materials } from '../construction';
import { CAPITAL, nameSetting } from '../lettering';
import { fromLines, LONGEST_LINE } from './logotypes';

type Alteration = (letter: Outline, neighbors: Outline) => Figure;

/** Sets the name with the first of one letter redrawn: a logo has one accent. */
function altering(materials: Materials, text: string, setting: Setting, target: string, alter: Alteration): Lockups {
  const set = (length: number): Figure[] => {
    const lines = breakLines(text, length).map((line) => shape(line, { ...setting, ligatures: false }));
    const chosen = lines.flat().find((letter) => letter.text === target);
    const others = (line: Letter[]): Outline => line.flatMap((letter) => (letter === chosen ? [] : letter.outline));
    return lines.map((line) => [
      ...main(others(line)),
      ...(chosen && line.includes(chosen) ? alter(chosen.outline, others(line)) : []),
    ]);
  };
  return fromLines(materials, materials.style === 'traditional' ? 'center' : 'left', set(LONGEST_LINE), set(10));
}

/** The dot of an i becomes a star or a leaf, where its neighbors leave room. */
export const tittle: Construction = {
  key: 'tittle',
  styles: ['traditional', 'modern', 'playful'],
  suits: ({ core }) => core.includes('i') && core.length <= LONGEST_LINE,
  draw: (materials) =>
    altering(materials, materials.core, nameSetting(materials), 'i', (letter, neighbors) => {
      const dot = best(letter, (contour) => -boundsOf([contour]).bottom);
      const stem = letter.filter((contour) => contour !== dot);
      const { centerX, bottom } = boundsOf([dot]);
      const ornament = (lift: number): Outline =>
        ({
          traditional: move(star(4, 10.5, 3.8), centerX, bottom - 8.5 - lift),
          modern: rectangle(centerX - 4, bottom - 15 - lift, 15, 15, [12, 0, 12, 0]),
          playful: [
            ...leaf(21, 11, 32, [centerX - 0.5, bottom + 1 - lift]),
            ...leaf(13, 7, -48, [centerX - 2, bottom - lift]),
          ],
        })[materials.style];
      const nearby = neighbors.filter((contour) => Math.abs(contour.start[0] - centerX) < CAPITAL * 1.5);
      const clear = [0, 4].map(ornament).find((each) => intersect(grow(each, 1.2), nearby).length === 0);
      return [...main(stem), ...accent(clear ?? [dot])];
    }),
};

/** An A loses its crossbar, and a small peak stands within it. */
export const openApex: Construction = {
  key: 'open-apex',
  styles: ['modern'],
  suits: ({ core }) => /a/i.test(core) && core.length > 3 && core.length <= LONGEST_LINE,
  favored: true,
  draw(materials) {
    const setting = nameSetting(materials, true);
    return altering(materials, inCapitals(materials.core), setting, 'A', (letter) => {
      const { centerX } = boundsOf(letter);
      const turned = rotate(typeset('V', setting), 180);
      const apex = move(turned, centerX - boundsOf(turned).centerX, -CAPITAL);
      const inside = polygon([
        [centerX, -CAPITAL * 0.8],
        [centerX + 13, 0],
        [centerX - 13, 0],
      ]);
      return [...main(apex), ...accent(subtract(inside, grow(apex, 2.6, 'sharp')))];
    });
  },
};

/** An O becomes a sun on the horizon. */
export const risingSun: Construction = {
  key: 'rising-sun',
  styles: ['modern', 'playful'],
  // As a name's first letter it would be taken for a symbol, and the name misread.
  suits: ({ core, pairing }) =>
    pairing.heading.category === 'sans-serif' &&
    /^[^o]*[^o\s]o(?!o)/i.test(core) &&
    core.length > 3 &&
    core.length <= LONGEST_LINE,
  favored: true,
  draw: (materials) =>
    altering(materials, inCapitals(materials.core), nameSetting(materials, true), 'O', (letter) => {
      const { centerX, centerY, width, height } = boundsOf(letter);
      const disc = circle(Math.min(height, width + 4) / 2, [centerX, centerY]);
      const band = (top: number, depth: number): Outline =>
        intersect(disc, rectangle(centerX - 40, centerY + top, 80, depth));
      return [...accent(band(-40, 41)), ...main(band(3.6, 6.4), band(12.6, 20))];
    }),
};
