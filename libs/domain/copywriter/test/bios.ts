import { Guard } from '../src/guard/guard';
import { readPerson, writeBios } from '../src/people';

export const guard = new Guard({ operatingModel: 'ria', avoidedTerms: ['wealth'] });
export const FIRM = { name: 'Alder Street', style: 'modern', variation: 0 };
export const OPENING = 'Sam Ortiz is a planner at Alder Street';

/** A person’s notes as they are read and written up. */
export function read(bio, details = {}, fields = {}) {
  const person = { id: 'sam', name: 'Sam Ortiz', title: 'Planner', designations: '', bio, ...details };
  const reading = readPerson(person, { fields, guard, names: [FIRM.name, person.name] });
  const values = (state) =>
    reading.facts.filter((fact) => fact.state === state && fact.kind !== 'pronouns').map(({ value }) => value);
  const { short, long } = writeBios(person, reading.facts, FIRM, guard);
  return { ...reading, person, sure: values('read'), asked: values('asked'), short, long };
}
