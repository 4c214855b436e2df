import { LIMITS, officeLabel, type Phone } from '@brandwright/contracts';
import { officeOf, readOffices, relocated, scriptProblem, type Answers } from '@brandwright/questionnaire';
import { Button, CloseButton, Group, NativeSelect, Stack, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { FormPerson } from './roster';

interface ReachProps {
  person: FormPerson;
  onChange: (changes: Partial<FormPerson>) => void;
}

const LABEL = { w: 104, maxLength: 40 };

/** One field, until the person has a second phone. Then each gets a label. */
export function PhoneFields({ person, onChange }: ReachProps): ReactElement {
  const { phone, phone_label: label, phones } = person;
  const write = (place: number, changes: Partial<Phone>): void =>
    onChange({ phones: phones.map((other, index) => (index === place ? { ...other, ...changes } : other)) });
  return (
    <Stack gap={6}>
      <Group gap="xs" wrap="nowrap" align="start">
        <TextInput
          label="Phone"
          type="tel"
          flex={1}
          required
          value={phone}
          error={scriptProblem(phone)}
          onChange={(event) => onChange({ phone: event.currentTarget.value })}
        />
        {(phones.length > 0 || label !== '') && (
          <TextInput
            {...LABEL}
            label="Label"
            placeholder="Office"
            value={label}
            onChange={(event) => onChange({ phone_label: event.currentTarget.value })}
          />
        )}
      </Group>
      {phones.map((other, index) => (
        <Group key={index} gap="xs" wrap="nowrap" align="start">
          <TextInput
            aria-label={`Phone ${index + 2}`}
            type="tel"
            flex={1}
            value={other.number}
            error={scriptProblem(other.number)}
            rightSection={
              <CloseButton
                aria-label={`Remove phone ${index + 2}`}
                onClick={() => onChange({ phones: phones.toSpliced(index, 1) })}
              />
            }
            onChange={(event) => write(index, { number: event.currentTarget.value })}
          />
          <TextInput
            {...LABEL}
            aria-label={`Label of phone ${index + 2}`}
            placeholder="Mobile"
            value={other.label}
            onChange={(event) => write(index, { label: event.currentTarget.value })}
          />
        </Group>
      ))}
      {phones.length + 1 < LIMITS.personPhones && (
        <Button
          variant="subtle"
          size="compact-sm"
          mr="auto"
          onClick={() => onChange({ phones: [...phones, { label: '', number: '' }] })}
        >
          Add Another Phone
        </Button>
      )}
    </Stack>
  );
}

/** Asked only of a firm with several offices. The address and phone come along, unless they are the person's own. */
export function OfficeField({ answers, person, onChange }: ReachProps & { answers: Answers }): ReactElement | null {
  const offices = readOffices(answers);
  if (offices.length === 1) return null;
  const present = officeOf(offices, person.office_id);
  function choose(id: string): void {
    const { address, phone } = officeOf(offices, id);
    onChange({ office_id: id, ...relocated(person, present, { address, phone: phone || present.phone }) });
  }
  return (
    <NativeSelect
      label="Office"
      value={present.id}
      data={offices.map((office) => ({ value: office.id, label: officeLabel(office) }))}
      onChange={(event) => choose(event.currentTarget.value)}
    />
  );
}
