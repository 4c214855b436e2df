import type { ChoiceSlide, Option } from '@brandwright/questionnaire';
import { useWindowEvent } from '@brandwright/ui';
import type { RefObject } from 'react';
import { isForSlide } from '../slide/use-enter-key';

const LETTERS = 'ABCDEFGHIJKLM';
const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The key that picks an option. In a longer list, finding the letter would be slower than the arrow keys. */
export function letterOf(slide: ChoiceSlide, option: Option): string | undefined {
  return slide.options.length <= LETTERS.length ? LETTERS[slide.options.indexOf(option)] : undefined;
}

/** A letter picks its option, and the arrow keys move among checkboxes as they do among radio buttons. */
export function useChoiceKeys(group: RefObject<HTMLElement | null>): void {
  useWindowEvent('keydown', (event) => {
    const { target } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === 'text';
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (isTyping || hasModifier || !isForSlide(event, group.current?.closest('form') ?? null)) return;

    const inputs = [...(group.current?.querySelectorAll<HTMLInputElement>('input[name]:enabled') ?? [])];
    const picked = inputs.find((input) => input.getAttribute('aria-keyshortcuts') === event.key.toUpperCase());
    picked?.focus();
    picked?.click();

    const step = STEPS[event.key];
    if (step && target instanceof HTMLInputElement && target.type === 'checkbox') {
      event.preventDefault();
      inputs.at((inputs.indexOf(target) + step) % inputs.length)?.focus();
    }
  });
}
