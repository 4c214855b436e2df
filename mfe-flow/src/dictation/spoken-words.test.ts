import { expect, test } from '@jest/globals';
import { NOTHING_SPOKEN, withSpokenWords } from './spoken-words';

test.each([
  ['|', 'We plan', 'We plan'],
  ['Typed.|', 'we', 'Typed. we'],
  ['Typed.\n|', 'we', 'Typed.\nwe'],
  ['|Last.', 'First.', 'First. Last.'],
  ['We help|, and more', 'teachers', 'We help teachers, and more'],
  ['Typed.|', '', 'Typed.'],
])('at the caret in %j, %j gives %j', (marked, phrase, result) => {
  expect(withSpokenWords(NOTHING_SPOKEN, marked.replace('|', ''), marked.indexOf('|'), phrase).text).toBe(result);
});

test.each([
  ['nothing', 'Typed. we help teechers', 'Typed. We help teachers plan.'],
  ['typing before', 'I have typed. we help teechers', 'I have typed. We help teachers plan.'],
  ['typing after', 'Typed. we help teechers and more', 'Typed. We help teachers plan. and more'],
  ['typing on both sides', 'So. Typed. we help teechers too', 'So. Typed. We help teachers plan. too'],
  ['a corrected word', 'Typed. we serve teechers', 'Typed. we serve teechers plan.'],
  ['a corrected last word', 'Typed. we help preachers', 'Typed. we help preachers plan.'],
  ['a longer last word', 'Typed. we help teechersx', 'Typed. we help teechersx plan.'],
  ['deleting them', 'Typed.', 'Typed. plan.'],
])('provisional words are never doubled by %s', (_edit, edited, result) => {
  const first = withSpokenWords(NOTHING_SPOKEN, 'Typed.', 6, 'we help teechers');
  const second = withSpokenWords(first, edited, 0, 'We help teachers pl');
  expect(withSpokenWords(second, second.text, 0, 'We help teachers plan.').text).toBe(result);
});

test('the same words elsewhere in the answer are left alone', () => {
  const first = withSpokenWords(NOTHING_SPOKEN, 'Then we rest', 0, 'we');
  expect(withSpokenWords(first, first.text, 3, 'We plan.').text).toBe('We plan. Then we rest');
});

test('a phrase that arrives after its field has gone follows the one before', () => {
  const first = { ...withSpokenWords(NOTHING_SPOKEN, 'One. Four.', 4, 'Two.'), heard: '' };
  expect(withSpokenWords(first, first.text, undefined, 'Three.').text).toBe('One. Two. Three. Four.');
});
