import type { UploadPurpose } from '@brandwright/contracts';
import { ProcessPool, TaskError, TaskTimeoutError } from '@brandwright/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { ApiError, invalid } from '../http/api-error';
import type { ImageTasks } from './image.process';
import type { Inspection } from './inspect-file';

/** By the clock, which also counts starting up and waiting for a processor. So this is never the file's fault. */
const PATIENCE_SECONDS = 90;

/** Opens users' files in a process that can be killed, because a small SVG filter can run for minutes. */
@Injectable()
export class FileInspector implements OnApplicationShutdown {
  private readonly pool = new ProcessPool<ImageTasks>('image', { processes: 2, timeoutSeconds: PATIENCE_SECONDS });

  inspect(bytes: Uint8Array, purpose: UploadPurpose): Promise<Inspection> {
    return this.run('inspectFile', { bytes, purpose });
  }

  run<Name extends keyof ImageTasks>(
    name: Name,
    input: Parameters<ImageTasks[Name]>[0],
  ): Promise<Awaited<ReturnType<ImageTasks[Name]>>> {
    return this.pool.run(name, input).catch((error: unknown) => {
      if (error instanceof TaskTimeoutError) {
        throw new ApiError(503, 'busy', 'We could not check the file in time. Please try again.');
      }
      if (error instanceof TaskError && error.kind === 'Overrun') throw invalid('file', `${error.message} to draw`);
      throw error instanceof TaskError && error.kind === 'UnreadableFile' ? invalid('file', error.message) : error;
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }
}
