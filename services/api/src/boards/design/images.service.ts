import { Brands, Briefs, type StoredBrand } from '@brandwright/brands';
import type { BrandImage, ParsedOf, ResultOf } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/caller';
import { Scopes } from '../../access/scopes';
import { ApiError } from '../../http/api-error';
import { briefForPictures } from '../../questionnaire/sent-answers';
import { BoardPhotos } from './board-photos';
import { INLINE_BASE, inlineDrawings } from './data-urls';
import { Designer } from './designer';

type Order = ParsedOf<'POST /v1/images', 'body'>;

const DEFAULT_AMOUNT = 9;
const KINDS = ['upload', 'photo', 'artwork'] as const;
const NO_PHOTOS = 'Photographs from Pexels are unavailable just now.';

/** Splits a filter into the kinds that it names, which are all of them if it names none, and its other words. */
function readFilter(filter: string[]): { kinds: readonly BrandImage['kind'][]; subject: string } {
  const kindOf = (word: string): BrandImage['kind'] | undefined =>
    KINDS.find((kind) => [kind, `${kind}s`].includes(word));
  const kinds = filter.flatMap((word) => kindOf(word) ?? []);
  return { kinds: kinds.length > 0 ? kinds : KINDS, subject: filter.filter((word) => !kindOf(word)).join(' ') };
}

@Injectable()
export class ImagesService {
  constructor(
    private readonly brands: Brands,
    private readonly scopes: Scopes,
    private readonly briefs: Briefs,
    private readonly designer: Designer,
    private readonly photos: BoardPhotos,
  ) {}

  /** The firm's uploads first, then photographs, and artwork in the places left. */
  async find(caller: Caller, order: Order): Promise<ResultOf<'POST /v1/images'>> {
    const amount = order.amount ?? DEFAULT_AMOUNT;
    const useSimilarity = order.use_similarity ?? false;
    const { kinds, subject } = readFilter(order.filter ?? []);
    const brand = await this.findBrand(caller, order.brand_id);
    const saved = async () => (brand ? this.briefs.read(brand) : toBrief({}));
    const brief = order.answers ? briefForPictures(order.answers) : await saved();
    const ranked = async (images: BrandImage[]): Promise<BrandImage[]> =>
      useSimilarity && images.length > 1 ? this.designer.run('rank', { brief, images }) : images;

    const uploads = (brand && kinds.includes('upload') ? await this.photos.uploads(brand.id) : []).filter(({ alt }) =>
      subject.split(' ').some((word) => alt.toLowerCase().includes(word)),
    );
    const photos = kinds.includes('photo') ? await this.photos.search(brief, subject) : [];
    const notes = photos ? [] : [NO_PHOTOS];
    const images = [...(await ranked(uploads)), ...(await ranked(photos ?? []))].slice(0, amount);

    if (kinds.includes('artwork') && images.length < amount) {
      const seed = String(order.seed ?? brand?.id ?? caller.orgId);
      const options = {
        amount: amount - images.length,
        seed,
        drawingBase: INLINE_BASE,
        useSimilarity,
        attribute: order.attribute,
      };
      const artwork = await this.designer
        .run('images', { brief, options: { ...options, filter: subject || undefined } })
        .catch((error: unknown) => {
          if (!subject || !(error instanceof ApiError)) throw error;
          notes.push(`No artwork shows “${subject}”, so the artwork here is of other subjects.`);
          return this.designer.run('images', { brief, options });
        });
      images.push(...inlineDrawings(artwork.images, artwork.drawings));
    }
    return { images, note: notes.join(' ') || null };
  }

  private async findBrand(caller: Caller, id: string | null | undefined): Promise<StoredBrand | null> {
    if (!id) return this.brands.active(caller.orgId);
    await this.scopes.resolve(caller, 'brandId', id);
    return this.brands.get(id);
  }
}
