import { posix } from 'node:path';
import type { Asset, MissingFile } from '@brandwright/contracts';
import type { Kept, Outcome } from '../kit';
import { assetType, CONTENT_TYPES, formatOf, type Format } from '../plan/formats';
import type { PlannedFile } from '../plan/plan-kit';
import type { PlacedFile } from './own-files';

/** One line of a manifest: a file, and where its bytes are kept. */
export interface KitFile extends Omit<Asset, 'type' | 'thumbnail' | 'download'>, Kept {
  type: ReturnType<typeof assetType>;
  contentType: string;
  thumbnailKey: string | null;
}

type Described = MissingFile & { format: Format; replaceable?: boolean; supporting?: boolean };

export function generatedFile(file: Described, kept: Kept, thumbnailKey: string | null = null): KitFile {
  const { id, label, path, format, replaceable = true, supporting = false } = file;
  const contentType = CONTENT_TYPES[format];
  const kind = { type: assetType(contentType), contentType, origin: 'generated' } as const;
  return { id, label, path, ...kind, ...kept, replaceable, supporting, thumbnailKey };
}

export function ownFile(file: PlacedFile, thumbnailKey: string | null): KitFile {
  const { id, label, path, origin, contentType, key, size, sha256 } = file;
  const kind = { type: assetType(contentType), contentType, origin };
  return { id, label, path, ...kind, key, size, sha256, replaceable: true, supporting: false, thumbnailKey };
}

/** The contents of an archive. Replacing one would leave the archive behind, so only that can be replaced. */
export function unpackedFiles(archive: PlannedFile, { parts }: Outcome, thumbnailKey: string | null): KitFile[] {
  const { name, label, format: packed, unpackedIn, path } = archive;
  if (!unpackedIn) return [];
  return Object.entries(parts).flatMap(([inner, kept]) => {
    if (inner === packed) return [];
    const format = formatOf(inner);
    const file = {
      id: `${name}-${inner.replace(/[/.]/g, '-')}`,
      label: `${label}: ${inner}`,
      path: posix.join(posix.dirname(path), unpackedIn, inner),
      format,
      replaceable: false,
      supporting: true,
    };
    return generatedFile(file, kept, assetType(CONTENT_TYPES[format]) === 'image' ? thumbnailKey : null);
  });
}
