import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithBoards, createFirm, createSubmittedBrand, readBrand } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { race, refusal, superuser } from '../support/site';
import { mailsOf, readDraft, recolor } from './review-steps';

const parent = await createFirm(superuser);
const expert = parent.owner;
const newClient = async (name?: string) => (await createFirm(superuser, { parentId: parent.id, name })).owner;
const queue = async () => (await expert.call('GET /v1/review')).data.map(({ id, cycle }) => ({ id, cycle }));
const publish = (brandId: string, body: object) =>
  expert.attempt('POST /v1/brands/:brandId/publish', { params: { brandId }, body });

const owner = await newClient('Zebrawood Holdings');
const { id: brandId, boards } = await createBrandWithBoards(owner);
const params = { brandId };
const dealer = await newClient();
let dealerBrandId = '';

test('the submitted board is the first draft, even one that was no longer on offer, and both sides are told', async () => {
  const chosen = boards[1]?.id ?? '';
  await owner.call('POST /v1/brands/:brandId/boards', { params, body: { seed: 2 } });
  const styleboard = { revision_status: { comments: 'Warmer <please>' }, feedback: { logo: 'Bolder' } };
  const body = { board_id: chosen, styleboard };
  await race(2, () => owner.attempt('POST /v1/brands/:brandId/submit', { params, body }));

  expect((await readDraft(expert, brandId)).id).toBe(chosen);
  expect(await mailsOf(owner.email, 'submitted')).toHaveLength(1);
  const [notice, ...more] = await mailsOf(expert.email, 'review-needed');
  expect(more).toEqual([]);
  expect(notice?.text).toContain(`/brands/${brandId}/studio`);
  expect(notice?.html).toContain('Warmer &lt;please&gt;');
});

test("the queue holds a parent's clients, oldest first, and never its own brand", async () => {
  const answers = {
    ...SAMPLE_ANSWERS.harborAndPine,
    operating_model: [{ key: 'broker_dealer', value: 'Broker-dealer' }],
    disclosure: 'Investing involves risk.',
  };
  dealerBrandId = (await createSubmittedBrand(dealer, answers)).id;
  await createSubmittedBrand(expert);
  expect((await queue()).map(({ id }) => id)).toEqual([brandId, dealerBrandId]);

  const first = await expert.call('GET /v1/review', { query: { limit: 1 } });
  const second = await expert.call('GET /v1/review', { query: { limit: 1, cursor: first.next_cursor ?? '' } });
  expect([second.data[0]?.id, second.next_cursor]).toEqual([dealerBrandId, null]);
});

test("a search finds a brand by part of its own name or its firm's", async () => {
  const search = async (q: string) => (await owner.call('GET /v1/brands/list', { query: { q } })).data.length;
  expect(await Promise.all(['BRAWOOD', 'r & pine', 'walnut', '%'].map(search))).toEqual([1, 1, 0, 0]);
});

test('publishing delivers the draft that the expert saw, once, and the history says what changed', async () => {
  const stale = await readDraft(expert, brandId);
  const draft = await recolor(expert, stale.id, '#2255aa');
  const { changes } = await expert.call('GET /v1/boards/:boardId/review', { params: { boardId: draft.id } });
  expect(changes).toContainEqual(
    expect.objectContaining({ label: 'Color palette', after: expect.arrayContaining(['#2255aa']) }),
  );
  expect(changes.map(({ label }) => label)).not.toContain('Tagline');
  expect((await readBrand(owner, brandId)).styleguide).toEqual(stale.styleguide);

  expect(await publish(brandId, { board_id: stale.id })).toEqual(refusal(409, 'has changed since'));
  expect(await race(2, () => publish(brandId, { board_id: draft.id, comments: 'Bluer.' }))).toEqual([200, 200]);
  expect(await publish(brandId, { board_id: stale.id })).toEqual(refusal(409, 'has been delivered'));
  const colleagues = { params, body: { board_id: draft.id, comments: 'Mind the gold.' } };
  expect(await superuser.attempt('POST /v1/brands/:brandId/publish', colleagues)).toEqual(refusal(409, 'not sent'));

  expect(await readBrand(owner, brandId)).toMatchObject({
    status: 'complete',
    is_draft: false,
    acts: expect.arrayContaining(['requestChanges']),
    styleguide: draft.styleguide,
    revision_status: { cycle: 1, type: 'expert', comments: 'Bluer.' },
  });
  expect((await mailsOf(owner.email, 'delivered')).map(({ text }) => text)).toEqual([
    expect.stringContaining('Bluer.'),
  ]);
  expect((await owner.call('GET /v1/brands/:brandId/versions', { params })).data).toMatchObject([
    { number: 2, origin: 'publish', comments: 'Bluer.', changes },
    { number: 1, origin: 'submit', changes: [] },
  ]);
  const { data } = await owner.call('GET /v1/brands/:brandId/versions', { params, query: { limit: 1, q: 'bluer' } });
  expect(data).toMatchObject([{ number: 2, changes }]);
});

test('a request for changes goes to the back of the queue, and makes no version', async () => {
  const ask = (comments: string) =>
    owner.attempt('POST /v1/brands/:brandId/request-changes', { params, body: { comments } });
  expect(await ask(' ')).toEqual(refusal(400, 'comments'));
  expect(await race(2, () => ask('Less blue.'))).toEqual([200, 200]);
  expect(await ask('And another thing.')).toEqual(refusal(409, 'once the experts have delivered'));

  expect(await readBrand(owner, brandId)).toMatchObject({
    status: 'pending',
    revision_status: { cycle: 2, type: 'user', comments: 'Less blue.' },
  });
  expect(await queue()).toEqual([
    { id: dealerBrandId, cycle: 1 },
    { id: brandId, cycle: 2 },
  ]);
  expect(await expert.call('GET /v1/brands/:brandId/rounds', { params })).toMatchObject([
    { cycle: 2, comments: 'Less blue.' },
    { cycle: 1, comments: 'Warmer <please>', feedback: { logo: 'Bolder' } },
  ]);
  expect((await owner.call('GET /v1/brands/:brandId/versions', { params })).data).toHaveLength(2);
});

test('each blocking finding needs its own reason, which is kept', async () => {
  const { id: board_id } = await readDraft(expert, dealerBrandId);
  const inspect = async () =>
    (await expert.call('GET /v1/boards/:boardId/review', { params: { boardId: board_id } })).findings.filter(
      ({ severity }) => severity === 'block',
    );
  const blocking = await inspect();
  expect(blocking.map(({ rule }) => rule)).toContain('member-disclosure');
  const overrides = blocking.map(({ path, rule, quote }) => ({ path, rule, quote, reason: 'Added in print.' }));

  for (const wrong of [
    [],
    overrides.map((override) => ({ ...override, reason: '  ' })),
    overrides.map((override) => ({ ...override, path: 'tagline' })),
    overrides.map((override) => ({ ...override, passage_id: 'tagline' })),
  ]) {
    expect(await publish(dealerBrandId, { board_id, overrides: wrong })).toEqual(refusal(409, 'record a reason'));
  }
  expect((await readBrand(dealer, dealerBrandId)).status).toBe('pending');

  expect(await publish(dealerBrandId, { board_id, overrides })).toEqual({ status: 200 });
  const { data } = await dealer.call('GET /v1/brands/:brandId/versions', { params: { brandId: dealerBrandId } });
  expect(data[0]?.overrides).toEqual(overrides.map((given, at) => ({ ...given, passage_id: blocking[at].passage_id })));
  expect(new Set((await inspect()).map(({ reason }) => reason))).toEqual(new Set(['Added in print.']));
});
