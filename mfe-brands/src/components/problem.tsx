import { Text } from '@brandwright/ui';
import type { ReactElement } from 'react';

export function Problem({ error }: { error: Error | null }): ReactElement | null {
  if (!error) return null;
  return (
    <Text role="alert" size="sm" c="var(--bw-danger)">
      {error.message}
    </Text>
  );
}
