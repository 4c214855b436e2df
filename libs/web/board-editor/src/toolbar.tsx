import { Alert, Button, useHotkeys } from '@brandwright/ui';
import { ArrowUUpLeftIcon } from '@phosphor-icons/react/ArrowUUpLeft';
import type { ReactElement } from 'react';
import styles from './board-editor.module.css';
import type { BoardEdits } from './use-board-edits';

interface ToolbarProps {
  edits: BoardEdits;
  canUndo: boolean;
  /** False while a modal shows it. */
  showsError: boolean;
}

/** Stays in view above a board: what the last change did, and its undo. */
export function Toolbar({ edits, canUndo, showsError }: ToolbarProps): ReactElement {
  function undo(): void {
    if (canUndo) edits.run({ kind: 'undo' });
  }
  useHotkeys([['mod+Z', () => document.querySelector('[role="dialog"]') ?? undo()]]);

  return (
    <>
      <p role="status" className={styles.outcome}>
        {edits.outcome}
      </p>
      {/* Not `disabled`, which would drop the keyboard's focus with the last undo. */}
      <Button
        size="xs"
        variant="default"
        leftSection={<ArrowUUpLeftIcon aria-hidden />}
        aria-disabled={!canUndo}
        data-disabled={!canUndo || undefined}
        onClick={undo}
      >
        Undo
      </Button>
      {showsError && edits.error && (
        <Alert color="red" withCloseButton closeButtonLabel="Dismiss" onClose={edits.dismissError} w="100%">
          {edits.error}
        </Alert>
      )}
    </>
  );
}
