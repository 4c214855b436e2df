import { useState, type ReactElement, type ReactNode } from 'react';
import styles from './facts.module.css';

interface FoldProps {
  title: string;
  /** How much it holds. */
  count: string;
  /** A line of what it holds, cut to fit. */
  glimpse?: string;
  /** It opens for each new value of this, such as the id of a fact that was added to it. */
  openedBy?: string;
  children: ReactNode;
}

/** What it holds is not drawn until it is opened, so that a keystroke elsewhere does not draw sixty fields. */
export function Fold({ title, count, glimpse, openedBy, children }: FoldProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const [opener, setOpener] = useState<string>();
  if (openedBy && openedBy !== opener) {
    setOpener(openedBy);
    setIsOpen(true);
  }
  return (
    <div className={styles.fold}>
      <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <span className={styles.foldTitle}>{title}</span>
        <span className={styles.glimpse} aria-hidden>
          {!isOpen && glimpse}
        </span>{' '}
        <span className={styles.count}>{count}</span>
      </button>
      {isOpen && <div className={styles.folded}>{children}</div>}
    </div>
  );
}

export const countOf = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
