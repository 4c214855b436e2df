import { readFile } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { WHITE } from './brand-pictures';

export interface Size {
  width: number;
  height: number;
}

/** A picture's bytes, with its upright size. */
export interface Picture extends Size {
  content: Buffer;
  format: 'svg' | 'png' | 'jpg' | 'webp';
}

// A kit never asks for the same operation twice, so the cache would only hold memory.
sharp.cache(false);

export const ICON_PIXELS = 256;
const SCENE: Size = { width: 1600, height: 1200 };
const PORTRAIT: Size = { width: 560, height: 640 };

const FORMATS: Record<string, Picture['format']> = { svg: 'svg', png: 'png', jpeg: 'jpg', webp: 'webp' };

/** Flat artwork comes out hardly larger than at the default level, in much less time. */
export const PNG = { compressionLevel: 3 };

/** Encodes a pipeline whose output format is PNG or JPEG. */
export async function toPicture(pipeline: Sharp): Promise<Picture> {
  const { data, info } = await pipeline.toBuffer({ resolveWithObject: true });
  return { content: data, format: info.format === 'jpeg' ? 'jpg' : 'png', width: info.width, height: info.height };
}

/** The drawings and uploads of one run of tasks. Each is read once, and rasterised once for each size. */
export class Pictures {
  readonly #sources: Map<string, string>;
  readonly #cache = new Map<string, Promise<Picture>>();

  constructor(sources: Record<string, string>) {
    this.#sources = new Map(Object.entries(sources));
  }

  /** The bytes as they are, without handing them to an image decoder. */
  async bytes(url: string): Promise<Buffer> {
    const path = this.#sources.get(url);
    if (!path) throw new Error(`The kit needs ${url}, which is not among its sources.`);
    return readFile(path);
  }

  /** The picture as it is. Its format is read from its content. */
  read(url: string): Promise<Picture> {
    return this.once(url, async () => {
      const content = await this.bytes(url);
      const { format: found, autoOrient } = await sharp(content).metadata();
      const format = FORMATS[found];
      if (!format) throw new Error(`${url} is a ${found} picture, which a kit cannot hold.`);
      return { content, format, ...autoOrient };
    });
  }

  /** A PNG whose longer side has `side` pixels. A drawing is drawn at that size, and pixels are never enlarged. */
  raster(url: string, side: number): Promise<Picture> {
    return this.once(`${side} ${url}`, async () => {
      const { content, format } = await this.read(url);
      const fit = { fit: 'inside', withoutEnlargement: format !== 'svg' } as const;
      return toPicture(sharp(content).autoOrient().resize(side, side, fit).png(PNG));
    });
  }

  /** A JPEG of the given size, cropped around the picture's centre unless a position is given. */
  cropped(url: string, size: Size & { position?: 'top' }): Promise<Picture> {
    return this.once(`${size.width}x${size.height} ${size.position} ${url}`, async () => {
      const pipeline = sharp((await this.read(url)).content).autoOrient();
      return toPicture(
        pipeline.resize(size).flatten({ background: WHITE }).jpeg({ quality: 88, optimiseCoding: false }),
      );
    });
  }

  /** A drawing as it is, and a photograph at a size that prints well on a page. */
  async scene(url: string): Promise<Picture> {
    const picture = await this.read(url);
    return picture.format === 'svg' ? picture : this.cropped(url, SCENE);
  }

  /** Cropped from the top, where a standing portrait has its head. */
  portrait(url: string): Promise<Picture> {
    return this.cropped(url, { ...PORTRAIT, position: 'top' });
  }

  /** A picture that is made once from the same `inputs`, however many files use it. */
  once(inputs: unknown, make: () => Promise<Picture>): Promise<Picture> {
    const key = JSON.stringify(inputs);
    const picture = this.#cache.get(key) ?? make();
    this.#cache.set(key, picture);
    return picture;
  }
}
