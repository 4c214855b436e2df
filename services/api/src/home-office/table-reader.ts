import { HOME_OFFICE_LIMITS } from '@brandwright/contracts';
import { ProcessPool, TaskError, TaskTimeoutError } from '@brandwright/runtime';
import { isWorkbook, readText, UnreadableTable, type Table } from '@brandwright/spreadsheet';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { ApiError, tooLarge } from '../http/api-error';
import { HEADINGS } from './client-columns';
import type { WorkbookTasks } from './workbook.process';

const { importRows, workbook: limits } = HOME_OFFICE_LIMITS;

export const unreadable = (message: string): ApiError => new ApiError(400, 'unreadable_file', message);

/** Reads an import by its content. A workbook is opened in a process that may run out of memory without harm. */
@Injectable()
export class TableReader implements OnApplicationShutdown {
  private readonly pool = new ProcessPool<WorkbookTasks>('workbook', {
    processes: 1,
    timeoutSeconds: 60,
    heapMegabytes: 256,
  });

  async read(bytes: Buffer): Promise<Table> {
    try {
      const table = isWorkbook(bytes) ? await this.readWorkbook(bytes) : readText(bytes, HEADINGS);
      if (table.rows.length > importRows) throw tooLarge('file', `${importRows} rows`);
      return table;
    } catch (error) {
      throw error instanceof UnreadableTable ? unreadable(error.message) : error;
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }

  private readWorkbook(bytes: Buffer): Promise<Table> {
    return this.pool.run('readWorkbook', { bytes, known: HEADINGS, limits }).catch((error: unknown) => {
      if (error instanceof TaskError) throw error.kind === 'UnreadableTable' ? unreadable(error.message) : error;
      const need = error instanceof TaskTimeoutError ? 'time' : 'memory';
      throw unreadable(`The workbook takes too much ${need} to open. Save the list alone, as “CSV UTF-8”.`);
    });
  }
}
