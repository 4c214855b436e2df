import { answerLength, readInputs, type InputsSlide } from '@brandwright/questionnaire';
import { Stack, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import styles from './questions.module.css';
import type { QuestionProps } from '../slide/question-props';
import { LengthCounter } from './length-counter';
import { AnswerSuggestions } from './parts';

export function InputsQuestion({ slide, answers, update }: QuestionProps<InputsSlide>): ReactElement {
  const entries = readInputs(answers, slide);
  const write = (index: number, value: string): void =>
    update((current) => ({
      ...current,
      [slide.key]: entries.map((entry, at) => (at === index ? { ...entry, value } : entry)),
    }));
  return (
    <div>
      <Stack>
        {slide.inputs.map(({ label, placeholder }, index) => (
          <div key={label}>
            <TextInput
              size="lg"
              autoFocus={index === 0}
              aria-label={label}
              leftSection={index + 1}
              leftSectionPointerEvents="none"
              placeholder={placeholder}
              value={entries[index]?.value}
              onChange={(event) => write(index, event.currentTarget.value)}
            />
            <AnswerSuggestions
              answers={answers}
              text={entries[index]?.value ?? ''}
              onChange={(value) => write(index, value)}
            />
          </div>
        ))}
      </Stack>
      <div className={styles.tools}>
        <LengthCounter length={answerLength(answers, slide)} minimum={slide.minLength} />
      </div>
    </div>
  );
}
