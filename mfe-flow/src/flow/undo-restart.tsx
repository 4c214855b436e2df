import { refresh, useCall } from '@brandwright/api-client';
import type { ResultOf } from '@brandwright/contracts';
import { restoreAnswers, type Answers } from '@brandwright/questionnaire';
import { toast } from '@brandwright/toast';
import { Button, clsx, formatDateTime } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import type { Erased } from '../autosave/answer-backend';
import type { AnswerStore } from '../autosave/answer-store';
import { restoreErased } from '../autosave/merging';
import { useAnswerState } from '../autosave/use-brand-answers';
import styles from '../slide/flow.module.css';
import { FIRST_SLIDE } from '../slide/landmarks';

const ERASED = 'GET /v1/brands/:brandId/erased-answers';

const countOf = (answers: Answers): number => Object.keys(answers).length;

function readRestarts({ erased, earlier }: ResultOf<typeof ERASED>): Erased[] {
  return (erased ? [erased, ...earlier] : []).map((restart) => {
    const { currentSlide, ...answers } = restoreAnswers(JSON.parse(restart.survey_answers));
    return { answers, slide: restart.currentSlide ?? FIRST_SLIDE, erasedAt: restart.erased_at };
  });
}

interface UndoRestartProps {
  brandId: string;
  store: AnswerStore;
}

/** Offers back what each restart erased, until the firm has answered as much again. */
export function UndoRestart({ brandId, store }: UndoRestartProps): ReactElement | null {
  const { answers, restarts: unsent, restartElsewhere } = useAnswerState(store);
  const { data: kept = [] } = useCall(ERASED, { params: { brandId } }, { select: readRestarts });
  // The header's button follows from a restart too.
  useEffect(() => {
    if (restartElsewhere) void refresh();
  }, [restartElsewhere]);

  const offered = [...unsent.toReversed(), ...kept].filter((erased) => countOf(erased.answers) > countOf(answers));
  if (offered.length === 0) return null;

  const undo = (erased: Erased): void => {
    store.update((current) => restoreErased(erased.answers, current));
    if (store.getState().slide === FIRST_SLIDE) store.goTo(erased.slide);
    store.dismissRestart();
    toast.success('Your earlier answers are back.');
  };

  return (
    <div className={clsx(styles.column, styles.notice)}>
      {offered.map((erased, index) => {
        const count = countOf(erased.answers);
        return (
          <div key={erased.erasedAt}>
            <p id={`restart-${index}`}>
              Restarted {formatDateTime(erased.erasedAt)}. You can still have your{' '}
              {count === 1 ? 'earlier answer' : `${count} earlier answers`} back.
            </p>
            <Button variant="default" aria-describedby={`restart-${index}`} onClick={() => undo(erased)}>
              Undo Restart
            </Button>
          </div>
        );
      })}
    </div>
  );
}
