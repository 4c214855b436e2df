import type { SuggestedPerson } from '@brandwright/contracts';
import { isSamePerson } from '@brandwright/questionnaire';
import { sentencesOf, whole, type Excerpt, type Line } from '../outline';
import { mentions } from './firm-name';
import { isTitle, names, personIn, toTitle } from './person-lines';
import type { Profile } from './profile';

const SUBJECTS =
  /supplement provides (?:\w+ )?information about (.{5,300}?),? (?:\([^)]*\) )?(?:that|which|and) supplements/i;
const DATES = /\(?(?:(?:\d\d?\/|[A-Z][a-z]{2,8}\.? )?\d{4}) ?(?:[–—-]|to) ?(?:present|current)\)?:?/i;
const DEGREE =
  /\b(?:[BM]\.?(?:B\.?)?[AS]\b|Bachelor|Master|Ph\.?D|J\.?D\b).*\b(?:University|College|Institute|School)|\b(?:University|College)\b.*\b(?:[BM]\.?(?:B\.?)?[AS]\b|Bachelor|Master)/;
const BIRTH = / \((?:born|b\.)[^)]*\)|, born (?:in )?\d{4},/i;
const NOT_FOR_A_BIO = /\bborn\b|birth|disciplin|designation|certification|must|require|CRD/i;

/** Of "2016 – Present, Managing Member, Firm LLC", on one line or two. Another present job is not their title here. */
function findTitle(lines: Line[], firm: string): Excerpt | undefined {
  return lines.flatMap((line, at) => {
    if (!DATES.test(line.text)) return [];
    const near = [lines[at + 1], lines[at - 1]].flatMap((other) => (other && !/\d{4}/.test(other.text) ? other : []));
    // The job is listed under the firm's legal name, which may not be the one that it trades under.
    const job =
      mentions(line.text, firm) || line.text.replace(DATES, '').length > 45 ? [line] : [line, ...near.slice(0, 1)];
    if (!job.some(({ text }) => mentions(text, firm))) return [];
    return [line, ...near].flatMap((one) => {
      const parts = one.text.replace(DATES, ', ').split(/ ?[,;|:] ?| [–—-] | at /);
      const text = parts
        .map((part) => part.trim().replace(/\.$/, ''))
        .filter(isTitle)
        .join(', ');
      return text ? { text, line: one } : [];
    });
  })[0];
}

function toProfile(named: SuggestedPerson, opening: Excerpt, lines: Line[], firm: string): Profile {
  const headed = lines.flatMap(({ text }) => personIn(text) ?? []).filter((one) => isSamePerson(one, named));
  const background = lines.filter(({ part }) => part === 'background');
  const job =
    findTitle(background, firm) ?? findTitle(background, /supplements (?:the )?(.+)/.exec(opening.text)?.[1] ?? '');
  const told = sentencesOf(background).filter(
    ({ text }) =>
      !NOT_FOR_A_BIO.test(text.replace(BIRTH, '')) &&
      text.endsWith('.') &&
      (names(text.slice(0, 40), named) || /^S?[hH]e /.test(text)) &&
      text.length > 40,
  );
  const degrees = background.filter(
    ({ text }) =>
      text.length < 130 &&
      DEGREE.test(text) &&
      !NOT_FOR_A_BIO.test(text) &&
      !/attended|candidate|expected|present/i.test(text),
  );
  const bio = told.length > 0 ? told : degrees.map(whole);
  const person = {
    ...named,
    title: toTitle(job?.text ?? '') || (headed.find(({ title }) => title)?.title ?? ''),
    designations: [named, ...headed].find(({ designations }) => designations)?.designations ?? '',
    bio: bio
      .map(({ text }) => text.replace(BIRTH, ''))
      .join(told.length > 0 ? ' ' : '\n')
      .replace(/^S?[hH]e /, () => `${named.name} `),
  };
  return { person, from: [opening, ...(job ? [whole(job.line)] : []), ...bio], lines: [] };
}

/** The people of a Form ADV Part 2B. A supervisor whom it only mentions is not one of them. */
export function readSupplements(all: Line[], firm: string): Profile[] {
  const lines = all.filter(({ part }) => part);
  const subjects = sentencesOf(lines).flatMap((opening) =>
    (SUBJECTS.exec(opening.text)?.[1] ?? '')
      .split(/,? and |[,;] (?=\p{Lu}\p{Ll}+ \p{Lu})/u)
      .flatMap((words) => personIn(words) ?? [])
      .map((person) => ({ person, opening, lines: [] as Line[] })),
  );
  let current: (typeof subjects)[number] | undefined;
  for (const line of lines) {
    const named = personIn(line.text.replace(/,? \(?(?:born|year of birth|CRD).*/i, ''));
    const opened = subjects.filter(({ opening }) => opening.line === line);
    current =
      subjects.find(({ person }) => named && isSamePerson(person, named)) ??
      (opened.length === 1 ? opened[0] : opened.length > 1 ? undefined : current);
    current?.lines.push(line);
  }
  return subjects.map(({ person, opening, lines: theirs }) => toProfile(person, opening, theirs, firm));
}
