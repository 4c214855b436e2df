import type { Passage } from '@brandwright/contracts';
import { composePassages } from '@brandwright/copywriter';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { expect, test } from '@jest/globals';
import { bannedTest, redraftBanned } from './redraft-banned';

const brief = toBrief(SAMPLE_ANSWERS.harborAndPine);
const compose = (avoidedTerms: string[]) => composePassages({ ...brief, avoidedTerms }, { style: 'traditional' });
const original = compose([]);
const redraft = (terms: string[], passages = original, draft = () => compose(terms)) =>
  redraftBanned(passages, bannedTest(terms, [brief.about.firm_name]), draft);
const edited = (texts: Record<string, string>): Passage[] =>
  original.map((passage) => (texts[passage.id] ? { ...passage, text: texts[passage.id], author: 'user' } : passage));

test("only the passage with the term changes, and it is marked as the composer's", () => {
  const passages = edited({ mission: 'Our own words.', vision: 'We grow Nest-Eggs.' });
  expect(redraft(['nest egg'], passages, () => original)).toEqual(edited({ mission: 'Our own words.' }));
});

test("a value's title and text are replaced together", () => {
  const passages = edited({ 'values.education.title': 'Nest eggs', 'values.education.text': 'We sit on them.' });
  expect(redraft(['nest egg'], passages, () => original)).toEqual(original);
});

test('an item on another subject brings its own id', () => {
  const value = (key: string): Passage[] => [{ id: `values.${key}.title`, text: key, author: 'composer', facts: [] }];
  const draft = () => [...value('wisdom'), ...value('service')];
  expect(redraft(['trust'], [...value('trust'), ...value('wisdom')], draft)).toEqual([
    ...value('service'),
    ...value('wisdom'),
  ]);
});

test("neither the firm's name nor a passage that is set aside is an offence", () => {
  const aside: Passage = { id: 'values.wisdom.text', text: 'Pine needles.', author: 'user', facts: [], setAside: true };
  const passages = [{ ...aside, id: 'mission', text: `${brief.about.firm_name} listens.`, setAside: false }, aside];
  expect(redraft(['Pine'], passages)).toBe(passages);
});

test('where the composer has nothing better, only the sentence with the term goes', () => {
  const passages = edited({ mission: 'We listen. We grow nest eggs. We explain.' });
  expect(redraft(['nest egg'], passages, () => passages)).toEqual(edited({ mission: 'We listen. We explain.' }));
});

test.each(['plan', 'retirement', 'trust', 'you'])(
  'banning “%s” leaves none of it, and a second pass nothing to do',
  (term) => {
    const result = redraft([term]);
    expect(result).not.toBe(original);
    const isBanned = bannedTest([term], [brief.about.firm_name]);
    expect(result.filter(({ text }) => isBanned(text))).toEqual([]);
    expect(new Set(result.map(({ id }) => id)).size).toBe(result.length);
    expect(redraft([term], result)).toBe(result);
  },
);
