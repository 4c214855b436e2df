import { expect, test } from '@jest/globals';
import { findPrintProblems, toBrief, withAbout } from '..';

const pat = { name: 'Pat Lee', title: 'Planner', email: 'pat@pine.example', phone: '207-555-0142', address: 'Maine' };
const withPat = (changes) => ({ people: [{ ...pat, ...changes }] });
const problemsOf = (answers) => findPrintProblems(toBrief(answers), answers);
const lines = (count) => Array(count).fill('48 Commercial Street').join('\n');

test.each([
  { name: 'Wei Wang (王伟)', title: 'µCap Analyst 🎉, 理财顾问' },
  { name: '김민준', address: lines(7), title: 'Senior Vice President and Managing Director, Private Wealth' },
])('%j can be printed', (changes) => {
  expect(problemsOf(withPat(changes))).toEqual([]);
});

test.each([
  [withPat({ title: 'Planner, יועץ' }), 'about', /^Pat Lee: Our fonts cannot print Hebrew script \(“יועץ”\)/],
  [withPat({ address: lines(12) }), 'about', /^Pat Lee: These details are 2 lines too long for a business card/],
  [withPat({ name: '\u200d' }), 'about', /empty name/],
  [withPat({ name: '📷' }), 'about', /at least one letter/],
  [withAbout({}, 'address', lines(20)), 'about', /firm’s address, phone and website are 6 lines too long/],
  [{ disclosure: 'Risk. ความเสี่ยง' }, 'disclosure', /Thai script/],
  [{ existing_assets: { slogan: 'ᠮᠣᠩ' } }, 'existing_assets', /this script \(“ᠮᠣᠩ”\)/],
])('%j is refused at its slide', (answers, slide, message) => {
  expect(problemsOf(answers)).toEqual([{ slide, message: expect.stringMatching(message) }]);
});
