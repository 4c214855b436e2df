import { SECTIONS, type ExplainSlide } from '@brandwright/questionnaire';
import type { ReactElement } from 'react';
import { FIRST_SLIDE } from '../slide/landmarks';
import styles from './slide-aside.module.css';

/** Beside the welcome, the road ahead. Beside a section's opening, how long it takes and what to have handy. */
export function SlideAside({ slide: { key, preparation } }: { slide: ExplainSlide }): ReactElement | null {
  if (key === FIRST_SLIDE) {
    return (
      <aside className={styles.aside} aria-label="The sections">
        <h2>What we’ll cover</h2>
        <ol>
          {SECTIONS.map(({ title }) => (
            <li key={title}>{title}</li>
          ))}
        </ol>
      </aside>
    );
  }
  if (!preparation) return null;
  return (
    <aside className={styles.aside} aria-label="Before you begin">
      <h2>Time</h2>
      <p>{preparation.time}</p>
      <h2>Resources to have handy</h2>
      <ul>
        {preparation.resources.map((resource) => (
          <li key={resource}>{resource}</li>
        ))}
      </ul>
    </aside>
  );
}
