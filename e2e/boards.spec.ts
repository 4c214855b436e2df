import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { readBrand, type Client } from '@brandwright/testing';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { openFirstBoard } from './support/boards';
import { expect, test } from './support/fixtures';
import { button } from './support/screen';

async function openSummary(page: Page, owner: Client, answers: object) {
  const { id: brandId } = await owner.call('POST /v1/brands/start');
  const body = { survey_answers: JSON.stringify(answers), currentSlide: 'finalize' };
  await owner.call('POST /v1/brands/:brandId', { params: { brandId }, body });
  await page.goto('/platform/build');
  return brandId;
}

const section = (page: Page, key: string) => page.locator(`[data-section="${key}"]`);
const shownLogo = (page: Page) => page.getByAltText(/logo: On light/);

test('a firm changes a board, comments, reloads, and submits exactly what it sees', async ({ page, signInAs }) => {
  const owner = await signInAs('owner');
  const brandId = await openSummary(page, owner, SAMPLE_ANSWERS.harborAndPine);
  await openFirstBoard(page);

  const firstLogo = (await shownLogo(page).getAttribute('src')) ?? '';
  await button(page, 'Shuffle logo').press('Enter');
  await expect(shownLogo(page)).not.toHaveAttribute('src', firstLogo);
  await expect(button(page, 'Shuffle logo')).toBeFocused();
  await button(page, 'Undo').click();
  await expect(shownLogo(page)).toHaveAttribute('src', firstLogo);
  await button(page, 'Use This Logo: option 2').click();
  await expect(shownLogo(page)).not.toHaveAttribute('src', firstLogo);

  await page
    .getByRole('button', { name: /^Set Color/ })
    .first()
    .click();
  await page.getByLabel('Hex or RGB').fill('#0B3D2E');
  await expect(page.getByRole('list', { name: 'Contrast' })).toContainText('Passes AAA');
  await button(page, 'Use This Color').click();
  await expect(section(page, 'palette')).toContainText('#0B3D2E');

  await button(page, 'Comment on Logo').click();
  await page.keyboard.insertText('A taller pine, please');
  await page.reload();
  await expect(page.getByLabel('Your comment: Logo')).toHaveValue('A taller pine, please');
  await expect(section(page, 'palette')).toContainText('#0B3D2E');
  const chosenLogo = await shownLogo(page).getAttribute('src');

  await button(page, 'Choose This Board').click();
  const dialog = page.getByRole('dialog', { name: 'Wait! Have you shared feedback on your style board?' });
  await dialog.getByLabel('take another look').fill('The tagline');
  await dialog.getByLabel('sure to keep').fill('The green');
  await button(dialog, 'Submit').click();
  await expect(page).toHaveURL(new RegExp(`/brands/${brandId}$`));

  const { styleguide, feedback } = await readBrand(owner, brandId);
  expect([styleguide?.colors.primaryColor, styleguide?.logos[0]?.svg?.url]).toEqual(['#0b3d2e', chosenLogo]);
  expect(feedback).toEqual({ logo: 'A taller pine, please', take_look_at: 'The tagline', keep: 'The green' });
});

test('on a phone, a board with a pale primary color and its modals stay usable', async ({ page, signInAs }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await openSummary(page, await signInAs('owner'), SAMPLE_ANSWERS.nguyenOkafor);
  await openFirstBoard(page);

  await page
    .getByRole('button', { name: /^Set Color/ })
    .first()
    .click();
  await page.getByLabel('Hex or RGB').fill('f2d98c');
  await expect(page.getByRole('list', { name: 'Contrast' })).toContainText('Too faint for text');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(section(page, 'palette')).toContainText('#F2D98C');

  await page.getByLabel('Go to section').selectOption('logo');
  await expect(page.getByRole('heading', { name: 'Logo', exact: true })).toBeInViewport();
  await button(page, 'Workshop').click();
  await page.getByRole('tab', { name: 'Symbols' }).click();
  await page.getByRole('searchbox').fill('pilots');
  await button(page, 'Wing').click();
  await expect(page.getByAltText(/logo: Wing/)).toBeInViewport();
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Use This Logo').click();
  await expect(page.getByText(/with a wing/)).toBeVisible();

  await button(page, 'Choose Photos').click();
  const buffer = await section(page, 'pattern').screenshot();
  await page
    .getByRole('dialog')
    .locator('input[type="file"]')
    .setInputFiles({ name: 'Our office.png', mimeType: 'image/png', buffer });
  await expect(page.getByRole('checkbox', { name: /Our office/ })).toBeChecked();
  await button(page, 'Use These Photos').click();
  await expect(section(page, 'images').getByRole('img').first()).toHaveAttribute('alt', 'Our office');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
