import { expect, test } from '@jest/globals';
import { withRequiredDisclosure } from './required-disclosure';

test.each([
  ['is added', 'Own.', 'New.', 'Own.\n\nNew.'],
  ['stands alone', '', 'New.', 'New.'],
  ['may be empty', 'Own.', '', 'Own.'],
  ['is not repeated when the firm typed it', 'Own. Member\nSIPC.', 'Member SIPC.', 'Own. Member\nSIPC.'],
])('the required disclosure %s', (_how, own, required, expected) => {
  expect(withRequiredDisclosure(own, required)).toBe(expected);
});
