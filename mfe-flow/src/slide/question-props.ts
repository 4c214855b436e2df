import type { AnswerProps } from '@brandwright/firm-forms';
import type { Slide } from '@brandwright/questionnaire';

export type { AnswerProps };

export interface QuestionProps<Kind extends Slide = Slide> extends AnswerProps {
  slide: Kind;
}
