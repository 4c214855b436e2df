import type { Answers } from '@brandwright/questionnaire';
import type { Draft, LatestProgress, SavedProgress } from './answer-backend';

export const isEmpty = (answers: Answers): boolean => Object.keys(answers).length === 0;

/** A draft with nothing in it that the server lacks. */
export function cleanDraft({ answers, slide, revision }: SavedProgress): Draft {
  return { answers, slide, saved: { answers, slide, revision }, sent: null, restarts: [], conflicts: [] };
}

/** A restart that came after the last of this person's saves. */
export function missedRestart({ tabs, restart }: Pick<LatestProgress, 'tabs' | 'restart'>): LatestProgress['restart'] {
  const own = Object.values(tabs);
  return restart && own.length > 0 && Math.max(...own) < restart.revision ? restart : null;
}

/** The draft once its save is known to have arrived, as this revision. */
export function acknowledged(draft: Draft, revision: number): Draft {
  const { sent, restarts } = draft;
  if (!sent) return draft;
  const saved = { answers: sent.answers, slide: sent.slide, revision };
  return { ...draft, saved, sent: null, restarts: restarts.slice(sent.isRestart ? 1 : 0) };
}
