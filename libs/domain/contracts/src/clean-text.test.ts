import { expect, test } from '@jest/globals';
import { cleanText } from './clean-text';
import { nameSchema } from './fields';

test.each([
  ['\uf0b7\tOne \uf0b7 two\r\n\uf0a7 Three\n\t\uf0fc Four', '• One • two\n• Three\n• Four'],
  ['Pat \u200d Lee\n\u3164\nMaine', 'Pat Lee\n\nMaine'],
  ['👩\u200d💼 ❤\ufe0f', '👩\u200d💼 ❤\ufe0f'],
])('cleans %j', (typed, cleaned) => {
  expect(cleanText(typed)).toBe(cleaned);
});

test.each(['\u200d', ' \u200c \u200d', '\u3164', '\u2800', '\u0000\ufe0f'])('the name %j is empty', (name) => {
  expect(nameSchema.safeParse(name).error?.issues).toMatchObject([{ message: 'is required' }]);
});
