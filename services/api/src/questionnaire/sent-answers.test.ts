import { summarizeAnswers, toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { expect, test } from '@jest/globals';
import { briefForPictures, readAnswers } from './sent-answers';

test.each(Object.entries(SAMPLE_ANSWERS))('%s gives one brief in every form', (_name, stored) => {
  const brief = toBrief(stored);
  expect(toBrief(readAnswers({ answers: JSON.stringify(stored) }))).toEqual(brief);

  // A summary names the people and the profiles, and says no more of them.
  const expected = { ...brief, people: brief.people.map(({ name }) => expect.objectContaining({ name })), socials: [] };
  const summary = summarizeAnswers(stored);
  expect(toBrief(readAnswers({ answers: summary.answers, about: summary.about }))).toEqual(expected);
  expect(briefForPictures(summary)).toEqual(expected);
});

test('loose words choose pictures, and make no copy', () => {
  for (const sent of ['The sea', ['The sea'], [{ slide: 'unknown', answer: 'The sea' }]]) {
    expect(Object.values(briefForPictures(sent).texts)).toContain('The sea');
  }
  expect(toBrief(readAnswers({ answers: ['The sea'] }))).toEqual(toBrief({}));
  expect(() => readAnswers({ answers: 'The sea' })).toThrow('must be an object');
});
