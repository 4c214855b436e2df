import { Button, Group, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Folded } from '../fields/folded';

/** What the Bio field held before a generated bio took its place. */
export function EarlierNotes({
  notes,
  onRestore,
}: {
  notes: string[];
  onRestore: (text: string) => void;
}): ReactElement {
  return (
    <Folded title="What the Bio field held before">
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
    </Folded>
  );
}
