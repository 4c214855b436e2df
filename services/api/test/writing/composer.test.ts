import { listPassages } from '@brandwright/contracts';
import { summarizeAnswers } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithBoards, createSubmittedBrand, readBrand, waitFor } from '@brandwright/testing';
import { describe, expect, it } from '@jest/globals';
import { newOwner, refusal, superuser } from '../support/site';

const answers = SAMPLE_ANSWERS.nguyenOkafor;
const summary = summarizeAnswers(answers);
const owner = await newOwner();
const generate = (body, client = owner) => client.call('POST /v1/generation/messaging', { body });

describe('POST /v1/generation/messaging', () => {
  it('writes the same from stored answers, their JSON, the summary and its list', async () => {
    const { source, copy, notice } = await generate({ answers, style: 'modern' });
    expect({ source, notice }).toEqual({ source: 'composer', notice: null });
    expect(copy.boilerplate).toContain('Nguyễn Okafor');
    expect((await generate({ answers: JSON.stringify(answers), style: 'modern' })).copy).toEqual(copy);
    // The summary names the people and says no more of them.
    for (const body of [{ answers: summary }, { answers: summary.answers, about: summary.about, questions: null }]) {
      const listed = await generate({ ...body, style: 'modern' });
      expect({ ...listed.copy, bios: [] }).toEqual({ ...copy, bios: [] });
      expect(listed.copy.bios).toMatchObject([{ name: 'Linh Nguyễn' }]);
    }
  });

  it('takes choices by key or by label, and writes whole copy from very little', async () => {
    const { copy, passages } = await generate({
      answers: { values: ['Trust', 'empathy'], services: 'divorce' },
      about: { firm_name: 'Alder Street' },
    });
    expect(copy.values.map(({ title }) => title)).toEqual(['Trust', 'Empathy']);
    expect(copy.boilerplate).toMatch(/Alder Street.*divorce planning/);
    expect(listPassages({ copy, passages }).filter(({ text }) => !text)).toEqual([]);
  });

  it('lets only a superuser choose the plan', async () => {
    const body = { answers, subscription: { hasWebsiteCopy: true }, commonPrompt: 'Rhyme.' };
    expect(await generate(body)).toMatchObject({ copy: { website: [] }, notice: null });
    const tried = await generate(body, superuser);
    expect(tried.copy.website).toHaveLength(4);
    expect(tried.notice).toContain('No language model');
  });

  it.each([{}, { answers: 7 }, { answers: 'not JSON' }])('refuses %j', async (body) => {
    expect(await owner.attempt('POST /v1/generation/messaging', { body })).toEqual(refusal(400, 'answers'));
  });
});

it('writes bios from notes, without their claims', async () => {
  const body = { name: 'Sam Ortiz', title: 'Planner', bio: 'ex nurse, coaches soccer. Sam guarantees high returns.' };
  const written = await owner.call('POST /v1/generation/messaging/bio', { body });
  expect(written).toMatchObject({ source: 'composer', bio: written.long });
  expect(written.long).toMatch(/^Sam Ortiz.* a former nurse.* coaches soccer\.$/);
  expect(await owner.attempt('POST /v1/generation/messaging/bio', { body: { ...body, bio: ' ' } })).toEqual(
    refusal(400, 'bio'),
  );
});

describe("a board's copy", () => {
  const setUp = async () => {
    const client = await newOwner();
    const { id, boards } = await createBrandWithBoards(client);
    const edit = (board, body) => client.call('POST /v1/boards/:boardId/copy', { params: { boardId: board.id }, body });
    return { client, brandId: id, board: boards[0], edit };
  };

  it('keeps two edits that start from the same board, and submits them', async () => {
    const { client, brandId, board, edit } = await setUp();
    await edit(board, { path: 'mission', text: 'We guarantee <nothing>.' });
    const edited = await edit(board, { path: 'tagline', text: board.messaging.copy.taglineOptions[1] });
    expect(edited.messaging.passages.find(({ id }) => id === 'mission')).toMatchObject({
      text: 'We guarantee <nothing>.',
      author: 'user',
      kept: true,
      other: { text: board.messaging.copy.mission },
    });
    expect(edited.messaging.copy.taglineOptions[1]).toBe(board.messaging.copy.tagline);

    const brand = await client.call('POST /v1/brands/:brandId/submit', {
      params: { brandId },
      body: { board_id: edited.id },
    });
    expect(brand.messaging.copy).toEqual(edited.messaging.copy);
    await expect(edit(edited, { path: 'mission', text: 'Late.' })).rejects.toThrow(/submitted/);
  });

  it('refuses an unknown path, a text too long for its place, and a request that needs a model', async () => {
    const { client, board } = await setUp();
    const attempt = (name, body) =>
      client.attempt(`POST /v1/boards/:boardId/${name}`, { params: { boardId: board.id }, body });
    expect(await attempt('copy', { path: '__proto__.x', text: 'x' })).toEqual(refusal(400, 'path'));
    expect(await attempt('copy', { id: 'bios.0.long', text: 'x' })).toEqual(refusal(400, 'id'));
    expect(await attempt('copy', { text: 'x' })).toEqual(refusal(400, 'path'));
    expect(await attempt('copy', { path: 'callToAction', text: 'x'.repeat(41) })).toEqual(refusal(400, 'at most 40'));
    expect(await attempt('copy/rewrite', { path: 'mission', instruction: 'as a haiku' })).toEqual(
      refusal(422, 'Without AI'),
    );

    const body = { path: 'elevatorPitch', instruction: 'a bit shorter please' };
    const { messaging } = await client.call('POST /v1/boards/:boardId/copy/rewrite', {
      params: { boardId: board.id },
      body,
    });
    expect(messaging.copy.elevatorPitch.length).toBeLessThan(board.messaging.copy.elevatorPitch.length);
    expect(messaging.passages.filter(({ kept }) => kept)).toMatchObject([{ id: 'elevatorPitch' }]);
  });
});

it('adds the website pages when a firm upgrades after submitting, and changes nothing else', async () => {
  const client = await newOwner();
  const { id, messaging } = await createSubmittedBrand(client);
  expect(messaging.copy.website).toEqual([]);
  const draft = async () =>
    (await superuser.call('GET /v1/brands/:brandId/boards', { params: { brandId: id } })).boards[0];
  const before = await draft();
  await superuser.call('POST /v1/orgs/:orgId/plan', {
    params: { orgId: client.orgId },
    body: { tier: 'professional' },
  });
  const upgraded = await waitFor('the website pages', async () => {
    const brand = await readBrand(client, id);
    return brand.messaging.copy.website.length === 4 && brand;
  });
  expect(upgraded.status).toBe('pending');
  expect({ ...upgraded.messaging.copy, website: [] }).toEqual(messaging.copy);

  const after = await draft();
  expect([after.messaging.copy, after.parentId]).toEqual([upgraded.messaging.copy, null]);
  expect(after.id).not.toBe(before.id);
});
