import { readFile } from 'node:fs/promises';
import { createBrandWithBoards, createBrandWithKit, readOutbox } from '@brandwright/testing';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test, uniqueEmail } from './support/fixtures';
import { button, expectPath, field, fillFields, heading, link } from './support/screen';

const PHONE = { width: 375, height: 740 };
const TAGLINE = 'Guaranteed returns, every year';

test('from a submitted board, through the studio, to a compliance approval', async ({
  page,
  context,
  firm,
  superuser,
  signInAs,
}) => {
  test.slow();
  const { id: brandId, boards } = await createBrandWithBoards(firm.owner);
  const brandPath = `/platform/brands/${brandId}`;
  const officer = uniqueEmail('officer');
  const dialog = page.getByRole('dialog');
  const styleboard = { feedback: { take_look_at: 'The palette feels cold.' } };
  await firm.owner.call('POST /v1/brands/:brandId/submit', {
    params: { brandId },
    body: { board_id: boards[0]?.id, styleboard },
  });

  await test.step("an expert edits beside the firm's comments", async () => {
    await signInAs('superuser');
    await page.goto('/platform/review');
    await field(page, 'Search brands').fill(firm.name);
    await page.locator(`a[href="${brandPath}/studio"]`).click();
    const notes = page.getByRole('complementary', { name: 'Review notes' });
    await expect(notes.getByText('The palette feels cold.')).toBeVisible();
    await page.getByRole('button', { name: /^Shuffle .*(palette|colors)/i }).click();
    await page.getByRole('tab', { name: /^Changes \(/ }).click();
    await expect(notes.getByText('Color palette')).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Edit Copy').click();
    const tagline = page.getByRole('group', { name: 'Tagline', exact: true });
    await button(tagline, 'Edit').click();
    await tagline.getByRole('textbox').fill(TAGLINE);
    await button(tagline, 'Save').click();
    await expect(notes.getByRole('status')).toHaveText('1 blocking finding');
  });

  await test.step('publishing the blocking finding takes a reason', async () => {
    await button(page, 'Publish…').click();
    await expect(button(dialog, 'Publish')).toBeDisabled();
    await fillFields(dialog, { 'Reason for publishing it anyway': 'The firm insists.' });
    await button(dialog, 'Publish').click();
    await expectPath(page, brandPath);
    await link(page, 'Version History').click();
    await expect(page.getByRole('region', { name: 'Version 2' })).toContainText(/Guaranteed.*The firm insists/);
    await expectAccessible(page);
  });

  await test.step('the owner sends the kit to compliance', async () => {
    await signInAs('owner');
    await page.goto(brandPath);
    await expect(page.getByText('The brand kit is ready')).toBeVisible({ timeout: 300_000 });
    await button(page, 'Send Compliance Email').click();
    await field(dialog, 'Compliance officer’s email').fill(officer);
    await button(dialog, 'Send').click();
    await expect(dialog.getByRole('status')).toContainText(officer);
  });

  await test.step('the officer approves on a phone, with no account, and keeps the record', async () => {
    const [mail] = await readOutbox(superuser, officer);
    await context.clearCookies();
    await page.setViewportSize(PHONE);
    await page.goto(/http\S+\/approve\/[\w-]+/.exec(mail?.text ?? '')?.[0] ?? '');
    await expect(page.getByText('Reason for publishing: The firm insists.')).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.getByRole('radio', { name: 'Approve this kit' }).check();
    await fillFields(page, { 'Your name': 'Dana Reyes', 'Your title': 'Principal' });
    await button(page, 'Record Decision').click();
    await button(dialog, 'Approve').click();

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Export Record and Files').click(),
    ]);
    const archive = unzipSync(await readFile(await download.path()));
    expect(JSON.parse(strFromU8(archive['record.json'] ?? new Uint8Array()))).toMatchObject({
      version: 2,
      sent_to: officer,
      outcome: { decision: 'approved', name: 'Dana Reyes', signed_in_as: null },
    });
  });

  await test.step('the firm sees the approval, and can still ask for changes', async () => {
    await signInAs('owner');
    await page.goto(brandPath);
    await expect(page.getByText('Your compliance officer approved this kit.')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await button(page, 'Request Changes').click();
    await field(dialog, 'What should change?').fill('Soften the tagline.');
    await button(dialog, 'Send Request').click();
    await expect(page.getByRole('region', { name: 'Changes requested' })).toContainText('Soften the tagline.');
  });
});

test("a firm's own web designer gets a link, which honours a return, until it is revoked", async ({
  page,
  browser,
  firm,
  superuser,
  signInAs,
}) => {
  const { id, name } = await createBrandWithKit(firm.owner);
  await signInAs('owner');
  await page.goto(`/platform/brands/${id}`);
  await button(page, 'Launch Your Website').click();
  await field(page, 'Or name your own web designer').fill('Smith & Jones <Web>');
  await button(page, 'Continue').click();
  await expect(field(page, 'Who is it for?')).toHaveValue('Smith & Jones <Web>');
  await button(page, 'Create Link').click();
  const address = await page.getByRole('textbox', { name: 'Link for Smith & Jones <Web>' }).inputValue();
  await expectAccessible(page);

  const vendor = await browser.newPage();
  await vendor.goto(address);
  await expect(heading(vendor, name)).toBeVisible();
  const logo = vendor.locator('[data-section="logo"] img').first();
  await logo.scrollIntoViewIfNeeded();
  await expect.poll(() => logo.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(vendor.getByText('Draft, not approved')).toBeVisible();

  await test.step('a return takes the files away, until a superuser lifts it', async () => {
    const email = uniqueEmail('officer');
    await firm.owner.call('POST /v1/compliance/:brandId', { params: { brandId: id }, body: { email } });
    const [mail] = await readOutbox(superuser, email);
    await superuser.call('POST /v1/approve/:token', {
      params: { token: /\/approve\/([\w-]+)/.exec(mail?.text ?? '')?.[1] ?? '' },
      body: { decision: 'returned', name: 'Dana Reyes', comments: 'Too bold.' },
    });
    await vendor.reload();
    await expect(vendor.getByText('Not approved: returned by compliance')).toBeVisible();
    await expect(link(vendor, 'Download All Files')).toBeHidden();

    await signInAs('superuser');
    await page.goto(`/platform/brands/${id}/compliance`);
    await button(page, 'Lift Return…').click();
    await field(page, 'Reason').fill('Dana has left.');
    await button(page.getByRole('dialog'), 'Lift Return').click();
    await expect(page.getByText('Return lifted')).toBeVisible();
    await vendor.reload();
    await expect(link(vendor, 'Download All Files')).toBeVisible();
  });

  await page.goto(`/platform/brands/${id}`);
  await button(page, 'Share Your Brand').click();
  await button(page, 'Revoke the link for Smith & Jones <Web>').click();
  await button(page, 'Revoke').click();
  await expect(page.getByText('Nobody has a link to this brand.')).toBeVisible();
  await vendor.reload();
  await expect(heading(vendor, 'This link does not work')).toBeVisible();
  await vendor.close();
});
