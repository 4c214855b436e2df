import { DISCLOSURE_FILES, PACKET_ID, type Asset, type MissingFile } from '@brandwright/contracts';
import type { Folder } from '../folder';
import type { KitBrand } from '../kit-brand';
import { task, type Task } from '../task';

type Listed = Pick<Asset, 'id' | 'label' | 'origin'>;

/** The packet of a kit that holds `files` and lacks `missing`. */
export function packetTask(brand: KitBrand, files: Listed[], missing: MissingFile[]): Task {
  const ofOrigin = (origin: Asset['origin']): Listed[] => files.filter((file) => file.origin === origin);
  const piecesIn = (some: Listed[]): string[] =>
    Object.entries(DISCLOSURE_FILES).flatMap(([piece, ids]) => (some.some(({ id }) => ids.test(id)) ? [piece] : []));
  return task('packet', brand, {
    held: piecesIn(ofOrigin('generated')),
    replacedPieces: piecesIn(ofOrigin('replaced')),
    replaced: ofOrigin('replaced').map(({ label }) => label),
    added: ofOrigin('added').length,
    missing: missing.filter(({ id }) => files.every((file) => file.id !== id)).map(({ label }) => label),
  });
}

export const compliance: Folder = {
  path: 'compliance',
  title: 'Compliance',
  step: 'Checking the copy',

  describe: () =>
    'For your compliance officer: every passage of your copy, your disclosure, and what an automatic check found. ' +
    'The check supports a review and does not replace one.',

  // What the kit holds is filled in when it is assembled.
  *list(brand) {
    const naming = { id: PACKET_ID, name: PACKET_ID, label: 'Compliance packet' };
    const tasks = { task: packetTask(brand, [], []), thumbnail: task('packetLikeness', brand) };
    yield { ...naming, format: 'pdf', ...tasks, replaceable: false };
  },
};
