import { join } from 'node:path';
import type { Config } from '@brandwright/config';
import { FolderStorage } from './folder-storage';
import type { Storage } from './storage';

/** The storage that the settings choose. A bucket is tried at once, so that a wrong setting is not first found by an upload. */
export async function openStorage({ settings }: Config): Promise<Storage> {
  // The SDK is large, and most installations never need it.
  if (settings.S3_BUCKET) return (await import('./s3-storage')).S3Storage.connect(settings.S3_BUCKET, settings);
  return new FolderStorage(join(settings.DATA_DIR, 'files'));
}
