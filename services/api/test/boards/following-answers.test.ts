import { withAbout } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createFirm, saveAnswers } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { superuser } from '../support/site';
import { change, current, design, firstBoard, undo } from './support';

const sample = SAMPLE_ANSWERS.harborAndPine as { people: object[]; about: object };
const newcomer = { ...sample.people[0], name: 'Ada Quill', email: 'ada@harborandpine.example' };
const changed = {
  ...sample,
  people: [newcomer, ...sample.people],
  disclosure: 'A new disclosure.',
  about: { ...sample.about, phone: { value: '(207) 555-0199', caption: 'Phone' } },
};

test('new details reach every board, and shuffles, exact colors and the history stay', async () => {
  const { owner, brandId, board } = await firstBoard();
  const shuffled = await change(owner, board, { kind: 'shuffle', part: 'logo' });
  const colored = await change(owner, shuffled, { kind: 'color', key: 'accentColor1', hex: '#aa5500' });
  await saveAnswers(owner, brandId, changed);
  const boards = await design(owner, brandId);

  for (const { styleguide, messaging } of boards) {
    expect(styleguide).toMatchObject({ disclosure: 'A new disclosure.', about: { phone: '(207) 555-0199' } });
    expect(styleguide.people).toHaveLength(3);
    expect(messaging.copy.bios.map(({ name }) => name)).toEqual(styleguide.people.map(({ name }) => name));
  }
  const { logos, colors, fonts, patterns, images } = colored.styleguide;
  expect(boards[0]?.styleguide).toMatchObject({ logos, colors, fonts, patterns, images });
  expect(await current(owner, brandId)).toEqual({ boards, stale: false });
  expect(await design(owner, brandId)).toEqual(boards);

  const undone = await undo(owner, boards[0]);
  expect(undone.styleguide).toMatchObject({ colors: shuffled.styleguide.colors, disclosure: 'A new disclosure.' });
  expect(undone.messaging.copy.bios).toHaveLength(3);
  expect((await current(owner, brandId)).stale).toBe(false);
});

test('a stale board is brought up to date by its next change, and other tones give other colors', async () => {
  const { owner, brandId, board } = await firstBoard();
  await saveAnswers(owner, brandId, { ...changed, colors: { colorTone: ['burgundy'] } });
  const { styleguide, messaging } = await change(owner, board, { kind: 'shuffle', part: 'pattern' });
  expect(styleguide.disclosure).toBe('A new disclosure.');
  expect(messaging.copy.bios[0]?.name).toBe('Ada Quill');
  const [red, , blue] = Buffer.from(styleguide.colors.primaryColor.slice(1), 'hex');
  expect(red).toBeGreaterThan(blue);
});

test('edited copy outlasts a shuffle made with it, new answers and three new boards, and can be undone', async () => {
  const { owner, brandId, board } = await firstBoard();
  const edit = (boardId: string, path: string, text: string) =>
    owner.call('POST /v1/boards/:boardId/copy', { params: { boardId }, body: { path, text } });
  const offered = async () => (await current(owner, brandId)).boards[0];

  const [, shuffled] = await Promise.all([
    edit(board.id, 'tagline', 'Our own words'),
    change(owner, board, { kind: 'shuffle', part: 'palette' }),
  ]);
  const both = await offered();
  expect([both.messaging.copy.tagline, both.styleguide]).toEqual(['Our own words', shuffled.styleguide]);
  expect(await undo(owner, await edit(both.id, 'headline', 'A passing thought'))).toEqual(both);

  await edit(both.id, 'bios.0.short', 'She founded the firm.');
  await saveAnswers(owner, brandId, changed);
  for (const seed of [undefined, 9]) {
    const { tagline, bios } = (await design(owner, brandId, seed))[0].messaging.copy;
    expect([tagline, bios[1]?.short]).toEqual(['Our own words', 'She founded the firm.']);
    expect(bios[0]?.short).toContain('Ada');
  }
});

test('a corrected name keeps the logo that was shuffled to, and reaches edited copy', async () => {
  const { owner, brandId, board } = await firstBoard();
  const { id: boardId, styleguide: chosen } = await change(owner, board, { kind: 'shuffle', part: 'logo' });
  const body = { path: 'mission', text: 'At Harbor & Pine we listen first.' };
  await owner.call('POST /v1/boards/:boardId/copy', { params: { boardId }, body });
  await saveAnswers(owner, brandId, withAbout(sample, 'firm_name', 'Harbour & Pine Wealth Partners'));

  const [{ styleguide, messaging }] = await design(owner, brandId);
  const marks = ({ logos }) =>
    logos.map(({ construction, symbol, variants }) => [construction, symbol && variants.at(-1)]);
  expect(marks(styleguide)).toEqual(marks(chosen));
  expect(styleguide.logos[0].svg).not.toEqual(chosen.logos[0].svg);
  expect(messaging.copy.mission).toBe('At Harbour & Pine we listen first.');
  expect(JSON.stringify(messaging.copy)).not.toContain('Harbor &');
});

test('a firm that upgrades before it submits gets its website copy', async () => {
  const { id: orgId, owner } = await createFirm(superuser);
  const { brandId, board } = await firstBoard(owner);
  await superuser.call('POST /v1/orgs/:orgId/plan', { params: { orgId }, body: { tier: 'professional' } });
  const { styleguide, messaging } = (await design(owner, brandId))[0];
  expect([board.messaging.copy.website.length, messaging.copy.website.length]).toEqual([0, 4]);
  expect(styleguide).toEqual(board.styleguide);
});
