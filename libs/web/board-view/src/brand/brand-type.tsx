import { inCapitals } from '@brandwright/contracts';
import { clsx } from 'clsx';
import type { HTMLAttributes, ReactElement } from 'react';
import styles from './brand.module.css';

interface BrandTypeProps extends HTMLAttributes<HTMLElement> {
  as?: 'p' | 'span' | 'figcaption' | 'dt';
}

/** Text in the brand's heading font. It is a specimen, and so no heading of the page. */
export function Display({ as: Element = 'p', className, ...rest }: BrandTypeProps): ReactElement {
  return <Element className={clsx(styles.display, className)} {...rest} />;
}

/** A small tracked label. */
export function Eyebrow({ as: Element = 'p', className, children, ...rest }: BrandTypeProps): ReactElement {
  // A browser's capital of “µ” looks like an M.
  const hasMicro = typeof children === 'string' && children.includes('µ');
  return (
    <Element className={clsx(styles.eyebrow, className)} {...rest}>
      {hasMicro ? <span style={{ textTransform: 'none' }}>{inCapitals(children)}</span> : children}
    </Element>
  );
}
