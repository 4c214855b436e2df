import {
  blockingOption,
  OTHER_KEY,
  readSelection,
  selectionRule,
  withSelection,
  type ChoiceSlide,
  type Entry,
  type Option,
} from '@brandwright/questionnaire';
import { Button, TextInput } from '@brandwright/ui';
import { useRef, type ReactElement } from 'react';
import { PICTURES } from '../pictures/pictures';
import type { QuestionProps } from '../slide/question-props';
import { QUESTION_ID } from '../slide/slide-heading';
import styles from './choice-question.module.css';
import { letterOf, useChoiceKeys } from './use-choice-keys';

function layoutOf(slide: ChoiceSlide): 'swatches' | 'pictures' | 'cards' | 'tiles' | 'chips' {
  if (slide.key === 'colors') return 'swatches';
  if (PICTURES[slide.key]) return 'pictures';
  if (slide.options.some((option) => option.category)) return 'chips';
  return slide.options.some((option) => option.description) ? 'cards' : 'tiles';
}

export function ChoiceQuestion({ slide, answers, update }: QuestionProps<ChoiceSlide>): ReactElement {
  const selection = readSelection(answers, slide);
  const isSingle = slide.maximum === 1;
  const isFull = !isSingle && selection.length >= (slide.maximum ?? Infinity);
  const categories = [...new Set(slide.options.map((option) => option.category))];
  const Picture = PICTURES[slide.key];
  const group = useRef<HTMLDivElement>(null);
  useChoiceKeys(group);

  const select = (entries: Entry[]): void => update((current) => withSelection(current, slide, entries));
  const setEntry = (key: string, value: string): void => {
    const others = isSingle ? [] : selection.filter((entry) => entry.key !== key);
    select(value ? [...others, { key, value }] : others);
  };

  function renderOption(option: Option): ReactElement {
    const { key, text, description } = option;
    const letter = letterOf(slide, option);
    const isChosen = selection.some((entry) => entry.key === key);
    const rival = blockingOption(slide, selection, key);
    return (
      <label key={key} className={styles.option}>
        {Picture && <Picture option={key} />}
        <input
          type={isSingle ? 'radio' : 'checkbox'}
          name={slide.key}
          value={key}
          aria-keyshortcuts={letter}
          checked={isChosen}
          disabled={!isChosen && (isFull || rival !== undefined)}
          onChange={() => setEntry(key, isChosen ? '' : text)}
        />
        <span className={styles.text}>{text}</span>
        {letter && (
          <kbd className={styles.letter} aria-hidden>
            {letter}
          </kbd>
        )}
        {description && (
          <span className={styles.description}>{rival ? `Clashes with ${rival.text.toLowerCase()}` : description}</span>
        )}
      </label>
    );
  }

  return (
    <div ref={group} className={styles.choices} role={isSingle ? 'radiogroup' : 'group'} aria-labelledby={QUESTION_ID}>
      {!isSingle && (
        <p className={styles.rule} aria-live="polite">
          {selectionRule(slide)}
          {selection.length > 0 && ` · ${selection.length} chosen`}
          {isFull && '. Untick one to change your mind.'}
        </p>
      )}
      {categories.map((category) => (
        <div key={category ?? slide.key}>
          {category && <h2 className={styles.category}>{category}</h2>}
          <div
            className={styles.options}
            data-layout={layoutOf(slide)}
            data-rows={slide.options.length === 3 || undefined}
          >
            {slide.options.filter((option) => option.category === category).map(renderOption)}
          </div>
        </div>
      ))}
      {slide.other && (
        <TextInput
          {...slide.other}
          disabled={isFull && !selection.some(({ key }) => key === OTHER_KEY)}
          value={selection.find(({ key }) => key === OTHER_KEY)?.value ?? ''}
          onChange={(event) => setEntry(OTHER_KEY, event.currentTarget.value)}
        />
      )}
      {slide.optional && selection.length > 0 && (
        <Button variant="subtle" w="fit-content" onClick={() => select([])}>
          Clear My Choice
        </Button>
      )}
    </div>
  );
}
