import type { Region } from '@brandwright/contracts';
import type { LogoFindings } from '@brandwright/database';
import sharp from 'sharp';
import { describePicture, type Shown } from './describe-picture';
import { readSvg } from './formats/svg';
import { findSvgFault } from './formats/svg-faults';
import { GROUNDS } from './pixels/colors';
import { findMark } from './pixels/find-mark';
import { findInk, hasWhiteGround, inkTestFor } from './pixels/ink';
import { liftGround } from './pixels/lift-ground';
import { fromPixels, toPixels } from './pixels/pixels';

/** What could be done for a logo. `svg` is its original, if that is one: an early upload was never checked for faults. */
export async function examineLogo({ shown, svg }: { shown: Uint8Array; svg?: Uint8Array }): Promise<LogoFindings> {
  const pixels = await toPixels(sharp(shown).resize(1200, 1200, { fit: 'inside', withoutEnlargement: true }));
  const drawing = svg && (await readSvg(svg));
  return {
    fault: drawing ? await findSvgFault(drawing) : null,
    whiteGround: hasWhiteGround(pixels) ? 'kept' : null,
    suggestedMark: findMark(pixels),
  };
}

/** The same pixels with their white ground lifted, or put back. */
export async function changeGround({ shown, lift }: { shown: Uint8Array; lift: boolean }): Promise<Shown> {
  const picture = sharp(shown).flatten({ background: GROUNDS.light });
  return describePicture(lift ? fromPixels(liftGround(await toPixels(picture))) : picture, false);
}

/** The box around the ink in a region, so that a rough crop gives a centered mark. Null where there is none. */
export async function fitMark({ shown, region }: { shown: Uint8Array; region: Region }): Promise<Region | null> {
  const pixels = await toPixels(sharp(shown));
  return findInk(pixels, inkTestFor(pixels), region);
}
