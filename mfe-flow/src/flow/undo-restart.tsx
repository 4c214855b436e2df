import { refresh, replaceResult, useCall } from '@brandwright/api-client';
import type { ResultOf } from '@brandwright/contracts';
import { restoreAnswers, type Answers } from '@brandwright/questionnaire';
import { toast } from '@brandwright/toast';
import { Button, clsx, formatDateTime } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import type { Progress } from '../autosave/answer-backend';
import type { AnswerStore } from '../autosave/answer-store';
import { restoreErased } from '../autosave/merge-answers';
import { useAnswerState } from '../autosave/use-brand-answers';
import styles from '../slide/flow.module.css';
import { FIRST_SLIDE } from '../slide/landmarks';

type Erased = Progress & { erasedAt: string };

const ERASED = 'GET /v1/brands/:brandId/erased-answers';

const countOf = (answers: Answers): number => Object.keys(answers).length;

function readRestarts({ erased, earlier }: ResultOf<typeof ERASED>): Erased[] {
  return (erased ? [erased, ...earlier] : []).map((restart) => {
    const { currentSlide, ...answers } = restoreAnswers(JSON.parse(restart.survey_answers));
    return { answers, slide: restart.currentSlide ?? FIRST_SLIDE, erasedAt: restart.erased_at };
  });
}

/** Gives the way to restart, and tells the user when someone else has. */
export function useRestart(brandId: string | null, store: AnswerStore): () => Promise<void> {
  const { restartsElsewhere } = useAnswerState(store);

  useEffect(() => {
    if (restartsElsewhere === 0) return;
    toast.info('The questionnaire was restarted in another tab, or by a colleague.');
    void refresh();
  }, [restartsElsewhere]);

  return async () => {
    // The server keeps what it erases, so the last keystroke goes there first. Offline, this tab's copy serves.
    await store.flush();
    const { answers, slide } = store.getState();
    if (brandId && countOf(answers) > 0) {
      const erased = {
        survey_answers: JSON.stringify(answers),
        currentSlide: slide,
        erased_at: new Date().toISOString(),
      };
      replaceResult(ERASED, { params: { brandId } }, (known) => ({
        erased,
        earlier: known?.erased ? [known.erased, ...known.earlier] : [],
      }));
    }
    store.restart(FIRST_SLIDE);
    // A restart is an autosave, which refreshes nothing. But the header's button and the offer to undo follow from it.
    if (await store.flush()) await refresh();
  };
}

interface UndoRestartProps {
  brandId: string;
  answers: Answers;
  store: AnswerStore;
}

/** Offers back what each restart erased, until the firm has answered as much again. */
export function UndoRestart({ brandId, answers, store }: UndoRestartProps): ReactElement | null {
  const { data: restarts = [] } = useCall(ERASED, { params: { brandId } }, { select: readRestarts, staleTime: 60_000 });
  const offered = restarts.filter((erased) => countOf(erased.answers) > countOf(answers));
  if (offered.length === 0) return null;

  const undo = (erased: Erased): void => {
    store.update((current) => restoreErased(erased.answers, current));
    store.goTo(erased.slide);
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
