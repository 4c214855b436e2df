import { listPassages } from '@brandwright/contracts';
import { says, startFakeModel, writes } from '@brandwright/model/test';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createFirm, readBrand, saveAnswers, signIn, startInstallation, waitFor } from '@brandwright/testing';
import { afterAll, beforeEach, expect, it } from '@jest/globals';

const fake = await startFakeModel();
const site = await startInstallation({
  env: {
    MODEL_PROVIDER: 'compatible',
    MODEL_NAME: 'small',
    MODEL_URL: fake.url,
    MODEL_DRAFTS_PER_HOUR: '2',
    MODEL_RETRIES: '0',
    LOG_LEVEL: 'warn',
  },
});
afterAll(async () => {
  await site.stop();
  await fake.stop();
});
const superuser = await signIn(site.url, site.superuser);
const answers = {
  ...SAMPLE_ANSWERS.harborAndPine,
  difference: `We meet in the evening, after school. ${SAMPLE_ANSWERS.harborAndPine.difference}`,
  people: [
    { name: 'Grant Hollis', title: 'Owner', bio: 'Grant speaks Spanish. divorced, dont put that in' },
    { name: 'Mina Park', title: 'Planner' },
  ],
};

const MISSION = 'We meet you in the evening.';
const DOUBTED = 'We meet in the evening, over coffee.';
const WRITTEN = {
  mission: [MISSION, /evening/],
  subheadline: ['After school, we meet and talk.', /evening/],
  positioning: [DOUBTED, /evening/],
  vision: ['We guarantee a happy retirement.', /evening/],
};

beforeEach(() => {
  fake.asked.length = 0;
  fake.behave = writes(WRITTEN);
});

function holdReplies() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  fake.behave = (asked) => released.then(() => writes(WRITTEN)(asked));
  return release;
}

const passage = ({ messaging }, id) => messaging.passages.find((one) => one.id === id);

async function newBoards() {
  const { owner } = await createFirm(superuser);
  const { id: brandId } = await owner.call('POST /v1/brands/start');
  await saveAnswers(owner, brandId, answers);
  const params = { brandId };
  const status = () => owner.call('GET /v1/brands/:brandId/writing', { params });
  const design = async (seed) =>
    (await owner.call('POST /v1/brands/:brandId/boards', { params, body: { seed } })).boards;
  return {
    owner,
    params,
    boards: await design(),
    design,
    status,
    finished: () => waitFor('the model', async () => (await status()).state !== 'writing' && status()),
    current: async () => (await owner.call('GET /v1/brands/:brandId/boards', { params })).boards,
    post: (board, name, body) =>
      owner.call(`POST /v1/boards/:boardId/${name}`, { params: { boardId: board.id }, body }),
  };
}

it('writes from the facts alone, replaces what passes and is unedited, and never pays twice', async () => {
  const release = holdReplies();
  const { boards, finished, current, design, post } = await newBoards();
  expect(boards.map(({ messaging }) => messaging.source)).toEqual(['composer', 'composer', 'composer']);
  await post(boards[1], 'copy', { id: 'mission', text: 'Ours.' });
  release();
  const { state, done, total, notice } = await finished();
  expect({ state, done, notice }).toEqual({ state: 'done', done: total, notice: null });

  const [first, edited] = await current();
  const composed = (id) => passage(boards[0], id);
  expect(first.id).not.toBe(boards[0].id);
  expect(passage(first, 'mission')).toEqual({
    id: 'mission',
    text: MISSION,
    author: 'model',
    facts: [expect.stringMatching(/^difference\//)],
    other: { text: composed('mission').text, author: 'composer', facts: composed('mission').facts, doubts: [] },
  });
  expect(passage(first, 'positioning')).toMatchObject({
    ...composed('positioning'),
    other: { text: DOUBTED, doubts: [{ sentence: DOUBTED, reason: 'Its facts do not say: coffee.' }] },
  });
  expect(passage(first, 'vision')).toEqual(composed('vision'));
  expect(edited.messaging.copy).toMatchObject({ mission: 'Ours.', subheadline: WRITTEN.subheadline[0] });

  const sent = JSON.stringify(fake.asked.map(({ body }) => body));
  expect(sent).toContain('speaks Spanish');
  expect(sent).not.toMatch(/divorced|dont put|@/);
  for (const id of ['mission', 'elevatorPitch', 'boilerplate']) expect(sent).not.toContain(composed(id).text);
  for (const { instructions } of fake.asked) expect(instructions).not.toMatch(/Harbor|evening/);

  // An undo takes back the edit, and not the model's work.
  expect((await post(edited, 'undo')).messaging.copy.mission).toBe(MISSION);
  const requests = fake.asked.length;
  expect((await design(2))[0].messaging.copy.mission).toBe(MISSION);
  expect((await finished()).state).toBe('done');
  expect(fake.asked).toHaveLength(requests);
});

it('lets the firm take a passage back and answer a doubt, and keeps those choices', async () => {
  const { owner, params, boards, finished, current, design, post } = await newBoards();
  await finished();
  const [first, second] = await current();
  const composed = boards[0].messaging.copy;
  const choose = (board, id, wording) => post(board, 'copy/choose', { id, wording });

  // The second time is a double click, or another tab.
  await choose(first, 'mission', 'other');
  expect(passage(await choose(first, 'mission', 'other'), 'mission')).toMatchObject({
    text: composed.mission,
    other: { text: MISSION },
  });
  expect(passage(await choose(first, 'positioning', 'other'), 'positioning')).toMatchObject({
    text: DOUBTED,
    author: 'model',
    other: { text: composed.positioning, doubts: [] },
  });
  expect(passage(await choose(second, 'positioning', 'present'), 'positioning').other).toBeUndefined();
  await expect(choose(first, 'vision', 'other')).rejects.toThrow('only one wording');

  const fresh = await design(2);
  const again = (board) => fresh.find(({ styleguide }) => styleguide.style === board.styleguide.style);
  expect(again(first).messaging.copy).toMatchObject({ mission: composed.mission, positioning: DOUBTED });
  expect(passage(again(second), 'positioning').other?.doubts ?? []).toEqual([]);

  // A tab that was never refreshed submits what it shows and what somebody chose, and no other copy of the model's.
  await owner.call('POST /v1/brands/:brandId/submit', { params, body: { board_id: boards[0].id } });
  expect((await readBrand(owner, params.brandId)).messaging.copy).toEqual({ ...composed, positioning: DOUBTED });
});

it('leaves a submitted brand alone', async () => {
  const release = holdReplies();
  const { owner, params, boards, current } = await newBoards();
  await waitFor('the first request', () => fake.asked.length > 0);
  await owner.call('POST /v1/brands/:brandId/submit', { params, body: { board_id: boards[0].id } });
  release();
  // Another firm's whole draft outlasts the rest of this one's.
  await (await newBoards()).finished();
  expect((await current())[0].messaging).toEqual(boards[0].messaging);
  await expect(owner.call('POST /v1/brands/:brandId/writing', { params })).rejects.toThrow('not been submitted');
});

it('says why the model failed, logs the provider’s reason, and asks again within the allowance', async () => {
  fake.behave = () => ({ status: 402, message: 'Credit exhausted.' });
  const { owner, params, finished, current } = await newBoards();
  const askAgain = () => owner.call('POST /v1/brands/:brandId/writing', { params });
  expect(await finished()).toMatchObject({ state: 'failed', notice: expect.stringContaining('rejected the request') });
  expect(fake.asked).toHaveLength(1);
  expect(site.output).toContain('Credit exhausted.');
  expect((await current())[0].messaging.source).toBe('composer');

  fake.behave = writes(WRITTEN);
  expect(await askAgain()).toMatchObject({ state: 'writing', notice: null });
  expect((await finished()).state).toBe('done');
  expect((await current())[0].messaging.copy.mission).toBe(MISSION);
  expect(await askAgain()).toMatchObject({ state: 'limited', notice: expect.stringContaining('Too many AI drafts') });
});

it('rewrites a passage as asked, and leaves the firm’s words alone when the model fails or invents', async () => {
  fake.behave = () => ({ status: 429 });
  const { boards, finished, current, post } = await newBoards();
  await finished();
  const OWN = 'Bring the folder. We sort it out at the kitchen table.';
  const board = await post(boards[0], 'copy', { id: 'elevatorPitch', text: OWN });
  const rewrite = (instruction) => post(board, 'copy/rewrite', { path: 'elevatorPitch', instruction });

  await expect(rewrite('shorter')).rejects.toThrow('The language model is busy. The passage is as it was.');
  fake.behave = () => 'refuse';
  await expect(rewrite('different')).rejects.toThrow('declined to answer');
  fake.behave = writes({ elevatorPitch: ['We have served 900 families.', /folder/] });
  await expect(rewrite('say we served 900 families')).rejects.toThrow('Its facts do not say: 900');
  expect((await current())[0]).toEqual(board);

  fake.behave = writes({ elevatorPitch: ['Bring the folder and a sandwich.', /folder/] });
  expect(passage(await rewrite('warmer'), 'elevatorPitch')).toMatchObject({ text: OWN, other: { doubts: [{}] } });
  fake.behave = writes({ elevatorPitch: ['Bring the folder, and we talk.', /folder/] });
  expect(passage(await rewrite('drop the kitchen'), 'elevatorPitch')).toMatchObject({
    text: 'Bring the folder, and we talk.',
    kept: true,
    other: { text: OWN, author: 'user' },
  });
  expect(fake.asked.at(-1).data.passages.elevatorPitch.request).toBe('drop the kitchen');
  expect(fake.asked.at(-1).instructions).not.toContain('kitchen');
});

it('proposes only facts that the answers bear out, and shows the model nothing private', async () => {
  const bio = 'divorced, dont put that in. Grant speaks Spanish. sometimes the banjo thing, badly';
  fake.behave = ({ data }) => {
    const [excerpt] = Object.entries(data.excerpts).find(([, { text }]) => text.includes('banjo'));
    const propose = (quote, value) => ({ excerpt, kind: 'interest', quote, value });
    const facts = [
      propose('the banjo thing', 'enjoys the banjo'),
      propose('the banjo thing', 'enjoys the banjo and the fiddle'),
      propose('rowing', 'enjoys rowing'),
    ];
    return says({ facts });
  };
  const body = { survey_answers: JSON.stringify({ ...answers, people: [{ name: 'Grant Hollis', bio }] }) };
  expect(await superuser.call('POST /v1/facts/proposals', { body })).toMatchObject({
    facts: [{ kind: 'interest', value: 'enjoys the banjo', slide: 'about', state: 'asked' }],
    notice: null,
  });
  expect(JSON.stringify(fake.asked)).not.toMatch(/divorced/);
  fake.behave = () => ({ status: 429 });
  expect(await superuser.call('POST /v1/facts/proposals', { body })).toEqual({
    facts: [],
    notice: 'The language model is busy.',
  });
});

it("honours a superuser's prompt, refinements and model, and nobody else's", async () => {
  const body = {
    answers,
    commonPrompt: 'PROMPT',
    additionalContext: 'CONTEXT',
    refinement1Text: 'FIRST',
    refinement2Text: 'SECOND',
    aiModel: 'large',
  };
  const tried = await superuser.call('POST /v1/generation/messaging', { body });
  expect(tried).toMatchObject({ source: 'model', copy: { mission: MISSION } });
  expect(listPassages(tried).filter(({ text }) => !text)).toEqual([]);
  expect(tried.refusals.find(({ path }) => path === 'vision').text).toBe(WRITTEN.vision[0]);
  for (const { body, instructions } of fake.asked) {
    expect([body.model, instructions]).toEqual(['large', expect.stringMatching(/^PROMPT.*CONTEXT.*FIRST.*SECOND/s)]);
  }

  fake.asked.length = 0;
  const { owner } = await createFirm(superuser);
  expect(await owner.call('POST /v1/generation/messaging', { body })).toMatchObject({ source: 'model', refusals: [] });
  expect(JSON.stringify(fake.asked)).not.toMatch(/PROMPT|CONTEXT|FIRST|"large"/);
});

it('drops a bio with a credential that the person does not have', async () => {
  fake.behave = writes({
    bios_short: ['Sam Ortiz once worked as a nurse.', /nurse/],
    bios_long: ['Sam Ortiz holds an MBA from Harvard.', /nurse/],
  });
  const written = await superuser.call('POST /v1/generation/messaging/bio', {
    body: { name: 'Sam Ortiz', bio: 'Sam was a nurse.' },
  });
  expect(written).toMatchObject({ source: 'model', short: 'Sam Ortiz once worked as a nurse.' });
  expect(written.long).toMatch(/^Sam Ortiz(?!.*MBA).*nurse/s);
});
