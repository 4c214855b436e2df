import { LIMITS } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { expect, test } from '@jest/globals';
import { newOwner } from '../support/site';

test('suggestions name places in the text as it was sent, and leave the given names alone', async () => {
  const owner = await newOwner();
  const text = '  😀\r\nWei Teh dont sell an IRA or annuitys';
  const suggest = (body: { text: string; names?: string[] }) => owner.call('POST /v1/text/suggestions', { body });
  const { suggestions } = await suggest({ text, names: ['Wei Teh'] });
  expect(suggestions.map(({ start, end, replacements }) => [text.slice(start, end), replacements[0]])).toEqual([
    ['dont', 'don’t'],
    ['annuitys', 'annuities'],
  ]);
  await expect(suggest({ text: 'a'.repeat(LIMITS.proofreadCharacters + 1) })).rejects.toThrow(/at most 20000/);
});

test('facts are read from the answers sent, with their corrections, and never for another firm’s brand', async () => {
  const [owner, stranger] = [await newOwner(), await newOwner()];
  const { id: brand_id } = await owner.call('POST /v1/brands/start');
  const added = { kind: 'topic', personId: null, value: 'lobster licenses', quote: '', slide: 'finalize', use: true };
  const survey_answers = JSON.stringify({ ...SAMPLE_ANSWERS.harborAndPine, facts: { 'finalize/topic/own': added } });
  const body = { survey_answers, brand_id };
  const { facts } = await owner.call('POST /v1/facts', { body });
  expect(facts).toContainEqual(expect.objectContaining({ value: 'lobster licenses', state: 'confirmed' }));
  expect(facts).toContainEqual(expect.objectContaining({ kind: 'town', state: 'read' }));
  await expect(stranger.call('POST /v1/facts', { body })).rejects.toThrow(/404/);
});
