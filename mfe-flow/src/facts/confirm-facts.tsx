import { Alert, Button, clsx, QueryState } from '@brandwright/ui';
import type { ReactElement } from 'react';
import layout from '../slide/flow.module.css';
import type { AnswerProps } from '../slide/question-props';
import { SlideHeading } from '../slide/slide-heading';
import { FactSheetView } from './fact-sheet';
import { useReading } from './use-reading';

/** The facts that the copy will be written from, for the firm to correct. It is no slide, and nothing on it is required. */
export function ConfirmFacts(props: AnswerProps): ReactElement {
  const reading = useReading(props);
  return (
    <div className={clsx(layout.column, layout.body)}>
      <SlideHeading
        eyebrow="Optional · a few minutes"
        title="Did we get this right?"
        help="Your copy will say only what is here. Change anything that is off, or skip this and we’ll use just what we are sure of."
      />
      {reading.data && reading.error && (
        <Alert color="orange" title="We could not check your latest change">
          {reading.error.message} What you typed is kept.
          <Button display="block" mt="xs" size="xs" variant="default" onClick={() => reading.refetch()}>
            Try Again
          </Button>
        </Alert>
      )}
      <QueryState query={reading} loadingLabel="Reading your answers…" errorTitle="We could not read your answers">
        {(data) => <FactSheetView {...props} reading={data} />}
      </QueryState>
    </div>
  );
}
