import { ATTRIBUTES, cleanText, LIMITS, type Brief } from '@brandwright/contracts';
import {
  asArray,
  asRecord,
  asString,
  SLIDES,
  storedKey,
  toBrief,
  withSelection,
  type Answers,
  type Entry,
  type Slide,
} from '@brandwright/questionnaire';
import { invalid, tooLarge } from '../http/api-error';

const ABOUT_FIELDS = ['firm_name', 'website', 'address', 'phone'];
const MOST_PEOPLE = 50;
const LOOSE_CHARACTERS = 100_000;

interface Sent {
  answers: Answers;
  /** Words that came with no question that we know. */
  loose: string[];
}

const comparable = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A choice may be named by its key or by its label. */
function toChoices(slide: Slide & { kind: 'choice' }, answer: string): Entry[] {
  const find = (name: string): string | undefined =>
    slide.options.find(({ key, text }) => [key, text].some((known) => comparable(known) === comparable(name)))?.key;
  const names = find(answer) ? [answer] : answer.split(/[,\n]/);
  return names.flatMap((name) => (name.trim() ? { key: find(name) ?? 'other', value: name.trim() } : []));
}

/** The answers with one that is in words, as the summary gives it, in the form in which it is stored. */
function withStored(answers: Answers, slide: Slide): Answers {
  const answer = answers[slide.key];
  const words = Array.isArray(answer) && answer.every((item) => typeof item === 'string') ? answer.join('\n') : answer;
  if (typeof words !== 'string') return answers;
  switch (slide.kind) {
    case 'choice':
      return withSelection(answers, slide, toChoices(slide, words));
    case 'inputs': {
      const values = words.split(words.includes('\n') ? '\n' : /[;,] /);
      return { ...answers, [slide.key]: values.map((value, index) => ({ key: String(index + 1), value })) };
    }
    case 'existing_assets': {
      const after = (label: string): string => new RegExp(`^${label}: (.*)`, 'm').exec(words)?.[1] ?? '';
      return { ...answers, [slide.key]: { slogan: after('Slogan'), designElements: after('Design elements') } };
    }
    case 'text':
      return { ...answers, [slide.key]: words };
    default:
      return answers;
  }
}

function fromList(items: unknown[]): Sent {
  const { answers, loose }: Sent = { answers: {}, loose: [] };
  for (const item of items) {
    const fields = asRecord(item);
    const slide = SLIDES.find(({ key, title }) => key === (fields.slide ?? fields.key) || title === fields.question);
    const answer = typeof item === 'string' ? item : (fields.answer ?? fields.value);
    if (answer === undefined) continue;
    if (!slide) loose.push(asString(answer));
    else if (slide.kind === 'firm_name') answers.about = { firm_name: answer };
    else if (slide.kind !== 'about') answers[slide.kind === 'text' ? storedKey(slide) : slide.key] = answer;
    else
      answers.people = /^Team: (.*)/m
        .exec(asString(answer))?.[1]
        ?.split(', ')
        .map((name) => ({ name }));
  }
  return { answers, loose };
}

/** Stored answers, a summary, or a list of `{slide, question, answer}` or of texts. */
function fromAnyForm(sent: unknown): Sent {
  if (Array.isArray(sent)) return fromList(sent);
  const { answers, messagingAnswers, ...rest } = asRecord(sent);
  const listed = fromList([...asArray(answers), ...asArray(messagingAnswers)]);
  return { answers: { ...listed.answers, ...rest }, loose: listed.loose };
}

/** The object or list that a text holds as JSON, and anything else as it is. */
function parseIfJson(sent: unknown): unknown {
  try {
    const parsed: unknown = typeof sent === 'string' ? JSON.parse(sent) : sent;
    return parsed instanceof Object ? parsed : sent;
  } catch {
    return sent;
  }
}

function toStored(given: Answers, sentAbout?: unknown): Answers {
  const about: Answers = { firm_name: given.firm_name, ...asRecord(given.about), ...asRecord(sentAbout) };
  const details = ABOUT_FIELDS.map((field) => [
    field,
    { value: asString(about[field]) || asString(asRecord(about[field]).value) },
  ]);
  return {
    ...SLIDES.reduce(withStored, given),
    about: { ...about, ...Object.fromEntries(details) },
    people: asArray(about.people ?? given.people),
  };
}

/** Stored answers to write copy from. Loose words are of no use for that, so alone they are refused. */
export function readAnswers(body: { answers: unknown; questions?: unknown; about?: unknown }): Answers {
  const sent = parseIfJson(body.answers);
  if (typeof sent === 'string') throw invalid('answers', 'must be an object or a list of answers');
  const answers = toStored({ ...fromAnyForm(body.questions).answers, ...fromAnyForm(sent).answers }, body.about);
  if (asArray(answers.people).length > MOST_PEOPLE) throw tooLarge('people', `${MOST_PEOPLE} people`);
  const characters = Object.values(answers).reduce<number>((sum, value) => sum + asString(value).length, 0);
  if (characters > LIMITS.answersCharacters) throw tooLarge('answers', `${LIMITS.answersCharacters} characters`);
  return answers;
}

/** A brief to choose pictures by, for which any words will do, and a summary's scores count. */
export function briefForPictures(sent: unknown): Brief {
  const parsed = parseIfJson(sent);
  const { answers, loose } = fromAnyForm(typeof parsed === 'string' ? [parsed] : parsed);
  const brief = toBrief(toStored(answers));
  if (loose.length > 0) brief.texts.loose = cleanText(loose.join('\n').slice(0, LOOSE_CHARACTERS));
  for (const attribute of ATTRIBUTES) {
    const score = asRecord(answers.attributes)[attribute];
    if (typeof score === 'number') brief.attributes[attribute] = score;
  }
  return brief;
}
