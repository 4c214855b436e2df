import { BOARD_SECTIONS, BoardCover, BrandScope, SECTION_TITLES } from '@brandwright/board-view';
import { LIMITS, type Board } from '@brandwright/contracts';
import { BlockingFindings } from '@brandwright/copy-editor';
import type { ModalProps } from '@brandwright/remote-sdk';
import { Button, CardModal, Group, QueryState, Stack, Text, Textarea } from '@brandwright/ui';
import isEqual from 'fast-deep-equal';
import { useState, type ReactElement } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { useAnswerState, useBrandAnswers } from '../autosave/use-brand-answers';
import { readComments, withComment } from './comments';
import styles from './modals.module.css';
import { useBoards } from './use-boards';
import { useSubmitBoard } from './use-submit-board';

const QUESTIONS = [
  ['take_look_at', 'What should the experts take another look at?'],
  ['keep', 'What should they be sure to keep?'],
  ['general', 'Anything else?'],
] as const;

function Feedback({ board, store, onClose }: { board: Board; store: AnswerStore; onClose: () => void }): ReactElement {
  const { attribute, styleguide, messaging } = board;
  const comments = readComments(useAnswerState(store).answers, attribute);
  const commented = BOARD_SECTIONS.filter((section) => comments[section]?.trim());
  const submit = useSubmitBoard(store, onClose);
  const [seen] = useState(messaging.copy);

  return (
    <Stack>
      <div className={styles.choice}>
        <BrandScope styleguide={styleguide} className={styles.cover}>
          <BoardCover styleguide={styleguide} messaging={messaging} />
        </BrandScope>
        <div>
          <Text>
            The {attribute} board goes to the experts as you see it, and your answers can no longer be edited.
          </Text>
          <Text c="dimmed" size="sm" mt={6}>
            {commented.length > 0
              ? `With your comments on: ${commented.map((section) => SECTION_TITLES[section]).join(', ')}.`
              : 'You have not commented on any section. A few words here help them get it right the first time.'}
          </Text>
        </div>
      </div>
      <BlockingFindings board={board} />
      {!isEqual(seen, messaging.copy) && !submit.error && (
        <Text role="status">New copy has arrived on this board. Go back to read it before you submit.</Text>
      )}
      {QUESTIONS.map(([key, label], index) => (
        <Textarea
          key={key}
          data-autofocus={index === 0 || undefined}
          label={label}
          placeholder="Optional"
          autosize
          minRows={2}
          maxLength={LIMITS.commentCharacters}
          value={comments[key] ?? ''}
          onChange={({ currentTarget: { value } }) => store.update((now) => withComment(now, attribute, key, value))}
        />
      ))}
      {submit.error && (
        <Text role="alert" c="var(--bw-danger)">
          {submit.error.message || 'Something went wrong while submitting your brand.'}
        </Text>
      )}
      <Group justify="flex-end" gap="sm">
        <Button variant="default" onClick={onClose}>
          Back to the Board
        </Button>
        <Button loading={submit.isPending || submit.isSuccess} onClick={() => submit.mutate(board)}>
          Submit
        </Button>
      </Group>
    </Stack>
  );
}

/** The last chance to say something to the experts, and the submission itself. */
export function FinalizeModal({ brandId, boardId, onClose }: ModalProps<'finalize'>): ReactElement {
  const answers = useBrandAnswers(brandId);
  const offer = useBoards(brandId);
  const boards = offer.data?.boards ?? [];

  // A board that is brought up to date gets a new id, so from here on it is followed by its style.
  const named = boards.find(({ id }) => id === boardId)?.styleguide.style;
  const [style, setStyle] = useState(named);
  if (named && !style) setStyle(named);
  const board = boards.find(({ styleguide }) => styleguide.style === style);

  return (
    <CardModal
      title="Wait! Have you shared feedback on your style board?"
      size={640}
      emptyMessage={offer.data && !board && 'This board has changed since. Please choose it again.'}
      onClose={onClose}
    >
      <QueryState query={offer}>
        {() => (
          <QueryState query={answers}>
            {({ store }) => board && <Feedback board={board} store={store} onClose={onClose} />}
          </QueryState>
        )}
      </QueryState>
    </CardModal>
  );
}
