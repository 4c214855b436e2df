import { BoardEditor, UNSAVED_COPY } from '@brandwright/board-editor';
import type { Board, Style } from '@brandwright/contracts';
import { MessagingEditor } from '@brandwright/copy-editor';
import { openModal } from '@brandwright/remote-sdk';
import { Button, clsx, leave } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { useAnswerState } from '../autosave/use-brand-answers';
import { ActionBar } from '../slide/action-bar';
import layout from '../slide/flow.module.css';
import { SlideHeading } from '../slide/slide-heading';
import { BoardSwitch } from './board-switch';
import styles from './boards.module.css';
import { readComments, withComment } from './comments';
import { replaceBoard } from './use-boards';

interface BoardDetailProps {
  boards: Board[];
  board: Board;
  store: AnswerStore;
  onOpen: (style: Style) => void;
  onBack: () => void;
}

/** One board in full, to be changed, commented on and chosen. */
export function BoardDetail({ boards, board, store, onOpen, onBack }: BoardDetailProps): ReactElement {
  const { answers } = useAnswerState(store);
  const { attribute, styleguide } = board;
  const choose = (): void =>
    leave(() => openModal('finalize', { brandId: board.brandId, boardId: board.id }), UNSAVED_COPY);

  return (
    <>
      <div className={clsx(layout.column, layout.body)}>
        <div className={styles.heading}>
          <SlideHeading
            title={`The ${attribute} board`}
            help="Shuffle any part, and only what is made from it changes. Leave a comment wherever you would like the experts to look."
          />
          <BoardSwitch boards={boards} open={styleguide.style} onOpen={onOpen} />
        </div>
        <BoardEditor
          key={styleguide.style}
          board={board}
          onChange={replaceBoard}
          comments={readComments(answers, attribute)}
          onComment={(section, text) => store.update((current) => withComment(current, attribute, section, text))}
          renderMessaging={(shown, onChange) => <MessagingEditor board={shown} onChange={onChange} />}
        />
      </div>
      <ActionBar onBack={onBack} backLabel="All Boards">
        <Button size="md" onClick={choose}>
          Choose This Board
        </Button>
      </ActionBar>
    </>
  );
}
