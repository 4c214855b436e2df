import { readEntries } from '@brandwright/questionnaire';
import type { ReactElement } from 'react';
import type { QuestionProps } from '../slide/question-props';
import { ChoiceQuestion } from './choice-question';
import { ExistingAssetsQuestion } from './existing-assets-question';
import { FirmNameQuestion } from './firm-name-question';
import { InputsQuestion } from './inputs-question';
import { AboutQuestion, SocialFields } from './parts';
import { TextQuestion } from './text-question';

/** The fields of a slide, by its kind. */
export function Question({ slide, ...props }: QuestionProps): ReactElement | null {
  switch (slide.kind) {
    case 'text':
      return <TextQuestion slide={slide} {...props} />;
    case 'inputs':
      return <InputsQuestion slide={slide} {...props} />;
    case 'choice':
      return <ChoiceQuestion slide={slide} {...props} />;
    case 'existing_assets':
      return <ExistingAssetsQuestion {...props} />;
    case 'firm_name':
      return <FirmNameQuestion {...props} />;
    case 'about':
      return <AboutQuestion {...props} />;
    case 'socials':
      return (
        <SocialFields
          owner="firm"
          autoFocus
          socials={readEntries(props.answers.socials)}
          onChange={(socials) => props.update((answers) => ({ ...answers, socials }))}
        />
      );
    default:
      return null;
  }
}
