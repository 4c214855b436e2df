import { Config } from '@brandwright/config';
import { lineSchema, type BrandImage } from '@brandwright/contracts';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

const TIMEOUT_MILLISECONDS = 3000;
const REST_MILLISECONDS = 60_000;
const DAY_MILLISECONDS = 24 * 60 * 60_000;
/** The box that Pexels fits its `large2x` size into. */
const LARGE = { width: 1880, height: 1300 };

const photoSchema = z
  .object({
    id: z.number(),
    width: z.number().positive(),
    height: z.number().positive(),
    url: z.url({ protocol: /^https$/ }),
    photographer: lineSchema(),
    alt: lineSchema(1000).nullish(),
    src: z.object({ large2x: z.url({ protocol: /^https$/, hostname: /^images\.pexels\.com$/ }) }),
  })
  .transform(({ id, width, height, url, photographer, alt, src }): BrandImage => {
    const scale = Math.min(1, LARGE.width / width, LARGE.height / height);
    return {
      kind: 'photo',
      url: src.large2x,
      file: `pexels-${id}.jpg`,
      alt: alt || `A photograph by ${photographer}`,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      credit: { name: photographer, url, source: 'Pexels' },
    };
  });

/** One odd photograph does not spoil a search. */
const searchSchema = z
  .object({ photos: z.array(z.unknown()) })
  .transform(({ photos }) => photos.flatMap((photo) => photoSchema.safeParse(photo).data ?? []));

/** Photographs from Pexels, which are linked and never copied. Null means that it could not be asked. */
@Injectable()
export class Pexels {
  private restsUntil = 0;
  // Pexels allows 200 requests an hour, and firms' searches overlap.
  private readonly searches = new LRUCache<string, BrandImage[]>({
    max: 500,
    ttl: DAY_MILLISECONDS,
    fetchMethod: async (query) => {
      const parameters = new URLSearchParams({ query, orientation: 'landscape', per_page: '24' });
      return (await this.ask(`search?${parameters}`, searchSchema)) ?? undefined;
    },
  });

  constructor(
    private readonly config: Config,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  get available(): boolean {
    return Boolean(this.config.settings.PEXELS_API_KEY);
  }

  async search(query: string): Promise<BrandImage[] | null> {
    return (await this.searches.fetch(query)) ?? null;
  }

  /** The photograph that a search gave this URL for. Only its id is read from the URL, which is never fetched. */
  async find(url: string): Promise<BrandImage | null> {
    const known = [...this.searches.values()].flat().find((photo) => photo.url === url);
    const id = /^https:\/\/images\.pexels\.com\/photos\/(\d{1,12})\//.exec(url)?.[1];
    return known ?? (id ? this.ask(`photos/${id}`, photoSchema) : null);
  }

  private async ask<Result>(path: string, schema: z.ZodType<Result>): Promise<Result | null> {
    const { PEXELS_API_KEY: key, PEXELS_API_URL: base } = this.config.settings;
    if (!key || Date.now() < this.restsUntil) return null;
    try {
      const response = await fetch(new URL(`/v1/${path}`, base), {
        headers: { Authorization: key },
        signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
      });
      const text = await response.text();
      if (response.status === 404) return null;
      if (!response.ok) throw new Error(`Pexels answered ${response.status}`);
      return schema.parse(JSON.parse(text));
    } catch (error) {
      // Otherwise every board would wait for the same failure.
      this.restsUntil = Date.now() + REST_MILLISECONDS;
      this.logger.warn({ err: error }, 'Pexels could not be asked, so artwork stands in for a minute');
      return null;
    }
  }
}
