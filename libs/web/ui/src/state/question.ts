import { createStore } from './store';

export interface ConfirmOptions {
  message: string;
  title?: string;
  confirmLabel?: string;
  cancelLabel?: string;
  /** For something that cannot be undone. */
  danger?: boolean;
}

export const question = createStore<(ConfirmOptions & { answer: (confirmed: boolean) => void }) | null>(null);

/** Asks in a popup, and resolves to whether the user agreed. A new question declines one that is still open. */
export function confirm(options: ConfirmOptions | string): Promise<boolean> {
  question.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (confirmed: boolean): void => {
      question.set(() => null);
      resolve(confirmed);
    };
    question.set(() => ({ ...(typeof options === 'string' ? { message: options } : options), answer }));
  });
}
