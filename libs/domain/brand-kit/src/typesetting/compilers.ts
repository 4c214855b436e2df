import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Fonts } from '@brandwright/contracts';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import type { Size } from '../pictures/pictures';
import type { Task } from '../plan/task';
import { textsIn } from '../text';
import { NO_FONTS, OwnFonts, type BrandFonts } from './brand-fonts';

/** A picture as a template receives it. */
export interface Mounted extends Size {
  path: string;
}

/** Found through the package, because the services bundle this file and move it. */
export function templatesFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve('@brandwright/brand-kit/package.json')), 'templates');
}

/** Typst with one set of fonts, and the pictures that have been made available to it. */
export class Compiler {
  readonly folder = templatesFolder();
  readonly fonts: BrandFonts;
  readonly #paths = new Map<Buffer, string>();
  #typst?: NodeCompiler;

  constructor(fonts: BrandFonts) {
    this.fonts = fonts;
  }

  get typst(): NodeCompiler {
    return (this.#typst ??= NodeCompiler.create({
      workspace: this.folder,
      fontArgs: [{ fontBlobs: this.fonts.files }],
    }));
  }

  mount({ content, format, width, height }: Size & { content: Buffer; format: string }): Mounted {
    return { path: this.mountFile(content, format), width, height };
  }

  mountFile(content: Buffer, format: string): string {
    const known = this.#paths.get(content);
    if (known) return known;
    const path = `/mounted/${this.#paths.size}.${format}`;
    this.typst.mapShadow(join(this.folder, path), content);
    this.#paths.set(content, path);
    return path;
  }

  /** Typst's cache belongs to the process, and would otherwise grow with every kit. */
  release(): void {
    this.#typst?.resetShadow();
    this.#typst?.evictCache(0);
  }
}

/** Tasks that need the same fonts share a compiler. For most brands that is all that set any text. */
export class Compilers {
  readonly #families = new Map<string, OwnFonts>();
  readonly #compilers = new Map<string, Promise<Compiler>>();

  /** With the task's fonts, and as much of the fallback fonts as its texts need. */
  open(task: Task): Promise<Compiler> {
    const fonts = task.brand.fonts as Fonts | undefined;
    const name = fonts ? JSON.stringify([fonts.heading, fonts.body]) : '';
    const own = fonts && (this.#families.get(name) ?? new OwnFonts(fonts));
    if (own) this.#families.set(name, own);
    const lacking = own?.lettersLacking(textsIn(task)) ?? [];
    const key = name + lacking.join();
    const compiler = this.#compilers.get(key) ?? (async () => new Compiler((await own?.with(lacking)) ?? NO_FONTS))();
    this.#compilers.set(key, compiler);
    return compiler;
  }

  async release(): Promise<void> {
    for (const opened of await Promise.allSettled(this.#compilers.values())) {
      if (opened.status === 'fulfilled') opened.value.release();
    }
  }
}
