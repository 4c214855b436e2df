import { createBrandWithKit, waitForKit } from '@brandwright/testing';
import { unzipSync } from 'fflate';
import { expectUsable } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { button, field, link, pick } from './support/screen';

const brochure = { name: 'Fee schedule.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n% Ours\n') };

test('a firm replaces, adds and reverts files, proofs its cards and opens its website', async ({ page, signInAs }) => {
  test.slow();
  const owner = await signInAs('owner');
  const { id, kit } = await createBrandWithKit(owner);

  await page.goto(`/platform/brands/${id}/assets`);
  await field(page, 'Search the files').fill('style guide');
  const chooser = page.waitForEvent('filechooser');
  await pick(button(page, 'Change Style guide'), 'Replace the PDF…');
  await (await chooser).setFiles(brochure);
  await expect(page.getByText('Replaced', { exact: true })).toBeVisible({ timeout: 30_000 });
  await expectUsable(page);

  await test.step('a new phone number holds the replacement back, until the firm confirms it', async () => {
    const body = { about: { phone: '(207) 555-0188' } };
    await owner.call('POST /v1/brands/:brandId/details', { params: { brandId: id }, body });
    await waitForKit(owner, id);
    await page.reload();
    await expect(page.getByText('Changed since: phone number')).toBeVisible();
    await expect(page.getByText('Replaced', { exact: true })).toBeHidden();
    await expectUsable(page);
    await button(page, 'Confirm Fee schedule.pdf').click();
    await button(page, 'Confirm').click();
    await expect(page.getByText('Replaced', { exact: true })).toBeVisible({ timeout: 30_000 });
  });

  await link(page, 'Add Files').click();
  const notAPicture = { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('words') };
  await page.locator('input[type=file][multiple]').setInputFiles([notAPicture, brochure]);
  await expect(page.getByRole('alert').filter({ hasText: 'Not added' })).toContainText('notes.png');
  await expect(page.getByText('your-files/fee-schedule.pdf')).toBeVisible({ timeout: 30_000 });
  await expectUsable(page);

  await link(page, 'List').click();
  await expect(page.getByRole('heading', { name: 'Asset List' })).toBeVisible();
  await field(page, 'Folder').selectOption('Style guide');
  await pick(button(page, 'Change Style guide'), 'Revert to the generated file');
  await button(page, 'Revert').click();
  await expect(page.getByText('Replaced', { exact: true })).toBeHidden({ timeout: 30_000 });
  await expectUsable(page);

  await link(page, 'Print Test').click();
  const card = page.getByRole('img', { name: /Business card: Margaret/ });
  await card.scrollIntoViewIfNeeded();
  await expect(card).toHaveJSProperty('naturalWidth', 1125);
  await expectUsable(page);

  const site = unzipSync(await owner.download(kit.common.find((asset) => asset.id === 'website-zip')?.download ?? ''));
  await page.route('**/site/**', (route) => {
    const path = new URL(route.request().url()).pathname.replace('/site/', '');
    const contentType = { html: 'text/html', css: 'text/css', svg: 'image/svg+xml' }[path.replace(/.*\./, '')];
    return route.fulfill({ body: Buffer.from(site[path] ?? []), contentType });
  });
  await page.goto('/site/index.html');
  await expect(page.getByRole('contentinfo')).toContainText('is a registered investment adviser');
  await expectUsable(page);
});
