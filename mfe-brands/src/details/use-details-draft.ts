import type { FirmDetails, ResultOf, SentOf } from '@brandwright/contracts';
import { typedCorrections, type AnswerProps } from '@brandwright/firm-forms';
import { detailsAsAnswers, readDetails, type Answers } from '@brandwright/questionnaire';
import isEqual from 'fast-deep-equal';
import { useMemo, useState } from 'react';

export type SavedDetails = ResultOf<'GET /v1/brands/:brandId/details'>;
export type SentDetails = SentOf<'POST /v1/brands/:brandId/details', 'body'>;

type Edit = (answers: Answers) => Answers;

export interface DetailsDraft extends Pick<AnswerProps, 'answers' | 'update'> {
  /** The parts that differ from what is saved. */
  change: SentDetails;
  hasChanges: boolean;
  discard: () => void;
}

function sendable(answers: Answers): SentDetails {
  const { offices, ...details } = readDetails(answers);
  const filled = offices.filter(({ name, address, phone }, index) => index === 0 || (name + address + phone).trim());
  return { ...details, offices: filled, facts: typedCorrections(answers) };
}

/** What has been typed over a brand's details. The edits are kept and not their result, so a colleague's save merges. */
export function useDetailsDraft(saved: FirmDetails): DetailsDraft {
  const base = useMemo(() => detailsAsAnswers(saved), [saved]);
  const [draft, setDraft] = useState({ base, edits: [] as Edit[], answers: base });
  if (draft.base !== base)
    setDraft({ ...draft, base, answers: draft.edits.reduce((typed, edit) => edit(typed), base) });

  const change = useMemo(() => {
    const before = sendable(draft.base);
    const parts = Object.entries(sendable(draft.answers));
    return Object.fromEntries(parts.filter(([part, value]) => !isEqual(value, before[part as keyof SentDetails])));
  }, [draft]);

  return {
    answers: draft.answers,
    update: (edit) => setDraft((now) => ({ ...now, edits: [...now.edits, edit], answers: edit(now.answers) })),
    change,
    hasChanges: Object.keys(change).length > 0,
    discard: () => setDraft((now) => ({ ...now, edits: [], answers: now.base })),
  };
}
