import { visibleSlides } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createAnsweredBrand, createBrandWithKit } from '@brandwright/testing';
import { expectUsable } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { slideOf } from './support/questionnaire';
import { button, field, heading, link } from './support/screen';

test.use({ viewport: { width: 1440, height: 900 } });

test('the login screen is usable', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Login')).toBeVisible();
  await expectUsable(page);
});

test('the admin area and the settings are usable', async ({ page, firm, signInAs }) => {
  await signInAs('superuser');
  const screens = {
    '/admin/firms': link(page, firm.name),
    [`/admin/firms/${firm.id}`]: page.getByText(firm.owner.email),
    '/email_preview': page.getByRole('button', { name: firm.name }),
    '/settings/account': field(page, 'New password'),
  };
  for (const [path, content] of Object.entries(screens)) {
    await page.goto(path);
    await expect(content).toBeVisible();
    await expectUsable(page);
  }
});

test('every kind of slide, the boards and a board in full are usable', async ({ page, firm, signInAs }) => {
  const answers = SAMPLE_ANSWERS.harborAndPine;
  const { id } = await createAnsweredBrand(firm.owner, answers);
  await signInAs('owner');

  const slides = visibleSlides(answers);
  const firstOfEachKind = slides.filter((slide) => slide === slides.find(({ kind }) => kind === slide.kind));
  for (const { key, title } of firstOfEachKind) {
    const body = { survey_answers: JSON.stringify(answers), currentSlide: key };
    await firm.owner.call('POST /v1/brands/:brandId', { params: { brandId: id }, body });
    await page.goto('/platform/build');
    await expect(heading(slideOf(page, key), title)).toBeVisible();
    await expectUsable(page);
  }

  await button(page, 'See My Style Boards').click();
  await button(page, 'Continue to My Boards').click();
  await button(page, 'Show My Boards').click();
  await expect(button(page, 'View This Board')).toHaveCount(3);
  await expectUsable(page);
  await button(page, 'View This Board').first().click();
  await expect(button(page, 'Choose This Board')).toBeVisible();
  await expectUsable(page);
});

test('the brand list, a brand and its assets are usable', async ({ page, firm, signInAs }) => {
  const { id } = await createBrandWithKit(firm.owner);
  await signInAs('owner');
  const screens = {
    '/platform/brands': page.locator(`main a[href$="${id}"]`).first(),
    [`/platform/brands/${id}`]: link(page, 'Download Bundle'),
    [`/platform/brands/${id}/assets`]: link(page, 'Download Bundle'),
  };
  for (const [path, content] of Object.entries(screens)) {
    await page.goto(path);
    await expect(content).toBeVisible();
    await expectUsable(page);
  }
});
