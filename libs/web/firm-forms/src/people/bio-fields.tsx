import { BIO_FIELDS, type BioFields } from '@brandwright/contracts';
import { NativeSelect, SimpleGrid, Text, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Folded } from '../fields/folded';

interface BioFieldsProps {
  fields: BioFields;
  onChange: (fields: BioFields) => void;
}

/** Facts for the bio that need no reading. They are folded, since notes alone will do. */
export function BioFieldsForm({ fields, onChange }: BioFieldsProps): ReactElement {
  const filled = Object.values(fields).filter(Boolean).length;
  return (
    <Folded title={`Details for the bio (${filled > 0 ? `${filled} filled in` : 'optional'})`}>
      <Text c="dimmed" size="sm" my="sm">
        What you put here is used as you type it, along with the notes.
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {BIO_FIELDS.map((field) => {
          const { key, label, example } = field;
          const value = fields[key] ?? '';
          const write = (event: { currentTarget: { value: string } }): void =>
            onChange({ ...fields, [key]: event.currentTarget.value });
          return 'choices' in field ? (
            <NativeSelect
              key={key}
              {...{ label, value }}
              data={[{ value: '', label: 'Not set' }, ...field.choices]}
              onChange={write}
            />
          ) : (
            <TextInput key={key} {...{ label, value }} placeholder={example} onChange={write} />
          );
        })}
      </SimpleGrid>
    </Folded>
  );
}
