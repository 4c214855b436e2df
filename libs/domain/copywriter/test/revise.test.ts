import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { expect, it } from '@jest/globals';
import { draftKey } from '../src/model/draft-key';
import { withRevision, withWebsite } from '../src/revise';

const wording = (text, author = 'composer') => ({ text, author, facts: [] });

it('keeps a person’s own words on offer through several rewrites', () => {
  const revisions = [wording('Mine.', 'user'), wording('Second.', 'model'), wording('Third.')];
  const [mission] = revisions.reduce(
    (passages, revision) => withRevision(passages, 'mission', revision),
    [{ id: 'mission', ...wording('First.') }],
  );
  expect(mission).toMatchObject({ text: 'Third.', kept: true, other: { text: 'Mine.', author: 'user' } });
});

it('adds the website’s pages once, with the edits that were set aside', () => {
  const pages = ['headline', 'intro'].map((field) => ({ id: `website.home.${field}`, ...wording(field) }));
  const edit = { id: 'website.home.intro', ...wording('Mine.', 'user'), kept: true };
  const added = withWebsite([{ ...edit, setAside: true }], [{ id: 'mission', ...wording('New.') }, ...pages]);
  expect(added).toEqual([pages[0], edit]);
  expect(withWebsite(added, pages)).toBe(added);
});

it('keys a model’s draft by what copy is written from', () => {
  const brief = toBrief(SAMPLE_ANSWERS.harborAndPine);
  const key = draftKey(brief, false);
  expect(draftKey({ ...brief, colorTones: ['red'] }, false)).toBe(key);
  const corrections = { 'about/town': { kind: 'town', value: 'Bath', use: true } };
  expect([draftKey({ ...brief, corrections }, false), draftKey(brief, true)]).not.toContain(key);
});
