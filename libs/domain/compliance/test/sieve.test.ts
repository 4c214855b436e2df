import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { RULES } from '../src/rules';
import { needlesOf } from '../src/text/needles';
import { toPlainText } from '../src/text/plain-text';
import { Sieve } from '../src/text/sieve';

test.each([
  [/Risk ?free/, ['risk']],
  [/gains?|(?:our )?profit\w*/, ['gain', 'profit']],
  [/a (?:winner|fortune)/, ['winner', 'fortune']],
  [/(?<!guaranteed )go+d(?= returns)/, ['go']],
  [/[(|]up(?:wards){0,2}/, ['up']],
  [/safe|\w+/, undefined],
])('every match of %s holds one of %j', (pattern, needles) => {
  expect(needlesOf(pattern)).toEqual(needles);
});

test('the sieve drops most patterns, and none that matches', () => {
  const sieve = new Sieve();
  const patterns = RULES.flatMap(({ claims }) =>
    claims.flatMap(({ phrasings }) => phrasings.map(({ pattern }) => pattern)),
  ).map((pattern) => sieve.add(pattern));
  const lines = readFileSync(new URL('./phrases/seen.txt', import.meta.url), 'utf8').split('\n');
  let kept = 0;
  for (const { text } of lines.map(toPlainText)) {
    const candidates = sieve.candidatesFor(text);
    kept += candidates.size;
    expect(patterns.filter((pattern) => !candidates.has(pattern) && text.search(pattern) >= 0)).toEqual([]);
  }
  expect(kept / lines.length).toBeLessThan(patterns.length / 2);
});
