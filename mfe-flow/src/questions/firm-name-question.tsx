import { asRecord, asString, readAbout, withAbout } from '@brandwright/questionnaire';
import { SimpleGrid, Text, TextInput } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import styles from './questions.module.css';
import { NamePreview } from '../preview/name-preview';
import type { AnswerProps } from '../slide/question-props';
import { QUESTION_ID } from '../slide/slide-heading';

export function FirmNameQuestion({ brandId, answers, update }: AnswerProps): ReactElement {
  const stored = asRecord(asRecord(answers.about).name_parts);
  const parts = { core: asString(stored.core), descriptor: asString(stored.descriptor) };
  const [startsOpen] = useState(parts.core !== '');
  const writeParts = (changes: Partial<typeof parts>): void =>
    update((current) => ({ ...current, about: { ...asRecord(current.about), name_parts: { ...parts, ...changes } } }));

  return (
    <>
      <TextInput
        autoFocus
        size="xl"
        autoComplete="organization"
        aria-labelledby={QUESTION_ID}
        classNames={{ input: styles.name }}
        placeholder="Your firm’s full name"
        value={readAbout(answers, 'firm_name')}
        onChange={({ currentTarget: { value } }) => update((current) => withAbout(current, 'firm_name', value))}
      />
      <NamePreview brandId={brandId} answers={answers} />
      <details className={styles.split} open={startsOpen}>
        <summary>Choose how the name is split in the logo</summary>
        <Text c="dimmed" size="sm" my="sm">
          A logo sets the main name large, and the descriptor small beneath it. Leave these empty and we’ll split it for
          you.
        </Text>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput
            label="Main name"
            placeholder="Alder Street"
            value={parts.core}
            onChange={(event) => writeParts({ core: event.currentTarget.value })}
          />
          <TextInput
            label="Descriptor"
            placeholder="Wealth Management"
            value={parts.descriptor}
            onChange={(event) => writeParts({ descriptor: event.currentTarget.value })}
          />
        </SimpleGrid>
      </details>
    </>
  );
}
