import type { Logo } from '@brandwright/contracts';
import { viewUrl } from '../pictures/brand-pictures';
import type { Format } from './formats';
import type { KitBrand } from './kit-brand';
import { READS, type ProducerName, type Seen } from './reads';
import { select } from './selection';

/** What a kit holds, so that its packet speaks of no file that is not there, or that the firm has replaced. */
export interface Delivery {
  held: string[];
  replacedPieces: string[];
  replaced: string[];
  added: number;
  missing: string[];
}

/** What a producer is told beside the brand: which of its files is meant. `url` is a drawing or upload that it reads. */
interface Subjects {
  text: { format: Format; text: string };
  captions: { sections: { title: string; text: string; withDisclosure: boolean }[] };
  drawnLogo: { url: string; ground: string; side: number };
  suppliedLogo: { url: string; format: Format; viewUrl: string; ground: string };
  logoOnPlate: { url: string; ground: string; plate: string };
  /** `margin` is a share of the side. */
  squareIcon: { side: number; margin: number };
  cover: { width: number; height: number };
  post: { index: number; headline: string };
  packet: Delivery;
  swatches: { model: 'RGB' | 'CMYK' };
  picture: { url: string; format: Format; withJpg: boolean };
  pattern: { url: string; side: number };
  icon: { url: string; ground: string };
  font: { family: string; file: string };
  fontLicense: { family: string; file: string };
  coverLikeness: { piece: 'guide-cover' | 'slide' };
  markThumbnail: { margin: number };
  uploadThumbnail: { url: string; ground: string };
}

export type Subject<Name extends ProducerName> = Name extends keyof Subjects ? Subjects[Name] : undefined;

/** All that one run of a producer is given. It is plain data, and the same task gives the same files. */
export interface Task {
  producer: ProducerName;
  brand: Partial<Record<keyof KitBrand, unknown>>;
  subject?: object;
  /** Draws the pictures that this task embeds. They read less of the brand, and so outlast most changes to its files. */
  artworkTask?: Task;
  /** Where those pictures are kept, by name. It takes the place of `artworkTask` once that has run. */
  artwork?: Record<string, string>;
}

type Artist = 'letterArtwork' | 'deckArtwork';

const ARTWORK: Partial<Record<ProducerName, Artist>> = {
  letter: 'letterArtwork',
  messaging: 'letterArtwork',
  deck: 'deckArtwork',
};

export function task<Name extends ProducerName>(
  producer: Name,
  brand: KitBrand,
  ...[subject]: Name extends keyof Subjects ? [Subjects[Name]] : []
): Task {
  const artist: Artist | undefined = ARTWORK[producer];
  return {
    producer,
    brand: select(brand, READS[producer]),
    subject,
    artworkTask: artist && task<Artist>(artist, brand),
  };
}

/** The pictures among what a producer may be handed. */
export type Pictured = Partial<Pick<Seen<'styleGuide'>, 'logo' | 'images' | 'icons' | 'patterns'>> & {
  services?: KitBrand['services'];
  people?: Partial<KitBrand['people'][number]>[];
};

function logoUrls(logo: Logo): string[] {
  return [logo, ...logo.variants].map(viewUrl);
}

/** The drawings and uploads that the tasks read, each once. Fonts ship with the engine and are not among them. */
export function sourceUrls(tasks: Task[]): string[] {
  const urls = tasks.flatMap(({ brand, subject }) => {
    const { logo, images = [], icons = [], services = [], patterns = [], people = [] } = brand as Pictured;
    const own: { url?: string; viewUrl?: string } = subject ?? {};
    return [
      ...[own.url, own.viewUrl, ...people.map(({ image }) => image?.url)].filter((url) => url !== undefined),
      ...(logo ? logoUrls(logo) : []),
      ...[...images, ...icons, ...services].map(({ url }) => url),
      ...patterns.map(({ link }) => link),
    ];
  });
  return [...new Set(urls)];
}

/** Where the artwork that the tasks embed is kept, each place once. */
export function artworkKeys(tasks: Task[]): string[] {
  return [...new Set(tasks.flatMap(({ artwork = {} }) => Object.values(artwork)))];
}
