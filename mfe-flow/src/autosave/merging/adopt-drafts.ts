import type { Answers } from '@brandwright/questionnaire';
import type { Draft, LatestProgress, Progress } from '../answer-backend';
import { cleanDraft } from '../draft';
import { toParts } from './answer-parts';
import { catchUp, withoutDoubt } from './catch-up';
import { withVersions } from './conflicts';
import { mergeAnswers } from './merge-answers';

/** Release 1 left its drafts in browsers, where no migration reaches. */
interface FirstDraft extends Progress {
  known: Answers[];
  conflicts: { part: string; theirs?: unknown }[];
}

function upgraded(draft: Draft | FirstDraft, { revision }: LatestProgress): Draft {
  if (!('known' in draft)) return draft;
  const { answers, slide, known, conflicts } = draft;
  return {
    ...cleanDraft({ answers: known[0] ?? {}, slide, revision: revision - 1 }),
    answers,
    conflicts: conflicts.map(({ part, theirs }) => ({ part, other: theirs })),
  };
}

function upToDate(left: Draft, latest: LatestProgress): Draft {
  // Its last save may yet arrive, as one sent by a closing tab does.
  if (left.saved.revision >= latest.revision) return left;
  const draft = withoutDoubt(left, latest);
  const hasMovedOn = Object.values(latest.tabs).some((revision) => revision > draft.saved.revision);
  if (!hasMovedOn) return catchUp(draft, latest).draft;

  // The person has worked elsewhere since. That work stays on screen, and an old restart does not erase it.
  const answers = draft.restarts.reduceRight(
    (since, erased) => mergeAnswers({}, since, erased.answers, 'both').answers,
    draft.answers,
  );
  const { slide } = latest;
  const saved = { ...draft.saved, slide };
  return catchUp({ ...draft, answers, slide, saved, restarts: [] }, latest, 'theirs').draft;
}

/** Two tabs' drafts as one. Where they differ on an answer, the second one's is offered beside the first. */
function joined(first: Draft, second: Draft): Draft {
  if (second.restarts.length > 0 && first.restarts.length === 0) return joined(second, first);
  const base = second.restarts.length > 0 ? {} : second.saved.answers;
  const agreed = withVersions(second.answers, second.conflicts, 'other');
  const { answers, conflicts } = mergeAnswers(base, first.answers, agreed);
  const unsettled = second.conflicts.map((conflict) =>
    conflict.isLeftOver ? conflict : { ...conflict, other: toParts(second.answers).get(conflict.part) },
  );
  const offered = [...conflicts, ...unsettled].filter(({ other }) => other !== undefined);
  return {
    ...first,
    answers,
    restarts: [...first.restarts, ...second.restarts],
    conflicts: [...first.conflicts, ...offered.map((conflict) => ({ ...conflict, isLeftOver: true }))],
  };
}

/** What closed tabs have left unsent, at least one draft, on top of what the server holds now. */
export function adoptDrafts(left: Draft[], latest: LatestProgress): Draft {
  return left.map((draft) => upToDate(upgraded(draft, latest), latest)).reduce(joined);
}
