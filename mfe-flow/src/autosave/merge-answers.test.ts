import { NOBODY, withPerson } from '@brandwright/firm-forms';
import { describe, expect, it } from '@jest/globals';
import { readPeople, withAbout } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import fc from 'fast-check';
import { fromParts, toParts, withPart } from './answer-parts';
import { createDeviceDrafts } from './device-drafts';
import { mergeAnswers } from './merge-answers';

const base = SAMPLE_ANSWERS.harborAndPine;
const [margaret, daniel] = base.people as object[];
const withPeople = (...people: object[]) => ({ ...base, people });

describe('mergeAnswers', () => {
  it('joins different details of the firm', () => {
    const [mine, theirs] = [withAbout(base, 'phone', '1'), withAbout(base, 'website', 'new.example')];
    expect(mergeAnswers([base], mine, theirs)).toEqual({
      answers: withAbout(mine, 'website', 'new.example'),
      conflicts: [],
    });
  });

  it('joins a person added here with one removed and one added there', () => {
    const [ann, ben] = [{ email: 'ann@firm.example' }, { email: 'ben@firm.example' }];
    expect(mergeAnswers([base], withPeople(margaret, daniel, ann), withPeople(daniel, ben))).toEqual({
      answers: withPeople(daniel, ben, ann),
      conflicts: [],
    });
  });

  it('knows a person whose address was changed here and whose title was changed there', () => {
    const [person] = readPeople(base);
    const mine = withPerson(base, person, { ...person, email: 'new@firm.example' });
    const { answers, conflicts } = mergeAnswers([base], mine, withPerson(base, person, { ...person, title: 'Chair' }));
    expect([readPeople(answers).length, conflicts.length]).toEqual([2, 1]);
  });

  it('keeps the ids of people who share an address, as others come and go', () => {
    const [ann, ben] = ['Ann', 'Ben'].map((name) => ({ ...NOBODY, name, email: 'office@firm.example' }));
    const both = withPeople(ann, ben);
    const [first, second] = readPeople(both);
    const left = withPerson(both, first, null);
    expect(readPeople(left)).toEqual([second]);
    expect(readPeople(withPerson(left, null, { ...ann, name: 'Cy' }))[1].id).not.toBe(first.id);
  });

  it('joins corrections fact by fact, and never mixes two of one fact', () => {
    const town = { value: 'Dayton', use: true };
    const mine = { facts: { 'about/town': town, 'process/step/a': { value: 'a call', use: true } } };
    const theirs = { facts: { 'about/town': { ...town, use: false }, 'about/fees': town } };
    expect(mergeAnswers([{}], mine, theirs)).toEqual({
      answers: { facts: { ...theirs.facts, ...mine.facts } },
      conflicts: [{ part: '["facts","about/town"]', theirs: theirs.facts['about/town'] }],
    });
  });

  it('joins comments on different parts of a board', () => {
    const commented = (modern: object) => ({ feedback: { modern } });
    expect(mergeAnswers([{}], commented({ logo: 'Bigger' }), commented({ colors: 'Warmer' })).answers).toEqual(
      commented({ logo: 'Bigger', colors: 'Warmer' }),
    );
  });

  it('asks about one person changed on both sides, and can take either', () => {
    const [mine, theirs] = ['Founder', 'Partner'].map((title) => withPeople({ ...margaret, title }, daniel));
    const { answers, conflicts } = mergeAnswers([base], mine, theirs);
    expect([answers, conflicts.length]).toEqual([mine, 1]);
    expect(withPart(answers, conflicts[0].part, conflicts[0].theirs)).toEqual(theirs);
  });

  it('gives the other side exactly when only one has changed, whatever is stored', () => {
    const value = fc.jsonValue({ maxDepth: 3 });
    const answers = fc
      .dictionary(fc.constantFrom('about', 'people', 'socials', 'feedback', 'process', '__proto__'), value)
      .map((generated) => JSON.parse(JSON.stringify(generated)));
    const property = fc.property(answers, answers, (before, after) => {
      expect(fromParts(toParts(after))).toEqual(after);
      expect(mergeAnswers([before], before, after)).toEqual({ answers: after, conflicts: [] });
      expect(mergeAnswers([before], after, before)).toEqual({ answers: after, conflicts: [] });
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

it('keeps the draft of one tab when another has nothing unsent, until a later visit takes it over', () => {
  const open = (user = 'pat') => createDeviceDrafts('brand', user);
  const draft = { answers: { process: 'Offline words' }, slide: 'process', known: [{}], conflicts: [] };
  const [offline, online, later] = [open(), open(), open()];
  offline.write(draft);
  online.write(null);
  expect([open('olive').adopt(), later.adopt()]).toEqual([[], [draft]]);
  later.write(null);
  expect(open().adopt()).toEqual([]);
});
