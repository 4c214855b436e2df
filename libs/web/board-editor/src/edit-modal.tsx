import type { Board, BoardEdit } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { CardModal, type CardModalProps } from '@brandwright/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { BoardEdits } from './use-board-edits';

/** What each of the editor's modals is given. */
export interface ToolProps {
  board: Board;
  edits: BoardEdits;
  onClose: () => void;
}

interface EditModalProps extends Omit<ToolProps, 'board'>, Pick<CardModalProps, 'title' | 'size'> {
  /** Null until there is something to apply. */
  edit: BoardEdit | null;
  applyLabel: string;
  children: ReactNode;
}

/** A modal that ends in one change of the board. It stays open, with the cause, when the server refuses. */
export function EditModal({ edits, onClose, edit, applyLabel, children, ...frame }: EditModalProps): ReactElement {
  const form = useForm({
    values: {},
    labels: { hex: 'Hex or RGB', url: 'The logo', urls: 'Photos', pairing: 'The pairing' },
    onSubmit: async () => edit && edits.apply(edit).then(onClose),
  });
  // The tool holds the choice, so the frame is told whether there is one to lose.
  const [first] = useState(edit);
  const isChanged = JSON.stringify(edit) !== JSON.stringify(first);
  return (
    <CardModal {...frame} onClose={onClose}>
      <Form
        form={{ ...form, isChanged, reset: onClose }}
        submitLabel={applyLabel}
        canSubmit={edit !== null && !edits.pending}
        onCancel={onClose}
      >
        {children}
      </Form>
    </CardModal>
  );
}
