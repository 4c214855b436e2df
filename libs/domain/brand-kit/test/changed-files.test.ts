import { toMessaging } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { expect, it } from '@jest/globals';
import { assembleKit, changedFiles } from '../src/plan';
import { design } from './kits';

const { bytes: _bytes, ...brand } = design(toBrief(SAMPLE_ANSWERS.harborAndPine), { websiteCopy: true });

function changesOf(edit) {
  const changed = JSON.parse(JSON.stringify(brand));
  edit(changed.styleguide, changed.messaging.passages);
  changed.messaging = toMessaging(changed.messaging.passages, changed.styleguide.people);
  return changedFiles(brand, changed);
}
const idsOf = (changes, kind = 'changed') => changes.filter(({ change }) => change === kind).map(({ id }) => id);
const filesOf = (slug) => [
  `business-card-${slug}-pdf`,
  `business-card-${slug}-png`,
  `signature-${slug}-html`,
  `signature-${slug}-txt`,
  `bio-${slug}-pdf`,
];

it('lists nothing for what no file prints', () => {
  const changes = changesOf((styleguide) => {
    styleguide.rationale = 'Another reason.';
    styleguide.people[0].bio = 'Other raw notes.';
  });
  expect(changes).toEqual([]);
});

it("lists what prints the firm's phone, and says so", () => {
  const changes = changesOf(({ about }) => (about.phone = '(207) 555-0000'));
  expect(idsOf(changes)).toEqual([
    'style-guide-pdf',
    'letterhead-docx',
    'letterhead-pdf',
    'letterhead-press-pdf',
    'letterhead-press-png',
    'presentation-pptx',
    'website-zip',
    'compliance-packet',
  ]);
  expect(changes[2]).toMatchObject({ label: 'Letterhead (PDF)', folder: 'Letterhead' });
  expect(new Set(changes.flatMap(({ causes }) => causes))).toEqual(new Set(['phone number']));
});

it('draws no artwork or likeness again for a new phone, but draws the artwork in a new color', async () => {
  const known = new Set();
  const newTasksFor = async (change) => {
    const producers = [];
    const run = async (tasks) => {
      const outcomes = tasks.map((task) => {
        const key = JSON.stringify(task);
        if (!known.has(key)) producers.push(task.producer);
        known.add(key);
        return [task, { parts: {}, unprintable: [], faults: [] }];
      });
      return new Map(outcomes);
    };
    const content = { ...brand, styleguide: { ...brand.styleguide, ...change } };
    const order = { kitId: 'kit', version: 1, createdAt: new Date(), content, ownFiles: [] };
    await assembleKit(order, { run, keep: async () => ({ key: '', size: 1, sha256: '' }) });
    return [...new Set(producers)].sort();
  };
  const { about, colors } = brand.styleguide;
  await newTasksFor({});
  const printing = ['deck', 'letter', 'letterhead', 'packet', 'pressLetterhead', 'styleGuide', 'website'];
  expect(await newTasksFor({ about: { ...about, phone: '(207) 555-0000' } })).toEqual(printing);
  expect(await newTasksFor({ colors: { ...colors, primaryColor: '#123456' } })).toEqual(
    expect.arrayContaining(['deckArtwork', 'letterArtwork']),
  );
});

it("leaves a colleague's files alone when one person's phone changes, or the team's order", () => {
  const changes = changesOf(({ people }) => (people[1].phone = '(207) 555-0000'));
  expect(idsOf(changes)).toEqual(['style-guide-pdf', ...filesOf('daniel-erdos')]);
  expect(idsOf(changesOf(({ people }) => people.reverse())).join()).not.toMatch(/card|signature|bio-/);
});

it('lists the files that a hire brings and a departure takes', () => {
  const changes = changesOf(({ people }) => (people[1] = { ...people[1], id: 'new', name: 'Ada Park' }));
  expect([idsOf(changes, 'added'), idsOf(changes, 'removed')]).toEqual([filesOf('ada-park'), filesOf('daniel-erdos')]);
});

it('follows a passage only into the files that print it', () => {
  const changes = changesOf((_look, passages) => (passages.find(({ id }) => id === 'vision').text = 'Calm.'));
  expect(idsOf(changes)).toEqual(['style-guide-pdf', 'messaging-docx', 'compliance-packet']);
});
