import { join } from 'node:path';
import { toPrintable } from '@brandwright/brand-engine/fonts';
import type { NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { fallbackFamilies } from './brand-fonts';
import type { Compiler } from './compilers';

/** Typst forgets what this many compiles have not used, or its cache would grow with the size of the team. */
const CACHED_COMPILES = 4;

/**
 * Sets one task's templates. Each is given the brand, and its own data, as JSON, so that no customer's text is ever read
 * as markup.
 */
export class Typesetter {
  /** Characters that were set as `[?]` because no font has them. */
  readonly unprintable = new Set<string>();
  readonly #compiler: Compiler;
  readonly #brand: object;

  constructor(compiler: Compiler, brand: object) {
    this.#compiler = compiler;
    this.#brand = { ...brand, fallbacks: fallbackFamilies(compiler.fonts) };
  }

  /** A tagged PDF. Typst checks it against PDF/UA-1, and so refuses a missing glyph or a picture with no description. */
  pdf(template: string, data: object): Buffer {
    return this.#compiler.typst.pdf(this.#compile(template, data), { pdfStandard: 'ua-1' });
  }

  /** A PDF for a printer, which has no use for tags. */
  artwork(template: string, data: object): Buffer {
    return this.#compiler.typst.pdf(this.#compile(template, data), { pdfTags: false });
  }

  /** One of the pieces in templates/pieces, as SVG. */
  piece(piece: string, options: object = {}): Buffer {
    return this.svg('pieces.typ', { pages: [{ piece, ...options }] });
  }

  /** A template of one page as SVG, with its text outlined. */
  svg(template: string, data: object = {}): Buffer {
    return this.#toSvg(this.#compile(template, data));
  }

  /** As SVG, of a template that may run to more pages. */
  firstPage(template: string): Buffer {
    const document = this.#compile(template, {});
    if (document.numOfPages === 1) return this.#toSvg(document);
    const whole = this.#compiler.typst.pdf(document, { pdfTags: false });
    return this.svg('first-page.typ', { path: this.#compiler.mountFile(whole, 'pdf') });
  }

  /** Typst writes a link's address unescaped, which no XML parser accepts, and a picture has no use for links. */
  #toSvg(document: NodeTypstDocument): Buffer {
    return Buffer.from(this.#compiler.typst.plainSvg(document).replace(/ (?:xlink:)?href="(?!#|data:)[^"]*"/g, ''));
  }

  #toJson(data: object): string {
    const mark = (letter: string): string => {
      this.unprintable.add(letter);
      return '[?]';
    };
    return JSON.stringify(data, (_key, value: unknown) =>
      typeof value === 'string' ? toPrintable(value, this.#compiler.fonts.canPrint, mark) : value,
    );
  }

  #compile(template: string, data: object): NodeTypstDocument {
    const inputs = { brand: this.#toJson(this.#brand), data: this.#toJson(data) };
    const outcome = this.#compiler.typst.compile({ mainFilePath: join(this.#compiler.folder, template), inputs });
    this.#compiler.typst.evictCache(CACHED_COMPILES);
    const document = outcome.result;
    // To Typst an unknown font is only a warning, so every warning stops the file.
    const trouble = outcome.takeError() ?? outcome.takeWarnings();
    if (document && !trouble) return document;
    const diagnostics: { message: string }[] = trouble?.shortDiagnostics ?? [];
    throw new Error(`Could not set ${template}: ${[...new Set(diagnostics.map(({ message }) => message))].join('; ')}`);
  }
}
