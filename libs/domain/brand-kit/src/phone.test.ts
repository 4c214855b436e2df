import { expect, test } from '@jest/globals';
import { phoneParts } from './phone';

test.each([
  ['(207) 555-0142', ['+12075550142']],
  ['207.555.0142 (ext. 12)', ['+12075550142']],
  ['207-555-0142 x12', ['+12075550142']],
  ['O: 207-555-0142 | C: 207-555-0199', ['+12075550142', '+12075550199']],
  ['207 555 0142, 207 555 0143', ['+12075550142', '+12075550143']],
  ['Fax: 207-555-0199 Tel: 207-555-0142', ['+12075550142']],
  ['207-555-0142 Fax 207-555-0199', ['+12075550142']],
  ['207-555-0199 (fax)', []],
  ['+44 20 7946 0958', ['+442079460958']],
  ['555-0108 (ext. 12)', []],
  ['1-800-PLAN-NOW', []],
])('%j dials %j, and is shown as typed', (phone, numbers) => {
  const parts = phoneParts(phone);
  expect(parts.flatMap(({ url }) => url ?? [])).toEqual(numbers.map((number) => `tel:${number}`));
  expect(parts.map(({ text }) => text).join('')).toBe(phone);
});
