import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { checkText } from '../src';

const verdicts = (text: string) =>
  checkText(text, { operatingModel: 'ria' }).map(({ rule, severity }) => `${rule} ${severity}`);

test.each([
  'It costs you nothing, the companies pay us.',
  'It costs you nothing. The companies pay us.',
  'The carriers compensate us, so there is no charge to you.',
  'You don’t pay me a penny; the insurer does.',
  'Our planning is free because fund companies pay our commission.',
])('advice that is free because others pay is blocked: %j', (text) => {
  expect(verdicts(text)).toEqual(['conflict-free block']);
});

test.each([
  'The first meeting costs you nothing.',
  'Insurers pay us a commission, which is a conflict of interest.',
  'Your company pays our fee, so there is no cost to you.',
  'Fund companies do not pay us. You pay nothing until you sign.',
  'There are no costs beyond our fee, which covers the funds we select.',
  'No insurer pays us, and you will never get a bill you did not expect.',
  'Does it cost me nothing if the companies pay you?',
  'Our advice is not free: the companies pay us, and you bear the cost.',
])('an offer, an admission or a question is not: %j', (text) => {
  expect(verdicts(text)).toEqual([]);
});

test.each([
  ['Your savings will last.', 'We help you see whether your savings will last.'],
  ['Running short is off the table for you.', 'Running short is a real danger for you.'],
  ['A recession can’t hurt your income.', 'A recession can hurt your income.'],
  ['You’ll be debt-free by fifty.', 'You may be debt-free by fifty.'],
  ['Our clients came out ahead last year.', 'Some investors came out ahead last year.'],
  ['Nobody knows pensions like we do.', 'Nobody knows your family like you do.'],
])('subject, stance and outcome decide: %j, but not %j', (claim, harmless) => {
  expect(verdicts(claim)).toHaveLength(1);
  expect(verdicts(harmless)).toEqual([]);
});

test('an inferred claim only warns, under the rule that it would break', () => {
  expect(verdicts('Your paycheck keeps coming, whatever Wall Street does.')).toEqual(['guarantee warn']);
});

test.each([
  'Make sense of your 403(b), your loans and the day you can cut back your hours.',
  'I was a nurse for fourteen years.',
  'Will my savings last, whatever the market does?',
])('warm copy that promises nothing passes: %j', (text) => {
  expect(verdicts(text)).toEqual([]);
});

test.each([
  'Lee Park is managing partner of Laurel & Crown Advisors.',
  'Describe the people we help as “members.”',
  '“What if one of us needs a nursing home?”',
  'Our founder, Lee Park, tells it this way: “My aunt thanked me, and I knew what I wanted to do.”',
])('a name, a term, a question or the firm’s own story is no award or testimonial: %j', (text) => {
  expect(verdicts(text)).toEqual([]);
});

test('an implied award is a fact to prove for a broker-dealer, which has no rule on ratings', () => {
  const text = 'The judges handed us the trophy again this year.';
  expect(verdicts(text)).toEqual(['rating warn']);
  expect(checkText(text, { operatingModel: 'broker_dealer' })).toMatchObject([{ rule: 'factual-claim' }]);
});

// Fails when the features or word classes have changed much since `npm run train:claims`.
test('the weights fit the committed sentences, never block, and stay small', () => {
  const folder = new URL('../training/', import.meta.url);
  const lines = readdirSync(folder)
    .flatMap((file) => readFileSync(new URL(file, folder), 'utf8').split('\n'))
    .filter((line, index) => line.includes('\t') && index % 3 === 0)
    .map((line) => line.split('\t'))
    .map(([label, text = '']) => ({ label, findings: checkText(text, { operatingModel: 'ria' }) }));
  const shareFound = (isHarmless: boolean) => {
    const some = lines.filter(({ label }) => (label === 'harmless') === isHarmless);
    return some.filter(({ findings }) => findings.length > 0).length / some.length;
  };
  expect(shareFound(false)).toBeGreaterThan(0.97);
  expect(shareFound(true)).toBeLessThan(0.04);

  const inferred = lines.flatMap(({ findings }) => findings).filter(({ message }) => message.includes('may imply'));
  expect(new Set(inferred.map(({ severity }) => severity))).toEqual(new Set(['warn', 'evidence']));
  expect(gzipSync(readFileSync(new URL('../src/implied/weights.json', import.meta.url))).length).toBeLessThan(60_000);
});
