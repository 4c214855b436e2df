import { readAbout, type Answers } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { Button, clsx } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { useDemoStore } from '../autosave/use-demo-store';
import { Flow } from '../flow/flow';
import layout from '../slide/flow.module.css';
import { FIRST_SLIDE, SUMMARY_SLIDE } from '../slide/landmarks';

function DemoBanner({ store }: { store: AnswerStore }): ReactElement {
  function fill(sample: Answers): void {
    store.update(() => sample);
    // From the welcome there is nothing to stay for. On any other slide, the answer appears in place.
    if (store.getState().slide === FIRST_SLIDE) store.goTo(SUMMARY_SLIDE);
  }

  return (
    <div className={clsx(layout.column, layout.notice)}>
      <div role="group" aria-label="Sample answers">
        <p>This is a demo, and nothing is saved. Use sample answers:</p>
        {Object.values(SAMPLE_ANSWERS).map((sample) => (
          <Button key={readAbout(sample, 'firm_name')} size="xs" variant="default" onClick={() => fill(sample)}>
            {readAbout(sample, 'firm_name')}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The whole questionnaire and its three boards, with no brand behind them. */
export function DemoPage(): ReactElement {
  const store = useDemoStore();
  return <Flow brand={null} store={store} banner={<DemoBanner store={store} />} />;
}
