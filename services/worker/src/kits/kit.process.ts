import {
  isMachineFault,
  renderKit,
  renderPacket,
  pageThumbnail,
  type Contents,
  type KitInput,
  type Outcome,
} from '@brandwright/brand-kit';
import { reportProgress, serveTasks } from '@brandwright/runtime/process-pool';
import { MACHINE_FAULT } from './render-errors';

function markMachineFault(error: unknown): never {
  if (error instanceof Error && isMachineFault(error)) error.name = MACHINE_FAULT;
  throw error;
}

const tasks = {
  render({ input, folder }: { input: KitInput; folder: string }): Promise<Outcome> {
    return renderKit(input, folder, reportProgress).catch(markMachineFault);
  },

  packet(task: { input: Omit<KitInput, 'sources'>; contents: Contents; folder: string }): Promise<Outcome> {
    return renderPacket(task.input, task.contents, task.folder).catch(markMachineFault);
  },

  thumbnail({ picture, ground }: { picture: Buffer; ground: string }): Promise<Buffer> {
    return pageThumbnail(picture, ground);
  },
};

export type KitTasks = typeof tasks;

serveTasks(tasks);
