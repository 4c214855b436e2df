import { listPassages, type Board } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createFirm, createUser, readBrand, saveAnswers, type Client } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { signedOut, superuser } from '../support/site';
import { change, current, design, firstBoard, submit } from './support';

const sample = SAMPLE_ANSWERS.harborAndPine as Record<string, object[]>;
const [margaret, daniel] = sample.people;

async function edit(client: Client, board: Board, texts: Record<string, string>) {
  let edited = board;
  for (const [path, text] of Object.entries(texts)) {
    edited = await client.call('POST /v1/boards/:boardId/copy', {
      params: { boardId: edited.id },
      body: { path, text },
    });
  }
  return edited;
}

async function answerAgain(owner: Client, { brandId, styleguide }: Board, changes: object) {
  await saveAnswers(owner, brandId, { ...sample, ...changes });
  return (await design(owner, brandId)).find((board) => board.styleguide.style === styleguide.style);
}

/** A board whose first person has an account, and whose two people have edited bios. */
async function teamBoard() {
  const { id: orgId, owner } = await createFirm(superuser);
  const { id: userId, email } = await createUser(owner, orgId, 'editor');
  const { board, brandId } = await firstBoard(owner, { ...sample, people: [{ ...margaret, email }, daniel] });
  return {
    owner,
    brandId,
    board: await edit(owner, board, { 'bios.0.short': 'She sails.', 'bios.1.short': 'He coaches.' }),
    first: (act: string) => owner.call(`POST /v1/users/:userId/${act}`, { params: { userId } }),
  };
}

const biosOf = ({ messaging }: Pick<Board, 'messaging'>) => messaging.copy.bios.map(({ name, short }) => [name, short]);
const BOTH = [
  ['Margaret O’Neill', 'She sails.'],
  ['Dániel Erdős', 'He coaches.'],
];

test('a corrected name, and then a new address, keep the person’s id and edited bio', async () => {
  const { owner, board, brandId } = await firstBoard(undefined, {
    ...sample,
    people: [{ ...margaret, name: 'Margret O’Neil' }],
  });
  const [{ id }] = board.styleguide.people;
  await edit(owner, board, { 'bios.0.long': 'Margret O’Neil founded the firm. Margret rows.' });
  for (const person of [margaret, { ...margaret, email: 'meg@harborandpine.example' }]) {
    const { styleguide, messaging } = await answerAgain(owner, board, { people: [daniel, person] });
    expect(styleguide.people[1]).toMatchObject({ id, email: person.email });
    expect(messaging.copy.bios[1]).toMatchObject({
      person_id: id,
      long: 'Margaret O’Neill founded the firm. Margaret rows.',
    });
  }
  expect((await current(owner, brandId)).stale).toBe(false);
  expect(JSON.parse((await readBrand(owner, brandId)).survey_answers).people[1].id).toBe(id);
});

test('an edit moves with its heading when the answers are reordered', async () => {
  const { owner, board } = await firstBoard();
  const texts = { 'values.0.text': 'A value.', 'voice.traits.0.text': 'A trait.', 'pillars.0.text': 'A pillar.' };
  const listsOf = ({ messaging: { copy } }: Board) => [copy.values, copy.voice.traits, copy.pillars];
  const edited = listsOf(await edit(owner, board, texts)).map(([{ title, text }]) => ({ title, text }));
  const reversed = ['values', 'brand_personality', 'standout'].map((slide) => [slide, sample[slide].toReversed()]);
  const lists = listsOf(await answerAgain(owner, board, Object.fromEntries(reversed)));
  expect(lists.map((list) => list.at(-1))).toMatchObject(edited);
  expect(lists.flat().filter(({ text }) => Object.values(texts).includes(text))).toHaveLength(3);
});

test('before a submit, a deactivated member’s bio is set aside, and shown to nobody', async () => {
  const { owner, brandId, first } = await teamBoard();
  await first('deactivate');
  const [without] = await design(owner, brandId);
  expect(biosOf(without)).toEqual([BOTH[1]]);
  expect(without.messaging.passages).toContainEqual(expect.objectContaining({ text: 'She sails.', setAside: true }));

  await submit(owner, without);
  const { url } = await owner.call('POST /v1/brands/:brandId/shares', {
    params: { brandId },
    body: { label: 'Printer' },
  });
  const view = await signedOut().call('GET /v1/share/:token', { params: { token: url.split('/share/')[1] } });
  expect(view.messaging.copy).toEqual(without.messaging.copy);
  expect(view.messaging.passages).toEqual(
    listPassages(without.messaging).map(({ id, text, author }) => ({ id, text, author, facts: [] })),
  );
  expect(JSON.stringify(view)).not.toContain(daniel.bio);
});

test('after a submit, a change of look keeps the version’s people, whoever has been deactivated since', async () => {
  const { owner, brandId, board, first } = await teamBoard();
  await submit(owner, board);
  await first('deactivate');
  const draft = await change(superuser, board, { kind: 'shuffle', part: 'pattern' });
  const { changes } = await superuser.call('GET /v1/boards/:boardId/review', { params: { boardId: draft.id } });
  expect(changes.map(({ label }) => label)).toEqual(['Patterns']);

  const body = { board_id: draft.id };
  const published = await superuser.call('POST /v1/brands/:brandId/publish', { params: { brandId }, body });
  expect([published.styleguide.people, biosOf(published)]).toEqual([board.styleguide.people, BOTH]);
});
