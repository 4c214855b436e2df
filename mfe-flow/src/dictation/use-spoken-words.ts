import { useRef, type RefObject } from 'react';
import { NOTHING_SPOKEN, withSpokenWords } from './spoken-words';
import type { WordHandlers } from './use-dictation';

export interface DictationTarget {
  field: RefObject<HTMLTextAreaElement | null>;
  /** Changes the answer, also after its field has gone. */
  onChange: (change: (text: string) => string) => void;
}

/** Writes what is heard into an answer, at the caret, and leaves the caret with the words that it was at. */
export function useSpokenWords({ field, onChange }: DictationTarget): WordHandlers {
  const spoken = useRef(NOTHING_SPOKEN);

  function hear(phrase: string, isFinal: boolean): void {
    if (!phrase && !spoken.current.heard) return;
    onChange((text) => {
      const element = field.current;
      const next = withSpokenWords(spoken.current, text, element?.selectionEnd, phrase);
      spoken.current = isFinal ? { ...next, heard: '' } : next;
      if (element) {
        const growth = next.text.length - text.length;
        const moved = (offset: number): number =>
          offset >= next.end - growth ? offset + growth : offset > next.start ? Math.min(offset, next.end) : offset;
        const [start, end] = [moved(element.selectionStart), moved(element.selectionEnd)];
        // Written here, since React would do so later and send the caret to the end.
        element.value = next.text;
        element.setSelectionRange(start, end);
      }
      return next.text;
    });
  }

  return { onInterim: (words) => hear(words.trim(), false), onFinal: (words) => hear(words.trim(), true) };
}
