import { useCall } from '@brandwright/api-client';
import { useDebouncedValue } from '@brandwright/ui';

export const RATING_DELAY_MILLISECONDS = 1000;
export const FAILED_RATING = -1;

export type RatingState = { status: 'idle' | 'analysing' } | { status: 'rated'; rating: number; feedback: string[] };

/** Rates a text once typing has paused. A reply is filed under the text that it rates, so it never shows for another. */
export function useRating(question: string, text: string): RatingState {
  const [settled] = useDebouncedValue(text, RATING_DELAY_MILLISECONDS);
  const { data, isError } = useCall('POST /v1/text/rating', settled ? { body: { question, text: settled } } : null, {
    staleTime: Infinity,
    retry: false,
  });
  if (text === '' || text !== settled) return { status: 'idle' };
  if (data) return { status: 'rated', rating: data.rating, feedback: data.feedback };
  return isError ? { status: 'rated', rating: FAILED_RATING, feedback: [] } : { status: 'analysing' };
}
