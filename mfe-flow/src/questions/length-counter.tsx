import type { ReactElement } from 'react';
import styles from './questions.module.css';

const LONGEST_SHOWN = 999;

export function LengthCounter({ length, minimum }: { length: number; minimum: number }): ReactElement | null {
  if (minimum === 0) return null;
  return (
    <p className={styles.counter} data-met={length >= minimum} title={`At least ${minimum} characters`}>
      <span>{`${length > LONGEST_SHOWN ? `${LONGEST_SHOWN}+` : length}/${minimum}`}</span>
      <svg width={18} height={18} viewBox="0 0 20 20" aria-hidden>
        <circle cx={10} cy={10} r={8} />
        <circle
          cx={10}
          cy={10}
          r={8}
          pathLength={minimum}
          strokeDasharray={`${Math.min(length, minimum)} ${minimum}`}
        />
      </svg>
    </p>
  );
}
