import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listPassages, printedDetails, toMessaging } from '@brandwright/contracts';
import { readPeople } from '@brandwright/questionnaire';
import { Client, createTestDatabase, readBrand, saveAnswers, signIn, startInstallation } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { runCommand } from './round-trip';

// A backup that release 1 made of three brands with edits, less its files, drawings and sessions.
const STORED = fileURLToPath(new URL('stored/edited/format-1', import.meta.url));
const facts = JSON.parse(await readFile(`${STORED}.json`, 'utf8'));
const folder = await mkdtemp(join(tmpdir(), 'bw-edited-'));
const database = await createTestDatabase();
const env = { DATA_DIR: join(folder, 'data'), DATABASE_URL: database?.url };

async function readTables(file: string) {
  const entries = unzipSync(new Uint8Array(await readFile(file)));
  const { tables } = JSON.parse(strFromU8(entries['backup.json']));
  return (table: string) => {
    const { columns } = tables.find(({ name }) => name === table);
    const toRow = (values) =>
      Object.fromEntries(
        columns.map(({ name, type }, at) => [name, type === 'json' ? JSON.parse(values[at]) : values[at]]),
      );
    return strFromU8(entries[`tables/${table}.jsonl`])
      .split('\n')
      .filter(Boolean)
      .map((line) => toRow(JSON.parse(line)));
  };
}

for (const [command, file] of [
  ['restore', `${STORED}.zip`],
  ['backup', join(folder, 'after.zip')],
] as const) {
  const { code, output } = await runCommand(command, env, file, '--partial');
  if (code !== 0) throw new Error(output);
}
const [before, after] = [await readTables(`${STORED}.zip`), await readTables(join(folder, 'after.zip'))];
const site = await startInstallation({ env });
const staff = await signIn(site.url, facts.superuser);
afterAll(async () => {
  await site.stop();
  await database?.drop();
  await rm(folder, { recursive: true });
});

const boardsOf = (brandId: string) => staff.call('GET /v1/brands/:brandId/boards', { params: { brandId } });
const answersOf = async (brandId: string) => JSON.parse((await readBrand(staff, brandId)).survey_answers);

function expectSameCopy(passages, people, { source, copy, origins, authors = {}, revised = [] }) {
  const view = toMessaging(passages, people);
  const unclaimed = [...copy.bios];
  const bioOf = (name: string) =>
    unclaimed.splice(
      unclaimed.findIndex((bio) => bio.name === name),
      1,
    )[0];
  const bios = people.map(({ id, name }) => ({ ...bioOf(name), person_id: id }));
  expect([view.source, view.copy]).toEqual([source, { ...copy, bios }]);
  expect(new Set(passages.map(({ id }) => id)).size).toBe(passages.length);
  expect(passages.filter(({ kept }) => kept)).toHaveLength(revised.length);
  for (const { path, author, kept = false, facts: slides } of listPassages(view)) {
    if (path.startsWith('bios.') && bios.length < copy.bios.length) continue;
    expect([path, author, kept, slides]).toEqual([
      path,
      authors[path] ?? source,
      revised.includes(path),
      origins[path] ?? [],
    ]);
  }
}

test('every board, version and model’s draft has the same texts, authors and origins', () => {
  for (const table of ['boards', 'brand_versions']) {
    expect(after(table)).toHaveLength(before(table).length);
    for (const { id, styleguide, passages } of after(table)) {
      const old = before(table).find((row) => row.id === id);
      expect({ ...styleguide, people: styleguide.people.map(({ id, ...person }) => person) }).toEqual(old.styleguide);
      expectSameCopy(passages, styleguide.people, old.messaging);
    }
  }
  const [[{ results }], [{ results: old }]] = [after('model_drafts'), before('model_drafts')];
  expect(Object.keys(results)).toHaveLength(3);
  for (const style of Object.keys(old)) {
    const mission = { id: 'mission', text: old[style].copy.mission, author: 'model' };
    expect(results[style]).toContainEqual(expect.objectContaining(mission));
  }
});

test('every version holds its own facts and recipe, and a change of look in the studio reads no answers', async () => {
  for (const { facts: held, recipe, styleguide, board_id } of after('brand_versions')) {
    expect(printedDetails(held)).toEqual(printedDetails(styleguide));
    expect(held.services).not.toHaveLength(0);
    expect(recipe).toEqual(after('boards').find(({ id }) => id === board_id).recipe);
  }
  const { id: brandId, styleguide, survey_answers } = await readBrand(staff, facts.deliveredBrandId);
  expect(JSON.parse(survey_answers).people.length).toBeGreaterThan(styleguide.people.length);
  const draft = (await boardsOf(brandId)).boards.find((board) => board.styleguide.style === styleguide.style);
  const body = { kind: 'shuffle', part: 'pattern' } as const;
  const changed = await staff.call('POST /v1/boards/:boardId/change', { params: { boardId: draft.id }, body });
  expect(printedDetails(changed.styleguide)).toEqual(printedDetails(styleguide));
});

test('people have the ids that their answers give, and no board changes from fresh to stale or back', async () => {
  for (const [brandId, stale] of [
    [facts.freshBrandId, false],
    [facts.staleBrandId, true],
  ]) {
    const offered = await boardsOf(brandId);
    const ids = readPeople(await answersOf(brandId)).flatMap(({ id, name }) => (name ? id : []));
    expect(offered.stale).toBe(stale);
    // The stale brand's two people have changed places since, one with a new name and one with a new address.
    expect(offered.boards[0].styleguide.people.map(({ id }) => id)).toEqual(stale ? ids.toReversed() : ids);
  }
});

test('edits have their subjects’ ids, and outlast new answers', async () => {
  const brandId = facts.freshBrandId;
  const [{ messaging }] = (await boardsOf(brandId)).boards;
  expect(messaging.passages.filter(({ kept }) => kept).map(({ id }) => id)).toEqual(
    expect.arrayContaining([
      'taglineOptions.2',
      'values.education.title',
      'voice.traits.candid.example',
      'launchPosts.who.caption',
    ]),
  );
  const answers = await answersOf(brandId);
  await saveAnswers(staff, brandId, {
    ...answers,
    standout: answers.standout.toReversed(),
    values: answers.values.toReversed(),
  });
  const { boards } = await staff.call('POST /v1/brands/:brandId/boards', { params: { brandId }, body: {} });
  const { copy } = boards[0].messaging;
  expect(copy).toMatchObject({
    mission: 'Our own mission.',
    pillars: [{ text: 'Our own words on the fee.' }, {}, { title: 'Just one page' }],
    values: [{}, {}, { title: 'Teaching' }, {}],
    bios: [{ long: 'Margaret O’Neill founded the firm. Margaret rows.' }, {}, {}, { short: 'The second Pat sings.' }],
  });
  expect(copy.website[1].sections[0].text).toBe('Our own story.');
});

test('a bio that a deactivated colleague had shifted is its owner’s again, and reasons and changes name ids', async () => {
  const params = { brandId: facts.deliveredBrandId };
  const { styleguide, messaging } = await readBrand(staff, params.brandId);
  const [{ id }] = styleguide.people;
  expect(messaging.copy.bios).toMatchObject([{ person_id: id, name: 'Dániel Erdős', short: 'Dániel coaches chess.' }]);

  const pillar = listPassages(messaging).find(({ path }) => path === 'pillars.1.title');
  const [{ overrides, changes }] = (await staff.call('GET /v1/brands/:brandId/versions', { params })).data;
  expect(overrides.map(({ passage_id }) => passage_id)).toEqual([pillar.id, `styleguide.people.${id}.title`]);
  expect(changes.filter(({ path }) => path?.startsWith('pillars'))).toMatchObject([
    {
      passage_id: pillar.id,
      before: ['Deep knowledge of the teachers’ pension'],
      after: ['We guarantee your pension'],
    },
  ]);
});

test('an approval record is as it was, and its link still shows its findings', async () => {
  expect(after('approval_requests')).toEqual(before('approval_requests'));
  const view = await new Client(site.url).call('GET /v1/approve/:token', { params: { token: facts.officerToken } });
  expect(view.findings).toEqual(before('approval_requests')[0].findings);
  expect(view.messaging.passages.filter(({ other, text }) => other || text.includes('Vinalhaven'))).toEqual([]);
});
