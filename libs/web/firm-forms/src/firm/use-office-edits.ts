import { useCan } from '@brandwright/auth';
import type { Office } from '@brandwright/contracts';
import { followOffices, readOffices, withAbout, withOffices, type Answers } from '@brandwright/questionnaire';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { AnswerProps } from '../answer-props';

type Field = 'name' | 'address' | 'phone';

interface OfficeEdits {
  write: (office: Office, field: Field, value: string) => void;
  /** Once typing is over, the people who shared an office's old address or phone get the new one. */
  settle: () => void;
  /** Adds, removes or reorders offices. */
  rearrange: (change: (offices: Office[]) => Office[]) => void;
}

function withField(answers: Answers, id: string, field: Field, value: string): Answers {
  const offices = readOffices(answers);
  // A firm with one office stores no list.
  if (offices[0].id === id && field !== 'name') return withAbout(answers, field, value);
  return withOffices(
    answers,
    offices.map((office) => (office.id === id ? { ...office, [field]: value } : office)),
  );
}

export function useOfficeEdits({ answers, update }: Pick<AnswerProps, 'answers' | 'update'>): OfficeEdits {
  const mayEditPeople = useCan()('editPeople');
  const follow = (before: Answers, after: Answers): Answers => (mayEditPeople ? followOffices(before, after) : after);
  /** What each field that is being typed in held at first. */
  const began = useRef<{ id: string; field: Field; value: string }[]>([]);

  function settle(): void {
    // An emptied field is about to be typed in again.
    const finished = began.current.filter(({ id, field }) =>
      readOffices(answers)
        .find((office) => office.id === id)
        ?.[field].trim(),
    );
    began.current = began.current.filter((edit) => !finished.includes(edit));
    for (const { id, field, value } of finished)
      update((current) => follow(withField(current, id, field, value), current));
  }

  // Enter leaves a slide without leaving its field.
  const onLeave = useEffectEvent(settle);
  useEffect(() => () => onLeave(), []);

  return {
    settle,
    write({ id, ...office }, field, value) {
      const isKnown = began.current.some((edit) => edit.id === id && edit.field === field);
      if (!isKnown && field !== 'name') began.current.push({ id, field, value: office[field] });
      update((current) => withField(current, id, field, value));
    },
    rearrange: (change) =>
      update((current) => {
        const offices = change(readOffices(current));
        // A name only tells one office from another.
        const kept = offices.length === 1 ? offices.map((office) => ({ ...office, name: '' })) : offices;
        return follow(current, withOffices(current, kept));
      }),
  };
}
