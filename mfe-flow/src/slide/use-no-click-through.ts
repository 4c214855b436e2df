import { useWindowEvent } from '@brandwright/ui';
import { useRef } from 'react';

/** Where a double click's first half has led to another screen, the second does nothing there. */
export function useNoClickThrough(screen: string): void {
  const firstClickedOn = useRef(screen);

  function guard(event: MouseEvent): void {
    if (event.detail === 1 && event.type === 'mousedown') firstClickedOn.current = screen;
    if (event.detail !== 2 || firstClickedOn.current === screen) return;
    event.preventDefault();
    event.stopPropagation();
  }
  // The press too, which would take the focus from the new slide's field.
  useWindowEvent('mousedown', guard, true);
  useWindowEvent('click', guard, true);
}
