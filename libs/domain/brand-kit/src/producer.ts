import type { Made } from './made';
import type { Picture, Pictures } from './pictures/pictures';
import type { ProducerName, Seen } from './plan/reads';
import type { Subject } from './plan/task';
import type { BrandFonts } from './typesetting/brand-fonts';
import type { Typesetter } from './typesetting/typesetter';

/** What a producer works with. The typesetter gives templates the same `brand`. */
export interface Context<Brand> {
  brand: Brand;
  pictures: Pictures;
  /** A picture that the task's `artworkTask` drew. */
  artwork(name: string): Promise<Picture>;
  fonts: BrandFonts;
  typesetter: Typesetter;
}

export type ContextOf<Name extends ProducerName> = Context<Seen<Name>>;

/** A task's files by format, and its `thumbnail`. Each is made on its own, so that it can fail alone. */
export type Parts = Record<string, Made<Buffer | string>>;

export type Producer<Name extends ProducerName> = (
  context: ContextOf<Name>,
  subject: Subject<Name>,
) => Parts | Promise<Parts>;
