import { expect, test } from '@jest/globals';
import { emailSchema } from './fields';

test.each([
  '\u200epl@a.example\u200f',
  '\u202aPL@a.example\u202c\u061c',
  '\u00a0pl@a.\u200bexample\n',
  'Pat Lee <pl@a.example>',
  'Pat Lee<pl@a.example>; ',
  '"Lee, Pat (pl@b.example)" < PL@a.example >',
  "Pat O'Lee, CFP® \u200e<pl@a.example>\u200e",
  '<pl@a.example>',
  'mailto:pl@a.example',
  'Pat Lee [mailto:pl@a.example]',
  'pl@a.example <mailto:pl@a.example>',
])('%j is the bare address', (typed) => {
  expect(emailSchema.parse(typed)).toBe('pl@a.example');
});

test.each([
  'Pat Lee <pl@a.example>, Al Roy <ar@a.example>',
  'ar@a.example, Pat Lee <pl@a.example>',
  'ar@a.example <pl@a.example>',
  'pl@a.example; ar@a.example',
  'Pat Lee <pl@a.example',
  'Pat Lee <>',
  'Pat Lee',
])('%j is refused, and no address is picked from it', (typed) => {
  expect(emailSchema.safeParse(typed).error?.issues).toMatchObject([{ message: 'must be an email address' }]);
});
