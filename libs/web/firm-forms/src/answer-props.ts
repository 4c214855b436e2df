import type { Answers } from '@brandwright/questionnaire';

/** What a form edits: a firm's answers, or its details in the same shape. */
export interface AnswerProps {
  /** Null in the demo, which stores nothing. */
  brandId: string | null;
  answers: Answers;
  update: (change: (answers: Answers) => Answers) => void;
}
