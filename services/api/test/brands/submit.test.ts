import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithBoards, readBrand } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { MISSING_ID, newOwner, race, refusal } from '../support/site';

const sample = SAMPLE_ANSWERS.harborAndPine;

async function readyToSubmit(answers?: object) {
  const owner = await newOwner();
  const { id, boards } = await createBrandWithBoards(owner, answers);
  const params = { brandId: id };
  const submit = (body: object) => owner.attempt('POST /v1/brands/:brandId/submit', { params, body });
  return { owner, boards, params, submit, read: () => readBrand(owner, id) };
}

test('a double click submits the stored board once, with the feedback, and closes the brand', async () => {
  const answers = {
    ...sample,
    client_takeaway: 'We guarantee risk-free returns that always beat the market, for everyone.',
  };
  const { owner, boards, params, submit, read } = await readyToSubmit(answers);
  const [other, chosen] = boards;
  const styleboard = {
    styleguide: { colors: { primaryColor: '#ff00ff' } },
    messaging: { copy: { tagline: 'Written by the browser' } },
    revision_status: { cycle: 9, type: 'expert', comments: 'Warmer,\r\nplease.\u0000' },
    feedback: { take_look_at: 'The gold', keep: 'The pine' },
  };
  expect(await race(2, () => submit({ board_id: chosen?.id, styleboard }))).toEqual([200, 200]);

  const brand = await read();
  expect(brand).toMatchObject({
    status: 'pending',
    name: 'Harbor & Pine Wealth Partners, LLC',
    feedback: styleboard.feedback,
  });
  expect(brand.revision_status).toEqual({ cycle: 1, type: 'user', comments: 'Warmer,\nplease.' });
  expect([brand.styleguide, brand.messaging]).toEqual([chosen?.styleguide, chosen?.messaging]);
  expect(JSON.stringify(brand.messaging)).not.toMatch(/guarantee|risk-free/i);

  const closed = refusal(409, 'has been submitted');
  expect(await submit({ board_id: chosen?.id })).toEqual({ status: 200 });
  expect(await submit({ board_id: other?.id })).toEqual(closed);
  expect(await owner.attempt('POST /v1/brands/:brandId', { params, body: { survey_answers: '{}' } })).toEqual(closed);
  expect(await owner.attempt('POST /v1/brands/:brandId/boards', { params })).toEqual(closed);
  expect(await read()).toEqual(brand);

  const { data } = await owner.call('GET /v1/brands/list', { query: { status: 'pending', q: 'harbor & pine' } });
  expect(data).toMatchObject([{ id: brand.id, preview: { tagline: chosen?.messaging.copy.tagline } }]);
});

test('of two colleagues who submit different boards by attribute, one wins', async () => {
  const { boards, submit } = await readyToSubmit();
  expect(await race(2, (index) => submit({ attribute: boards[index]?.attribute }))).toEqual([200, 409]);
});

test('a too-short answer is named, and the brand stays open', async () => {
  const { boards, submit, read } = await readyToSubmit({ ...sample, difference: 'We care.' });
  expect(await submit({ board_id: boards[0]?.id })).toEqual(refusal(400, /difference: .*at least 500 characters/));
  expect(await read()).toMatchObject({ status: 'incomplete', styleguide: null, submitted_at: null });
});

test("a board must be named, and be the brand's own", async () => {
  const [{ submit }, foreign] = [await readyToSubmit(), await readyToSubmit()];
  for (const body of [{}, { board_id: MISSING_ID }, { board_id: foreign.boards[0]?.id }, { attribute: 'baroque' }]) {
    expect(await submit(body)).toEqual(refusal(400, 'board_id'));
  }
});

test('details that no card could hold are refused before the answers are locked', async () => {
  const address = Array.from({ length: 14 }, (_, index) => `Floor ${index}`).join('\n');
  const { boards, submit, read } = await readyToSubmit({ ...sample, people: [{ name: 'Pat Lee', address }] });
  expect(await submit({ board_id: boards[0]?.id })).toEqual(refusal(400, /Pat Lee: .* too long for a business card/));
  expect((await read()).status).toBe('incomplete');
});

test('copy in a script that no font has is saved, and named at Submit', async () => {
  const { owner, boards, submit } = await readyToSubmit();
  const body = { path: 'tagline', text: 'Plan for שלום' };
  const { id } = await owner.call('POST /v1/boards/:boardId/copy', { params: { boardId: boards[0]?.id }, body });
  expect(await submit({ board_id: id })).toEqual(refusal(400, 'Tagline: Our fonts cannot print Hebrew script'));
});
