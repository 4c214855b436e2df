import { useWindowEvent } from '@brandwright/ui';
import type { RefObject } from 'react';

/** Enter has a meaning of its own on these. */
const SELF_SUFFICIENT = 'a, button, summary, textarea';

/** Whether a key press is the slide's: made inside it or with nothing focused, and with no modal open. */
export function isForSlide(event: KeyboardEvent, slide: Element | null): boolean {
  const { target } = event;
  if (event.defaultPrevented || event.repeat || event.isComposing || !(target instanceof Element) || !slide)
    return false;
  return (slide.contains(target) || target.contains(slide)) && !document.querySelector('[role="dialog"]');
}

/** Enter goes to the next field of a slide, and from the last one to the next slide. Control or Command skips ahead. */
export function useEnterKey(form: RefObject<HTMLFormElement | null>): void {
  useWindowEvent('keydown', (event) => {
    const { target } = event;
    if (event.key !== 'Enter' || !isForSlide(event, form.current) || !(target instanceof HTMLElement)) return;
    const isForced = event.ctrlKey || event.metaKey;
    if (!isForced && target.matches(SELF_SUFFICIENT)) return;
    event.preventDefault();

    const fields = [
      ...(form.current?.querySelectorAll<HTMLElement>(
        ':is(textarea, input:not([type="checkbox"], [type="radio"], [type="file"])):not(details:not([open]) *)',
      ) ?? []),
    ];
    const nextField = !isForced && fields.includes(target) ? fields[fields.indexOf(target) + 1] : undefined;
    if (nextField) nextField.focus();
    else form.current?.requestSubmit();
  });
}
