import { isMachineFault, renderKit, pageThumbnail, type KitInput, type Outcome } from '@brandwright/brand-kit';
import { reportProgress, serveTasks } from '@brandwright/runtime/process-pool';
import { MACHINE_FAULT } from './render-errors';

const tasks = {
  async render({ input, folder }: { input: KitInput; folder: string }): Promise<Outcome> {
    try {
      return await renderKit(input, folder, reportProgress);
    } catch (error) {
      if (error instanceof Error && isMachineFault(error)) error.name = MACHINE_FAULT;
      throw error;
    }
  },

  thumbnail({ picture, ground }: { picture: Buffer; ground: string }): Promise<Buffer> {
    return pageThumbnail(picture, ground);
  },
};

export type KitTasks = typeof tasks;

serveTasks(tasks);
