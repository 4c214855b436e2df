import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brochureOf, LOGO, siteOf, toPdf } from '@brandwright/prefill/testing';
import { readAbout, withAbout } from '@brandwright/questionnaire';
import { expectUsable } from './support/accessibility';
import { test as base, expect } from './support/fixtures';
import { openSlide } from './support/open-slide';
import { slideOf } from './support/questionnaire';
import { button } from './support/screen';

/** A firm's website, on the loopback address. */
const test = base.extend<object, { website: string }>({
  website: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const pages: Record<string, string> = { ...siteOf('alder-creek'), '/logo.svg': LOGO };
      const server = createServer(({ url = '' }, response) =>
        response.setHeader('content-type', 'text/html').end(pages[url]),
      );
      await once(server.listen(0, '127.0.0.1'), 'listening');
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
      server.close();
    },
    { scope: 'worker' },
  ],
});

test('a firm starts from its site and brochure, keeps what it typed, and takes the short way', async ({
  page,
  firm,
  signInAs,
  website,
}) => {
  const row = (name: string) => page.getByRole('group', { name, exact: true }).first();
  await signInAs('owner');
  const saved = await openSlide(page, firm.owner, 'intro', withAbout({}, 'phone', '(503) 555-0100'));
  await button(page, 'Use What I Have').click();
  await page.getByLabel('Your website').fill(website);
  await page.locator('input[type=file]').setInputFiles([
    { name: 'adv.pdf', mimeType: 'application/pdf', buffer: Buffer.from(await toPdf(brochureOf('alder-creek'))) },
    { name: 'scan.pdf', mimeType: 'application/pdf', buffer: Buffer.from(await toPdf('')) },
  ]);
  await button(page, 'Find My Answers').click();

  await expect(page.getByText('scan.pdf is a scan')).toBeVisible({ timeout: 60_000 });
  await expect(row('Phone')).toContainText('Your answer is now “(503) 555-0100”');
  await button(row('Logo'), 'Use It').click();
  await button(row('LinkedIn'), 'Leave Out').click();
  await row('Ruth Okimoto').getByLabel('Title').fill('Founder');
  await expectUsable(page);
  expect((await saved()).people).toBeUndefined();
  await page.getByRole('button', { name: /^Use \d+ Answers$/ }).click();

  await expect(slideOf(page, 'values')).toBeVisible();
  await expect.poll(saved).toMatchObject({
    logo: { url: expect.stringContaining('/v1/uploads/') },
    people: [{ name: 'Ruth Okimoto', title: 'Founder' }, { name: 'Bill Nygaard' }],
  });
  expect(readAbout(await saved(), 'phone')).toBe('(503) 555-0100');
  expect((await saved()).socials).toBeUndefined();

  await page.reload();
  await expect(page.getByText('17 questions left, about 10 minutes')).toBeVisible();
  await page.locator('input[value=trust]').check();
  await button(page, 'Next').click();
  for (const tone of ['warm', 'patient', 'candid']) await page.locator(`input[value=${tone}]`).check();
  await button(page, 'Next').click();
  await expect(slideOf(page, 'client_solutions')).toContainText('What problems do clients bring you?');
  await button(page, 'Back').click();
  await expect(slideOf(page, 'brand_personality')).toBeVisible();
  await button(page, 'Show Every Question').click();
  await button(page, 'Next').click();
  await expect(slideOf(page, 'brand_vision_break')).toBeVisible();
});
