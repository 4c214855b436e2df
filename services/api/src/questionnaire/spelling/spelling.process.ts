import { suggest } from '@brandwright/english';
import { serveTasks } from '@brandwright/runtime/process-pool';

const tasks = { suggest: ({ text, names }: { text: string; names?: string[] }) => suggest(text, names) };

export type SpellingTasks = typeof tasks;

serveTasks(tasks);
