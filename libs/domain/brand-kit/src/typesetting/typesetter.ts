import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { toPrintable } from '@brandwright/brand-engine/fonts';
import type { Messaging, Styleguide } from '@brandwright/contracts';
import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import type { Size } from '../pictures/pictures';
import { brandData } from './brand-data';
import { fallbackFamilies, type BrandFonts } from './brand-fonts';

/** Typst forgets what this many compiles have not used, or its cache would grow with the size of the team. */
const CACHED_COMPILES = 4;

/** A picture as a template receives it. */
export interface Mounted extends Size {
  path: string;
}

/** Found through the package, because the services bundle this file and move it. */
export function templatesFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve('@brandwright/brand-kit/package.json')), 'templates');
}

/**
 * One Typst compiler with a brand's fonts. Every template is given the brand, and its own data, as JSON, so that no
 * customer's text is ever read as markup.
 */
export class Typesetter {
  /** Characters that were set as `[?]` because no font has them. */
  readonly unprintable = new Set<string>();
  readonly #templates = templatesFolder();
  readonly #fonts: BrandFonts;
  readonly #compiler: NodeCompiler;
  #brand: object;
  readonly #paths = new Map<Buffer, string>();

  constructor(styleguide: Styleguide, messaging: Messaging, fonts: BrandFonts) {
    this.#fonts = fonts;
    this.#compiler = NodeCompiler.create({ workspace: this.#templates, fontArgs: [{ fontBlobs: this.#fonts.files }] });
    this.#brand = this.#printable({ ...brandData(styleguide, messaging), fallbacks: fallbackFamilies(fonts) });
  }

  /** Adds to what every template knows as `brand`. */
  share(data: object): void {
    this.#brand = { ...this.#brand, ...this.#printable(data) };
  }

  /** Makes a picture available to templates. */
  mount({ content, format, width, height }: Size & { content: Buffer; format: string }): Mounted {
    return { path: this.#mountFile(content, format), width, height };
  }

  /** A tagged PDF. Typst checks it against PDF/UA-1, and so refuses a missing glyph or a picture with no description. */
  pdf(template: string, data: object): Buffer {
    return this.#compiler.pdf(this.#compile(template, data), { pdfStandard: 'ua-1' });
  }

  /** A PDF for a printer, which has no use for tags. */
  artwork(template: string, data: object): Buffer {
    return this.#compiler.pdf(this.#compile(template, data), { pdfTags: false });
  }

  /** One of the pieces in templates/pieces, as SVG. */
  piece(piece: string, options: object = {}): Buffer {
    return this.svg('pieces.typ', { pages: [{ piece, ...options }] });
  }

  /** A template of one page as SVG, with its text outlined. */
  svg(template: string, data: object = {}): Buffer {
    return this.#toSvg(this.#compile(template, data));
  }

  /** A tagged PDF, and its first page as SVG. */
  document(template: string, data: object): { content: Buffer; firstPage(): Buffer } {
    const document = this.#compile(template, data);
    const content = this.#compiler.pdf(document, { pdfStandard: 'ua-1' });
    if (document.numOfPages === 1) return { content, firstPage: () => this.#toSvg(document) };
    return { content, firstPage: () => this.svg('first-page.typ', { path: this.#mountFile(content, 'pdf') }) };
  }

  /** Typst's cache belongs to the process, and would otherwise grow with every kit. */
  release(): void {
    this.#compiler.resetShadow();
    this.#compiler.evictCache(0);
  }

  /** Typst writes a link's address unescaped, which no XML parser accepts, and a picture has no use for links. */
  #toSvg(document: NodeTypstDocument): Buffer {
    return Buffer.from(this.#compiler.plainSvg(document).replace(/ (?:xlink:)?href="(?!#|data:)[^"]*"/g, ''));
  }

  #mountFile(content: Buffer, format: string): string {
    const known = this.#paths.get(content);
    if (known) return known;
    const path = `/mounted/${this.#paths.size}.${format}`;
    this.#compiler.mapShadow(join(this.#templates, path), content);
    this.#paths.set(content, path);
    return path;
  }

  #printable(data: object): object {
    const mark = (letter: string): string => {
      this.unprintable.add(letter);
      return '[?]';
    };
    return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
      typeof value === 'string' ? toPrintable(value, this.#fonts.canPrint, mark) : value,
    );
  }

  #compile(template: string, data: object): NodeTypstDocument {
    const inputs = { brand: JSON.stringify(this.#brand), data: JSON.stringify(this.#printable(data)) };
    const outcome = this.#compiler.compile({ mainFilePath: join(this.#templates, template), inputs });
    this.#compiler.evictCache(CACHED_COMPILES);
    const document = outcome.result;
    // To Typst an unknown font is only a warning, so every warning stops the file.
    const trouble = outcome.takeError() ?? outcome.takeWarnings();
    if (document && !trouble) return document;
    const diagnostics: { message: string }[] = trouble?.shortDiagnostics ?? [];
    throw new Error(`Could not set ${template}: ${[...new Set(diagnostics.map(({ message }) => message))].join('; ')}`);
  }
}
