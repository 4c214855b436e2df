import { answerLength, asString, storedKey, type TextSlide } from '@brandwright/questionnaire';
import { openModal } from '@brandwright/remote-sdk';
import { toast } from '@brandwright/toast';
import { Button } from '@brandwright/ui';
import { memo, useEffect, useRef, type ReactElement, type RefObject } from 'react';
import styles from './questions.module.css';
import type { QuestionProps } from '../slide/question-props';
import { HELP_ID, QUESTION_ID } from '../slide/slide-heading';
import { LengthCounter } from './length-counter';
import { AnswerSuggestions, DictationButton } from './parts';
import { RatingBanner } from './rating-banner';

const DEFAULT_ROWS = 4;
const AUTOSIZE_DELAY_MILLISECONDS = 500;

/** Grows the field to its text, where the browser's `field-sizing` has not already. */
function useAutosize(field: RefObject<HTMLTextAreaElement | null>, text: string): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      const element = field.current;
      if (!element || element.scrollHeight <= element.clientHeight + 1) return;
      element.style.height = `${element.scrollHeight + element.offsetHeight - element.clientHeight}px`;
    }, AUTOSIZE_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [field, text]);
}

async function showExample(slide: TextSlide): Promise<void> {
  try {
    const { SAMPLE_ANSWERS } = await import('@brandwright/questionnaire/samples');
    openModal('text', {
      title: 'How an Invented Firm Answered',
      text: asString(SAMPLE_ANSWERS.harborAndPine[slide.key]),
    });
  } catch {
    toast.error('We could not load the example. Check your connection.');
  }
}

interface WritingAidsProps extends Pick<QuestionProps<TextSlide>, 'slide' | 'update'> {
  field: RefObject<HTMLTextAreaElement | null>;
}

/** Memoized, so that a keystroke draws the field and the counter and little else. */
const WritingAids = memo(function WritingAids({ slide, update, field }: WritingAidsProps) {
  const key = storedKey(slide);
  return (
    <>
      <DictationButton
        field={field}
        onChange={(change) => update((current) => ({ ...current, [key]: change(asString(current[key])) }))}
      />
      {!slide.simple && (
        <Button variant="subtle" color="gray" px={6} onClick={() => void showExample(slide)}>
          See an Example
        </Button>
      )}
    </>
  );
});

export function TextQuestion({ slide, answers, update }: QuestionProps<TextSlide>): ReactElement {
  const key = storedKey(slide);
  const text = asString(answers[key]);
  const field = useRef<HTMLTextAreaElement>(null);
  const write = (value: string): void => update((current) => ({ ...current, [key]: value }));
  useAutosize(field, text);

  // Someone who comes back to an answer goes on from its end.
  useEffect(() => {
    const end = field.current?.value.length ?? 0;
    field.current?.setSelectionRange(end, end);
  }, []);

  return (
    <div>
      <textarea
        ref={field}
        autoFocus
        rows={DEFAULT_ROWS}
        aria-labelledby={QUESTION_ID}
        aria-describedby={HELP_ID}
        className={styles.writing}
        placeholder={slide.placeholder}
        value={text}
        onChange={(event) => write(event.currentTarget.value)}
      />
      <div className={styles.tools}>
        <WritingAids slide={slide} update={update} field={field} />
        <LengthCounter length={answerLength(answers, slide)} minimum={slide.minLength} />
      </div>
      <AnswerSuggestions answers={answers} text={text} onChange={write} />
      {!slide.simple && <RatingBanner question={slide.key} text={text.trim()} />}
    </div>
  );
}
