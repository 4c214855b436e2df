export { isMachineFault } from './machine-fault';
export { runTasks } from './run-tasks';
