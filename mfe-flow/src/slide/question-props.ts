import type { Answers, Slide } from '@brandwright/questionnaire';

export interface AnswerProps {
  /** Null in the demo, which stores nothing. */
  brandId: string | null;
  answers: Answers;
  update: (change: (answers: Answers) => Answers) => void;
}

export interface QuestionProps<Kind extends Slide = Slide> extends AnswerProps {
  slide: Kind;
}
