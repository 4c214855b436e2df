import {
  addressTaken,
  newcomer,
  PersonForm,
  sameAddress,
  withPerson,
  type AfterSave,
  type AnswerProps,
} from '@brandwright/firm-forms';
import { readPeople, type PersonAnswer } from '@brandwright/questionnaire';
import { CardModal, leave, useUnsavedWork, WorkScope } from '@brandwright/ui';
import { useId, useState, type ReactElement } from 'react';

interface PersonModalProps extends AnswerProps {
  /** Null for someone new. */
  before: PersonAnswer | null;
  onSaved: (next: AfterSave) => void;
  onClose: () => void;
}

function OnePerson({ brandId, answers, update, before, onSaved, onClose }: PersonModalProps): ReactElement {
  const [start] = useState(before ?? newcomer(answers));
  const [typed, setTyped] = useState<Partial<PersonAnswer>>({});
  const person = { ...start, ...typed };
  const isNewAddress = person.email.trim() !== '' && !sameAddress(start.email, person.email);
  useUnsavedWork(Object.keys(typed).length > 0, {});

  function save(next: AfterSave): void {
    // Only what was typed, so that a colleague's change to another field stands.
    update((current) => {
      const present = readPeople(current).find(({ id }) => id === before?.id) ?? start;
      return withPerson(current, before, { ...present, ...typed });
    });
    onSaved(next);
  }

  return (
    <PersonForm
      {...{ brandId, answers, person }}
      printedOnly
      mayAddAnother
      isLocked={false}
      isSaving={false}
      emailNote={null}
      emailError={isNewAddress ? addressTaken(answers, person.email) : null}
      onChange={(changes) => setTyped((earlier) => ({ ...earlier, ...changes }))}
      onSave={save}
      onCancel={onClose}
    />
  );
}

export function PersonModal({ onClose, ...props }: PersonModalProps): ReactElement {
  const scope = useId();
  return (
    <CardModal title={props.before ? `Edit ${props.before.name}` : 'Add a Person'} size={680} onClose={onClose}>
      <WorkScope id={scope}>
        <OnePerson {...props} onClose={() => leave(onClose, { scope })} />
      </WorkScope>
    </CardModal>
  );
}
