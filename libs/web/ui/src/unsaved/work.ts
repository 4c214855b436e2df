import { confirm, type ConfirmOptions } from '../state/question';
import { createStore } from '../state/store';

/** Something that a user has typed or chosen, which the server may not have yet. */
export interface Work {
  isUnsaved: () => boolean;
  /** Sends it without asking. Signing out and reloading wait for this. */
  save?: () => Promise<unknown>;
  /** Called when the user agrees to lose it. */
  discard?: () => void;
  /** It has a draft on this device, so moving to another page or reloading loses nothing. */
  isKept?: boolean;
  /** The ids of the `WorkScope`s around it. */
  scopes?: readonly string[];
}

export interface LeaveOptions extends Partial<ConfirmOptions> {
  /** The `WorkScope` that is about to close. Unset, it is the whole page. */
  scope?: string;
}

const CLOSING = {
  title: 'Please confirm',
  cancelLabel: 'Cancel',
  message: 'Are you sure you want to close without saving?',
  confirmLabel: 'Close Without Saving',
};
const LEAVING = {
  title: 'Unsaved changes',
  message: 'What you have typed here is not saved. If you leave now, it is lost.',
  confirmLabel: 'Leave Anyway',
  cancelLabel: 'Stay',
};
const FAILED_SAVE = 'Your latest changes could not be saved. If you leave now, they may be lost.';
/** A save that takes longer goes on, but the user is asked instead of being kept waiting. */
const SAVE_PATIENCE_MILLISECONDS = 5000;

export const declared = createStore<Record<string, Work>>({});

/** Declares work that outlives its component, in place of any under the same key. `null` withdraws it. */
export function declareWork(key: string, work: Work | null): void {
  declared.set(({ [key]: _earlier, ...others }) => (work ? { ...others, [key]: work } : others));
}

/** Drops every declaration, so that nothing of one user's is saved in the next one's name. */
export function forgetWork(): void {
  declared.set(() => ({}));
}

const unsaved = (): [string, Work][] => Object.entries(declared.get()).filter(([, work]) => work.isUnsaved());

/** The work that closing a scope, or with none leaving the page, would lose. */
export function atRisk(scope?: string): [string, Work][] {
  return unsaved().filter(([, work]) => (scope ? work.scopes?.includes(scope) : !work.isKept));
}

/** Whether anything is unsaved, anywhere. */
export function hasUnsavedWork(): boolean {
  return unsaved().length > 0;
}

/** Asks, and discards the work if the user agrees. */
export async function mayLose(lost: [string, Work][], question: Partial<ConfirmOptions> = {}): Promise<boolean> {
  if (!(await confirm({ ...LEAVING, danger: true, ...question }))) return false;
  for (const [key, work] of lost) {
    if (!work.discard) continue;
    work.discard();
    declareWork(key, null);
  }
  return true;
}

/** Does something that drops unsaved work: at once when there is none, and otherwise only if the user agrees. */
export function leave(action: () => void, { scope, ...question }: LeaveOptions = {}): void {
  const lost = atRisk(scope);
  if (lost.length === 0) action();
  else void mayLose(lost, { ...(scope && CLOSING), ...question }).then((isAgreed) => isAgreed && action());
}

/** Before a reload or a change of user: saves what saves itself, asks about the rest, and resolves to whether to go on. */
export async function settleWork(): Promise<boolean> {
  const saves = unsaved().map(([, work]) => work.save?.());
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, SAVE_PATIENCE_MILLISECONDS);
    void Promise.allSettled(saves)
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
  const lost = unsaved().filter(([, work]) => work.save ?? !work.isKept);
  return lost.length === 0 || mayLose(lost, lost.some(([, work]) => work.save) ? { message: FAILED_SAVE } : {});
}
