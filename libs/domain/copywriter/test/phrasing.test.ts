import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from '@jest/globals';
import { addressed } from '../src/composing/address';
import { choose, seededChance } from '../src/composing/template';
import { toSingular } from '../src/facts/voice';
import { Guard } from '../src/guard/guard';

const folder = fileURLToPath(new URL('../src/phrasing', import.meta.url));
const modules = [];
for (const file of readdirSync(folder, { recursive: true }))
  if (file.endsWith('.ts')) modules.push(await import(join(folder, file)));
// A niche's `called` holds patterns, and not phrasing.
const stringsIn = (data) =>
  typeof data === 'string'
    ? [data]
    : Object.entries(data).flatMap(([key, value]) => (key === 'called' ? [] : stringsIn(value)));
const templates = [...new Set(stringsIn(modules))]
  .flatMap((phrasing) => phrasing.split('\n'))
  .map((line) => line.trim().replace(/^([tmp]:)?((we|I):)?!?/, ''))
  .filter(Boolean);
const chance = seededChance('templates');
const samples = [
  ...new Set(templates.flatMap((template) => Array.from({ length: 4 }, () => choose(template, chance)))),
];

it('has only templates that expand cleanly, and that no firm is forbidden to say', () => {
  expect(templates.length).toBeGreaterThan(2000);
  const guard = new Guard({ operatingModel: 'broker_dealer', avoidedTerms: [] });
  expect(samples.filter((text) => /undefined|[{}|#]| {2}| [,.]|\b(\w+) \1\b/.test(text))).toEqual([]);
  expect(samples.filter((text) => !guard.allows(text.replace(/~?\$\w+/g, 'Acme')))).toEqual([]);
});

it.each([
  ['We are glad to help, and our door is open.', 'I am glad to help, and my door is open.'],
  ['Our work matters to us.', 'My work matters to me.'],
  ['We’re here, and we weren’t before.', 'I’m here, and I wasn’t before.'],
  ['We say “we plan” in the US.', 'I say “we plan” in the US.'],
])('gives %p to one adviser', (plural, singular) => {
  expect(toSingular(plural)).toBe(singular);
});

it.each([
  ['We help you plan.', 'We help investors plan.'],
  ['We help you plan your estate.', undefined],
  ['We would be glad to hear from you.', undefined],
  ['We say “know where you stand” often.', 'We say “know where you stand” often.'],
])('says %p to a firm’s investors as %p', (direct, indirect) => {
  expect(addressed(direct, { direct: false, plural: 'investors' })).toBe(indirect);
});
