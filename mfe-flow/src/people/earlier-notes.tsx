import { Button, Group, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import styles from '../fields/questions.module.css';

/** What the Bio field held before a generated bio took its place. */
export function EarlierNotes({
  notes,
  onRestore,
}: {
  notes: string[];
  onRestore: (text: string) => void;
}): ReactElement {
  return (
    <details className={styles.split}>
      <summary>What the Bio field held before</summary>
      {notes.map((text) => (
        <Group key={text} mt="sm" gap="sm" align="start">
          <Text size="sm" c="dimmed" flex="1 1 240px" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {text}
          </Text>
          <Button size="compact-sm" variant="default" onClick={() => onRestore(text)}>
            Put Back
          </Button>
        </Group>
      ))}
    </details>
  );
}
