import { LIMITS, type Suggestion } from '@brandwright/contracts';
import { Button } from '@brandwright/ui';
import { useRef, useState, type ReactElement } from 'react';
import { accept, excerpt, type CheckedText } from './checked-text';
import { ignore, useUnignored } from './ignored';
import styles from './suggestions.module.css';
import { useCheckedText } from './use-checked-text';

const MOST_SHOWN = 5;
const QUIET = { size: 'compact-xs', variant: 'subtle', color: 'gray' } as const;

export interface SuggestionsProps {
  text: string;
  /** Called only when the user accepts a suggestion, or takes that back. */
  onChange: (text: string) => void;
  /** The firm's name, its people's and its town's, which are right however they are spelled. */
  names?: readonly string[];
}

interface RowProps {
  text: string;
  suggestion: Suggestion;
  onAccept: (replacement: string) => void;
  onIgnore: () => void;
}

function Row({ text, suggestion, onAccept, onIgnore }: RowProps): ReactElement {
  const { before, typed, after } = excerpt(text, suggestion);
  return (
    <li>
      <p>
        {before}
        <mark>{typed}</mark>
        {after}
        <small>{suggestion.message}</small>
      </p>
      <div className={styles.line}>
        {suggestion.replacements.map((replacement) => (
          <Button
            key={replacement}
            size="compact-sm"
            variant="default"
            aria-label={`Change “${typed.trim()}” to “${replacement.trim()}”`}
            onClick={() => onAccept(replacement)}
          >
            {replacement}
          </Button>
        ))}
        <Button {...QUIET} aria-label={`Ignore “${typed.trim()}”`} onClick={onIgnore}>
          Ignore
        </Button>
      </div>
    </li>
  );
}

/** Spelling and grammar suggestions for the field above it: one line until it is opened, and nothing if there are none. */
export function Suggestions({ text, onChange, names = [] }: SuggestionsProps): ReactElement {
  const { checked, adopt, hasFailed } = useCheckedText(text, names);
  const offered = useUnignored(text, checked.suggestions);
  const certain = offered.filter((suggestion) => suggestion.certain);
  const [isOpen, setIsOpen] = useState(false);
  // A change made from here is not in the field's own history of undo.
  const [last, setLast] = useState<{ from: CheckedText; to: string }>();
  const frame = useRef<HTMLDivElement>(null);
  // The button that was pressed is about to go.
  const holdFocus = (): void => frame.current?.focus({ preventScroll: true });

  function show(next: CheckedText): void {
    holdFocus();
    adopt(next);
    onChange(next.text);
  }

  function take(chosen: [Suggestion, string][]): void {
    const next = accept(checked, new Map(chosen));
    setLast({ from: checked, to: next.text });
    show(next);
  }

  return (
    // A form that goes on at Enter must not do so while the focus rests here.
    <div
      ref={frame}
      tabIndex={-1}
      className={styles.frame}
      onKeyDown={(event) => event.key === 'Enter' && event.target === frame.current && event.preventDefault()}
    >
      <div className={styles.line}>
        {offered.length > 0 && (
          <Button {...QUIET} className={styles.count} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            {offered.length} spelling or grammar {offered.length === 1 ? 'suggestion' : 'suggestions'}
          </Button>
        )}
        {isOpen && certain.length > 1 && (
          <Button
            size="compact-xs"
            variant="light"
            onClick={() => take(certain.map((suggestion) => [suggestion, suggestion.replacements[0] ?? '']))}
          >
            Accept the {certain.length} Certain Ones
          </Button>
        )}
        {last?.to === text && (
          <Button {...QUIET} onClick={() => show(last.from)}>
            Undo
          </Button>
        )}
        {hasFailed && <small>Spelling could not be checked just now.</small>}
        {text.length > LIMITS.proofreadCharacters && (
          <small>
            Spelling is checked in the first {LIMITS.proofreadCharacters.toLocaleString('en-US')} characters.
          </small>
        )}
      </div>
      {isOpen && offered.length > 0 && (
        <ul className={styles.list} aria-label="Spelling and grammar suggestions">
          {offered.slice(0, MOST_SHOWN).map((suggestion) => (
            <Row
              key={suggestion.start}
              text={text}
              suggestion={suggestion}
              onAccept={(replacement) => take([[suggestion, replacement]])}
              onIgnore={() => {
                holdFocus();
                ignore(text, suggestion);
              }}
            />
          ))}
          {offered.length > MOST_SHOWN && (
            <li>
              <small>{offered.length - MOST_SHOWN} more will follow these.</small>
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
