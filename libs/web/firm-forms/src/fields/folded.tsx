import type { ReactElement, ReactNode } from 'react';

/** Fields that most firms never need, out of the way until their heading is pressed. */
export function Folded({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details>
      <summary style={{ width: 'fit-content', color: 'var(--bw-text-soft)', cursor: 'pointer' }}>{title}</summary>
      {children}
    </details>
  );
}
