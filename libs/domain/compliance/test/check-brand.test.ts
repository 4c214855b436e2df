import { toMessaging } from '@brandwright/contracts';
import { expect, test } from '@jest/globals';
import { checkBrand, type CheckedBrand } from '../src';

const passages = Object.entries({
  tagline: 'We listen.',
  mission: 'A holistic plan.',
  'pillars.income.title': 'Income',
  'pillars.income.text': 'It is guaranteed.',
}).map(([id, text]) => ({ id, text, author: 'user' as const, facts: [] }));
const styleguide = {
  about: { firm_name: 'Holistic advisors' },
  people: [{ id: 'pat', name: 'Pat Quinn', title: 'wealth adviser', designations: 'CFP, RIA' }],
  disclosure: 'Securities offered through Example LLC.',
} as CheckedBrand['styleguide'];

test('finds what is wrong in the copy, the name, titles, designations and disclosure, and says where', () => {
  const findings = checkBrand(
    { styleguide, messaging: toMessaging(passages, []) },
    { operatingModel: 'broker_dealer', avoidedTerms: ['holistic'] },
  );
  expect(findings.map(({ path, rule, text, start, end }) => [path, rule, text.slice(start, end)])).toEqual([
    ['mission', 'avoided-language', 'holistic'],
    ['pillars.0.text', 'guarantee', 'guaranteed'],
    ['styleguide.about.firm_name', 'advisor-title', 'advisors'],
    ['styleguide.people.0.title', 'advisor-title', 'adviser'],
    ['styleguide.people.0.designations', 'credential-mark', 'CFP'],
    ['styleguide.people.0.designations', 'ria-designation', 'RIA'],
    ['styleguide.disclosure', 'member-disclosure', ''],
  ]);
  expect(findings.flatMap(({ passage_id: id, path }) => (id === path ? [] : id))).toEqual([
    'pillars.income.text',
    'styleguide.people.pat.title',
    'styleguide.people.pat.designations',
    'styleguide.people.pat.designations',
  ]);
});
