import { workLeft, type WorkLeft } from '@brandwright/questionnaire';
import { Button, clsx } from '@brandwright/ui';
import type { ReactElement } from 'react';
import layout from '../slide/flow.module.css';
import type { AnswerProps } from '../slide/question-props';
import styles from './prefill.module.css';

export function describeWork({ slides: { length }, minutes }: WorkLeft): string {
  if (length === 0) return 'No questions left';
  return `${length} ${length === 1 ? 'question' : 'questions'} left, about ${minutes} ${minutes === 1 ? 'minute' : 'minutes'}`;
}

/** What is left after a prefill, and the switch between that and every slide. */
export function ShortWay({ answers, update }: AnswerProps): ReactElement {
  const isOn = answers.short_way === true;
  return (
    <div className={clsx(layout.column, styles.shortWay)}>
      <span>{describeWork(workLeft(answers))}</span>
      <Button
        variant="subtle"
        size="compact-xs"
        onClick={() => update((current) => ({ ...current, short_way: !isOn }))}
      >
        {isOn ? 'Show Every Question' : 'Skip What Is Answered'}
      </Button>
    </div>
  );
}
