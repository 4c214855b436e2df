import { serveTasks } from '@brandwright/runtime/process-pool';
import { changeGround, examineLogo, fitMark } from './adjust-logo';
import { convertPicture } from './convert-picture';
import { inspectFile } from './inspect-file';

const tasks = { inspectFile, convertPicture, examineLogo, changeGround, fitMark };

export type ImageTasks = typeof tasks;

serveTasks(tasks);
