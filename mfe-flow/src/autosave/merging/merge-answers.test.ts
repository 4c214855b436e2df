import { NOBODY, withPerson } from '@brandwright/firm-forms';
import { describe, expect, it } from '@jest/globals';
import { readPeople, withAbout } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import fc from 'fast-check';
import { fromParts, toParts, withPart } from './answer-parts';
import { createDeviceDrafts } from '../device-drafts';
import { cleanDraft } from '../draft';
import { mergeAnswers } from './merge-answers';
import { movedOffset } from './merge-text';

const base = SAMPLE_ANSWERS.harborAndPine;
const [margaret, daniel] = base.people as object[];
const withPeople = (...people: object[]) => ({ ...base, people });

describe('mergeAnswers', () => {
  it('joins different details of the firm', () => {
    const [mine, theirs] = [withAbout(base, 'phone', '1'), withAbout(base, 'website', 'new.example')];
    expect(mergeAnswers(base, mine, theirs)).toEqual({
      answers: withAbout(mine, 'website', 'new.example'),
      conflicts: [],
    });
  });

  it('joins a person added here with one removed and one added there', () => {
    const [ann, ben] = [{ email: 'ann@firm.example' }, { email: 'ben@firm.example' }];
    expect(mergeAnswers(base, withPeople(margaret, daniel, ann), withPeople(daniel, ben))).toEqual({
      answers: withPeople(daniel, ben, ann),
      conflicts: [],
    });
  });

  it('knows a person whose address was changed here and whose title was changed there', () => {
    const [person] = readPeople(base);
    const mine = withPerson(base, person, { ...person, email: 'new@firm.example' });
    const { answers, conflicts } = mergeAnswers(base, mine, withPerson(base, person, { ...person, title: 'Chair' }));
    expect([readPeople(answers), conflicts]).toMatchObject([[{ email: 'new@firm.example', title: 'Chair' }, {}], []]);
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
    expect(mergeAnswers({}, mine, theirs)).toEqual({
      answers: { facts: { ...theirs.facts, ...mine.facts } },
      conflicts: [{ part: '["facts","about/town"]', other: theirs.facts['about/town'] }],
    });
  });

  it('joins comments on different parts of a board', () => {
    const commented = (modern: object) => ({ feedback: { modern } });
    expect(mergeAnswers({}, commented({ logo: 'Bigger' }), commented({ colors: 'Warmer' })).answers).toEqual(
      commented({ logo: 'Bigger', colors: 'Warmer' }),
    );
  });

  it('asks about one person changed on both sides, and can take either', () => {
    const [mine, theirs] = ['Founder', 'Partner'].map((title) => withPeople({ ...margaret, title }, daniel));
    const { answers, conflicts } = mergeAnswers(base, mine, theirs);
    expect([answers, conflicts.length]).toEqual([mine, 1]);
    expect(withPart(answers, conflicts[0].part, conflicts[0].other)).toEqual(theirs);
  });

  const lines = (...values: string[]) => ({ standout: values.map((value, at) => ({ key: String(at + 1), value })) });
  const assets = (slogan: string, designElements: string) => ({ existing_assets: { slogan, designElements } });
  const chosen = (slide: string, keys: string) => ({ [slide]: [...keys].map((key) => ({ key, value: key })) });
  const offices = (...ids: string[]) => ({ offices: ids.map((id) => ({ id })) });
  it.each([
    ['lines', {}, lines('A', '', ''), lines('', '', 'C'), lines('A', '', 'C')],
    ['a slogan and design elements', {}, assets('Steady', ''), assets('', 'A pine'), assets('Steady', 'A pine')],
    [
      'choices',
      chosen('services', 'ab'),
      chosen('services', 'abc'),
      chosen('services', 'bd'),
      chosen('services', 'bdc'),
    ],
    ['offices', offices('a'), offices('a', 'b'), offices('a', 'c'), offices('a', 'c', 'b')],
    [
      'words',
      { process: 'We met and plan' },
      { process: 'We meet and plan' },
      { process: 'We met and act' },
      { process: 'We meet and act' },
    ],
  ])('joins %s', (_kind, before, mine, theirs, answers) => {
    expect(mergeAnswers(before, mine, theirs)).toEqual({ answers, conflicts: [] });
  });

  const phone = (value: string) => withAbout({}, 'phone', value);
  it.each([
    ['one line', {}, lines('A', 'B', ''), lines('Z', '', 'C'), lines('Z A', 'B', 'C')],
    ['two phone numbers', phone('1 2 3'), phone('9 2 3'), phone('1 2 9'), phone('9 2 3')],
    ['too many choices', {}, chosen('values', 'abc'), chosen('values', 'def'), chosen('values', 'abc')],
    [
      'two endings',
      { process: 'We meet.' },
      { process: 'We meet. We plan.' },
      { process: 'We meet. We act.' },
      { process: 'We meet. We act.\nWe plan.' },
    ],
  ])('asks about %s, and keeps both where they can stand together', (_kind, before, mine, theirs, both) => {
    expect(mergeAnswers(before, mine, theirs)).toMatchObject({ answers: mine, conflicts: [{}] });
    expect(mergeAnswers(before, mine, theirs, 'both').answers).toEqual(both);
  });

  it('gives the other side exactly when only one has changed, whatever is stored', () => {
    const value = fc.jsonValue({ maxDepth: 3 });
    const answers = fc
      .dictionary(fc.constantFrom('about', 'people', 'socials', 'feedback', 'process', '__proto__'), value)
      .map((generated) => JSON.parse(JSON.stringify(generated)));
    const property = fc.property(answers, answers, (before, after) => {
      expect(fromParts(toParts(after))).toEqual(after);
      expect(mergeAnswers(before, before, after)).toEqual({ answers: after, conflicts: [] });
      expect(mergeAnswers(before, after, before)).toEqual({ answers: after, conflicts: [] });
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

it('keeps the draft of one tab when another has nothing unsent, until a later visit takes it over', () => {
  const open = (user = 'pat') => createDeviceDrafts('brand', user);
  const draft = cleanDraft({ answers: { process: 'Offline words' }, slide: 'process', revision: 1 });
  const [offline, online, later] = [open(), open(), open()];
  offline.write(draft);
  online.write(null);
  expect([open('olive').adopt(), later.adopt()]).toEqual([[], [draft]]);
  later.write(null);
  expect(open().adopt()).toEqual([]);
});

it.each([
  ['We pl| well', 'Today we pl| well'],
  ['We plan|', 'We plan| well'],
  ['One two| three four', 'Zero One two| three four five'],
  ['plan| well', 'We plan| well'],
  ['One two| three', 'One| three'],
])('the caret in %j stays with its words in %j', (before, after) => {
  expect(movedOffset(before.replace('|', ''), after.replace('|', ''), before.indexOf('|'))).toBe(after.indexOf('|'));
});
