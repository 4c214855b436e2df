import { isMachineFault, runTasks } from '@brandwright/brand-kit';
import type { Outcome, Task } from '@brandwright/brand-kit/plan';
import { reportProgress, serveTasks } from '@brandwright/runtime/process-pool';
import { MACHINE_FAULT } from './render-errors';

function markMachineFault(error: unknown): never {
  if (error instanceof Error && isMachineFault(error)) error.name = MACHINE_FAULT;
  throw error;
}

const served = {
  run({
    tasks,
    sources,
    folder,
  }: {
    tasks: Task[];
    sources: Record<string, string>;
    folder: string;
  }): Promise<Outcome[]> {
    return runTasks(tasks, sources, folder, reportProgress).catch(markMachineFault);
  },
};

export type KitTasks = typeof served;

serveTasks(served);
