import { expect, test } from '@jest/globals';
import { checkText } from '../src';

const QUOTE = '“They changed our lives.” — Carol M.';
const check = (text: string) => checkText(text, { operatingModel: 'ria' });

function missing(text: string): string[] {
  const message = check(text).find(({ rule }) => rule === 'testimonial')?.message ?? '';
  return ['client', 'paid', 'conflict'].filter((word) => message.includes(word));
}

test.each([
  ['', ['client', 'paid', 'conflict']],
  ['Carol is a current client.', ['paid', 'conflict']],
  ['Carol was not paid.', ['client', 'conflict']],
  ['Carol has no material conflict of interest.', ['client', 'paid']],
  ['From a current client, who was not compensated.', ['conflict']],
  ['Carol is a client, and as the founder’s aunt has a conflict of interest.', ['paid']],
])('beside %j, the message names %j', (disclosure, expected) => {
  expect(missing(`${QUOTE}\n\n${disclosure}`)).toEqual(expected);
});

test.each([
  'Our clients are engineers with equity compensation. Our conflicts of interest are described in Form CRS.',
  'We are paid by our clients. We disclose every conflict.',
])('what the firm says of itself discloses nothing about the speaker: %j', (copy) => {
  expect(missing(`${QUOTE}\n\n${copy}`)).toEqual(['client', 'paid', 'conflict']);
});

test.each([
  `${QUOTE}\n\nCarol is a current client. She was not paid. There are no material conflicts of interest.`,
  `${QUOTE}\n\nCurrent client; no cash or non-cash compensation was provided; no conflicts of interest.`,
  'Endorsed by Sam Reed. He is not a client, and we pay him $500 a year, which is a conflict of interest.',
  'Coach Reed swears by our planning. He is not a client and is paid, so he has an incentive to recommend us.',
])('with all three disclosures nothing is found: %j', (text) => {
  expect(check(text)).toEqual([]);
});

test('endorsements and reported praise need the same three', () => {
  expect(missing('Endorsed by Sam Reed, who is not a client.')).toEqual(['paid', 'conflict']);
  expect(missing('Coach Reed swears by our planning.')).toEqual(['client', 'paid', 'conflict']);
});

test('a disclosure does not excuse the firm’s own claim to have no conflicts', () => {
  const text = `${QUOTE}\n\nCarol is a client and was not paid. We have no conflicts of interest.`;
  expect(check(text).map(({ rule }) => rule)).toEqual(['testimonial', 'conflict-free']);
});

test('each suggested disclosure is enough', () => {
  for (const praise of [QUOTE, 'Endorsed by Sam Reed.']) {
    const disclosure = /“(.+)”/.exec(check(praise)[0]?.suggestion ?? '')?.[1];
    expect(check(`${praise}\n\n${disclosure}`)).toEqual([]);
  }
});
