import { hash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Kept, Outcome } from './kit';
import { isMachineFault } from './machine-fault';
import { make } from './made';
import { Pictures, type Picture } from './pictures/pictures';
import type { Task } from './plan/task';
import type { Context, Parts } from './producer';
import { PRODUCERS } from './producers/producers';
import { Compilers } from './typesetting/compilers';
import { templateData } from './typesetting/template-data';
import { Typesetter } from './typesetting/typesetter';

/** How many tasks may be under way at once: enough to keep a second core busy, and few enough to bound memory. */
const TASKS_AHEAD = 4;

interface Bench {
  pictures: Pictures;
  compilers: Compilers;
  keep(content: Buffer | string): Promise<Kept>;
}

/** Goes on past a part that fails. Only a fault of the machine stops it. */
async function runTask(task: Task, { pictures, compilers, keep }: Bench): Promise<Outcome> {
  const faults: string[] = [];
  const note = (error: unknown): undefined => {
    if (isMachineFault(error)) throw error;
    faults.push(String(error));
  };
  const produce = PRODUCERS[task.producer] as (context: Context<object>, subject?: object) => Parts | Promise<Parts>;
  try {
    const compiler = await compilers.open(task);
    const typesetter = new Typesetter(compiler, await templateData(task.brand, pictures, compiler));
    const artwork = (name: string): Promise<Picture> => pictures.read(task.artwork?.[name] ?? `its artwork "${name}"`);
    const made = await produce(
      { brand: task.brand, pictures, artwork, fonts: compiler.fonts, typesetter },
      task.subject,
    );
    const parts = await Promise.all(
      Object.entries(made).map(async ([name, part]) => [name, await make(part).then(keep).catch(note)] as const),
    );
    const kept = parts.flatMap(([name, part]) => (part ? [[name, part] as const] : []));
    return { parts: Object.fromEntries(kept), unprintable: [...typesetter.unprintable], faults };
  } catch (error) {
    note(error);
    return { parts: {}, unprintable: [], faults };
  }
}

/**
 * Writes the files of each task into `folder`; a part's key is its path there. `sources` has a local file for each of
 * `sourceUrls(tasks)` and `artworkKeys(tasks)`. Typesetting blocks the thread, so this belongs in a process of its own.
 */
export async function runTasks(
  tasks: Task[],
  sources: Record<string, string>,
  folder: string,
  onBegin?: (index: number) => void,
): Promise<Outcome[]> {
  await mkdir(folder, { recursive: true });
  let count = 0;
  const keep = async (content: Buffer | string): Promise<Kept> => {
    const key = join(folder, `part-${count++}`);
    await writeFile(key, content);
    return { key, size: Buffer.byteLength(content), sha256: hash('sha256', content) };
  };
  const bench = { pictures: new Pictures(sources), compilers: new Compilers(), keep };
  const outcomes: Outcome[] = [];
  const waiting = tasks.entries();
  const work = async (): Promise<void> => {
    for (const [index, task] of waiting) {
      onBegin?.(index);
      outcomes[index] = await runTask(task, bench);
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: TASKS_AHEAD }, work));
  await bench.compilers.release();
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return outcomes;
}
