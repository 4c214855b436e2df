import { WHOLE, type Region } from '@brandwright/contracts';
import { findInk, findRuns, inkTestFor, type Run } from './ink';
import type { Pixels } from './pixels';

const WIDEST_MARK = 1.9;

/** The middle of the widest gaps between runs of ink, as shares of the size. */
function widestGaps(runs: Run[], size: number): number[] {
  const gaps = runs.slice(1).map(([first], index) => ({ end: first, width: first - (runs[index]?.[1] ?? 0) - 1 }));
  const widest = Math.max(...gaps.map(({ width }) => width));
  return gaps.filter(({ width }) => width >= widest * 0.7).map(({ end, width }) => (end - width / 2) / size);
}

/** The part that looks like a symbol: squarish, large, and parted from the rest by a wide gap, before it, over it or after it. */
export function findMark(pixels: Pixels): Region | null {
  const isInk = inkTestFor(pixels);
  const { columns, rows } = findRuns(pixels, isInk);
  const [across, down] = [widestGaps(columns, pixels.width), widestGaps(rows, pixels.height)];
  const whole = findInk(pixels, isInk) ?? WHOLE;
  const candidates = [
    ...across.slice(0, 1).map((gap) => ({ part: { ...WHOLE, width: gap }, tallness: 0.8 })),
    ...down.slice(0, 1).map((gap) => ({ part: { ...WHOLE, height: gap }, tallness: 0.4 })),
    ...across.slice(-1).map((gap) => ({ part: { ...WHOLE, left: gap, width: 1 - gap }, tallness: 0.9 })),
  ];
  for (const { part, tallness } of candidates) {
    const ink = findInk(pixels, isInk, part);
    if (!ink || ink.height < whole.height * tallness) continue;
    const aspect = (ink.width * pixels.width) / (ink.height * pixels.height);
    if (aspect < WIDEST_MARK && aspect > 1 / WIDEST_MARK) return ink;
  }
  return null;
}
