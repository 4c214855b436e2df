import type { Passage } from '@brandwright/contracts';
import { Button, Group, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import styles from './copy-editor.module.css';
import { SourceBadge } from './source-badge';

interface OtherWordingProps {
  other: NonNullable<Passage['other']>;
  onChoose(wording: 'present' | 'other'): void;
}

/** The wording that a passage replaced, to take back, or a model's that waits for a yes or a no. */
export function OtherWording({ other, onChoose }: OtherWordingProps): ReactElement {
  const { text, author, doubts } = other;
  const isQuestion = doubts.length > 0;
  return (
    <div className={styles.other} role="group" aria-label="Other wording">
      <Group gap="xs">
        <SourceBadge source={author} />
        {isQuestion && <Text size="sm">Not used unless you say that it is true.</Text>}
      </Group>
      <p className={styles.text}>{text}</p>
      {isQuestion && (
        <ul className={styles.findings} aria-label="Doubts">
          {doubts.map(({ sentence, reason }) => (
            <li key={sentence}>
              {sentence !== text && <strong>“{sentence}” </strong>}
              {reason}
            </li>
          ))}
        </ul>
      )}
      <Group gap="xs">
        <Button variant="default" size="xs" onClick={() => onChoose('other')}>
          {isQuestion ? 'Yes, Use It' : 'Use This One'}
        </Button>
        {isQuestion && (
          <Button variant="default" size="xs" onClick={() => onChoose('present')}>
            No, Drop It
          </Button>
        )}
      </Group>
    </div>
  );
}
