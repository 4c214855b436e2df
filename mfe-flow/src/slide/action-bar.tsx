import { Button, clsx } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './flow.module.css';

interface ActionBarProps {
  onBack: (() => void) | null;
  backLabel?: string;
  /** Why the user cannot go on. */
  message?: string | null;
  /** The way forward. */
  children?: ReactNode;
}

/** The way back and forward, kept in view at the foot of the screen. */
export function ActionBar({ onBack, backLabel = 'Back', message, children }: ActionBarProps): ReactElement {
  return (
    <div className={styles.bar}>
      <div className={clsx(styles.column, styles.actions)}>
        {onBack && (
          <Button size="md" variant="default" onClick={onBack}>
            {backLabel}
          </Button>
        )}
        {children}
        {message && (
          <p role="alert" className={styles.message}>
            {message}
          </p>
        )}
      </div>
    </div>
  );
}
