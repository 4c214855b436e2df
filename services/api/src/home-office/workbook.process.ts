import { serveTasks } from '@brandwright/runtime/process-pool';
import { readWorkbook } from '@brandwright/spreadsheet/workbook';

const tasks = { readWorkbook };

export type WorkbookTasks = typeof tasks;

serveTasks(tasks);
