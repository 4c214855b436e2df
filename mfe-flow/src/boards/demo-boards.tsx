import { useCall } from '@brandwright/api-client';
import { BoardView } from '@brandwright/board-view';
import type { Style } from '@brandwright/contracts';
import type { Answers } from '@brandwright/questionnaire';
import { Button, clsx, QueryState } from '@brandwright/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ActionBar } from '../slide/action-bar';
import layout from '../slide/flow.module.css';
import { SlideHeading } from '../slide/slide-heading';
import { BoardCards } from './board-cards';
import { BoardSwitch } from './board-switch';
import styles from './boards.module.css';

interface DemoBoardsProps {
  answers: Answers;
  onBack: () => void;
  /** Stands beside the way back. */
  actions?: ReactNode;
}

/** The boards of the demo: real ones, from answers that are stored nowhere, and so only to be looked at. */
export function DemoBoards({ answers, onBack, actions }: DemoBoardsProps): ReactElement {
  const [seed, setSeed] = useState(1);
  const [style, setStyle] = useState<Style | null>(null);
  const demo = useCall(
    'POST /v1/design/demo',
    { body: { survey_answers: JSON.stringify(answers), seed } },
    { keepPrevious: true, gcTime: 0 },
  );
  const boards = demo.data?.boards ?? [];
  const open = boards.find(({ styleguide }) => styleguide.style === style);

  if (open) {
    return (
      <>
        <div key="one" className={clsx(layout.column, layout.body)}>
          <div className={styles.heading}>
            <SlideHeading
              title={`The ${open.attribute} board`}
              help="Outside the demo, a firm can shuffle any part, edit the copy, comment and submit."
            />
            <BoardSwitch boards={boards} open={open.styleguide.style} onOpen={setStyle} />
          </div>
          <BoardView styleguide={open.styleguide} messaging={open.messaging} />
        </div>
        <ActionBar onBack={() => setStyle(null)} backLabel="All Boards" />
      </>
    );
  }
  return (
    <>
      <div key="all" className={clsx(layout.column, layout.body)}>
        <SlideHeading
          title="Three ways this firm could look."
          help="These were designed just now from the demo’s answers. Nothing is saved."
        />
        <QueryState query={demo} loadingLabel="Designing the style boards…" errorTitle="We could not design the boards">
          {() => <BoardCards boards={boards} onOpen={setStyle} />}
        </QueryState>
      </div>
      <ActionBar onBack={onBack} backLabel="Back to My Answers">
        {demo.data && (
          <Button size="md" variant="default" loading={demo.isFetching} onClick={() => setSeed(seed + 1)}>
            Three New Boards
          </Button>
        )}
        {actions}
      </ActionBar>
    </>
  );
}
