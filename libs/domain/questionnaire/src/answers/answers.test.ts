import { describe, expect, it } from '@jest/globals';
import {
  findProblems,
  findSlide,
  restoreAnswers,
  scoreAttributes,
  summarizeAnswers,
  visibleSlides,
  withAbout,
} from '../index';
import { SAMPLE_ANSWERS } from '../samples';

const { harborAndPine, nguyenOkafor } = SAMPLE_ANSWERS;
const list = (...keys: string[]) => keys.map((key) => ({ key, value: key }));
const logo = { url: '/v1/uploads/1/file', file: 'logo.png' };
const problemsWith = (changes: object) => findProblems({ ...harborAndPine, ...changes });

describe('findProblems', () => {
  it('finds none in the samples', () => {
    expect([findProblems(harborAndPine), findProblems(nguyenOkafor)]).toEqual([[], []]);
  });

  it('lets the optional slides stay empty', () => {
    const required = findProblems({}).map((problem) => problem.slide);
    const optional = visibleSlides({})
      .filter((slide) => slide.optional)
      .map((slide) => slide.key);
    expect(optional).toEqual([
      'existing_assets',
      'socials',
      'descriptor_words',
      'process',
      'logo',
      'additional_brand_admiration',
      'language_to_avoid',
      'call_to_action',
      'technology_importance',
    ]);
    expect(required.filter((key) => optional.includes(key))).toEqual([]);
    expect(required).toHaveLength(27);
  });

  it.each([
    [{ client_takeaway: 'a'.repeat(49) }, 'Write at least 50 characters (1 to go).'],
    [{ client_takeaway: '🌲'.repeat(25) }, 'Write at least 50 characters (25 to go).'],
    [{ client_takeaway: ' '.repeat(80) }, 'Write at least 50 characters (50 to go).'],
    [
      { standout: list('a'.repeat(33), 'b'.repeat(33), 'c'.repeat(33)) },
      'Write at least 100 characters across the three (1 to go).',
    ],
    [{ values: list('trust', 'trust', 'wisdom', 'unheard_of') }, 'Choose 3 to 5.'],
    [{ values: list('trust', 'empathy', 'service', 'wisdom', 'results', 'integrity') }, 'Choose 3 to 5.'],
    [{ financial_services_admiration: list('vanguard') }, 'Choose 2.'],
    [{ services: [{ key: 'other', value: ' ' }] }, 'Choose at least one.'],
    [{ colors: { colorTone: ['green', 'red'] } }, 'Green and red cannot be combined.'],
    [{ disclosure: '' }, 'Write an answer to continue.'],
  ])('refuses %j', (changes, message) => {
    expect(problemsWith(changes)).toEqual([{ slide: Object.keys(changes)[0], message }]);
  });

  it('accepts an answer of exactly the minimum', () => {
    expect(problemsWith({ client_takeaway: 'a'.repeat(50) })).toEqual([]);
  });

  it('still wants a name when a logo hides the slide that asks for it', () => {
    expect(problemsWith({ logo, about: {} })).toEqual([{ slide: 'about', message: 'Enter your firm’s name.' }]);
  });
});

describe('visibility', () => {
  const hidden = (answers: Record<string, unknown>) =>
    visibleSlides({})
      .filter((slide) => !visibleSlides(answers).includes(slide))
      .map((slide) => slide.key);

  it('follows the logo rule and the dependent rule', () => {
    expect(hidden({ logo })).toEqual(['firm_name', 'logo']);
    expect(hidden(nguyenOkafor)).toEqual(['message_deviation', 'language_to_keep']);
  });

  it('finds a slide by key and offset', () => {
    expect(findSlide({ logo }, 'brand_aesthetics_intro', 1).key).toBe('logo_layout');
    expect(findSlide({ logo }, 'firm_name').key).toBe('logo_layout');
    expect(findSlide({}, 'intro', -1).key).toBe('intro');
    expect(findSlide({}, 'finalize', 1).key).toBe('finalize');
    expect(findSlide({}, 'retired_slide').key).toBe('intro');
  });
});

describe('scoreAttributes', () => {
  it('starts at 1 and adds 25 for each chosen option', () => {
    const answers = {
      office_space: list('elegant'),
      colors: { colorTone: ['gold', 'navy'] },
      logoLayout: { name: 'emblem' },
    };
    expect(scoreAttributes(answers)).toEqual({
      traditional: 51,
      elegant: 51,
      formal: 26,
      modern: 1,
      playful: 1,
      innovative: 1,
    });
  });

  it('leads each sample to its own character', () => {
    const leader = (answers: Record<string, unknown>) =>
      Object.entries(scoreAttributes(answers)).sort((a, b) => b[1] - a[1])[0][0];
    expect([leader(harborAndPine), leader(nguyenOkafor)]).toEqual(['traditional', 'innovative']);
  });
});

describe('restoreAnswers', () => {
  it('leaves good answers as they are', () => {
    expect(restoreAnswers(harborAndPine)).toEqual(harborAndPine);
  });

  it('drops unknown choices, keeps "other" only where it is offered, and keeps unknown keys', () => {
    expect(
      restoreAnswers({ services: list('tax', 'gone', 'other'), values: list('other', 'trust'), later: 1 }),
    ).toEqual({ services: list('tax', 'other'), values: list('trust'), later: 1 });
  });
});

describe('withAbout', () => {
  const NAME = 'Harbor & Pine Welth';
  const typing = (text: string) => [...text].map((_, at) => NAME + text.slice(0, at + 1));
  const corrected = (core: string) => ({
    about: { firm_name: { value: NAME }, name_parts: { core, descriptor: 'Welth' } },
  });

  it.each([
    [['Harbor & Pine Wealth'], 'Harbor & Pine', 'Wealth'],
    [['Harbour & Pine Welth'], 'Harbour & Pine', 'Welth'],
    [['Harbor & Pines Welth'], 'Harbor & Pines', 'Welth'],
    [typing(', LLC'), 'Harbor & Pine', 'Welth'],
    [typing(' Group'), 'Harbor & Pine', 'Welth Group'],
    [['Harbor & Pine ', 'Harbor & Pine A', 'Harbor & Pine Advice'], 'Harbor & Pine', 'Advice'],
    [['Harbor & Pine'], 'Harbor & Pine', ''],
  ])('carries the split through the edits %j', (names, core, descriptor) => {
    const edited = names.reduce((now, name) => withAbout(now, 'firm_name', name), corrected('Harbor & Pine'));
    expect(edited.about).toMatchObject({ name_parts: { core, descriptor } });
  });

  it('keeps a main name in words of the firm’s own', () => {
    expect(withAbout(corrected('H&P'), 'firm_name', `${NAME}, LLC`).about).toMatchObject({
      name_parts: { core: 'H&P' },
    });
  });

  it.each(['', 'H', 'Alder Street Advisors'])('forgets the split when the name is replaced by %j', (name) => {
    for (const core of ['Harbor & Pine', 'H&P']) {
      expect(withAbout(corrected(core), 'firm_name', name).about).not.toHaveProperty('name_parts');
    }
  });
});

describe('summarizeAnswers', () => {
  it('puts the visible answers into words', () => {
    const summary = summarizeAnswers(nguyenOkafor);
    const answers = Object.fromEntries(summary.answers.map(({ slide, answer }) => [slide, answer]));
    expect(answers).toMatchObject({
      message_address: 'You, builders',
      colors: 'Teal, Orange',
      socials: 'X: @example_noc',
      existing_assets: 'Slogan: Own your upside',
      process: '',
    });
    expect(answers).not.toHaveProperty('language_to_keep');
    const forMessaging = summary.messagingAnswers.map(({ slide }) => slide);
    expect(forMessaging).toContain('inspiration');
    expect(forMessaging).not.toContain('colors');
  });
});
