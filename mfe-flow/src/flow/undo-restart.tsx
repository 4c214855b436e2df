import { request } from '@brandwright/api-client';
import { refreshFirm } from '@brandwright/auth';
import { restoreAnswers, type Answers } from '@brandwright/questionnaire';
import { toast } from '@brandwright/toast';
import { Button, clsx, formatDateTime, useQuery, useQueryClient } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import type { Progress } from '../autosave/answer-backend';
import type { AnswerStore } from '../autosave/answer-store';
import { restoreErased } from '../autosave/merge-answers';
import { useAnswerState } from '../autosave/use-brand-answers';
import styles from './flow.module.css';
import { FIRST_SLIDE } from './landmarks';

type Erased = Progress & { erasedAt: string };

const erasedKey = (brandId: string | null): unknown[] => ['flow', 'erased', brandId];

const countOf = (answers: Answers): number => Object.keys(answers).length;

async function loadErased(brandId: string): Promise<Erased[]> {
  const { erased, earlier } = await request('GET /v1/brands/:brandId/erased-answers', { params: { brandId } });
  return (erased ? [erased, ...earlier] : []).map((restart) => {
    const { currentSlide, ...answers } = restoreAnswers(JSON.parse(restart.survey_answers));
    return { answers, slide: restart.currentSlide ?? FIRST_SLIDE, erasedAt: restart.erased_at };
  });
}

/** Gives the way to restart, and tells the user when someone else has. */
export function useRestart(brandId: string | null, store: AnswerStore): () => Promise<void> {
  const queryClient = useQueryClient();
  const { restartsElsewhere } = useAnswerState(store);

  useEffect(() => {
    if (restartsElsewhere === 0) return;
    toast.info('The questionnaire was restarted in another tab, or by a colleague.');
    void queryClient.invalidateQueries({ queryKey: erasedKey(brandId) });
  }, [restartsElsewhere, queryClient, brandId]);

  return async () => {
    // The server keeps what it erases, so the last keystroke goes there first. Offline, this tab's copy serves.
    await store.flush();
    const { answers, slide } = store.getState();
    if (countOf(answers) > 0) {
      const erased = { answers, slide, erasedAt: new Date().toISOString() };
      queryClient.setQueryData<Erased[]>(erasedKey(brandId), (earlier = []) => [erased, ...earlier]);
    }
    store.restart(FIRST_SLIDE);
    if (!(await store.flush())) return;
    // The header's button depends on whether the brand has boards.
    await Promise.all([refreshFirm(), queryClient.invalidateQueries({ queryKey: erasedKey(brandId) })]);
  };
}

interface UndoRestartProps {
  brandId: string;
  answers: Answers;
  store: AnswerStore;
}

/** Offers back what each restart erased, until the firm has answered as much again. */
export function UndoRestart({ brandId, answers, store }: UndoRestartProps): ReactElement | null {
  const { data: restarts = [] } = useQuery({
    queryKey: erasedKey(brandId),
    queryFn: () => loadErased(brandId),
    staleTime: 60_000,
  });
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
