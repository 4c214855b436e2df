import { LIMITS } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createAnsweredBrand, createUser, readBrand, saveAnswers, type Client } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { newBrand, newOwner, race, refusal, superuser } from '../support/site';

/** What was saved, without what the server adds. */
async function savedAnswers(client: Client, brandId: string) {
  const { survey_answers } = await readBrand(client, brandId);
  const { board_attributes, board_previews, messaging_preview, ...answers } = JSON.parse(survey_answers);
  return answers;
}

const nested = (levels: number) => `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`;

describe('starting', () => {
  test('gives every tab the same brand', async () => {
    const owner = await newOwner();
    const brands = await Promise.all([1, 2, 3].map(() => owner.call('POST /v1/brands/start')));
    expect(new Set(brands.map(({ id }) => id)).size).toBe(1);
    expect(brands[0]).toMatchObject({
      org_id: owner.orgId,
      status: 'incomplete',
      styleguide: null,
      team: [{ id: owner.id }],
    });
  });

  test("gives the superuser's further brand once there is one", async () => {
    const { owner, brandId } = await newBrand();
    const further = await superuser.call('POST /v1/brands/create', { body: { org_id: owner.orgId } });
    expect((await owner.call('POST /v1/brands/start')).id).toBe(further.id);
    const firm = await owner.call('GET /v1/orgs/:orgId', { params: { orgId: owner.orgId } });
    expect(firm.brands.map(({ id }) => id)).toEqual([brandId, further.id]);
  });
});

describe('saving', () => {
  test('keeps a too-short answer, unknown keys and the slide', async () => {
    const { owner, brandId, params } = await newBrand();
    const answers = { inspiration: 'Short.', oneToMany: true, later_addition: [1, null] };
    await owner.call('POST /v1/brands/:brandId', {
      params,
      body: { survey_answers: JSON.stringify(answers), currentSlide: 'values' },
    });
    expect(await savedAnswers(owner, brandId)).toEqual({ ...answers, currentSlide: 'values' });
  });

  test('keeps each person’s slide, the last save of their latest tabs, and who restarted', async () => {
    const { owner, brandId, params } = await newBrand();
    const editor = await createUser(superuser, owner.orgId, 'editor');
    const save = (client: Client, body: object) =>
      client.call('POST /v1/brands/:brandId', { params, body: { survey_answers: '{"process":"A"}', ...body } });
    const progressOf = async (client: Client) => (await readBrand(client, brandId)).progress;

    const { revision } = await save(owner, { currentSlide: 'values', tab: 'first' });
    expect(await progressOf(editor)).toEqual({ slide: null, tabs: {}, restart: null });
    await save(editor, { survey_answers: '{}', currentSlide: 'intro' });
    await expect(save(owner, { currentSlide: 'process', tab: 'late', base_revision: revision })).rejects.toThrow();
    expect(await progressOf(owner)).toEqual({
      slide: 'values',
      tabs: { first: revision },
      restart: { revision: revision + 1, by: editor.name },
    });

    for (let tab = 0; tab < LIMITS.rememberedTabs; tab++) await save(owner, { tab: `tab-${tab}` });
    const { slide, tabs } = await progressOf(owner);
    expect([slide, Object.keys(tabs).length, tabs.first]).toEqual(['values', LIMITS.rememberedTabs, undefined]);
  });

  test('keeps control characters and half an emoji exactly', async () => {
    const { owner, brandId } = await newBrand();
    const answers = { inspiration: 'a\u0000b\u000Bc\f\r\n\u2028 \ud83d \\u0000 Nguyễn', 'key\u0000': '$1' };
    await saveAnswers(owner, brandId, answers);
    expect(await savedAnswers(owner, brandId)).toEqual(answers);
  });

  test('gives back any JSON object, with any value under any known key, and never fails on it', async () => {
    const { owner, brandId, params } = await newBrand();
    const key = fc.oneof(
      fc.constantFrom(...Object.keys(SAMPLE_ANSWERS.harborAndPine), 'logo', 'constructor'),
      fc.string({ unit: 'binary' }),
    );
    const objects = fc.dictionary(key, fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }), {
      minKeys: 10,
      maxKeys: 40,
      size: 'max',
    });
    const property = fc.asyncProperty(objects, async (answers) => {
      await saveAnswers(owner, brandId, answers);
      expect(await savedAnswers(owner, brandId)).toEqual(JSON.parse(JSON.stringify(answers)));
      expect([200, 400]).toContain((await owner.attempt('POST /v1/brands/:brandId/boards', { params })).status);
    });
    await fc.assert(property, { seed: 7, numRuns: 40, endOnFailure: true });
  });

  test('ignores the keys that the server owns', async () => {
    const { owner, brandId } = await newBrand();
    await saveAnswers(owner, brandId, { board_previews: [{ styleguide: {} }], board_attributes: { modern: 999 } });
    const brand = await readBrand(owner, brandId);
    expect(brand.has_boards).toBe(false);
    expect(JSON.parse(brand.survey_answers)).toMatchObject({ board_previews: [], board_attributes: { modern: 1 } });
  });

  test.each([
    ['broken JSON', '{"inspiration": ', 400, 'valid JSON'],
    ['a list', '[]', 400, 'JSON object'],
    ['null', 'null', 400, 'JSON object'],
    ['one level too many', nested(LIMITS.answersDepth + 1), 400, '32 levels'],
    ['fifty thousand levels', nested(50_000), 400, '32 levels'],
    ['too much text', JSON.stringify({ text: 'x'.repeat(LIMITS.answersCharacters) }), 413, '500,000 characters'],
  ])('refuses %s, and loses nothing', async (_what, survey_answers, status, cause) => {
    const { owner, brandId, params } = await newBrand();
    await saveAnswers(owner, brandId, { inspiration: 'Kept.' });
    expect(await owner.attempt('POST /v1/brands/:brandId', { params, body: { survey_answers } })).toEqual(
      refusal(status, cause),
    );
    expect(await savedAnswers(owner, brandId)).toEqual({ inspiration: 'Kept.' });
  });

  test('accepts answers right at the limits, even in characters of three bytes', async () => {
    const { owner, brandId } = await newBrand();
    const longest = { text: 'ễ'.repeat(LIMITS.answersCharacters - '{"text":""}'.length) };
    for (const answers of [longest, JSON.parse(nested(LIMITS.answersDepth))]) {
      await saveAnswers(owner, brandId, answers);
      expect(await savedAnswers(owner, brandId)).toEqual(answers);
    }
  });
});

describe('revisions', () => {
  const save = (client: Client, brandId: string, text: string, base_revision: number) =>
    client.attempt('POST /v1/brands/:brandId', {
      params: { brandId },
      body: { survey_answers: JSON.stringify({ text }), base_revision },
    });

  test('rise by one, and a stale base changes nothing', async () => {
    const { owner, brandId } = await newBrand();
    const { revision } = await readBrand(owner, brandId);
    expect(await save(owner, brandId, 'first tab', revision)).toEqual({ status: 200 });
    expect(await save(owner, brandId, 'second tab', revision)).toEqual(refusal(409, 'base_revision'));
    expect(await savedAnswers(owner, brandId)).toEqual({ text: 'first tab' });
    expect(await saveAnswers(owner, brandId, {})).toBe(revision + 2);
  });

  test.each(['editor', 'admin'] as const)('let one of several racing saves by an %s win', async (role) => {
    const { owner, brandId } = await newBrand();
    const member = await createUser(owner, owner.orgId, role);
    const { revision } = await readBrand(owner, brandId);
    expect(await race(5, (index) => save(member, brandId, `tab ${index}`, revision))).toEqual([
      200, 409, 409, 409, 409,
    ]);
  });
});

test('a restart keeps what it erases, which neither a refused restart nor any run of later ones replaces', async () => {
  const { owner, brandId, params } = await newBrand();
  const kept = () => owner.call('GET /v1/brands/:brandId/erased-answers', { params });
  const erased = async () => (await kept()).erased;
  const restart = (base_revision?: number) =>
    owner.attempt('POST /v1/brands/:brandId', {
      params,
      body: { survey_answers: '{}', currentSlide: 'intro', base_revision },
    });
  const progress = { survey_answers: '{"inspiration":"An hour of work."}', currentSlide: 'values' };
  const { revision } = await owner.call('POST /v1/brands/:brandId', { params, body: progress });
  expect([(await restart(revision - 1)).status, await erased()]).toEqual([409, null]);

  await restart(revision);
  await restart();
  expect(await savedAnswers(owner, brandId)).toEqual({ currentSlide: 'intro' });
  expect(await erased()).toMatchObject(progress);

  await saveAnswers(owner, brandId, { inspiration: 'A second try.' });
  await restart();
  expect((await erased())?.survey_answers).toContain('A second try.');
  expect((await kept()).earlier).toMatchObject([progress]);

  for (const attempt of [...Array(25).keys(), 24]) {
    await saveAnswers(owner, brandId, { inspiration: `Try ${attempt}` });
    await restart();
  }
  const { erased: last, earlier } = await kept();
  expect(last?.survey_answers).toBe('{"inspiration":"Try 24"}');
  expect([earlier.length, earlier[0]?.survey_answers]).toEqual([19, '{"inspiration":"Try 23"}']);
  expect(earlier.at(-1)).toMatchObject(progress);
});

test('an admin may add a person, but only an owner or an editor may edit or remove one', async () => {
  const owner = await newOwner();
  const { id: brandId } = await createAnsweredBrand(owner);
  const [admin, editor] = [
    await createUser(owner, owner.orgId, 'admin'),
    await createUser(owner, owner.orgId, 'editor'),
  ];
  const answers = await savedAnswers(owner, brandId);
  const [first, ...others] = answers.people;
  const savePeople = async (client: Client, people: object[]) => {
    const body = { survey_answers: JSON.stringify({ ...answers, people }) };
    return (await client.attempt('POST /v1/brands/:brandId', { params: { brandId }, body })).status;
  };
  expect(await savePeople(admin, others)).toBe(403);
  expect(await savePeople(admin, [{ ...first, title: 'Intern' }, ...others])).toBe(403);
  expect(await savedAnswers(owner, brandId)).toEqual(answers);
  expect(await savePeople(admin, [...answers.people, { ...first, name: 'New Colleague' }])).toBe(200);
  expect(await savePeople(editor, others)).toBe(200);
});
