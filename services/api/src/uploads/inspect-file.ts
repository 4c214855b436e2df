import { WHOLE, type UploadPurpose } from '@brandwright/contracts';
import type { UploadContent } from '@brandwright/database';
import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { describePicture } from './describe-picture';
import { JPEG, openHeif, openRaster, RASTERS } from './formats/raster';
import { damaged, UnreadableFile, type FileForm, type Source } from './formats/source';
import { drawSvg, readSvg, toUtf8, type Svg } from './formats/svg';
import { findSvgFault } from './formats/svg-faults';
import { drawTrimmed, findFrame } from './frame-logo';
import { fromPixels } from './pixels/pixels';

/** A file as its content shows it to be. Without `shown`, the original is safe as it is. */
export interface Inspection {
  original: FileForm;
  shown?: FileForm;
  picture: UploadContent['picture'];
}

const DOCUMENTS = ['pdf', 'docx', 'pptx', 'xlsx', 'zip', 'eps'];
const LONGEST_SIDE = { logo: 2400, avatar: 1200, asset: 3200 };
type PicturePurpose = keyof typeof LONGEST_SIDE;

const WANTED: Record<PicturePurpose, string> = {
  logo: 'a PNG, JPG, SVG, PDF or AI file',
  avatar: 'a PNG, JPG or HEIC picture',
  asset: 'a picture, PDF, EPS, Office or zip file',
};

export async function inspectFile({
  bytes,
  purpose,
}: {
  bytes: Uint8Array;
  purpose: UploadPurpose;
}): Promise<Inspection> {
  const found = await fileTypeFromBuffer(bytes);
  if (purpose === 'source') {
    if (found?.ext !== 'pdf' && found?.ext !== 'docx')
      throw new UnreadableFile('must be a PDF or a Word file (.docx). Save it as one, or paste its text');
    return { original: { bytes, extension: found.ext, contentType: found.mime }, picture: null };
  }
  if (purpose === 'asset' && found && DOCUMENTS.includes(found.ext)) {
    return { original: { bytes, extension: found.ext, contentType: found.mime }, picture: null };
  }
  return inspectPicture(bytes, found?.ext ?? 'xml', purpose);
}

/** `kind` is the extension that the file's first bytes call for. */
async function inspectPicture(bytes: Uint8Array, kind: string, purpose: PicturePurpose): Promise<Inspection> {
  // Only its first frame can be read, which is often not the picture.
  if (kind === 'apng') throw new UnreadableFile('is an animated PNG. Save its finished frame as a still picture');
  if (purpose === 'logo' && (kind === 'eps' || kind === 'ps')) {
    throw new UnreadableFile(
      'is in EPS, which we cannot read. Open it in Illustrator, or in the free Inkscape, and save it as PDF or SVG',
    );
  }
  if (purpose === 'logo' && kind === 'pdf') {
    const { withPdf } = await import('./formats/pdf');
    return withPdf(bytes, (source) => show(source, purpose)).catch(damaged);
  }
  if (kind === 'xml') {
    const utf8 = toUtf8(bytes);
    const svg = await readSvg(utf8);
    if (svg) return inspectSvg(utf8, svg, purpose).catch(damaged);
  }
  const metadata = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  const format = metadata && RASTERS[metadata.format];
  if (metadata && (format || metadata.format === 'heif')) {
    const opened = format ? openRaster({ bytes, ...format }, metadata) : openHeif(bytes, metadata, purpose !== 'logo');
    return opened.then((source) => show(source, purpose)).catch(damaged);
  }
  const isOtherKind = !['xml', 'png', 'jpg', 'webp', 'avif', 'heic'].includes(kind);
  throw new UnreadableFile(
    `must be ${WANTED[purpose]}, but it is ${isOtherKind ? `of type ${kind.toUpperCase()}` : 'damaged or of another type'}`,
  );
}

async function inspectSvg(bytes: Buffer, svg: Svg, purpose: PicturePurpose): Promise<Inspection> {
  const source: Source = {
    original: { bytes, extension: 'svg', contentType: 'image/svg+xml' },
    draw: async (region, side) => fromPixels(await drawSvg(svg, region, side)),
  };
  if (purpose !== 'logo') return show(source, purpose);
  const fault = await findSvgFault(svg);
  if (fault) throw new UnreadableFile(fault);
  return show(source, purpose, await findFrame(source));
}

async function show(source: Source, purpose: PicturePurpose, frame = WHOLE): Promise<Inspection> {
  const { original } = source;
  const side = LONGEST_SIDE[purpose];
  const drawn = await (purpose === 'logo' ? drawTrimmed(source, frame, side) : source.draw(frame, side));
  return { original, ...(await describePicture(drawn, original.extension === JPEG.extension)) };
}
