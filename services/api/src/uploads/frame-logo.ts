import { inPixels, WHOLE, type Region } from '@brandwright/contracts';
import type { Sharp } from 'sharp';
import { BLANK } from './describe-picture';
import { UnreadableFile, type Source } from './formats/source';
import { findInk, findRuns, hasWhiteGround, type Run } from './pixels/ink';
import { fromPixels, isColored, isPainted, toPixels, type Pixels } from './pixels/pixels';

const PROBE = 1000;
/** The white that is left around ink, as a share of its shorter side. */
const WHITE_MARGIN = 0.04;
/** How far beyond its frame a drawing is looked at, as a share of the frame. */
const SPILL = 0.4;

function within(outer: Region, inner: Region): Region {
  return {
    left: outer.left + inner.left * outer.width,
    top: outer.top + inner.top * outer.height,
    width: inner.width * outer.width,
    height: inner.height * outer.height,
  };
}

function padded(region: Region, { width, height }: Pixels, pixels: number, bounds: Region): Region {
  const left = Math.max(bounds.left, region.left - pixels / width);
  const top = Math.max(bounds.top, region.top - pixels / height);
  const right = Math.min(bounds.left + bounds.width, region.left + region.width + pixels / width);
  const bottom = Math.min(bounds.top + bounds.height, region.top + region.height + pixels / height);
  return { left, top, width: right - left, height: bottom - top };
}

/** The picture without its transparent or white margins. A colored ground is part of the logo, and stays. */
function findContent(pixels: Pixels): Region {
  const painted = findInk(pixels, isPainted);
  if (!painted) throw new UnreadableFile(BLANK);
  const ink = hasWhiteGround(pixels, painted) && findInk(pixels, isColored, painted);
  if (!ink) return painted;
  const margin = WHITE_MARGIN * Math.min(ink.width * pixels.width, ink.height * pixels.height);
  return padded(ink, pixels, Math.max(2, margin), painted);
}

/**
 * A drawing's frame, widened to take in a shape that it cuts through. Scraps that lie apart from it stay out, and so
 * does a ground or a sheet of other artwork that runs on.
 */
export async function findFrame(source: Source): Promise<Region> {
  const around = { left: -SPILL, top: -SPILL, width: 1 + SPILL * 2, height: 1 + SPILL * 2 };
  const pixels = await toPixels(await source.draw(around, PROBE));
  const [start, share] = [SPILL / around.width, 1 / around.width];
  const frame = { left: start, top: start, width: share, height: share };
  const ink = findInk(pixels, isPainted);
  const box = inPixels(frame, pixels);
  const { columns, rows } = findRuns(pixels, isPainted);
  const cuts = (runs: Run[], from: number, size: number): boolean =>
    runs.some(([first, last]) => [from, from + size].some((edge) => first < edge - 1 && last > edge));
  const runsOn = !ink || Math.min(ink.left, ink.top, 1 - ink.left - ink.width, 1 - ink.top - ink.height) < 0.001;
  if (runsOn || !(cuts(columns, box.left, box.width) || cuts(rows, box.top, box.height))) return WHOLE;
  return within(around, padded(ink, pixels, 2, WHOLE));
}

/** A logo without its margins. They are found in a small picture first, so that a speck is drawn at its full size. */
export async function drawTrimmed(source: Source, frame: Region, side: number): Promise<Sharp> {
  const probe = await toPixels(await source.draw(frame, PROBE));
  const rough = padded(findContent(probe), probe, 2, WHOLE);
  const pixels = await toPixels(await source.draw(within(frame, rough), side));
  return fromPixels(pixels).extract(inPixels(findContent(pixels), pixels));
}
