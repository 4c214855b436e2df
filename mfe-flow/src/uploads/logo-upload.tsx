import { ImageUpload } from '@brandwright/firm-forms';
import { asRecord, asString, readFile } from '@brandwright/questionnaire';
import type { ReactElement } from 'react';
import type { AnswerProps } from '../slide/question-props';

export function LogoUpload({ brandId, answers, update }: AnswerProps): ReactElement {
  return (
    <ImageUpload
      brandId={brandId}
      purpose="logo"
      image={readFile(answers.logo)}
      ground={asString(asRecord(answers.logo).ground)}
      onChange={(logo) => update(({ logo: _replaced, ...others }) => (logo ? { ...others, logo } : others))}
    />
  );
}
