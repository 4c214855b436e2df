import { checkBrand } from '@brandwright/compliance';
import type { Board } from '@brandwright/contracts';
import { Alert, Text } from '@brandwright/ui';
import { useMemo, type ReactElement } from 'react';
import styles from './copy-editor.module.css';
import { useWritingContext } from './use-writing';

const MOST_LISTED = 5;

/** What on a board would stop its publication, for someone who is about to submit it. */
export function BlockingFindings({ board }: { board: Board }): ReactElement | null {
  const { data: context, isError } = useWritingContext(board.brandId);
  const findings = useMemo(
    () => (context ? checkBrand(board, context).filter(({ severity }) => severity === 'block') : []),
    [board, context],
  );
  if (isError && !context) return <Text size="sm">We could not check the copy just now. The experts will.</Text>;
  if (findings.length === 0) return null;
  const count = findings.length === 1 ? '1 finding' : `${findings.length} findings`;
  return (
    <Alert color="orange" title={`${count} would block publication`}>
      <Text size="sm" mb="xs">
        You can still submit. The experts must then reword each one, or record why it may stay.
      </Text>
      <ul className={styles.findings}>
        {findings.slice(0, MOST_LISTED).map(({ passage_id, rule, label, text, start, end, message }) => (
          <li key={`${passage_id} ${rule} ${start}`}>
            <b>
              {label}
              {end > start && `: “${text.slice(start, end)}”`}
            </b>{' '}
            {message}
          </li>
        ))}
        {findings.length > MOST_LISTED && <li>And {findings.length - MOST_LISTED} more.</li>}
      </ul>
    </Alert>
  );
}
