import { parseName, type Person } from '@brandwright/contracts';
import { shortNameIn, type Pronouns } from '../calling';
import { FEMALE_KIN, KIN, MALE_KIN, NOT_ONESELF } from '../words/life';
import { pattern } from '../words/lists';
import { verbOf } from '../words/verbs';
import { INTRODUCES } from './boundaries';
import type { Clause } from './clauses';

/** Who the notes are by and about. */
export interface Speaker {
  /** Matches the person's name in any of its forms, at the start of a text. */
  name: RegExp;
  /** The same, with its capitals and at the start of any word. */
  nameAnywhere: RegExp;
  /** The notes are by someone else, so that "I" is not the person. */
  isByOther: boolean;
  isFirstPerson: boolean;
  pronouns?: Pronouns;
}

const OTHER_PERSON = pattern`${NOT_ONESELF}\b(?:${KIN}\b(?! (?:of|to) )|(?:married|engaged) to\b|(?:fiancée?|girlfriend|boyfriend|baby|kid|child|dog|cat|oldest|youngest)\b(?! (?:at|in|of|since))|
  (?<=^|\b(?:my|his|her|our) (?:\w+ )?)(?:partner|boss|friend|mentor)\b(?! (?:at|in|of|since)))`;

/** The words by which notes may call a person. */
export function ownNames(person: Person): string[] {
  const { given, nickname, family } = parseName(person.name);
  return [...given.split(' '), nickname, family, shortNameIn(person) ?? ''].filter(
    (word) => word.length > 1 && !word.endsWith('.'),
  );
}

function namePattern(person: Person): RegExp {
  const part = `(?:${
    ownNames(person)
      .map((word) => word.replace(/['’]/g, '’').replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
      .join('|') || '\\0'
  })`;
  // It is built for each person, and Unicode classes would make that a hundred times slower.
  return new RegExp(
    String.raw`^(?:(?:Mr|Mrs|Ms|Miss|Dr|Col|Colonel|Capt|Captain|Commander|Chief|Rev|Reverend|Pastor|Rabbi|Professor|Judge|Coach)\.? )?${part}(?: (?:\w\. )?${part})*(?:,? [JS]r\.)?(?=[ ,.’]|$)`,
    'i',
  );
}

function statedPronouns(person: Person, texts: string[], name: RegExp): Pronouns | undefined {
  const stated = /\b(she|he|they) ?[/ ] ?(?:her|him|them)\b/i.exec(
    [person.name, person.title, person.bio].join(' '),
  )?.[1];
  if (stated) return stated.toLowerCase() as Pronouns;
  const { honorific } = parseName(person.name);
  const title = /^(?:Mr|Mrs|Ms|Miss)\b/i.exec(
    [honorific, ...texts.filter((text) => name.test(text))].find((text) => /^M(?:rs?|s|iss)\b/i.test(text)) ?? '',
  )?.[0];
  if (title) return /^mr$/i.test(title) ? 'he' : 'she';
  const isCalled = (kin: string): boolean =>
    texts.some((text, index) => {
      const rest = text.replace(name, '').replace(/^(?:I’m|I am|that’s|this is|’s| is) ?/i, '');
      const isIntroduced =
        (index === 0 || rest !== text) && !/^I/.test(text) && pattern`^(?:my|our|\w+’s) ${kin}(?:-in-law)?$`.test(rest);
      return (
        isIntroduced ||
        pattern`^(?:(?:an?|the) )?(?:(?:proud |single )?${kin}(?: and \w+)? (?:of|to) |(?:girl|boy|dog) ${kin}\b|\w+’s ${kin}$)|^the ${kin}$`.test(
          rest,
        )
      );
    });
  return isCalled(FEMALE_KIN) ? 'she' : isCalled(MALE_KIN) ? 'he' : undefined;
}

/** The pronoun that the notes use before they bring in anyone else to whom it could point. */
function usedPronouns(texts: string[]): Pronouns | undefined {
  const rivals = new Set<string>();
  for (const text of texts.filter((each) => !INTRODUCES.test(each))) {
    const [word = ''] = /\b(?:she|her|herself|he|his|him|himself)\b/i.exec(text) ?? [];
    const before = word ? text.slice(0, text.search(/\b(?:she|her|herself|he|his|him|himself)\b/i)) : text;
    const note = (words: string): void => {
      if (!OTHER_PERSON.test(words)) return;
      if (!pattern`\b${MALE_KIN}\b`.test(words)) rivals.add('she');
      if (!pattern`\b${FEMALE_KIN}\b`.test(words)) rivals.add('he');
    };
    note(before);
    const pronoun = /^(?:she|her)/i.test(word) ? 'she' : 'he';
    if (word && !rivals.has(pronoun)) return pronoun;
    note(text);
  }
  return undefined;
}

/** Pronouns come from the form or from the notes' own words, and never from a name. */
export function readSpeaker(person: Person, clauses: Clause[], chosen?: Pronouns): Speaker {
  const name = namePattern(person);
  const texts = clauses.map(({ text }) => text);
  const content = clauses
    .filter(({ barred, link }) => !barred && link !== 'so' && link !== 'bracket')
    .map(({ text }) => text);
  const opening =
    content.find(
      (text) =>
        (name.test(text) && /^(?:’s|,| (?:is|was|has|\w+s|\w+ed)\b)/.test(text.replace(name, ''))) ||
        (name.test(text) && verbOf(text.replace(name, '').trim().split(' ')[0] ?? '')) ||
        /^(?:I|he|she|that’s my|this is my)\b/i.test(text),
    ) ?? '';
  // A name in one clause does not outweigh an "I" in several, where no "he" or "she" follows it.
  const isMostlyI =
    content.filter((text) => /^I\b/.test(text)).length > 1 &&
    !content.some((text) => /^s?he\b/i.test(text)) &&
    content.filter((text) => name.test(text)).length < 2 &&
    /\bI\b/.test(clauses[0]?.sentence.text ?? '') &&
    /^\S+ (?:is for|here)\b/.test(opening);
  const isFirstPerson =
    (isMostlyI || /^I\b/.test(opening)) &&
    !/^I (?:(?:hired|met|brought|found|poached|stole) (?!out|on|in|my|the|an? )|think|say|don’t|\w+ (?:him|her(?! (?!in|at|on|from|to|when|as|out|away|down|home)[a-z])))\b/.test(
      opening,
    );
  const isRelativeNext =
    /^s?he\b/i.test(opening) &&
    content.slice(0, content.indexOf(opening)).some((text) => OTHER_PERSON.test(text)) &&
    content.some((text) => /^I\b/.test(text));
  const pronouns =
    chosen ??
    statedPronouns(person, texts, name) ??
    (isFirstPerson || isRelativeNext ? undefined : usedPronouns(texts));
  return {
    name,
    nameAnywhere: new RegExp(`(?<=^| )${name.source.slice(1)}`),
    isFirstPerson: isFirstPerson || isRelativeNext,
    isByOther: opening !== '' && !isFirstPerson && !isRelativeNext,
    pronouns,
  };
}
