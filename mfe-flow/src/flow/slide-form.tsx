import { problemWith, SECTIONS, type Slide } from '@brandwright/questionnaire';
import { Button, clsx } from '@brandwright/ui';
import { useRef, useState, type ReactElement } from 'react';
import { Invitation } from '../prefill/parts';
import { Question } from '../questions/question';
import { ActionBar } from '../slide/action-bar';
import styles from '../slide/flow.module.css';
import { FIRST_SLIDE } from '../slide/landmarks';
import type { QuestionProps } from '../slide/question-props';
import { SlideHeading } from '../slide/slide-heading';
import { useEnterKey } from '../slide/use-enter-key';
import { SlideAside } from './slide-aside';

const MODIFIER = /Mac|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

interface SlideFormProps extends QuestionProps {
  onNext: () => void;
  onBack: (() => void) | null;
}

function eyebrowOf(slide: Slide): string | undefined {
  if (slide.kind !== 'explain') return slide.optional ? 'Optional' : undefined;
  return slide.preparation && SECTIONS.find(({ slides }) => slides.includes(slide))?.title;
}

/** One slide. Next stays enabled, so that pressing it can say what is missing. */
export function SlideForm({ onNext, onBack, ...question }: SlideFormProps): ReactElement {
  const { slide, answers } = question;
  const form = useRef<HTMLFormElement>(null);
  const [hasTriedNext, setHasTriedNext] = useState(false);
  useEnterKey(form);

  return (
    // eslint-disable-next-line no-restricted-syntax -- Its answers save themselves, and the first slide must not wait for the form library.
    <form
      ref={form}
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (problemWith(answers, slide)) setHasTriedNext(true);
        else onNext();
      }}
    >
      <div className={clsx(styles.column, styles.body)} data-kind={slide.kind}>
        <SlideHeading title={slide.title} help={slide.help} eyebrow={eyebrowOf(slide)}>
          {slide.key === FIRST_SLIDE && question.brandId && (
            <div className={styles.invitation}>
              <Invitation />
            </div>
          )}
        </SlideHeading>
        {slide.kind === 'explain' ? <SlideAside slide={slide} /> : <Question {...question} />}
      </div>
      <ActionBar onBack={onBack} message={hasTriedNext ? problemWith(answers, slide) : null}>
        <Button type="submit" size="md" className={styles.next}>
          {slide.kind === 'explain' ? slide.action : 'Next'}
        </Button>
        <span className={styles.hint}>
          or press <kbd>{slide.kind === 'text' && `${MODIFIER} + `}Enter</kbd>
        </span>
      </ActionBar>
    </form>
  );
}
