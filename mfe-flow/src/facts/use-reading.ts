import { useCall } from '@brandwright/api-client';
import type { ResultOf } from '@brandwright/contracts';
import { typedCorrections, type Reading } from '@brandwright/firm-forms';
import { useDebouncedValue, type UseQueryResult } from '@brandwright/ui';
import { useMemo, useState } from 'react';
import type { AnswerProps } from '../slide/question-props';

const PAUSE_MILLISECONDS = 500;

type Asked = Pick<AnswerProps, 'brandId' | 'answers'>;

interface ReadingState {
  /** The last that arrived, so that a lost connection does not take the fields away. */
  data: Reading | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** The facts of the answers, read again at each pause, since one correction can change the others. */
export function useReading({ brandId, answers }: Asked): ReadingState {
  const [settled] = useDebouncedValue(answers, PAUSE_MILLISECONDS);
  const body = { survey_answers: JSON.stringify(settled), brand_id: brandId };
  const { data: sheet, error, refetch } = useCall('POST /v1/facts', { body }, { gcTime: 0 });
  const data = useMemo(() => sheet && { sheet, corrections: typedCorrections(settled) }, [sheet, settled]);
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  return { data: data ?? last, error, refetch };
}

/** What a language model finds besides, which is nothing where there is none. A correction is no reason to ask again. */
export function useProposals({ answers }: Asked): UseQueryResult<ResultOf<'POST /v1/facts/proposals'>> {
  const { facts: _facts, feedback: _feedback, ...written } = answers;
  const body = { survey_answers: JSON.stringify(written) };
  return useCall('POST /v1/facts/proposals', { body }, { staleTime: Infinity, retry: false });
}
