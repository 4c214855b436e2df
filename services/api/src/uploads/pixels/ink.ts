import { inPixels, WHOLE, type Region } from '@brandwright/contracts';
import { alphaAt, depthAt, isColored, isPainted, NOISE, type Pixels } from './pixels';

export type InkTest = (pixels: Pixels, index: number) => boolean;

/** The first and last index of an unbroken stretch of rows or columns that hold ink. */
export type Run = [first: number, last: number];

function runsOf(holdsInk: Uint8Array): Run[] {
  const runs: Run[] = [];
  holdsInk.forEach((isInked, index) => {
    const last = runs.at(-1);
    if (isInked && last?.[1] === index - 1) last[1] = index;
    else if (isInked) runs.push([index, index]);
  });
  return runs;
}

export function findRuns(pixels: Pixels, isInk: InkTest, within: Region = WHOLE): { columns: Run[]; rows: Run[] } {
  const [columns, rows] = [new Uint8Array(pixels.width), new Uint8Array(pixels.height)];
  const { left, top, width, height } = inPixels(within, pixels);
  for (let y = top; y < top + height; y += 1) {
    for (let x = left; x < left + width; x += 1) if (isInk(pixels, y * pixels.width + x)) columns[x] = rows[y] = 1;
  }
  return { columns: runsOf(columns), rows: runsOf(rows) };
}

/** The box around the ink that lies within a region, or null if there is none. */
export function findInk(pixels: Pixels, isInk: InkTest, within: Region = WHOLE): Region | null {
  const { columns, rows } = findRuns(pixels, isInk, within);
  const span = (runs: Run[], size: number): [number, number] => {
    const first = runs[0]?.[0] ?? 0;
    return [first / size, ((runs.at(-1)?.[1] ?? 0) + 1 - first) / size];
  };
  const [[left, width], [top, height]] = [span(columns, pixels.width), span(rows, pixels.height)];
  return columns.length > 0 ? { left, top, width, height } : null;
}

/** Whether a region is a solid sheet, white at its corners and along most of its edge, with something on it. */
export function hasWhiteGround(pixels: Pixels, within: Region = WHOLE): boolean {
  const box = inPixels(within, pixels);
  // A drawn sheet's outermost pixels are only partly covered.
  const [left, top, right, bottom] = [box.left + 1, box.top + 1, box.left + box.width - 2, box.top + box.height - 2];
  const at = (x: number, y: number): number => y * pixels.width + x;
  const edge = [
    ...Array.from({ length: right - left }, (_, step) => [at(left + step, top), at(right - step, bottom)]),
    ...Array.from({ length: bottom - top }, (_, step) => [at(right, top + step), at(left, bottom - step)]),
  ].flat();
  const isWhite = (index: number): boolean => depthAt(pixels, index) <= NOISE;
  return (
    edge.every((index) => alphaAt(pixels, index) > 250) &&
    edge.filter(isWhite).length > edge.length / 2 &&
    [at(left, top), at(right, top), at(left, bottom), at(right, bottom)].filter(isWhite).length >= 2 &&
    findInk(pixels, isColored, within) !== null
  );
}

/** What counts as ink in a trimmed picture. */
export function inkTestFor(pixels: Pixels): InkTest {
  return hasWhiteGround(pixels) ? isColored : isPainted;
}
