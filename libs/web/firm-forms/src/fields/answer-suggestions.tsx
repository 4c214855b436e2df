import { readAbout, readPeople, type Answers } from '@brandwright/questionnaire';
import { Suggestions, type SuggestionsProps } from '@brandwright/suggestions';
import type { ReactElement } from 'react';
import { ScriptNote } from './script-note';

/** Suggestions for a text among the answers, which leave alone the names of the firm, its people and its town. */
export function AnswerSuggestions({
  answers,
  names = [],
  ...field
}: SuggestionsProps & { answers: Answers }): ReactElement {
  const places = readAbout(answers, 'address').match(/\p{Lu}\p{Ll}+/gu) ?? [];
  const people = readPeople(answers).map(({ name }) => name);
  return (
    <>
      <ScriptNote text={field.text} />
      <Suggestions {...field} names={[readAbout(answers, 'firm_name'), ...names, ...people, ...places]} />
    </>
  );
}
