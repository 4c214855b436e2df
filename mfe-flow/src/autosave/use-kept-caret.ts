import { useEffect, useLayoutEffect, useRef } from 'react';
import type { AnswerStore } from './answer-store';
import { movedOffset } from './merging';
import { useAnswerState } from './use-brand-answers';

interface Caret {
  field: HTMLInputElement | HTMLTextAreaElement;
  text: string;
  start: number;
  end: number;
}

function readCaret(): Caret | null {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return null;
  const { value: text, selectionStart: start, selectionEnd: end } = field;
  return start === null || end === null ? null : { field, text, start, end };
}

/** Keeps the caret at its word when a colleague's text joins the field. A browser would send it to the end. */
export function useKeptCaret(store: AnswerStore): void {
  const { answers } = useAnswerState(store);
  const before = useRef<Caret>(null);
  // A store tells its listeners before the page is drawn again.
  useEffect(() => store.subscribe(() => (before.current = readCaret())), [store]);

  useLayoutEffect(() => {
    if (!before.current) return;
    const { field, text, start, end } = before.current;
    if (field.value === text) return;
    field.setSelectionRange(movedOffset(text, field.value, start), movedOffset(text, field.value, end));
  }, [answers]);
}
