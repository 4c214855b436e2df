import { ActionIcon, Button, Tooltip } from '@brandwright/ui';
import { ArrowCounterClockwiseIcon } from '@phosphor-icons/react/ArrowCounterClockwise';
import { QuotesIcon } from '@phosphor-icons/react/Quotes';
import { XIcon } from '@phosphor-icons/react/X';
import { useId, useState, type ReactElement } from 'react';
import { AnswerSuggestions } from '../fields/answer-suggestions';
import type { AnswerProps } from '../answer-props';
import { isOwn, isStillSaid, withCorrection, withoutCorrection } from './corrections';
import { FactField } from './fact-field';
import styles from './facts.module.css';
import { isOpenQuestion, type Row } from './rows';

export interface FactRowProps extends Pick<AnswerProps, 'answers' | 'update'> {
  row: Row;
  /** Whose fact it is, where the place does not say. */
  owner?: string;
  autoFocus?: boolean;
}

interface ToolProps {
  label: string;
  expanded?: boolean;
  onClick: () => void;
  children: ReactElement;
}

function Tool({ label, expanded, ...button }: ToolProps): ReactElement {
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" aria-label={label} aria-expanded={expanded} {...button} />
    </Tooltip>
  );
}

/** One fact: its field, the sentence that it makes, the words that it came from, and the firm's yes or no. */
export function FactRow({ row, owner, autoFocus = false, answers, update }: FactRowProps): ReactElement {
  const { fact, form, typed, correction } = row;
  const id = useId();
  const isQuestion = isOpenQuestion(row);
  const isDeclined = fact.state === 'declined';
  const hasSentence = form.before + form.after !== '';
  // A whole sentence is nearly its own quote.
  const [showsQuote, setShowsQuote] = useState(isQuestion && hasSentence);
  const [wasEntered, setWasEntered] = useState(false);
  // The firm has said yes and the server still asks. Another yes helps only where the answer had changed.
  const isRefused = isQuestion && correction?.use === true && isStillSaid(answers, fact);

  function say(use: boolean, value = typed): void {
    const { kind, personId, slide } = fact;
    const quote = use && correction && !isStillSaid(answers, fact) ? '' : (correction?.quote ?? fact.quote);
    update((current) => withCorrection(current, fact.id, { kind, personId, value, quote, slide, use }, form));
  }

  /** For a button that goes once it is pressed. */
  const keepingFocus = (act: () => void) => (): void => {
    document.getElementById(`${id}row`)?.focus({ preventScroll: true });
    act();
  };

  return (
    <div
      id={`${id}row`}
      role="group"
      aria-labelledby={`${id}label`}
      tabIndex={-1}
      className={styles.row}
      data-state={isQuestion || fact.state !== 'asked' ? fact.state : 'blank'}
      data-whole={!hasSentence || undefined}
    >
      <label id={`${id}label`} htmlFor={id} className={styles.label}>
        {owner ? `${owner}: ${form.label}` : form.label}
      </label>
      <FactField
        id={id}
        form={form}
        value={typed}
        autoFocus={autoFocus}
        describedBy={`${id}sentence ${id}verdict`}
        onChange={(value) => say(true, value)}
        onFocus={() => setWasEntered(true)}
      />
      <p id={`${id}sentence`} className={styles.sentence} hidden={!hasSentence} data-empty={!fact.value || undefined}>
        {form.before}
        <b>{fact.value || '…'}</b>
        {/[.!?]$/.test(fact.value) ? form.after.replace(/^\./, '') : form.after}
      </p>
      <div className={styles.tools}>
        {correction && !isOwn(fact.id) && (
          <Tool
            label="Undo My Change"
            onClick={keepingFocus(() => update((current) => withoutCorrection(current, fact.id)))}
          >
            <ArrowCounterClockwiseIcon />
          </Tool>
        )}
        {fact.quote && (
          <Tool label="What You Wrote" expanded={showsQuote} onClick={() => setShowsQuote(!showsQuote)}>
            <QuotesIcon />
          </Tool>
        )}
        {typed && !isDeclined && !isQuestion && (
          <Tool label="Leave Out" onClick={keepingFocus(() => say(false))}>
            <XIcon />
          </Tool>
        )}
      </div>
      <div className={styles.below}>
        {showsQuote && fact.quote && <blockquote className={styles.quote}>You wrote: “{fact.quote}”</blockquote>}
        <div className={styles.verdict}>
          <p id={`${id}verdict`} aria-live="polite">
            {isDeclined
              ? 'Left out of your copy.'
              : isRefused
                ? `We can’t use this wording. ${fact.doubt}`
                : fact.doubt}
          </p>
          {((isQuestion && !isRefused) || (isDeclined && typed)) && (
            <Button size="compact-sm" variant="light" onClick={keepingFocus(() => say(true))}>
              {isDeclined ? 'Use It' : 'Yes, Use It'}
            </Button>
          )}
          {isQuestion && (
            <Button size="compact-sm" variant="subtle" color="gray" onClick={keepingFocus(() => say(false))}>
              Leave Out
            </Button>
          )}
        </div>
        {wasEntered && form.choices.length === 0 && (
          <AnswerSuggestions answers={answers} text={typed} onChange={(value) => say(!isDeclined, value)} />
        )}
      </div>
    </div>
  );
}
