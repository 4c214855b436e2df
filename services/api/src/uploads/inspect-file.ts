import { LIMITS, type UploadPurpose } from '@brandwright/contracts';
import type { UploadContent } from '@brandwright/database';
import { decodeBuffer } from 'encoding-sniffer';
import { fileTypeFromBuffer } from 'file-type';
import sharp, { type Metadata } from 'sharp';
import { findFinishedFrame } from './finished-frame';
import { readColors } from './logo-colors';
import { stripMetadata } from './metadata/strip-metadata';

export interface FileForm {
  bytes: Uint8Array;
  extension: string;
  contentType: string;
}

/** A file as its content shows it to be. Without `shown`, the original is safe as it is. */
export interface Inspection {
  original: FileForm;
  shown?: FileForm;
  picture: UploadContent['picture'];
}

/** Its message completes "file: …". */
class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';
}

const PICTURES: Record<string, Omit<FileForm, 'bytes'>> = {
  png: { extension: 'png', contentType: 'image/png' },
  jpeg: { extension: 'jpg', contentType: 'image/jpeg' },
  webp: { extension: 'webp', contentType: 'image/webp' },
  svg: { extension: 'svg', contentType: 'image/svg+xml' },
};
const DOCUMENTS = ['pdf', 'docx', 'pptx', 'xlsx', 'zip', 'eps'];
const LONGEST_SIDE: Record<UploadPurpose, number> = { logo: 2400, avatar: 1200, asset: 3200 };

/** Drawing programs also export SVG as UTF-16 or ISO-8859-1, and sharp reads only UTF-8. */
function toUtf8(markup: Uint8Array): Uint8Array {
  const text = decodeBuffer(Buffer.from(markup), { defaultEncoding: 'utf-8' });
  return Buffer.from(text.trimStart().replace(/^(<\?xml[^>]*encoding=["'])(?!utf-8)[\w-]+/i, '$1UTF-8'));
}

export async function inspectFile({
  bytes,
  purpose,
}: {
  bytes: Uint8Array;
  purpose: UploadPurpose;
}): Promise<Inspection> {
  const found = await fileTypeFromBuffer(bytes);
  if (purpose === 'asset' && found && DOCUMENTS.includes(found.ext)) {
    return { original: { bytes, extension: found.ext, contentType: found.mime }, picture: null };
  }
  // Only its first frame can be read, which is often not the picture.
  if (found?.ext === 'apng') throw new UnreadableFile('is an animated PNG. Save its finished frame as a still picture');
  const readable = !found || found.ext === 'xml' ? toUtf8(bytes) : bytes;
  const metadata = await sharp(readable, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  const format = metadata && PICTURES[metadata.format];
  if (!format) {
    const wanted = purpose === 'asset' ? 'a picture, PDF, EPS, Office or zip file' : 'a PNG, JPG or SVG picture';
    const isOtherKind =
      found && found.ext !== 'xml' && !Object.values(PICTURES).some(({ extension }) => extension === found.ext);
    throw new UnreadableFile(
      `must be ${wanted}, but it is ${isOtherKind ? `of type ${found.ext.toUpperCase()}` : 'damaged or of another type'}`,
    );
  }
  return inspectPicture({ bytes: readable, ...format }, metadata, purpose);
}

async function inspectPicture(supplied: FileForm, metadata: Metadata, purpose: UploadPurpose): Promise<Inspection> {
  const isVector = metadata.format === 'svg';
  if (!isVector && metadata.width * metadata.height > LIMITS.imagePixels) {
    throw new UnreadableFile(`has more than the limit of ${LIMITS.imagePixels / 1e6} million pixels`);
  }
  const side = LONGEST_SIDE[purpose];
  const format = metadata.format === 'jpeg' ? 'jpeg' : 'png';
  const damaged = (): never => {
    throw new UnreadableFile('is damaged, and cannot be read to its end');
  };
  const page = (metadata.pages ?? 1) > 1 ? await findFinishedFrame(supplied.bytes).catch(damaged) : 0;
  const reading = { page, limitInputPixels: false, autoOrient: true, failOn: 'error' } as const;
  const { data, info } = await sharp(supplied.bytes, reading)
    .resize(side, side, { fit: 'inside', withoutEnlargement: !isVector })
    .toFormat(format, format === 'jpeg' ? { quality: 92 } : {})
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  const pixels = await sharp(data)
    .resize(400, 400, { fit: 'inside', kernel: 'nearest' })
    .toColorspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
  if (pixels.every((value, index) => index % 4 < 3 || value === 0))
    throw new UnreadableFile('shows nothing: it is wholly transparent');

  const shown = { ...supplied, ...PICTURES[format], bytes: data };
  const picture = { width: info.width, height: info.height, ...readColors(pixels) };
  // A camera's metadata can say where someone lives.
  return { original: { ...supplied, bytes: stripMetadata(supplied.bytes, metadata) }, shown, picture };
}
