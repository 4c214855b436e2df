import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from '@jest/globals';
import { choose, seededChance } from '../src/composing/template';
import { toThirdPerson } from '../src/english/person';
import { Guard } from '../src/guard/guard';

const folder = fileURLToPath(new URL('../src/phrasing', import.meta.url));
const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts') && file !== 'synonyms.ts');
const modules = [];
for (const file of files) modules.push(await import(join(folder, file)));
const stringsIn = (data) => (typeof data === 'string' ? [data] : Object.values(data).flatMap(stringsIn));
const templates = [...new Set(stringsIn(modules))]
  .flatMap((phrasing) => phrasing.split('\n'))
  .map((line) => line.trim().replace(/^([tmp]:)?!?/, ''))
  .filter(Boolean);

it('has only templates that expand cleanly, and that no firm is forbidden to say', () => {
  expect(templates.length).toBeGreaterThan(2000);
  const guard = new Guard({ operatingModel: 'broker_dealer', avoidedTerms: [] });
  const chance = seededChance('templates');
  const samples = templates.flatMap((template) => Array.from({ length: 4 }, () => choose(template, chance)));
  expect(samples.filter((text) => /undefined|[{}|#]| {2}| [,.]|\b(\w+) \1\b/.test(text))).toEqual([]);
  expect(samples.filter((text) => !guard.allows(text.replace(/~?\$\w+/g, 'Acme')))).toEqual([]);
});

it.each([
  ['We help you plan your estate.', 'We help investors plan their estate.'],
  ['You decide, and we keep you informed.', 'Our investors decide, and we keep them informed.'],
  ['Your goals shape the plan you get.', 'Each investor’s goals shape the plan they get.'],
  ['We tell you what you’re paying.', 'We tell investors what they are paying.'],
  ['We say “know where you stand” often.', 'We say “know where you stand” often.'],
])('puts %p into the third person', (direct, indirect) => {
  expect(toThirdPerson(direct, { direct: false, plural: 'investors', singular: 'investor' })).toBe(indirect);
});
