import { toBrief } from '@brandwright/questionnaire';
import { expect, it } from '@jest/globals';
import { composePassages, readRequest, recompose } from '../src';
import { FIRMS } from './firms';

const brief = toBrief(FIRMS.harborAndPine);
const passages = composePassages(brief, { style: 'modern' });
const rewrite = (id, request, from = passages) => recompose(brief, 'modern', from, id, request)?.text;

it.each([
  ['Make it shorter', 'shorter'],
  ['less formal please', 'warmer'],
  ['More formal', 'formal'],
  ['as a haiku', undefined],
])('reads %p as %p', (instruction, request) => {
  expect(readRequest(instruction)).toBe(request);
});

it('shortens by the last sentence, and lengthens by one more', () => {
  const pitch = passages.find(({ id }) => id === 'elevatorPitch').text;
  const [shorter, longer] = [rewrite('elevatorPitch', 'shorter'), rewrite('elevatorPitch', 'longer')];
  expect(pitch.replace(shorter, '')).toMatch(/^ [A-Z](?:[^.]|\.\w)+\.$/);
  expect(longer.replace(pitch, '')).toMatch(/^ [A-Z][^.]+\.$/);
});

it.each(['warmer', 'formal', 'plainer', 'different'])('has a %s headline, unlike every other passage', (request) => {
  const headline = rewrite('headline', request);
  expect(headline).toContain('teachers');
  expect(passages.map(({ text }) => text)).not.toContain(headline);
});

it('keeps a person’s words unless asked for something different', () => {
  const edited = passages.map((each) =>
    each.id === 'mission' ? { ...each, text: 'We don’t rush.', author: 'user' } : each,
  );
  expect(rewrite('mission', 'formal', edited)).toBe('We do not rush.');
  expect(rewrite('mission', 'warmer', edited)).toMatch(/^We don’t rush\. \w/);
  expect(rewrite('mission', 'shorter', edited)).toBeUndefined();
  expect(rewrite('mission', 'different', edited)).toContain('teachers');
});
