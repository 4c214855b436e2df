import { MANIFEST_ID, writeManifest } from '@brandwright/brand-kit/plan';
import { PACKET_ID } from '@brandwright/contracts';
import { storedFiles, type KitEntry } from '@brandwright/database';
import type { OutgoingKit } from './outgoing-kits';

export interface VendorFiles {
  /** The bundle's entry is among them. */
  files: KitEntry[];
  /** The firm's own files that were not chosen for the link. */
  withheld: KitEntry[];
  /** In place of the kit's manifest, when that would name a withheld file. */
  manifest?: string;
}

/** What one link hands out. The packet's findings are between a firm and its compliance officer. */
export function vendorFiles({ kit, version, standing }: OutgoingKit, chosen: string[]): VendorFiles {
  if (!kit || standing === 'returned') return { files: [], withheld: [] };
  const withheld = kit.files.filter(({ id, origin }) => origin !== 'generated' && !chosen.includes(id));
  const files = kit.files.filter((file) => file.id !== PACKET_ID && !withheld.includes(file));
  if (withheld.length === 0) return { files, withheld };

  const named = {
    firm: version.styleguide.about.firm_name,
    kit: kit.id,
    version: version.number,
    created: kit.createdAt,
  };
  const listed = storedFiles(files).filter(({ id }) => id !== MANIFEST_ID);
  const manifest = writeManifest(named, listed);
  const size = Buffer.byteLength(manifest);
  return { files: files.map((file) => (file.id === MANIFEST_ID ? { ...file, size } : file)), withheld, manifest };
}

/** The first file of an unapproved kit's zip, by path. Its name sorts it to the top. */
export function warningFile({ mark, version, isDraft }: OutgoingKit): Record<string, string> {
  if (!mark) return {};
  const lines = [
    `${mark}: version ${version.number} of the brand of ${version.styleguide.about.firm_name}`,
    '',
    ...(isDraft ? ['These files are a draft, and may still change.'] : []),
    'They had not been approved by the firm’s compliance officer when you downloaded them.',
    'Check with the firm before you print or publish anything.',
  ];
  return { [`00-${mark}-read-first.txt`]: `${lines.join('\n')}\n` };
}
