import {
  cleanLine,
  officeLabel,
  officesOf,
  printedPhones,
  type About,
  type Brief,
  type Office,
} from '@brandwright/contracts';
import { readPeople, type PersonAnswer } from '../answers/people';
import type { Problem } from '../answers/problems';
import type { Answers } from '../answers/read';
import { toAbout, toPerson } from '../brief/to-details';
import { excessLines, type CardDetails } from './card-fit';
import { scriptProblem } from './scripts';

const NOBODY: CardDetails = { name: '', designations: '', title: '', phone: '', email: '', address: '' };

function tooLong(lines: number): string {
  return `${lines} ${lines === 1 ? 'line' : 'lines'} too long for a business card`;
}

function fitProblem(person: CardDetails, about: About): string | null {
  const excess = excessLines(person, about);
  return excess > 0 ? `These details are ${tooLong(excess)}. Shorten the title, or join lines of the address.` : null;
}

/** Why a person, as they are being typed, would get no business card that can be read, or null. */
export function cardProblem(person: PersonAnswer, answers: Answers): string | null {
  return fitProblem(toPerson(person), toAbout(answers));
}

function firmProblem(about: About): string | null {
  const excess = excessLines({ ...NOBODY, phone: about.phone }, about);
  return (
    scriptProblem([about.firm_name, about.address, about.phone, about.website].join(' ')) ??
    (excess > 0 ? `The firm’s address, phone and website are ${tooLong(excess)}. Please shorten them.` : null)
  );
}

function officeProblem(office: Office, about: About): string | null {
  const problem = scriptProblem(office.name) ?? firmProblem({ ...about, address: office.address, phone: office.phone });
  return problem && `${[...officeLabel(office)].slice(0, 60).join('')}: ${problem}`;
}

function personProblem(person: CardDetails, about: About): string | null {
  const { name, designations, title, email, address } = person;
  const problem =
    scriptProblem([name, designations, title, ...printedPhones(person), email, address].join(' ')) ??
    (/[\p{L}\p{N}]/u.test(name) ? fitProblem(person, about) : 'A name needs at least one letter.');
  return problem && `${[...name].slice(0, 60).join('')}: ${problem}`;
}

/**
 * What could not be printed of the details that a brief or a styleguide holds, with one problem for a slide.
 * `answers` are asked only for a name that looks typed and is empty, since a brief leaves that person out.
 */
export function findPrintProblems(
  {
    about,
    offices,
    people,
    disclosure,
    slogan = '',
  }: Pick<Brief, 'about' | 'offices' | 'people' | 'disclosure'> & { slogan?: string },
  answers: Answers,
): Problem[] {
  const isNameless = readPeople(answers).some(({ name }) => name.trim() && !cleanLine(name));
  const messages = {
    existing_assets: scriptProblem(slogan),
    about: [
      firmProblem(about),
      ...officesOf({ about, offices }).map((office) => officeProblem(office, about)),
      isNameless && 'One of your team has an empty name. Enter it, or remove them.',
      ...people.map((person) => personProblem(person, about)),
    ].find(Boolean),
    disclosure: scriptProblem(disclosure),
  };
  return Object.entries(messages).flatMap(([slide, message]) => (message ? [{ slide, message }] : []));
}
