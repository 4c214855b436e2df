import pngToIco from 'png-to-ico';
import { smallMark, type LogoSource } from './choose-logo';
import { centered, toBytes } from './compose';

/** The mark on its ground. The ground keeps it visible in light and dark browser tabs alike. */
export async function drawIcon(source: LogoSource, side: number, margin: number): Promise<Buffer> {
  const { mark, ground } = await smallMark(source);
  return toBytes(centered(mark, { width: side, height: side }, Math.round(side * margin), ground), 'png');
}

export async function drawFavicon(source: LogoSource): Promise<Buffer> {
  return pngToIco(await Promise.all([16, 32, 48].map((side) => drawIcon(source, side, 0.07))));
}
