import type { MissingFile } from '@brandwright/contracts';
import type { KitFile, Outcome } from '../kit';
import { isMachineFault } from '../machine-fault';
import { make } from '../made';
import type { KitContext, Output, Producer } from '../producer';
import type { KitWriter } from './kit-writer';

/** How many files may be in the making at once: enough to keep a second core busy, and few enough to bound memory. */
const FILES_AHEAD = 4;

/** Runs producers, and goes on past a file that fails. Only a fault of the machine stops it. */
export class Production {
  readonly #writer: KitWriter;
  readonly #begun: Promise<KitFile | MissingFile>[] = [];
  readonly #faults: [path: string, error: unknown][] = [];

  constructor(writer: KitWriter) {
    this.#writer = writer;
  }

  async run(producer: Producer, context: KitContext): Promise<void> {
    const { folder } = producer;
    try {
      for await (const output of producer.produce(context)) {
        this.#begun.push(this.#write(folder, output));
        await this.#begun.at(-FILES_AHEAD);
      }
    } catch (error) {
      const path = `${folder}/`;
      this.#faults.push([path, error]);
      this.#begun.push(Promise.resolve({ id: folder, label: `Some of the folder ${folder}`, path }));
    }
    this.#raiseMachineFault();
  }

  async outcome(): Promise<Outcome> {
    const all = await Promise.all(this.#begun);
    this.#raiseMachineFault();
    return {
      files: all.filter((file) => 'sha256' in file),
      missing: all.filter((file) => !('sha256' in file)),
      faults: this.#faults.map(([path, error]) => `${path}: ${String(error)}`),
    };
  }

  async #write(folder: string, output: Output): Promise<KitFile | MissingFile> {
    const name = this.#writer.name(folder, output);
    // A file is of use without its thumbnail.
    const thumbnail = make(output.thumbnail).catch((error: unknown) => {
      this.#faults.push([`${name.path} (thumbnail)`, error]);
      return undefined;
    });
    try {
      return { ...(await this.#writer.add(folder, output)), thumbnail: (await thumbnail) ?? null };
    } catch (error) {
      this.#faults.push([name.path, error]);
      return name;
    }
  }

  #raiseMachineFault(): void {
    for (const [, error] of this.#faults) if (isMachineFault(error)) throw error;
  }
}
