import isEqual from 'fast-deep-equal';
import { FIRST_SLIDE } from '../../slide/landmarks';
import type { Draft, LatestProgress } from '../answer-backend';
import { acknowledged, isEmpty } from '../draft';
import { withVersions } from './conflicts';
import { mergeAnswers } from './merge-answers';

export interface CaughtUp {
  draft: Draft;
  /** A restart elsewhere that has erased answers which this tab showed. */
  restart: LatestProgress['restart'];
  /** Whether that took the tab to the first slide. */
  isSentBack: boolean;
}

/** Settles whether the save without a reply arrived. Merging what is there already would double it, or bring it back. */
export function withoutDoubt(draft: Draft, latest: LatestProgress): Draft {
  const { sent, saved } = draft;
  if (!sent) return draft;
  const written = latest.tabs[sent.tab] ?? 0;
  if (written > saved.revision) return acknowledged(draft, written);
  return isEqual(sent.answers, latest.answers) ? acknowledged(draft, latest.revision) : { ...draft, sent: null };
}

/** The draft on top of what the server holds now. `keep` is the side that stays on screen where the two conflict. */
export function catchUp(behind: Draft, latest: LatestProgress, keep: 'mine' | 'theirs' = 'mine'): CaughtUp {
  const draft = withoutDoubt(behind, latest);
  const saved = { answers: latest.answers, slide: draft.saved.slide, revision: latest.revision };
  const quiet = { restart: null, isSentBack: false };

  // A restart that is still to be sent erases the colleague's words too, so they join the copy that is kept.
  const [erased, ...later] = draft.restarts;
  if (erased) {
    const { answers } = mergeAnswers(draft.saved.answers, erased.answers, latest.answers, 'both');
    return { ...quiet, draft: { ...draft, saved, restarts: [{ ...erased, answers }, ...later] } };
  }

  const base = withVersions(draft.saved.answers, draft.conflicts, 'base');
  const { answers, conflicts: found } = mergeAnswers(base, draft.answers, latest.answers, keep);
  const hasLostAnswers = Object.keys(draft.saved.answers).some((key) => !(key in latest.answers));
  const restart = hasLostAnswers && (latest.restart?.revision ?? 0) > draft.saved.revision ? latest.restart : null;
  const conflicts = [
    // There is nothing to ask between what someone is writing and the blank that a restart has left.
    ...found.flatMap((conflict) =>
      conflict.other === undefined && (restart || keep === 'theirs')
        ? []
        : { ...conflict, isLeftOver: keep !== 'mine' },
    ),
    ...draft.conflicts.filter(({ isLeftOver }) => isLeftOver),
  ];
  // Someone who is in the middle of an answer keeps their field.
  const isSentBack = restart !== null && isEmpty(mergeAnswers(base, draft.answers, {}).answers);
  const slide = isSentBack ? FIRST_SLIDE : draft.slide;
  return { restart, isSentBack, draft: { ...draft, answers, conflicts, slide, saved } };
}
