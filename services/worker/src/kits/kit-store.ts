import { hash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Kept, Outcome } from '@brandwright/brand-kit/plan';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';

const CALLS_AT_ONCE = 8;

const keyOf = (brandId: string, sha256: string): string => `kits/${brandId}/${sha256}`;

async function inParallel<Item>(items: Iterable<Item>, work: (item: Item) => Promise<void>): Promise<void> {
  const waiting = [...items].values();
  const take = async (): Promise<void> => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: CALLS_AT_ONCE }, take));
}

/**
 * Keeps bytes under their own hash. Files whose inputs differ then still share what came out the same, and no later
 * render can replace the bytes of a ready kit.
 */
@Injectable()
export class KitStore {
  constructor(private readonly storage: Storage) {}

  /** Moves the outcomes' parts from local files into the storage. */
  async keep(brandId: string, outcomes: Outcome[]): Promise<void> {
    const paths = new Map<string, string>();
    for (const part of outcomes.flatMap(({ parts }) => Object.values(parts))) {
      const key = keyOf(brandId, part.sha256);
      paths.set(key, part.key);
      part.key = key;
    }
    await inParallel(paths, async ([key, path]) => {
      if (!(await this.storage.has(key))) await this.storage.writeFile(key, path);
    });
  }

  /** Gives a local file for each key. */
  async copyInto(folder: string, keys: string[]): Promise<Record<string, string>> {
    const paths = keys.map((key, index) => [key, join(folder, `kept-${index}`)] as const);
    await inParallel(paths, async ([key, path]) => writeFile(path, await this.storage.open(key)));
    return Object.fromEntries(paths);
  }

  async keepText(brandId: string, text: string): Promise<Kept> {
    const bytes = Buffer.from(text);
    const sha256 = hash('sha256', bytes);
    const key = keyOf(brandId, sha256);
    await this.storage.write(key, bytes);
    return { key, size: bytes.length, sha256 };
  }

  /** Those of which the storage has lost nothing. */
  async stillKept<Name>(outcomes: Map<Name, Outcome>): Promise<Map<Name, Outcome>> {
    const keysOf = ({ parts }: Outcome): string[] => Object.values(parts).map(({ key }) => key);
    const lost = new Set<string>();
    await inParallel(new Set([...outcomes.values()].flatMap(keysOf)), async (key) => {
      if (!(await this.storage.has(key))) lost.add(key);
    });
    return new Map([...outcomes].filter(([, outcome]) => !keysOf(outcome).some((key) => lost.has(key))));
  }
}
