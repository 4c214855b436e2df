import { FactSheetView, type Reading } from '@brandwright/firm-forms';
import { Alert, Button, clsx, QueryState } from '@brandwright/ui';
import type { ReactElement } from 'react';
import layout from '../slide/flow.module.css';
import type { AnswerProps } from '../slide/question-props';
import { SlideHeading } from '../slide/slide-heading';
import { useProposals, useReading } from './use-reading';

function ProposingSheet(props: AnswerProps & { reading: Reading }): ReactElement {
  const proposals = useProposals(props);
  const notice = proposals.isPending ? 'Looking for more facts…' : (proposals.data?.notice ?? proposals.error?.message);
  return <FactSheetView {...props} proposals={proposals.data?.facts} notice={notice} />;
}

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
        {(data) => <ProposingSheet {...props} reading={data} />}
      </QueryState>
    </div>
  );
}
