import { expect, test } from '@jest/globals';
import { RULES } from '../src/rules';
import { checkPhrases } from './check-phrases';

const faulted = checkPhrases('faulted');
const harmless = checkPhrases('harmless');

test('each faulted phrase gets a finding under its own rule', () => {
  expect(faulted.filter(({ rule, findings }) => !findings.some((finding) => finding.rule === rule))).toEqual([]);
});

test('no harmless phrase gets a finding', () => {
  expect(harmless.filter(({ findings }) => findings.length > 0)).toEqual([]);
});

test('the phrases number at least 300, half of them harmless, and try every rule', () => {
  expect(Math.min(faulted.length, harmless.length)).toBeGreaterThanOrEqual(150);
  expect(new Set(faulted.map(({ rule }) => rule))).toEqual(new Set(RULES.map(({ id }) => id)));
});

test('of the sets that were once held out, nine in ten faulted phrases are found, and no harmless one', () => {
  const phrases = checkPhrases('seen');
  const claims = phrases.filter(({ rule }) => rule === 'any');
  expect(claims.filter(({ findings }) => findings.length > 0).length / claims.length).toBeGreaterThanOrEqual(0.9);
  expect(phrases.filter(({ rule, findings }) => rule === 'none' && findings.length > 0)).toEqual([]);
});

test('implied claims are found under their own rule, and sentences that only look near are not blocked', () => {
  const phrases = checkPhrases('implied');
  const claims = phrases.filter(({ rule }) => rule !== 'none');
  const found = claims.filter(({ rule, findings }) => findings.some((finding) => finding.rule === rule));
  expect(found.length / claims.length).toBeGreaterThanOrEqual(0.95);

  const near = phrases.filter(({ rule }) => rule === 'none');
  const remarked = near.filter(({ findings }) => findings.length > 0);
  expect(remarked.length / near.length).toBeLessThanOrEqual(0.02);
  expect(remarked.filter(({ findings }) => findings.some(({ severity }) => severity === 'block'))).toEqual([]);
});
