import { scriptProblem } from '@brandwright/questionnaire';
import { Text } from '@brandwright/ui';
import type { ReactElement } from 'react';

/** Names a script that we cannot print, under the field in which it is being typed. */
export function ScriptNote({ text }: { text: string }): ReactElement | null {
  const problem = scriptProblem(text);
  return problem ? (
    <Text role="alert" size="sm" mt="xs" c="var(--bw-danger)">
      {problem}
    </Text>
  ) : null;
}
