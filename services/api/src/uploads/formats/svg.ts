import type { Region } from '@brandwright/contracts';
import { withinProcessorTime } from '@brandwright/runtime/process-pool';
import { decodeBuffer } from 'encoding-sniffer';
import sharp, { type Metadata } from 'sharp';
import { toPixels, type Pixels } from '../pixels/pixels';

/** Without `unlimited`, a drawing that holds a picture of over 10 MB is taken for damaged. */
const READING = { limitInputPixels: false, unlimited: true } as const;

/** Of a processor's time. A few lines of filter can take minutes. */
const SECONDS = 8;

/** The root's opening tag is the first group. A comment before it may hold anything. */
const ROOT = /<!--.*?-->|(<(?:[\w.-]+:)?svg\b(?:"[^"]*"|'[^']*'|[^'">])*>)/gs;
const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** As browsers and drawing programs count them. sharp counts 72 to the inch, and so crops a file that has no viewBox. */
const PIXELS: Partial<Record<string, number>> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};

/** Drawing programs also export SVG as UTF-16 or ISO-8859-1, and sharp reads only UTF-8. */
export function toUtf8(markup: Uint8Array): Buffer {
  const text = decodeBuffer(Buffer.from(markup), { defaultEncoding: 'utf-8' });
  return Buffer.from(text.trimStart().replace(/^(<\?xml[^>]*encoding=["'])(?!utf-8)[\w-]+/i, '$1UTF-8'));
}

function readLength(length = ''): number | undefined {
  const [, number, unit = ''] = /^\s*([\d.e+-]+?)\s*([a-z]*)\s*$/i.exec(length) ?? [];
  return Number(number) * (PIXELS[unit.toLowerCase()] ?? NaN) || undefined;
}

function sizeOf(root: string, metadata: Metadata): { width: number; height: number } {
  const attributes = new Map([...root.matchAll(ATTRIBUTE)].map(([, key, double, single]) => [key, double ?? single]));
  const [width, height] = [readLength(attributes.get('width')), readLength(attributes.get('height'))];
  if (width && height) return { width, height };
  const [, , across, down] = (attributes.get('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return across && down ? { width: across, height: down } : metadata;
}

/** A well-formed SVG. `metadata` is needed for one that states no size. */
export interface Svg {
  markup: string;
  metadata: Metadata;
}

/** Undefined for what is no SVG, or is damaged. */
export async function readSvg(utf8: Uint8Array): Promise<Svg | undefined> {
  // Illustrator leaves namespaces that are no addresses, which browsers pass over and sharp refuses.
  const markup = Buffer.from(utf8)
    .toString()
    .replace(/(\sxmlns=["'])(?=ns_)/g, '$1urn:');
  const metadata = await sharp(Buffer.from(markup), READING)
    .metadata()
    .catch(() => undefined);
  return metadata?.format === 'svg' ? { markup, metadata } : undefined;
}

/** Draws any region, even beyond the frame, by setting the drawing inside another. */
export function drawSvg({ markup, metadata }: Svg, region: Region, side: number, stylesheet?: string): Promise<Pixels> {
  const { 1: root = '', index = 0 } = [...markup.matchAll(ROOT)].find(([, tag]) => tag) ?? { 1: '' };
  const { width, height } = sizeOf(root, metadata);
  const inner = root
    .replace(ATTRIBUTE, (whole, key: string) => (/^(?:x|y|width|height|overflow)$/.test(key) ? '' : whole))
    .replace(/\/?>$/, ` width="${width}" height="${height}" overflow="visible"$&`);
  const box = [region.left * width, region.top * height, region.width * width, region.height * height] as const;
  const pixels = (length: number): number => Math.max(1, Math.round((length * side) / Math.max(box[2], box[3])));
  const size = `width="${pixels(box[2])}" height="${pixels(box[3])}" preserveAspectRatio="none"`;
  const outer = `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${box.join(' ')}">`;
  const framed = `${markup.slice(0, index)}${outer}${inner}${markup.slice(index + root.length)}</svg>`;
  return withinProcessorTime(SECONDS, toPixels(sharp(Buffer.from(framed), { ...READING, svg: { stylesheet } })));
}
