import { ApiError, useCall } from '@brandwright/api-client';
import type { ResultOf } from '@brandwright/contracts';
import { readAbout, readFile, SLIDES } from '@brandwright/questionnaire';
import { useDebouncedValue } from '@brandwright/ui';
import type { AnswerProps } from '../slide/question-props';

const PAUSE_MILLISECONDS = 350;
/** The answers that change a logo or its colours enough to ask again. */
const DECIDING_KEYS = [
  ...SLIDES.filter(({ kind }) => kind === 'choice').map(({ key }) => key),
  'logoLayout',
  'logo_ideas',
  'logo',
];

export type PreviewProps = Pick<AnswerProps, 'brandId' | 'answers'>;

export interface Preview {
  name: string;
  /** The last one drawn, while a newer one is on its way. */
  design: ResultOf<'POST /v1/design/preview'> | undefined;
  /** The firm's own logo, which takes the place of the drawn one. */
  ownLogo: string | undefined;
  /** Why the name cannot be drawn. */
  refusal: string | undefined;
}

/** A first sketch of the firm's logo and colours, or null while it has no name. */
export function usePreview({ brandId, answers }: PreviewProps): Preview | null {
  const name = readAbout(answers, 'firm_name').trim();
  const { name_parts } = Object(answers.about);
  const deciding = JSON.stringify([name, name_parts, DECIDING_KEYS.map((key) => answers[key])]);
  const [settled] = useDebouncedValue(deciding, PAUSE_MILLISECONDS);
  const isAsked = name !== '' && settled === deciding;
  const { data, error } = useCall(
    'POST /v1/design/preview',
    isAsked ? { body: { survey_answers: JSON.stringify(answers), brand_id: brandId } } : null,
    { keyedBy: [brandId, settled], keepPrevious: true, staleTime: Infinity },
  );
  if (name === '') return null;
  const refusal = error instanceof ApiError && error.httpStatus === 400 ? error.message : undefined;
  return { name, design: data, ownLogo: readFile(answers.logo)?.url, refusal };
}
