/** Whether the machine is the cause, as with a full disk. Another try may then succeed, so no file is given up. */
export function isMachineFault(error: unknown): boolean {
  return typeof error === 'object' && error !== null && 'syscall' in error;
}
