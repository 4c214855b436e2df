import { choosePages, readPdf, readText, readWebPage, readWord, suggestAnswers } from '@brandwright/prefill';
import { serveTasks } from '@brandwright/runtime/process-pool';

const tasks = { choosePages, readPdf, readText, readWebPage, readWord, suggestAnswers };

export type PrefillTasks = typeof tasks;

serveTasks(tasks);
