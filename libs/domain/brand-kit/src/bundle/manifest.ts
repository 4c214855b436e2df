import type { Asset } from '@brandwright/contracts';
import { toJson } from '../text';

export const MANIFEST_ID = 'manifest';

interface Named {
  firm: string;
  kit: string;
  version: number;
  created: Date;
}

/** The text of manifest.json. It names the kit, so no two kits share its hash. */
export function writeManifest(
  named: Named,
  files: (Pick<Asset, 'path' | 'label' | 'origin' | 'size'> & { sha256: string })[],
): string {
  const listed = files.map(({ path, label, origin, size, sha256 }) => ({ path, label, origin, size, sha256 }));
  return toJson({ ...named, files: listed });
}
