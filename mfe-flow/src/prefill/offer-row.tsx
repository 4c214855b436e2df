import type { SuggestedPerson } from '@brandwright/contracts';
import { factStyles } from '@brandwright/firm-forms';
import type { Offer } from '@brandwright/questionnaire';
import { Button, Textarea } from '@brandwright/ui';
import { useId, type ReactElement } from 'react';
import styles from './prefill.module.css';

const PERSON_LABELS = { title: 'Title', designations: 'Designations', email: 'Email', phone: 'Phone', bio: 'Bio' };
/** For a browser that cannot size a field to its text. */
const CHARACTERS_A_LINE = 70;

interface OfferRowProps {
  offer: Offer;
  /** The offer's value, or what the firm has made of it. */
  value: Offer['value'];
  /** Unset while its question is open. */
  isUsed: boolean | undefined;
  onChange: (isUsed: boolean, value: Offer['value']) => void;
}

function Field({
  value,
  onChange,
  ...naming
}: {
  value: string;
  onChange: (value: string) => void;
  id?: string;
  label?: string;
}): ReactElement {
  const rows = value.split('\n').length + Math.floor(value.length / CHARACTERS_A_LINE);
  return (
    <Textarea
      {...naming}
      className={factStyles.field}
      rows={rows}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function PersonFields({
  found,
  person,
  onChange,
}: {
  found: SuggestedPerson;
  person: SuggestedPerson;
  onChange: (person: SuggestedPerson) => void;
}): ReactElement {
  const fields = (Object.keys(PERSON_LABELS) as (keyof typeof PERSON_LABELS)[]).filter(
    (field) => found[field] || field === 'title',
  );
  return (
    <div className={styles.person}>
      {fields.map((field) => (
        <div key={field} data-field={field}>
          <Field
            label={PERSON_LABELS[field]}
            value={person[field]}
            onChange={(text) => onChange({ ...person, [field]: text })}
          />
        </div>
      ))}
    </div>
  );
}

/** One suggestion, laid out as a fact is: its field, the words that it came from, and the firm's yes or no. */
export function OfferRow({ offer, value, isUsed, onChange }: OfferRowProps): ReactElement {
  const id = useId();
  const { label, option, question, quote, page, field, replaces } = offer;
  // Changing the words is no answer to whether they may replace something.
  const edit = (edited: Offer['value']): void => onChange(isUsed === true || !question, edited);
  const words = (text: string): string => text.replace(/[\s•]+/g, ' ').trim();
  const isVerbatim = typeof offer.value === 'string' && words(offer.value) === words(quote);

  return (
    <div
      role="group"
      aria-labelledby={`${id}label`}
      className={factStyles.row}
      data-state={isUsed ? 'read' : isUsed === false ? 'declined' : 'asked'}
      data-whole
    >
      <label id={`${id}label`} htmlFor={id} className={factStyles.label}>
        {label}
      </label>
      <div className={factStyles.field}>
        {typeof value !== 'string' ? (
          <PersonFields found={offer.value as SuggestedPerson} person={value} onChange={edit} />
        ) : field === 'logo' ? (
          <img className={styles.logo} src={value} alt="The logo on your website" />
        ) : option ? (
          <p className={factStyles.sentence}>{option}</p>
        ) : (
          <Field id={id} value={value} onChange={edit} />
        )}
      </div>
      <div className={factStyles.tools}>
        <Button
          size="compact-sm"
          variant={isUsed ? 'subtle' : 'light'}
          color={isUsed ? 'gray' : undefined}
          className={styles.choice}
          onClick={() => onChange(!isUsed, value)}
        >
          {isUsed ? 'Leave Out' : replaces ? 'Replace' : 'Use It'}
        </Button>
      </div>
      <div className={factStyles.below}>
        <blockquote className={factStyles.quote}>
          {isVerbatim ? 'Word for word from' : 'From'} {page.replace(/^https?:\/\/|\/$/g, '')}
          {!isVerbatim && `: “${quote}”`}
        </blockquote>
        <div className={factStyles.verdict}>
          <p aria-live="polite">
            {isUsed ? replaces && `This will replace “${replaces}”.` : (question ?? 'Left out.')}
          </p>
        </div>
      </div>
    </div>
  );
}
