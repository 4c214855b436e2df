import { Alert, Button } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { ConflictModal } from '../autosave/conflict-modal';
import { useAnswerState } from '../autosave/use-brand-answers';
import { useKeptCaret } from '../autosave/use-kept-caret';

/** Says what has happened elsewhere. Nothing here takes the focus, since the user may be in the middle of a word. */
export function Colleagues({ store }: { store: AnswerStore }): ReactElement {
  const { answers, conflicts, restartElsewhere } = useAnswerState(store);
  const [comparedPart, setComparedPart] = useState<string | null>(null);
  const [conflict] = conflicts;
  const isComparing = conflict?.part === comparedPart;
  if (comparedPart !== null && !isComparing) setComparedPart(null);
  useKeptCaret(store);

  return (
    <>
      {restartElsewhere && (
        <Alert withCloseButton closeButtonLabel="Dismiss" onClose={store.dismissRestart}>
          {restartElsewhere.by} restarted the questionnaire.
        </Alert>
      )}
      {conflict && (
        <Alert
          color="orange"
          title={
            conflicts.length === 1 ? 'An answer has two versions' : `${conflicts.length} answers have two versions`
          }
        >
          {conflict.isLeftOver
            ? 'An earlier tab left one unsent.'
            : 'It was also changed elsewhere. Yours stays on this device until you choose.'}
          <Button size="xs" variant="default" mt="xs" display="block" onClick={() => setComparedPart(conflict.part)}>
            Compare Versions
          </Button>
        </Alert>
      )}
      {conflict && isComparing && (
        <ConflictModal
          conflict={conflict}
          answers={answers}
          onClose={() => setComparedPart(null)}
          onSettle={(choice) => {
            setComparedPart(null);
            store.settle(conflict, choice);
          }}
        />
      )}
    </>
  );
}
