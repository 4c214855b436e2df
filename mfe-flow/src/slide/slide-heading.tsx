import { Title } from '@brandwright/ui';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import styles from './flow.module.css';

/** Lets a slide's only field be named and described by the heading. */
export const QUESTION_ID = 'flow-question';
export const HELP_ID = 'flow-help';

interface SlideHeadingProps {
  title: string;
  help: string;
  /** A few words above the title. */
  eyebrow?: string;
  /** Stands under the help. */
  children?: ReactNode;
}

/** A view's heading. It takes the focus as the view appears, unless a field has already taken it. */
export function SlideHeading({ title, help, eyebrow, children }: SlideHeadingProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    if (!document.activeElement?.matches('input, textarea')) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div>
      {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
      <Title order={1} ref={heading} id={QUESTION_ID} tabIndex={-1} className={styles.title}>
        {title}
      </Title>
      <p id={HELP_ID} className={styles.help}>
        {help}
      </p>
      {children}
    </div>
  );
}
