import { Button, clsx, lazyPart } from '@brandwright/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { Invitation } from '../prefill/parts';
import { ActionBar } from '../slide/action-bar';
import layout from '../slide/flow.module.css';
import type { QuestionProps } from '../slide/question-props';
import { SlideHeading } from '../slide/slide-heading';
import type { FinalView } from '../slide/use-final-view';
import { Summary } from './summary';
import { useProblems } from './use-problems';

const ConfirmFacts = lazyPart(async () => (await import('../facts/confirm-facts')).ConfirmFacts);
const BoardChooser = lazyPart(async () => (await import('../boards/board-chooser')).BoardChooser);
const DemoBoards = lazyPart(async () => (await import('../boards/demo-boards')).DemoBoards);

interface FinalizeProps extends QuestionProps {
  /** Resolves to whether every answer has reached the server. */
  save: () => Promise<boolean>;
  view: FinalView;
  hasSeenFacts: boolean;
  onView: (view: FinalView) => void;
  onEdit: (slide: string) => void;
  onBack: () => void;
}

/** The last slide: the summary, and beyond it the facts and the boards. */
export function Finalize({
  slide,
  save,
  view,
  hasSeenFacts,
  onView,
  onEdit,
  onBack,
  ...props
}: FinalizeProps): ReactElement {
  const [isSaving, setIsSaving] = useState(false);
  const problems = useProblems(props);
  const [firstProblem] = problems;
  const { brandId, answers } = props;
  useEffect(
    () => [ConfirmFacts, brandId ? BoardChooser : DemoBoards].forEach((part) => void part.preload()),
    [brandId],
  );

  // The server designs from the saved answers, so they go first.
  async function goOn(): Promise<void> {
    setIsSaving(true);
    if (await save()) onView('boards');
    setIsSaving(false);
  }

  const leave = (): void => onView('summary');
  const checkFacts = (
    <Button size="md" variant="subtle" onClick={() => onView('facts')}>
      Check My Facts
    </Button>
  );

  if (view === 'boards') {
    return brandId ? (
      <BoardChooser brandId={brandId} onBack={leave} actions={checkFacts} />
    ) : (
      <DemoBoards answers={answers} onBack={leave} actions={checkFacts} />
    );
  }

  if (view === 'facts') {
    return (
      <>
        <ConfirmFacts {...props} />
        <ActionBar key="facts" onBack={leave}>
          <Button size="md" loading={isSaving} onClick={goOn}>
            Continue to My Boards
          </Button>
        </ActionBar>
      </>
    );
  }

  return (
    <>
      <div className={clsx(layout.column, layout.body)}>
        <SlideHeading title={slide.title} help={slide.help} />
        {brandId && <Invitation />}
        <Summary {...props} problems={problems} onEdit={onEdit} />
      </div>
      <ActionBar
        onBack={onBack}
        message={
          firstProblem &&
          `${problems.length} ${problems.length === 1 ? 'answer needs' : 'answers need'} finishing before we can design your boards.`
        }
      >
        {firstProblem ? (
          <Button size="md" onClick={() => onEdit(firstProblem.slide)}>
            Finish My Answers
          </Button>
        ) : (
          <>
            <Button size="md" loading={isSaving} onClick={hasSeenFacts ? goOn : () => onView('facts')}>
              See My Style Boards
            </Button>
            {hasSeenFacts && checkFacts}
          </>
        )}
      </ActionBar>
    </>
  );
}
