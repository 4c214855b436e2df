import { toUploadedImage, type StoredBoard } from '@brandwright/brands';
import { parseUploadUrl, STYLES, type BrandImage, type Brief, type UploadedImage } from '@brandwright/contracts';
import { Database, UploadRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { invalid } from '../../http/api-error';
import { Designer } from './designer';
import { Pexels } from './pexels';

const PHOTOS_ON_A_BOARD = 5;
const SEARCHES = 3;

function toImage({ url, file, width, height }: UploadedImage): BrandImage {
  const alt =
    file
      .replace(/\.\w+$/, '')
      .replaceAll(/[_-]+/g, ' ')
      .trim() || 'An uploaded picture';
  return { kind: 'upload', url, file, width, height, alt, credit: null };
}

/** The pictures on a board that the engine does not draw: the firm's uploads, and photographs. */
@Injectable()
export class BoardPhotos {
  constructor(
    private readonly database: Database,
    private readonly designer: Designer,
    private readonly pexels: Pexels,
  ) {}

  /** The pictures that the firm has added, newest first. Logos and portraits are not among them. */
  async uploads(brandId: string): Promise<BrandImage[]> {
    const rows = await this.database
      .repository(UploadRow)
      .find({ where: { brandId, purpose: 'asset', state: 'complete' }, order: { createdAt: 'DESC' } });
    return rows.flatMap((row) => toUploadedImage(row) ?? []).map(toImage);
  }

  /** Refuses, naming `field`, unless the URL is that of a picture uploaded for this brand. */
  async upload(brandId: string, url: string, field: string): Promise<UploadedImage> {
    const id = parseUploadUrl(url)?.uploadId;
    const row = id && (await this.database.repository(UploadRow).findOneBy({ id, brandId, state: 'complete' }));
    const picture = row && toUploadedImage(row);
    if (!picture) throw invalid(field, 'must be the url of a picture uploaded for this brand');
    return picture;
  }

  /** Photographs for the answers or for given words, each subject in turn. None without a key; null in an outage. */
  async search(brief: Brief, words = ''): Promise<BrandImage[] | null> {
    if (!this.pexels.available) return [];
    const queries = words ? [words] : (await this.designer.run('photoQueries', brief)).slice(0, SEARCHES);
    const results = await Promise.all(queries.map((query) => this.pexels.search(query)));
    if (results.every((photos) => photos === null)) return null;
    const ranked = results.flatMap((photos) => (photos ?? []).map((photo, rank) => ({ photo, rank })));
    const inTurns = ranked.sort((first, second) => first.rank - second.rank);
    return [...new Map(inTurns.map(({ photo }) => [photo.url, photo])).values()];
  }

  /** Different photographs for each of the three boards. */
  async forNewBoards(brief: Brief): Promise<BrandImage[][]> {
    const photos = (await this.search(brief)) ?? [];
    return STYLES.map((_style, index) => photos.slice(index * PHOTOS_ON_A_BOARD, (index + 1) * PHOTOS_ON_A_BOARD));
  }

  /** The board's uploads, with the next photographs in the places of the present ones. Null when there are no others. */
  async shuffle({ styleguide: { images } }: StoredBoard, brief: Brief): Promise<BrandImage[] | null> {
    if (!images.some(({ kind }) => kind === 'photo')) return null;
    const photos = (await this.search(brief)) ?? [];
    const isShown = ({ url }: BrandImage): boolean => images.some((image) => image.url === url);
    const start = photos.findIndex(isShown) + 1;
    const next = [...photos.slice(start), ...photos.slice(0, start)].filter((photo) => !isShown(photo));
    if (next.length === 0) return null;
    return images
      .filter(({ kind }) => kind !== 'artwork')
      .map((image) => (image.kind === 'photo' ? (next.shift() ?? image) : image));
  }

  /** The pictures that a client names. Their sizes and credits are ours, never the client's. */
  async resolve({ brandId, styleguide }: StoredBoard, urls: string[]): Promise<BrandImage[]> {
    const images = [...new Set(urls)].map(async (url, index) => {
      const shown = styleguide.images.find((image) => image.kind !== 'artwork' && image.url === url);
      if (shown) return shown;
      if (parseUploadUrl(url)) return toImage(await this.upload(brandId, url, `urls.${index}`));
      const photo = await this.pexels.find(url);
      if (!photo)
        throw invalid(`urls.${index}`, 'must be an upload of this brand, or a photograph that Pexels offers now');
      return photo;
    });
    return Promise.all(images);
  }
}
