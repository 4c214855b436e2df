import type { Board } from '@brandwright/contracts';
import { withAbout } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { saveAnswers, type Client } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import { race, refusal, superuser } from '../support/site';
import { change, current, design, firstBoard, submit, undo, uploadPhoto } from './support';

const sample = SAMPLE_ANSWERS.harborAndPine;
const on = ({ id }: Board, body?: object) => ({ params: { boardId: id }, body });
const write = (client: Client, board: Board, id: string, text: string) =>
  client.call('POST /v1/boards/:boardId/copy', on(board, { id, text }));
const shuffle = (part: string) => ({ kind: 'shuffle', part });
const color = (key: string, hex: string) => ({ kind: 'color', key, hex });
const clash = (message: string) => ({ ...refusal(409, message), code: 'board_changed' });

describe('from a tab that shows an earlier board', () => {
  const made = firstBoard();
  async function opened() {
    const { owner, brandId } = await made;
    const offered = async () => (await current(owner, brandId)).boards[0];
    const attempt = (board, body) => owner.attempt('POST /v1/boards/:boardId/change', on(board, body));
    return { owner, brandId, offered, attempt, board: await offered() };
  }

  test('changes of different parts and passages all last, even when made at once', async () => {
    const { owner, offered, board } = await opened();
    await Promise.all([
      ...['palette', 'fonts', 'pattern', 'logo', 'images'].map((part) => change(owner, board, shuffle(part))),
      write(owner, board, 'mission', 'Ours.'),
      write(owner, board, 'vision', 'Theirs.'),
    ]);
    const decided = ({ styleguide: { colors, fonts, patterns, logos, images } }) => [
      colors,
      fonts.pairing,
      patterns[0].key,
      logos.map(({ construction, symbol }) => [construction, symbol]),
      images.map(({ alt }) => alt),
    ];
    const merged = await offered();
    decided(merged).forEach((decision, index) => expect(decision).not.toEqual(decided(board)[index]));
    expect(merged.messaging.copy).toMatchObject({ mission: 'Ours.', vision: 'Theirs.' });
  });

  test('a part that somebody has decided since is asked about, and taken from the present board', async () => {
    const { owner, offered, attempt, board } = await opened();
    await change(owner, board, color('primaryColor', '#112233'));
    expect(await attempt(board, color('primaryColor', '#445566'))).toEqual(clash('a color to #112233'));
    expect(await attempt(board, shuffle('palette'))).toEqual(clash('#112233'));
    const both = await change(owner, board, color('accentColor1', '#aa5500'));
    expect(both.styleguide.colors).toMatchObject({ primaryColor: '#112233', accentColor1: '#aa5500' });

    expect(await race(2, () => attempt(both, shuffle('pattern')))).toEqual([200, 200]);
    expect((await offered()).parentId).toBe(both.id);
    const last = await offered();
    expect(await race(2, (index) => attempt(last, color('primaryColor', `#00000${index}`)))).toEqual([200, 409]);
  });

  test('an undo takes back its own change, and nobody else’s', async () => {
    const { owner, offered, board } = await opened();
    const colored = await change(owner, board, color('accentColor2', '#fedcba'));
    const worded = await write(owner, colored, 'headline', 'A passing thought');
    const theirs = await write(owner, await change(owner, worded, shuffle('logo')), 'audience', 'Pilots.');
    await undo(owner, colored);
    const { styleguide, messaging } = await undo(owner, worded);
    expect(styleguide.colors).toEqual(board.styleguide.colors);
    expect(styleguide.logos[0].construction).toBe(theirs.styleguide.logos[0].construction);
    expect(messaging.copy).toEqual({ ...board.messaging.copy, audience: 'Pilots.' });

    await write(owner, await offered(), 'audience', 'Nurses.');
    expect(await owner.attempt('POST /v1/boards/:boardId/undo', on(theirs))).toEqual(clash('“Nurses.”'));
  });

  test('a shuffle or an edit after the answers changed keeps a colleague’s copy, and takes the new name', async () => {
    const { owner, brandId, board } = await opened();
    await write(owner, board, 'tagline', 'Harbor & Pine listens');
    await saveAnswers(owner, brandId, withAbout(sample, 'firm_name', 'Harbor & Oak Wealth'));
    await change(owner, board, shuffle('fonts'));
    const { copy } = (await write(owner, board, 'boilerplate', 'We are Harbor & Pine.')).messaging;
    expect(copy).toMatchObject({ tagline: 'Harbor & Oak listens', boilerplate: 'We are Harbor & Oak.' });
  });
});

test('a submit from an earlier tab takes along later edits and answers, and asks about a later look', async () => {
  const { owner, brandId, board } = await firstBoard();
  const params = { brandId };
  const attempt = (comments = '') =>
    owner.attempt('POST /v1/brands/:brandId/submit', {
      params,
      body: { board_id: board.id, styleboard: { revision_status: { comments } } },
    });
  const shuffled = await change(owner, await write(owner, board, 'mission', 'A colleague’s.'), shuffle('logo'));
  expect(await attempt()).toEqual(clash('the logo'));
  await undo(owner, shuffled);
  await saveAnswers(owner, brandId, withAbout(sample, 'phone', '(207) 555-0199'));

  expect(await race(2, () => attempt('Warmer.'))).toEqual([200, 200]);
  expect(await attempt('A colleague’s own comment.')).toEqual(refusal(409, 'has been submitted'));
  const { styleguide, messaging } = await owner.call('GET /v1/brands/:brandId', { params });
  expect(styleguide).toMatchObject({ logos: board.styleguide.logos, about: { phone: '(207) 555-0199' } });
  expect(messaging.copy.mission).toBe('A colleague’s.');
});

test('of two experts on one passage, the second is shown the first one’s words, which stay on offer', async () => {
  const { owner, brandId, board } = await firstBoard();
  await submit(owner, board);
  const attempt = (text) => superuser.attempt('POST /v1/boards/:boardId/copy', on(board, { id: 'mission', text }));
  const texts = ['The first.', 'The second.'];
  const outcomes = await Promise.all(texts.map(attempt));
  const [won, lost] = outcomes[0].status === 200 ? texts : texts.toReversed();
  expect(outcomes[texts.indexOf(lost)]).toEqual(clash(`“${won}”`));
  expect(await attempt(won)).toEqual({ status: 200 });

  const { passages } = (await write(superuser, (await current(superuser, brandId)).boards[0], 'mission', lost))
    .messaging;
  expect(passages.find(({ id }) => id === 'mission')).toMatchObject({ text: lost, other: { text: won } });
});

test('three new boards keep what was set by hand, and the previous three come back as they were left', async () => {
  const { owner, brandId, boards } = await firstBoard();
  const goBack = () => owner.call('POST /v1/brands/:brandId/boards/previous', { params: { brandId } });
  await expect(goBack()).rejects.toThrow(/409.*no earlier boards/);
  const { url } = await uploadPhoto(owner, brandId, 'door.jpg');
  const pairing = 'Lexend and Nunito Sans';
  let own = boards[0];
  for (const edit of [
    color('primaryColor', '#5a1030'),
    { kind: 'pairing', pairing },
    { kind: 'logo', index: 1 },
    { kind: 'images', urls: [url] },
  ]) {
    own = await change(owner, own, edit);
  }
  const shuffled = await change(owner, boards[1], shuffle('logo'));

  const [first, second] = await design(owner, brandId, 7);
  const logoOf = ({ styleguide: { logos } }) => [
    logos[0].construction,
    logos[0].symbol,
    logos[0].width,
    logos[0].height,
  ];
  expect(first.styleguide).toMatchObject({ colors: { primaryColor: '#5a1030' }, fonts: { pairing } });
  expect([logoOf(first), first.styleguide.images[0].url]).toEqual([logoOf(own), url]);
  expect(first.styleguide.patterns[0].key).not.toBe(own.styleguide.patterns[0].key);
  const drawings = new Set(JSON.stringify(first.styleguide).match(/\/v1\/brands\/[^"]+\.svg/g));
  await Promise.all([...drawings].map((link) => owner.download(link)));
  expect(second.styleguide.logos).not.toEqual(shuffled.styleguide.logos);

  await write(owner, second, 'mission', 'Typed since.');
  const back = (await goBack()).boards;
  expect(back.map(({ styleguide }) => styleguide)).toEqual(
    [own, shuffled, boards[2]].map(({ styleguide }) => styleguide),
  );
  expect([back[1].messaging.copy.mission, back[1].previousId]).toEqual(['Typed since.', null]);
  expect(await undo(owner, back[2])).toMatchObject({ parentId: boards[2].id, previousId: boards[2].id });
});

test('an undone restart brings the boards back with their edits, and a real one does not', async () => {
  const { owner, brandId, board } = await firstBoard();
  const edited = await write(owner, await change(owner, board, color('primaryColor', '#5a1030')), 'mission', 'Ours.');
  for (const answers of [{}, sample, {}, { ...sample, inspiration: 'Answered since.' }]) {
    await saveAnswers(owner, brandId, answers);
  }
  const [back] = await design(owner, brandId);
  expect([back.styleguide, back.messaging.copy.mission]).toEqual([edited.styleguide, 'Ours.']);

  for (const answers of [{}, { about: sample.about }]) await saveAnswers(owner, brandId, answers);
  expect(JSON.stringify(await design(owner, brandId))).not.toMatch(/#5a1030|Ours\./);
});
