import type { Outcome } from '../kit';
import type { Task } from '../plan/task';

/** An outcome for each task, made now or before. `onBegin` hears of those that it makes, and of the share begun. */
export type Run = (tasks: Task[], onBegin?: (task: Task, share: number) => void) => Promise<Map<Task, Outcome>>;

/** Runs the tasks that draw the others' artwork, and then those others, each told where its artwork is kept. */
export async function runWithArtwork(run: Run, ...[tasks, onBegin]: Parameters<Run>): ReturnType<Run> {
  const drawn = await run(tasks.flatMap(({ artworkTask }) => artworkTask ?? []));
  const originals = new Map<Task, Task>();
  for (const original of tasks) {
    const { artworkTask, ...rest } = original;
    const parts = artworkTask && Object.entries(drawn.get(artworkTask)?.parts ?? {});
    const artwork = parts && Object.fromEntries(parts.map(([name, { key }]) => [name, key]));
    originals.set({ ...rest, artwork }, original);
  }
  const made = await run([...originals.keys()], (begun, share) => onBegin?.(originals.get(begun) ?? begun, share));
  const outcomes = new Map<Task, Outcome>();
  for (const [supplied, original] of originals) {
    const outcome = made.get(supplied);
    const faults = (original.artworkTask && drawn.get(original.artworkTask)?.faults) ?? [];
    if (outcome) outcomes.set(original, { ...outcome, faults: [...faults, ...outcome.faults] });
  }
  return outcomes;
}
