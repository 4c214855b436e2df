import { ATTRIBUTES, styleOf, type Brief, type Copy, type Style } from '@brandwright/contracts';
import type { Desk } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import { shuffled } from '../composing/template';
import { capitalize, join, wordCount } from '../english/words';
import { CALLS, DEFAULT_CALL, INVITATIONS } from '../phrasing/calls';
import { HEADLINES, SPARE_HEADLINES, SUBHEADLINES, TAGLINES } from '../phrasing/headlines';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import { VALUES } from '../phrasing/values/all';

const OPTIONS = 4;
const LONGEST_TAGLINE = 60;

/** The style of the firm's first board. */
export function leadingStyle({ attributes }: Brief): Style {
  return styleOf(ATTRIBUTES.reduce((best, next) => (attributes[next] > attributes[best] ? next : best)));
}

function newTagline(pen: Pen, turn: number): string | undefined {
  const { services, brief, adjectives } = pen.material;
  const credited = (slide: string, phrasing: string | undefined): string | undefined => {
    const text = pen.line(phrasing, {}, LONGEST_TAGLINE);
    if (text) pen.credit(slide);
    return text;
  };
  const triad =
    adjectives.length < 3
      ? undefined
      : adjectives
          .slice(0, 3)
          .map((word) => `${capitalize(word)}.`)
          .join(' ');
  const sources = [
    () => credited('services', (services[0] ?? GENERAL_SERVICE).taglines),
    () =>
      pen.line(
        TAGLINES.split('\n')
          .filter((line) => line.includes('$'))
          .join('\n'),
        {},
        LONGEST_TAGLINE,
      ),
    () => credited('values', brief.values.map(({ key }) => VALUES[key]?.tagline ?? '').join('\n')),
    () => (pen.style === 'modern' ? pen.quote(triad, 'descriptor_words', 'brand_personality') : undefined),
    () => pen.line(TAGLINES, {}, LONGEST_TAGLINE),
  ];
  // The tagline itself comes from the two most specific sources, and each option starts at the next source along.
  const order =
    turn === 0 ? [...shuffled(sources.slice(0, 2), pen.chance), ...sources] : [...sources.slice(turn), ...sources];
  for (const source of order) {
    const text = source();
    if (text) return text;
  }
  return undefined;
}

/** A slogan leads the first board of a firm that wants little change. Everywhere else it is the first option. */
export function writeTaglines({ pen }: Desk): Pick<Copy, 'tagline' | 'taglineOptions'> {
  const { brief, slogan, keptPhrases } = pen.material;
  const sayings = keptPhrases.filter((phrase) => /^\p{Lu}/u.test(phrase) && wordCount(phrase) >= 3);
  const mottoes = [
    ...(slogan ? [{ text: slogan, slide: 'existing_assets' }] : []),
    ...sayings.slice(0, 1).map((text) => ({ text, slide: 'language_to_keep' })),
  ];
  const nextMotto = (): string | undefined => {
    const motto = mottoes.shift();
    return motto && pen.quote(motto.text, motto.slide);
  };
  const leads = brief.deviation === 'a_little' && pen.style === leadingStyle(brief);
  return {
    tagline: pen.passage('tagline', () => (leads && nextMotto()) || newTagline(pen, 0), 'line'),
    taglineOptions: Array.from({ length: OPTIONS }, (_, index) =>
      pen.passage(`taglineOptions.${index}`, () => nextMotto() ?? newTagline(pen, index === 1 ? 0 : index + 1), 'line'),
    ),
  };
}

function writeHeadline(pen: Pen): string | undefined {
  const { services, groups } = pen.material;
  const ofService = (): string | undefined => {
    const text = services
      .concat(GENERAL_SERVICE)
      .reduce<string | undefined>((found, { headlines }) => found ?? pen.line(headlines), undefined);
    if (text) pen.credit('services');
    return text;
  };
  const naming = HEADLINES.split('\n')
    .filter((line) => groups.length === 0 || line.includes('$who'))
    .join('\n');
  return (
    (pen.style === 'traditional' ? (pen.line(naming, {}, 100) ?? pen.line(HEADLINES)) : ofService()) ??
    pen.line(SPARE_HEADLINES)
  );
}

export function writeOpening({ pen, own }: Desk): Pick<Copy, 'headline' | 'subheadline' | 'callToAction'> {
  const { callToAction } = pen.material.brief;
  return {
    headline: pen.passage('headline', () => writeHeadline(pen), 'line'),
    subheadline: pen.passage('subheadline', () =>
      join(
        pen.sentence(SUBHEADLINES),
        own.statements({ slides: ['difference'], longest: 60, where: ({ text }) => text.startsWith('We ') }),
      ),
    ),
    callToAction: pen.passage(
      'callToAction',
      () => {
        pen.credit('call_to_action');
        return pen.line(CALLS[callToAction?.key ?? '']?.button) ?? pen.line(DEFAULT_CALL);
      },
      'line',
    ),
  };
}

/** The firm's call to action as a sentence, or else a plain invitation. */
export function writeInvitation(pen: Pen, longest?: number): string | undefined {
  const chosen = pen.sentence(CALLS[pen.material.brief.callToAction?.key ?? '']?.sentence, {}, longest);
  if (chosen) pen.credit('call_to_action');
  return chosen ?? pen.sentence(INVITATIONS, {}, longest);
}
