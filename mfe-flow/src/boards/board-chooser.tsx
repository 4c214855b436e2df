import { WritingProgress } from '@brandwright/copy-editor';
import { openModal } from '@brandwright/remote-sdk';
import { Button, clsx, Group, leave, QueryState, useSearchParams } from '@brandwright/ui';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { useBrandAnswers } from '../autosave/use-brand-answers';
import { ActionBar } from '../slide/action-bar';
import layout from '../slide/flow.module.css';
import { SlideHeading } from '../slide/slide-heading';
import { BoardCards } from './board-cards';
import { BoardDetail } from './board-detail';
import { BoardSwitch } from './board-switch';
import styles from './boards.module.css';
import { OtherBoards } from './other-boards';
import { useBoards, useBoardsFollowAnswers } from './use-boards';

export interface BoardChooserProps {
  /** A brand whose answers are complete and saved. */
  brandId: string;
  /** Returns to the summary. */
  onBack: () => void;
  /** Stands beside the way back. */
  actions?: ReactNode;
}

function Chooser({ brandId, store, onBack, actions }: BoardChooserProps & { store: AnswerStore }): ReactElement {
  const offer = useBoards(brandId);
  useBoardsFollowAnswers(brandId, store);
  const [search, setSearch] = useSearchParams();
  const boards = offer.data?.boards ?? [];
  const open = boards.find(({ styleguide }) => styleguide.style === search.get('board'));

  const areFirst = offer.data?.areFirst;
  useEffect(() => {
    if (areFirst) openModal('beta', { brandId });
  }, [areFirst, brandId]);

  // In the address, so that a reload and the browser's Back button do what one expects.
  const show = (board: string): void => leave(() => setSearch({ ...Object.fromEntries(search), board }));

  if (open) return <BoardDetail boards={boards} board={open} store={store} onOpen={show} onBack={() => show('all')} />;
  return (
    <>
      <div className={clsx(layout.column, layout.body)}>
        <div className={styles.heading}>
          <SlideHeading
            title="Three ways your firm could look."
            help="Open each board and pick the one that comes closest. It needn’t be perfect: you can change any part of it, and design and content experts finalize it from there."
          />
          {offer.data && <BoardSwitch boards={boards} onOpen={show} />}
        </div>
        <QueryState
          query={offer}
          loadingLabel="Designing your style boards…"
          errorTitle="We could not design your boards"
        >
          {() => (
            <>
              {/* Other boards mean another draft, so its progress is asked for anew. */}
              <WritingProgress
                key={boards.map(({ id }) => id).join()}
                brandId={brandId}
                onProgress={() => void offer.refetch()}
              />
              <BoardCards boards={boards} onOpen={show} />
              <Group justify="center" gap="sm">
                <OtherBoards brandId={brandId} hasPrevious={boards.some(({ previousId }) => previousId)} />
                <Button variant="subtle" onClick={() => openModal('beta', { brandId })}>
                  How This Works
                </Button>
              </Group>
            </>
          )}
        </QueryState>
      </div>
      <ActionBar backLabel="Back to My Answers" onBack={onBack}>
        {actions}
      </ActionBar>
    </>
  );
}

/** The three boards side by side, then one of them in full, up to its submission. */
export function BoardChooser(props: BoardChooserProps): ReactElement {
  return (
    <QueryState query={useBrandAnswers(props.brandId)}>
      {({ store }) => <Chooser {...props} store={store} />}
    </QueryState>
  );
}
