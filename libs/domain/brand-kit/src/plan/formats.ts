import type { Asset } from '@brandwright/contracts';

const OFFICE = 'application/vnd.openxmlformats-officedocument';

/** The kinds of file that a kit is made of, by extension. */
export const CONTENT_TYPES = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  ico: 'image/vnd.microsoft.icon',
  pdf: 'application/pdf',
  docx: `${OFFICE}.wordprocessingml.document`,
  pptx: `${OFFICE}.presentationml.presentation`,
  ase: 'application/octet-stream',
  ttf: 'font/ttf',
  html: 'text/html; charset=utf-8',
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  txt: 'text/plain; charset=utf-8',
  json: 'application/json',
  webmanifest: 'application/manifest+json',
  zip: 'application/zip',
};

export type Format = keyof typeof CONTENT_TYPES;

export function assetType(contentType: string): Exclude<Asset['type'], 'bundle'> {
  if (contentType.startsWith('image/')) return 'image';
  if (contentType.startsWith(OFFICE)) return 'office';
  return contentType === CONTENT_TYPES.pdf ? 'pdf' : 'file';
}

/** The format of a drawing or an upload. The server names both by their content. */
export function formatOf(filename: string): Format {
  const extension = filename.slice(filename.lastIndexOf('.') + 1);
  return Object.hasOwn(CONTENT_TYPES, extension) ? (extension as Format) : 'png';
}
