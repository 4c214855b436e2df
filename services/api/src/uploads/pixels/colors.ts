import type { UploadedImage } from '@brandwright/contracts';
import { differenceCiede2000, formatHex, wcagContrast } from 'culori';
import { findInk } from './ink';
import { alphaAt, isColored, type Pixels } from './pixels';

const SAME_COLOR = 8;
const SMALLEST_SHARE = 0.02;
const MOST_COLORS = 6;
/** Ink with less contrast than this is lost. The ratio flatters dark colors on a dark ground. */
const VISIBLE = { light: 1.4, dark: 2.4 };
/** A picture with less of its edge lost on white than this has only highlights there. */
const NOTICEABLE_LOSS = 0.08;
/** How far inside an edge its ink is pure, in pixels. */
const INSET = 2;

export const GROUNDS = { light: '#ffffff', dark: '#1a1b1e' };

const difference = differenceCiede2000();

interface Group {
  hex: string;
  count: number;
}

const total = (groups: Group[]): number => groups.reduce((sum, { count }) => sum + count, 0);
const lostOn = (ground: keyof typeof GROUNDS, groups: Group[]): number =>
  total(groups.filter(({ hex }) => wcagContrast(hex, GROUNDS[ground]) < VISIBLE[ground]));

/** The colors of the chosen pixels, like ones together, most used first. */
function countColors({ data, width, height }: Pixels, isChosen: (index: number) => boolean): Group[] {
  const counts = new Map<number, number>();
  for (let index = 1; index < width * height; index += 1) {
    if (!isChosen(index)) continue;
    const rgb = data.readUIntBE(index * 4, 3);
    counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
  }
  const groups: Group[] = [];
  for (const [rgb, count] of [...counts].sort((first, second) => second[1] - first[1]).slice(0, 256)) {
    const hex = formatHex({ mode: 'rgb', r: (rgb >> 16) / 255, g: ((rgb >> 8) & 0xff) / 255, b: (rgb & 0xff) / 255 });
    const group = groups.find((known) => difference(known.hex, hex) < SAME_COLOR);
    if (group) group.count += count;
    else groups.push({ hex, count });
  }
  return groups.sort((first, second) => second.count - first.count);
}

function leading(groups: Group[], whole: number): string[] {
  return groups
    .filter(({ count }) => count >= whole * SMALLEST_SHARE)
    .slice(0, MOST_COLORS)
    .map(({ hex }) => hex);
}

/**
 * Reads a picture for its flat colors, and for the ground on which it can be seen. That is judged where ink meets
 * transparency: a white name beside a large symbol has much edge and little area, and white inside a shape has none.
 */
export function readColors(pixels: Pixels): Pick<UploadedImage, 'colors' | 'ground' | 'edgeColors'> {
  const { data, width, height } = pixels;
  const isSolid = (index: number): boolean => alphaAt(pixels, index) >= 128;
  // A pixel unlike its neighbor is an edge or noise, whose color nobody chose.
  const flat = countColors(
    pixels,
    (index) => isSolid(index) && data.readUInt32BE(index * 4) === data.readUInt32BE(index * 4 - 4),
  );
  // Measured against the ink alone, or a white background would drown every color.
  const colors = leading(flat, total(flat) - lostOn('light', flat));

  let clear = 0;
  for (let index = 0; index < width * height; index += 1) if (!isSolid(index)) clear += 1;
  // A white block is all that is left of some logos once they are trimmed.
  if (clear < (width * height) / 50) return { colors, ground: findInk(pixels, isColored) ? 'light' : 'dark' };

  const steps = [-INSET, INSET, -INSET * width, INSET * width];
  const edges = countColors(pixels, (index) => isSolid(index) && steps.some((step) => !isSolid(index + step)));
  const [onLight, onDark] = [lostOn('light', edges), lostOn('dark', edges)];
  const ground = onLight > Math.max(onDark, total(edges) * NOTICEABLE_LOSS) ? 'dark' : 'light';
  return { colors, ground, edgeColors: leading(edges, total(edges) * 2) };
}
