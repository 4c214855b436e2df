import type { FactForm } from '@brandwright/contracts';
import { CORRECTION_LIMITS } from '@brandwright/questionnaire';
import { NativeSelect, Textarea } from '@brandwright/ui';
import type { ReactElement } from 'react';
import styles from './facts.module.css';

/** For a browser that cannot size a field to its text. */
const CHARACTERS_A_LINE = 60;

interface FactFieldProps {
  id: string;
  form: FactForm;
  value: string;
  autoFocus: boolean;
  /** The ids of what describes the field. */
  describedBy: string;
  onChange: (value: string) => void;
  onFocus: () => void;
}

export function FactField({ form, describedBy, onChange, ...field }: FactFieldProps): ReactElement {
  const { value } = field;
  const shared = { ...field, className: styles.field, attributes: { input: { 'aria-describedby': describedBy } } };
  if (form.choices.length > 0) {
    const choices = [...new Set([value, ...form.choices])].filter(Boolean);
    const data = form.choices.includes(value) ? form.choices : choices;
    return (
      <NativeSelect
        {...shared}
        data={value ? data : [{ value: '', label: 'Not set' }, ...data]}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    );
  }
  const limit = CORRECTION_LIMITS.value;
  return (
    <Textarea
      {...shared}
      rows={1 + Math.floor(value.length / CHARACTERS_A_LINE)}
      placeholder={`e.g. ${form.example}`}
      error={
        value.length > limit && `This is not used until it has at most ${limit.toLocaleString('en-US')} characters.`
      }
      onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && event.preventDefault()}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
