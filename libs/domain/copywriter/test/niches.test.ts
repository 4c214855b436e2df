import { describe, expect, it } from '@jest/globals';
import { NICHES } from '../src/phrasing/niches/all';

const linesOf = (phrasing) => phrasing.trim().split(/\s*\n\s*/);
const namedBy = (words) =>
  NICHES.flatMap(({ called }) =>
    Object.keys(called).filter((label) => new RegExp(`^(?:${called[label]})$`).test(words)),
  );

it('has at least 60 niches, and each label names one of them only', () => {
  expect(new Set(NICHES.map(({ key }) => key)).size).toBe(NICHES.length);
  expect(NICHES.length).toBeGreaterThanOrEqual(60);
  const labels = NICHES.flatMap(({ called }) => Object.keys(called));
  expect(labels.map((label) => namedBy(label.toLowerCase()))).toEqual(labels.map((label) => [label]));
});

it.each([
  ['nps', ['nurse practitioners']],
  ['pre-retirees', ['people nearing retirement']],
  ['small biz owners', ['small business owners']],
  ['vets', []],
  ['nurse', []],
])('takes %p to name %p', (words, labels) => {
  expect(namedBy(words)).toEqual(labels);
});

describe('every niche', () => {
  const linesIn = (field) => NICHES.flatMap((niche) => linesOf(niche[field]));

  it('names whom the firm serves in two headlines for each style', () => {
    for (const { headlines } of NICHES) {
      expect(linesOf(headlines).map((line) => /^([tmp]):.*\$[wW]ho\b/.exec(line)?.[1])).toEqual([...'ttmmpp']);
    }
  });

  it('has whole sentences and questions', () => {
    expect(linesIn('situations').filter((line) => !/^!?[A-Z].*[.?]$/.test(line))).toEqual([]);
    expect(linesIn('questions').filter((line) => !/^[A-Z].*\?$/.test(line))).toEqual([]);
  });

  it('never speaks as the firm, and marks each line that says "you"', () => {
    const lines = ['taglines', 'headlines', 'situations', 'questions', 'hopes'].flatMap(linesIn);
    expect(lines.filter((line) => /\b(?:we|our|us|let’s)\b/i.test(line))).toEqual([]);
    expect(lines.filter((line) => /\byour?\b/i.test(line) && !/^(?:[tmp]:)?!/.test(line))).toEqual([]);
  });
});
