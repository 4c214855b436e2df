import { PACKET_ID } from '@brandwright/contracts';
import type { StoredKitFile } from '@brandwright/database';
import type { OutgoingKit } from './outgoing-kits';

export const MANIFEST_ID = 'manifest';

export interface VendorFiles {
  /** Stored files, the bundle's entry among them. */
  files: StoredKitFile[];
  /** The firm's own files that were not chosen for the link. */
  withheld: StoredKitFile[];
  /** In place of the kit's manifest, when that would name a withheld file. */
  manifest?: string;
}

/** What one link hands out. The packet's findings are between a firm and its compliance officer. */
export function vendorFiles({ kit, version, standing }: OutgoingKit, chosen: string[]): VendorFiles {
  if (!kit || standing === 'returned') return { files: [], withheld: [] };
  const withheld = kit.files.filter(({ id, origin }) => origin !== 'generated' && !chosen.includes(id));
  const files = kit.files.filter((file) => file.id !== PACKET_ID && !withheld.includes(file));
  if (withheld.length === 0) return { files, withheld };

  const listed = files
    .filter(({ id, type }) => id !== MANIFEST_ID && type !== 'bundle')
    .map(({ path, label, origin, size, sha256 }) => ({ path, label, origin, size, sha256 }));
  const firm = version.styleguide.about.firm_name;
  const facts = { firm, kit: kit.id, version: version.number, created: kit.createdAt, files: listed };
  const manifest = `${JSON.stringify(facts, null, 2)}\n`;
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
