import type { Styleguide } from '@brandwright/contracts';
import { saveAnswers, uploadFile } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import { logoPicture } from '../support/pictures';
import { newBrand, refusal, superuser } from '../support/site';
import { change, current, firstBoard, submit, undo, uploadPhoto } from './support';

const parts = ({ logos, colors, fonts, patterns, images }: Styleguide) => ({
  logo: logos,
  palette: colors,
  fonts,
  // What is made from the symbol follows the logo.
  pattern: patterns.filter(({ key }) => key <= 19),
  images: images.filter(({ alt }) => !alt.includes('symbol')),
});

describe('changing a board', () => {
  const made = firstBoard();
  const offered = async () => {
    const { owner, brandId } = await made;
    return { owner, brandId, board: (await current(owner, brandId)).boards[0] };
  };

  test.each(['logo', 'fonts', 'pattern', 'images'] as const)('a shuffle of the %s leaves all else', async (part) => {
    const { owner, board } = await offered();
    const shuffled = await change(owner, board, { kind: 'shuffle', part });
    const { [part]: before, ...others } = parts(board.styleguide);
    expect(parts(shuffled.styleguide)[part]).not.toEqual(before);
    expect(parts(shuffled.styleguide)).toMatchObject(others);
    expect(shuffled.messaging).toEqual(board.messaging);
  });

  test('a shuffle of the palette repaints the same shapes, and touches no other board', async () => {
    const { owner, brandId, board } = await offered();
    const shuffled = await change(owner, board, { kind: 'shuffle', part: 'palette' });
    const shapes = ({ logos, fonts, patterns, images }: Styleguide) => [
      logos.map(({ construction, symbol, width }) => [construction, symbol, width]),
      fonts,
      patterns[0]?.key,
      images.map(({ alt }) => alt),
    ];
    expect(shuffled.styleguide.colors).not.toEqual(board.styleguide.colors);
    expect(shapes(shuffled.styleguide)).toEqual(shapes(board.styleguide));
    expect((await current(owner, brandId)).boards).toEqual([shuffled, ...(await made).boards.slice(1)]);
  });

  test.each([
    [' 1B2A4A ', '#1b2a4a'],
    ['#036', '#003366'],
  ])('the color %j is kept as %s, and reaches the logo', async (typed, hex) => {
    const { owner, board } = await offered();
    const { styleguide } = await change(owner, board, { kind: 'color', key: 'primaryColor', hex: typed });
    expect(styleguide.colors).toEqual({ ...board.styleguide.colors, primaryColor: hex });
    expect((await owner.download(styleguide.logos[0]?.svg?.url ?? '')).toString()).toContain(hex);
  });

  test('a logo option comes first, and a pairing of another style can be chosen', async () => {
    const { owner, board } = await offered();
    const withLogo = await change(owner, board, { kind: 'logo', index: 2 });
    expect(withLogo.styleguide.logos[0]).toEqual(board.styleguide.logos[2]);
    const { pairing, heading } = await owner.call('POST /v1/typography', { body: { attribute: 'playful' } });
    expect((await change(owner, withLogo, { kind: 'pairing', pairing })).styleguide.fonts.heading).toEqual(heading);
  });

  test('own photos lead the nine images, outlast a shuffle, and can be removed', async () => {
    const { owner, brandId, board } = await offered();
    const { url } = await uploadPhoto(owner, brandId, 'our_front-door.jpg');
    const added = await change(owner, board, { kind: 'images', urls: [url, url] });
    const shuffled = await change(owner, added, { kind: 'shuffle', part: 'images' });
    expect(shuffled.styleguide.images.map(({ kind }) => kind)).toEqual(['upload', ...Array(8).fill('artwork')]);
    expect(shuffled.styleguide.images[0]).toMatchObject({ url, alt: 'our front door', width: 600, height: 400 });
    const removed = await change(owner, shuffled, { kind: 'images', urls: [] });
    expect(removed.styleguide.images.map(({ kind }) => kind)).toEqual(Array(9).fill('artwork'));
  });

  test('what cannot be done is refused with the cause, and changes nothing', async () => {
    const { owner, board } = await offered();
    const other = await newBrand();
    const foreign = await uploadPhoto(other.owner, other.brandId, 'theirs.jpg');
    for (const [body, outcome] of [
      [{ kind: 'color', key: 'primaryColor', hex: 'navy' }, refusal(400, /^hex:/)],
      [{ kind: 'shuffle', part: 'people' }, refusal(400, /^part:/)],
      [{ kind: 'logo', index: 40 }, refusal(400, 'no such logo')],
      [{ kind: 'pairing', pairing: 'Comic Sans' }, refusal(400, /pairing/)],
      [{ kind: 'images', urls: [foreign.url] }, refusal(400, /^urls.0:/)],
      [{ kind: 'images', urls: ['https://elsewhere.example/a.jpg'] }, refusal(400, /^urls.0:/)],
      [{ kind: 'replace-logo', url: foreign.url }, refusal(403, 'expert')],
    ]) {
      const params = { boardId: board.id };
      expect(await owner.attempt('POST /v1/boards/:boardId/change', { params, body })).toEqual(outcome);
    }
    expect((await offered()).board).toEqual(board);
  });
});

test('undo walks back change by change, and what is then shown is what is submitted', async () => {
  const { owner, board } = await firstBoard();
  const first = await change(owner, board, { kind: 'shuffle', part: 'palette' });
  const second = await change(owner, first, { kind: 'shuffle', part: 'logo' });
  expect(await undo(owner, second)).toEqual(first);
  expect(await undo(owner, first)).toEqual(board);
  expect(await owner.attempt('POST /v1/boards/:boardId/undo', { params: { boardId: board.id } })).toEqual(
    refusal(409, 'no earlier change'),
  );

  const chosen = await change(owner, board, { kind: 'logo', index: 1 });
  expect(await submit(owner, chosen)).toMatchObject({ styleguide: chosen.styleguide, messaging: chosen.messaging });
});

test("after a submission only experts change a board, and their undo stops at the firm's choice", async () => {
  const { owner, brandId, board } = await firstBoard();
  const chosen = await change(owner, board, { kind: 'shuffle', part: 'pattern' });
  await submit(owner, chosen);
  const body = { kind: 'shuffle', part: 'logo' };
  expect(await owner.attempt('POST /v1/boards/:boardId/change', { params: { boardId: chosen.id }, body })).toEqual(
    refusal(409, 'submitted'),
  );

  const content = await logoPicture().png().toBuffer();
  const { url } = await uploadFile(superuser, brandId, { filename: 'final.png', content });
  const draft = await change(superuser, chosen, { kind: 'replace-logo', url });
  expect(draft.styleguide.logos[0]).toMatchObject({ layout: 'uploaded', png: { url } });
  expect((await current(superuser, brandId)).boards[0]).toEqual(draft);
  expect(await undo(superuser, draft)).toEqual({ ...chosen, parentId: null });
});

test('a board from before a restart cannot be changed', async () => {
  const { owner, brandId, board } = await firstBoard();
  await saveAnswers(owner, brandId, {});
  await expect(change(owner, board, { kind: 'shuffle', part: 'logo' })).rejects.toThrow(/409.*restarted/);
});

test('old boards and their drawings are removed, but never what is on offer or was submitted', async () => {
  const { owner, brandId, board } = await firstBoard();
  const brand = await submit(owner, board);
  const early = await change(superuser, board, { kind: 'shuffle', part: 'logo' });
  let latest = await change(superuser, await undo(superuser, early), { kind: 'shuffle', part: 'images' });
  for (let count = 0; count < 82; count++) latest = await change(superuser, latest, { kind: 'logo', index: 1 });

  const linksOf = (value: unknown) => new Set(JSON.stringify(value).match(/\/v1\/brands\/[^"]+\.svg/g));
  const kept = linksOf([brand.styleguide, await current(owner, brandId)]);
  const [dropped = ''] = [...linksOf(early)].filter((url) => !kept.has(url));
  expect(dropped).toContain('logo');
  expect((await owner.fetch(dropped)).status).toBe(404);
  expect((await superuser.attempt('POST /v1/boards/:boardId/undo', { params: { boardId: early.id } })).status).toBe(
    404,
  );
  for (const url of kept) await owner.download(url);
  expect((await undo(superuser, latest)).id).toBe(latest.parentId);
});
