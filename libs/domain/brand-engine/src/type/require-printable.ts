import { officesOf, printedPhones, type Brief } from '@brandwright/contracts';
import { scriptProblem } from '@brandwright/questionnaire';
import { DesignError } from '../design-error';
import { polished } from './polished';
import { casesOf, fallbackFor, lettersOf, toPrintable } from './coverage';

const MOST_CHARACTERS_NAMED = 12;
const MOST_QUOTED = 80;

const hasFallback = (character: string): boolean => fallbackFor(character) !== undefined;

function refuse(text: string, missing: string[]): void {
  if (missing.length === 0) return;
  const characters = [...new Set(missing)].slice(0, MOST_CHARACTERS_NAMED).join(' ');
  const quote = [...text].slice(0, MOST_QUOTED).join('');
  throw new DesignError(
    `Our fonts cannot draw these characters in “${quote}”: ${characters}. ` +
      (scriptProblem(text)?.replace(/^Our fonts/, 'They') ?? 'Please write it without them.'),
  );
}

/** Refuses a name with a character that a logo could not be lettered with. */
export function requireDrawable(name: string): void {
  const text = polished(name);
  refuse(
    text,
    lettersOf(text).filter((letter) => !casesOf(letter).every(hasFallback)),
  );
}

/** Refuses a detail that cards and letterhead could not print, while the firm can still change it. */
export function requirePrintable(brief: Brief): void {
  const { about, people, slogan, disclosure } = brief;
  const places = officesOf(brief).flatMap(({ name, address, phone }) => [name, address, phone]);
  const personal = people.flatMap((person) => {
    const { name, designations, title, email, address } = person;
    return [name, designations, title, ...printedPhones(person), email, address];
  });
  for (const text of [about.firm_name, ...places, about.website, slogan, disclosure, ...personal]) {
    const missing: string[] = [];
    toPrintable(text, hasFallback, (character) => {
      missing.push(character);
      return '';
    });
    refuse(text, missing);
  }
}
