import { hash } from 'node:crypto';
import { publicContent, type StoredVersion } from '@brandwright/brands';
import { drawingBase, parseUploadUrl, type LinkedBrand } from '@brandwright/contracts';
import type { KitEntry } from '@brandwright/database';

type Version = Pick<StoredVersion, 'brandId' | 'styleguide' | 'passages'>;

/** The keys under which a style guide holds the address of a picture. */
const LINK_KEYS = ['url', 'link'];

const nameOf = (url: string): string => hash('sha256', url).slice(0, 32);

function mapPictures({ brandId, styleguide }: Version, replace: (url: string) => string): Version['styleguide'] {
  const isOwn = (url: string): boolean =>
    url.startsWith(drawingBase(brandId)) || (url.startsWith('/') && parseUploadUrl(url) !== undefined);
  return JSON.parse(JSON.stringify(styleguide), (key, value: unknown) =>
    LINK_KEYS.includes(key) && typeof value === 'string' && isOwn(value) ? replace(value) : value,
  );
}

/** The address behind a linked picture's name. Only what this version shows has one: no other draft or upload does. */
export function findPicture(version: Version, name: string): string | undefined {
  const urls = new Set<string>();
  mapPictures(version, (url) => (urls.add(url), url));
  return [...urls].find((url) => nameOf(url) === name);
}

/** A version for the holder of a link, whose routes begin with `base`. What came from the firm's answers stays behind. */
export function linkBrand(base: string, version: Version, files: KitEntry[]): LinkedBrand {
  const linked = mapPictures(version, (url) => `${base}/pictures/${nameOf(url)}`);
  const { styleguide, messaging } = publicContent({ styleguide: linked, passages: version.passages });
  return {
    styleguide: { ...styleguide, rationale: '' },
    messaging,
    files: files
      .filter(({ type }) => type !== 'bundle')
      .map(({ id, label, path, size }) => ({ label, path, size, download: `${base}/files/${id}` })),
    bundle: files.length > 0 ? `${base}/files/bundle` : null,
  };
}
