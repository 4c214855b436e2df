import { createSubmittedBrand, readBrand, readOutbox, waitForKit } from '@brandwright/testing';
import { strFromU8, unzipSync } from 'fflate';
import { extractText } from 'unpdf';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test, uniqueEmail } from './support/fixtures';
import { button, expectPath, field, fillFields, link } from './support/screen';

const ACCENT = '#aa5500';

async function wordsIn(path: string, bytes: Uint8Array): Promise<string> {
  if (path.endsWith('.pdf')) return (await extractText(bytes, { mergePages: true })).text;
  if (/\.(png|jpg|webp|ico|ttf|otf|woff2|ase)$/.test(path)) return '';
  if (!/\.(docx|pptx)$/.test(path)) return strFromU8(bytes);
  const parts = unzipSync(bytes, { filter: ({ name }) => name.endsWith('.xml') });
  return Object.values(parts)
    .map((part) => strFromU8(part))
    .join();
}

test('a delivered firm hires, loses a colleague and changes its phone, and an expert then changes a colour', async ({
  page,
  firm,
  superuser,
  signInAs,
}) => {
  test.slow();
  const { owner } = firm;
  const { id: brandId, styleguide } = await createSubmittedBrand(owner);
  const [params, brandPath, dialog] = [{ brandId }, `/platform/brands/${brandId}`, page.getByRole('dialog')];
  const { boards } = await superuser.call('GET /v1/brands/:brandId/boards', { params });
  const board_id = boards.find((board) => board.styleguide.style === styleguide?.style)?.id ?? '';
  await superuser.call('POST /v1/brands/:brandId/publish', { params, body: { board_id } });
  const oldKit = (await waitForKit(owner, brandId)).common.find(({ id }) => id === 'bundle')?.download ?? '';
  const oldFiles = await owner.download(oldKit);
  const officer = uniqueEmail('officer');
  await owner.call('POST /v1/compliance/:brandId', { params, body: { email: officer } });
  const token = /\/approve\/([\w-]+)/.exec((await readOutbox(superuser, officer))[0]?.text ?? '')?.[1] ?? '';
  const decision = { decision: 'approved', name: 'Dana Reyes', title: 'Principal' } as const;
  await page.request.post(`/v1/approve/${token}`, { data: decision, failOnStatusCode: true });
  const { requests: approved } = await owner.call('GET /v1/compliance/:brandId', { params });

  await test.step('the firm changes its details on a phone, and sees what that will change', async () => {
    await signInAs('owner');
    await page.setViewportSize({ width: 375, height: 667 });
    await page.goto(brandPath);
    await link(page, 'Firm Details').click();
    await button(page, 'Add a Person').click();
    await fillFields(dialog, {
      Name: 'Ann Lee',
      Title: 'Associate Planner',
      Email: 'ann@harborandpine.example',
      Bio: 'Ten years as a tax accountant.',
    });
    await field(dialog, 'Name').focus();
    for (const label of ['Title', 'Email']) {
      await page.keyboard.press('Tab');
      const isCovered = await field(dialog, label).evaluate((input) => {
        const { left, top, height } = input.getBoundingClientRect();
        return document.elementFromPoint(left + 9, top + height / 2) !== input;
      });
      expect([label, isCovered]).toEqual([label, false]);
    }
    await button(dialog, 'Save and Close').click();
    await button(page, 'Remove Dániel Erdős').click();
    await button(dialog, 'Remove').click();
    await field(page, 'Phone').fill('(207) 555-0199');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    // A colleague saves first.
    await owner.call('POST /v1/brands/:brandId/details', {
      params,
      body: { links: { privacy: 'harborandpine.example/privacy' } },
    });
    await button(page, 'Review Changes').click();
    const files = dialog.getByRole('region', { name: 'Files that will change' });
    await expect(files).toContainText(/Business card: Ann Lee.*\(new\)/);
    await expect(files).toContainText(/Business card: Dániel Erdős.*\(removed\)/);
    await expect(files).not.toContainText('Logo');
    await button(dialog, 'Save and Update Kit').click();
    await expectPath(page, brandPath);
    expect((await readBrand(owner, brandId)).status).toBe('complete');
  });

  await test.step('an expert changes a colour and publishes', async () => {
    await owner.call('POST /v1/brands/:brandId/request-changes', { params, body: { comments: 'A warmer accent.' } });
    await signInAs('superuser');
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(`${brandPath}/studio`);
    await page
      .getByRole('button', { name: /^Set Color/ })
      .nth(3)
      .click();
    await page.getByLabel('Hex or RGB').fill(ACCENT);
    await button(page, 'Use This Color').click();
    await expect(page.getByRole('tab', { name: /^Changes \(/ })).toBeVisible();
    await button(page, 'Publish…').click();
    await button(dialog, 'Publish').click();
    await expectPath(page, brandPath);
  });

  await test.step('the new kit is right in every file', async () => {
    const { common } = await waitForKit(owner, brandId);
    const zip = unzipSync(await owner.download(common.find(({ id }) => id === 'bundle')?.download ?? ''));
    const texts = await Promise.all(
      Object.entries(zip).map(async ([path, bytes]) => ({ path, text: `${path} ${await wordsIn(path, bytes)}` })),
    );
    const holding = (pattern: RegExp): string[] =>
      texts.filter(({ text }) => pattern.test(text)).map(({ path }) => path);
    const named = (...names: string[]): unknown =>
      expect.arrayContaining(names.map((name) => expect.stringContaining(name)));
    expect(holding(/d[aá]niel|erd[oő]s|555\W?014[23]/i)).toEqual([]);
    expect(holding(new RegExp(styleguide?.colors.accentColor1.slice(1) ?? '', 'i'))).toEqual([]);
    expect(holding(/555-0199/)).toEqual(
      named('card-ann-lee.pdf', 'card-margaret', 'signature-ann-lee', 'letterhead.docx', 'index.html'),
    );
    expect(holding(/example\/privacy/)).toEqual(named('index.html'));
    expect(holding(/tax accountant/)).toEqual(named('bio-ann-lee.pdf', 'index.html', 'style-guide'));
    expect(holding(new RegExp(ACCENT.slice(1), 'i'))).toEqual(named('styles.css', 'style-guide'));
  });

  await test.step('the old kit and its approval are untouched', async () => {
    expect((await owner.download(oldKit)).equals(oldFiles)).toBe(true);
    const { standing, requests } = await owner.call('GET /v1/compliance/:brandId', { params });
    expect(standing).not.toBe('approved');
    expect(requests).toMatchObject(approved.map(({ id, outcome }) => ({ id, outcome })));
  });
});
