import type { PrefillSuggestion } from '@brandwright/contracts';
import { describe, expect, test } from '@jest/globals';
import { readAbout, withAbout } from '../answers/about';
import { readPeople } from '../answers/people';
import type { Answers } from '../answers/read';
import { SAMPLE_ANSWERS } from '../samples';
import { acceptOffers, toOffers } from './offers';
import { nextNeeded, workLeft } from './short-way';

const suggest = (slide: string, field: string, value: PrefillSuggestion['value']) => ({
  slide,
  field,
  value,
  quote: 'q',
  page: '',
});
const person = (name: string, details = {}) =>
  suggest('about', 'people', { name, title: 'Partner', designations: '', email: '', phone: '', bio: '', ...details });
const unasked = (answers: Answers, ...suggestions: PrefillSuggestion[]) =>
  acceptOffers(
    answers,
    toOffers(answers, suggestions).filter(({ question }) => !question),
  );

describe('taking suggestions', () => {
  const typed = withAbout({}, 'phone', '(207) 555-0142');
  const phone = suggest('about', 'phone', '207-555-0199');

  test('a typed answer is replaced only by a yes, and only the one that was shown', () => {
    const offers = toOffers(typed, [phone, phone]);
    expect(offers).toMatchObject([{ replaces: '(207) 555-0142', question: expect.stringContaining('(207) 555-0142') }]);
    expect(readAbout(acceptOffers(typed, offers), 'phone')).toBe('207-555-0199');
    const retyped = withAbout(typed, 'phone', '555-0100');
    expect(acceptOffers(retyped, offers)).toBe(retyped);
    expect(acceptOffers(retyped, toOffers({}, [phone]))).toBe(retyped);
  });

  test('what is there already is not offered, and of two that differ the second is asked', () => {
    expect(toOffers(typed, [suggest('about', 'phone', '207.555.0142')])).toEqual([]);
    const offers = toOffers({}, [phone, phone, suggest('about', 'phone', '207-555-0100')]);
    expect(offers.map(({ question }) => question)).toEqual([null, expect.stringContaining('207-555-0199')]);
  });

  test('prose and choices join what is there, within the slide’s rules', () => {
    const answers = {
      inspiration: 'My own words.',
      services: [{ key: 'other', value: 'Pensions' }],
      colors: { colorTone: ['red'] },
    };
    const suggestions = [
      suggest('inspiration', '', 'We opened in 2014.'),
      suggest('services', '', 'tax'),
      suggest('colors', '', 'green'),
    ];
    const taken = acceptOffers(answers, toOffers(answers, suggestions));
    expect(taken).toEqual({
      inspiration: 'My own words.\n\nWe opened in 2014.',
      services: [...answers.services, { key: 'tax', value: 'Tax planning' }],
      colors: answers.colors,
    });
    expect(toOffers(taken, suggestions)).toEqual([]);
  });

  test('a known person only gains what they lack, a son is somebody else, and a possible nickname is asked', () => {
    const answers = { people: [{ id: 'r', name: 'Robert Lee', title: 'Founder', bio: '' }] };
    const taken = unasked(
      answers,
      person('Robert J. Lee', { bio: 'Sails.' }),
      person('Robert Lee Jr.'),
      person('Bob Lee'),
      person('Ann Roy'),
    );
    expect(readPeople(taken)).toMatchObject([
      { id: 'r', name: 'Robert Lee', title: 'Founder', bio: 'Sails.' },
      { name: 'Ann Roy' },
    ]);
  });
});

test('the short way stops only where something is missing', () => {
  const answers = { ...SAMPLE_ANSWERS.harborAndPine, team_topics: 'Pensions.', office_space: [], people: [] };
  expect(['intro', 'team_topics', 'office_space', 'about'].map((key) => nextNeeded(answers, key))).toEqual([
    'team_topics',
    'office_space',
    'about',
    'finalize',
  ]);
  expect(workLeft(answers)).toMatchObject({ slides: { length: 3 }, characters: 91, minutes: 2 });
  expect(workLeft({}).characters).toBe(2950);
});
