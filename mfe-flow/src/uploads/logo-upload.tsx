import type { Upload } from '@brandwright/contracts';
import { ImageUpload, LogoFault, LogoOptions } from '@brandwright/firm-forms';
import { asRecord, asString, readFile } from '@brandwright/questionnaire';
import type { ReactElement } from 'react';
import type { AnswerProps } from '../slide/question-props';

export function LogoUpload({ brandId, answers, update }: AnswerProps): ReactElement {
  const image = readFile(answers.logo);

  /** The logo may have been replaced or removed while it was being adjusted. */
  function adopt({ url, file, ground }: Upload): void {
    update((current) =>
      readFile(current.logo)?.url === image?.url ? { ...current, logo: { url, file, ground } } : current,
    );
  }

  return (
    <ImageUpload
      brandId={brandId}
      purpose="logo"
      image={image}
      ground={asString(asRecord(answers.logo).ground)}
      onChange={(logo) => update(({ logo: _replaced, ...others }) => (logo ? { ...others, logo } : others))}
    >
      {image && brandId && (
        <>
          <LogoFault url={image.url} remedy="and choose Replace Logo" />
          <LogoOptions url={image.url} onChange={adopt} />
        </>
      )}
    </ImageUpload>
  );
}
