import type { Passage } from '@brandwright/contracts';
import { expect, test } from '@jest/globals';
import { followNames } from './follow-names';
import { keepEdits } from './keep-edits';
import { titleLikeness } from './reworded-titles';

const composed = (id: string, text: string): Passage => ({ id, text, author: 'composer', facts: [] });
const typed = (id: string, text: string): Passage => ({ id, text, author: 'user', facts: [], kept: true });
const replacing = ({ text, author, facts }: Passage) => ({ text, author, facts, doubts: [] });
const pillar = (key: string, title: string) => [
  composed(`pillars.${key}.title`, title),
  composed(`pillars.${key}.text`, `On ${key}.`),
];
const tom = { id: 't', name: 'Tom Reys', email: 'tom@firm.example' };
const firm = (passages: Passage[], people = [tom], firm_name = 'Reys Wealth') => ({
  passages,
  people,
  about: { firm_name },
});
const shown = (passages: Passage[]) =>
  passages.filter(({ setAside }) => !setAside).map(({ id, text }) => `${id}: ${text}`);

test('copy that nobody touched is replaced whole', () => {
  const fresh = [composed('mission', 'New.')];
  expect(keepEdits(firm([composed('mission', 'Old.'), composed('vision', 'Gone.')]), firm(fresh))).toEqual(fresh);
});

test('beside a kept passage stand the new wording, or a person’s earlier words', () => {
  const fresh = [composed('mission', 'New.'), composed('vision', 'New.')];
  const stale = { ...typed('mission', 'Ours.'), other: replacing(composed('', 'Old.')) };
  const rewritten = { ...composed('vision', 'Asked for.'), kept: true, other: replacing(typed('', 'Typed.')) };
  expect(keepEdits(firm([stale, rewritten]), firm(fresh))).toEqual([
    { ...stale, other: replacing(fresh[0]) },
    rewritten,
  ]);
});

test('an edit whose subject is gone is set aside, and returns with it, even reworded', () => {
  const edited = [
    { ...composed('pillars.a.title', 'House calls by ferry'), facts: ['standout'] },
    typed('pillars.a.text', 'Ours.'),
  ];
  const away = keepEdits(firm(edited), firm(pillar('b', 'A flat fee')));
  expect(shown(away)).toEqual(shown(pillar('b', 'A flat fee')));
  const stillAway = keepEdits(firm(away), firm(pillar('c', 'No minimum')));
  expect(stillAway).toContainEqual({ ...edited[1], setAside: true });
  const back = keepEdits(firm(stillAway), firm(pillar('d', 'House calls, by ferry')));
  expect(back.map(({ id, text, setAside }) => [id, text, setAside])).toEqual([
    ['pillars.d.title', 'House calls, by ferry', undefined],
    ['pillars.d.text', 'Ours.', undefined],
  ]);
});

test('an edited pillar whose line is still among the answers takes the place of one that nobody edited', () => {
  const edited = [
    { ...composed('pillars.a.title', 'House calls'), facts: ['standout'] },
    typed('pillars.a.text', 'Ours.'),
  ];
  const fresh = firm([...pillar('b', 'A flat fee'), ...pillar('c', 'No minimum'), ...pillar('strengths', 'Why us')]);
  expect(shown(keepEdits(firm(edited), { ...fresh, standout: ['house calls'] }))).toEqual(
    shown([...pillar('b', 'A flat fee'), ...pillar('c', 'No minimum'), ...edited]),
  );
});

test('an edited section stays on its page, unless the page or its service has gone', () => {
  const section = (key, facts) => [
    composed(`website.home.sections.${key}.title`, `On ${key}`),
    { ...typed(`website.home.sections.${key}.text`, 'Ours.'), other: replacing({ ...composed('', 'Old.'), facts }) },
  ];
  const previous = firm([...section('stakes', ['importance_to_audience']), ...section('tax', ['services'])]);
  const page = [composed('website.home.headline', 'Welcome')];
  expect(shown(keepEdits(previous, firm(page)))).toEqual(shown([...page, ...section('stakes', [])]));
  expect(shown(keepEdits(previous, firm([])))).toEqual([]);
});

test('an item whose title was edited is recognised by the title that it replaced', () => {
  const title = { ...typed('pillars.a.title', 'We come to you'), other: replacing(composed('', 'Hosue calls')) };
  const fresh = [...pillar('b', 'A flat fee'), ...pillar('c', 'House calls')];
  expect(shown(keepEdits(firm([title]), firm(fresh)))).toContain('pillars.c.title: We come to you');
});

test('a section is not recognised on another page', () => {
  const previous = [
    composed('website.home.sections.a.title', 'Our story'),
    typed('website.home.sections.a.text', 'Ours.'),
  ];
  const fresh = [
    composed('website.about.sections.b.title', 'Our story'),
    composed('website.about.sections.b.text', 'New.'),
  ];
  expect(shown(keepEdits(firm(previous), firm(fresh)))).toEqual(shown(fresh));
});

test('someone who is put in again under a new id gets their bio, and a namesake does not', () => {
  const kept = (person) =>
    shown(keepEdits(firm([typed('bios.t.long', 'Ours.')]), firm([composed('bios.u.long', 'New.')], [person])));
  expect(kept({ ...tom, id: 'u' })).toEqual(['bios.u.long: Ours.']);
  expect(kept({ ...tom, id: 'u', email: 'junior@firm.example' })).toEqual(['bios.u.long: New.']);
});

test.each([
  ['Deep knowlege of the pension', 'Deep knowledge of the pension', true],
  ['A flat fee', 'Flat fees', true],
  ['Evening meetings', 'Evening and weekend meetings', true],
  ['Straight answers in plain English', 'Straight answers in plain language', true],
  ['Planning for nurses', 'Planning for teachers', false],
  ['Fee-only planning', 'Fee-based planning', false],
  ['An asset minimum', 'No asset minimum', false],
  ['Calls returned within one business day', 'Calls returned within two business days', false],
])('“%s” and “%s” are the same subject: %s', (first, second, expected) => {
  expect(titleLikeness(first, second) > 0).toBe(expected);
});

test.each([
  [
    'Tom Reyes',
    'Tom Reys plans. Mr. Reys rows, as Reys’s dad did.',
    'Tom Reyes plans. Mr. Reyes rows, as Reyes’s dad did.',
  ],
  ['Tom Reyes', 'Tom left Reys Wealth with Jane Reys.', 'Tom left Reys Wealth with Jane Reys.'],
  [
    'Thomas Reys',
    'Today Tom likes Tom Petty. Tomorrow Tom’s off.',
    'Today Thomas likes Tom Petty. Tomorrow Thomas’s off.',
  ],
  ['Dr. Tom Reys Jr., CFP®', 'Tom Reys plans. Tom rows.', 'Dr. Tom Reys Jr. plans. Tom rows.'],
  ['Tom Reys Jr.', 'Tom Reys Jr. plans.', 'Tom Reys Jr. plans.'],
  ['Tom $& Reyes', 'Tom Reys plans.', 'Tom $& Reyes plans.'],
])('as %s, his bio “%s” becomes “%s”', (name, text, expected) => {
  expect(followNames(text, firm([]), firm([], [{ ...tom, name }]), 't')).toBe(expected);
});

test('other kept passages take whole names only, the firm’s among them', () => {
  const after = firm([], [{ ...tom, name: 'Thomas Reyes' }], 'Reyes Wealth');
  expect(followNames('Tom Reys of Reys Wealth met Tom.', firm([]), after)).toBe(
    'Thomas Reyes of Reyes Wealth met Tom.',
  );
});

test.each([
  [
    'Harbor & Pine Wealth Partners, LLC',
    'Adler & Finch Wealth Partners, LLC',
    'At Harbor & Pine, a Harbor and Pine client knows Harbor & Pine Wealth Partners.',
    'At Adler & Finch, an Adler & Finch client knows Adler & Finch Wealth Partners.',
  ],
  [
    'Harbor & Pine Wealth Partners, LLC',
    'Porchlight Planning Inc.',
    'HARBOR & PINE is Harbor & Pine Wealth Partners LLC.',
    'PORCHLIGHT PLANNING is Porchlight Planning Inc.',
  ],
  [
    'Talgrass Wealth Advisors',
    'Tallgrass Wealth Advisors',
    'Talgrass helps. Ask Talgrass Wealth, or Talgrass’s team.',
    'Tallgrass helps. Ask Tallgrass Wealth, or Tallgrass’s team.',
  ],
  [
    'Anchor',
    'Keel',
    'Anchor your plan with Anchor. Anchor in Bath is local, an anchor for you.',
    'Anchor your plan with Keel. Keel in Bath is local, an anchor for you.',
  ],
  [
    'Reys Wealth',
    'Summit Wealth',
    'Tom Reys founded Reys. Mr. Reys and Reys’s dad lead Reys Wealth.',
    'Tom Reys founded Summit. Mr. Reys and Reys’s dad lead Summit Wealth.',
  ],
  [
    'Hudson Valley Advisors',
    'Beacon Advisors',
    'Hudson Valley Advisors serves families in the Hudson Valley.',
    'Beacon Advisors serves families in the Hudson Valley.',
  ],
  ['Cedar Gate Capital', 'Oak Capital', 'Cedar Gate is at 4 Cedar Gate Road.', 'Oak is at 4 Cedar Gate Road.'],
  [
    'The Hollis Group',
    'Ames Wealth',
    'The Hollis Group grew. Meet the Hollis Group team.',
    'Ames Wealth grew. Meet the Ames Wealth team.',
  ],
  [
    'Ames Wealth',
    'The Hollis Group',
    'Ames Wealth grew. Meet an Ames Wealth planner.',
    'The Hollis Group grew. Meet a Hollis Group planner.',
  ],
  [
    'Ames Wealth Inc.',
    'Ames & Lee Wealth',
    'We are Ames Wealth Inc. Call Ames & Lee Wealth.',
    'We are Ames & Lee Wealth. Call Ames & Lee Wealth.',
  ],
  ['harbor wealth', 'Harbour Wealth', 'Harbor Wealth is at Harbor.com.', 'Harbour Wealth is at Harbor.com.'],
  ['Ames Wealth', 'Ames Wealth, LLC', 'Ames Wealth is Ames.', 'Ames Wealth is Ames.'],
])('once %s is %s, “%s” becomes “%s”', (old, name, text, expected) => {
  expect(followNames(text, firm([], [tom], old), firm([], [tom], name))).toBe(expected);
});
