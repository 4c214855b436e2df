import {
  asString,
  readAbout,
  readInputs,
  readSelection,
  storedKey,
  visibleSlides,
  type Answers,
  type Slide,
} from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { openSlide } from './support/open-slide';
import { slideOf } from './support/questionnaire';
import { button } from './support/screen';

const answers = SAMPLE_ANSWERS.harborAndPine;
const hasFocus = (target: Locator) => target.evaluate((element) => element === document.activeElement);

async function moveFocusTo(target: Locator, key: string) {
  for (let presses = 0; presses < 80 && !(await hasFocus(target)); presses++) await target.page().keyboard.press(key);
  await expect(target).toBeFocused();
}

async function answerByKeyboard(page: Page, slide: Slide, source: Answers) {
  const { keyboard } = page;
  if (slide.kind === 'text') await keyboard.insertText(asString(source[storedKey(slide)]));
  if (slide.kind === 'firm_name') await keyboard.insertText(readAbout(source, 'firm_name'));
  if (slide.kind === 'inputs') {
    for (const [index, { value }] of readInputs(source, slide).entries()) {
      if (index > 0) await keyboard.press('Enter');
      await keyboard.insertText(value);
    }
  }
  if (slide.kind === 'choice') {
    await keyboard.press('Tab');
    for (const { key } of readSelection(source, slide).filter((entry) => entry.key !== 'other')) {
      const option = page.locator(`input[value="${key}"]`);
      const letter = await option.getAttribute('aria-keyshortcuts');
      if (!letter) await moveFocusTo(option, 'ArrowRight');
      await keyboard.press(letter ?? 'Space');
    }
  }
  await keyboard.press(['text', 'socials'].includes(slide.kind) ? 'Control+Enter' : 'Enter');
}

test('the questionnaire can be finished by keyboard alone, at 375 px', async ({ page, firm, signInAs }) => {
  await signInAs('owner');
  await page.setViewportSize({ width: 375, height: 700 });
  const saved = await openSlide(page, firm.owner, 'intro');
  for (const slide of visibleSlides(answers).slice(0, -1)) {
    await expect(slideOf(page, slide.key)).toBeVisible();
    await expectNoSidewaysScroll(page);
    await answerByKeyboard(page, slide, answers);
  }
  await expect(page.getByAltText(`Logo preview for ${readAbout(answers, 'firm_name')}`)).toBeAttached();
  await moveFocusTo(button(page, 'See My Style Boards'), 'Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Whom you serve').last()).toBeVisible();
  await moveFocusTo(button(page, 'Continue to My Boards'), 'Tab');
  await page.keyboard.press('Enter');
  await expect(button(page, 'View This Board')).toHaveCount(3);
  const { inspiration, values, colors, standout, disclosure } = answers;
  expect(await saved()).toMatchObject({
    inspiration,
    values,
    standout,
    disclosure: asString(disclosure).replaceAll('\r', ''),
  });
  expect((await saved()).colors.colorTone).toEqual(Object(colors).colorTone);
});

test('padding gets advice, and awkward text stays text', async ({ page, firm, signInAs }) => {
  await signInAs('owner');
  const name = 'Smith & Jones <Wealth>';
  const saved = await openSlide(page, firm.owner, 'process', { ...answers, process: '' });
  await page.keyboard.insertText('We are very good. We are very good.\u000b\u0007 ﬁne');
  await button(page, 'See Feedback').click();
  await expect(
    page.getByRole('dialog', { name: 'Some Feedback on your Prompt' }).getByRole('listitem'),
  ).not.toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Services & Expertise').click();
  await page.getByRole('menuitem', { name: /Review and Submit/ }).click();
  await expect(page.getByText('We are very good. fine')).toBeVisible();
  await button(page, 'Edit: What is your firm called?').click();
  await page.getByRole('textbox').first().fill('הון Partners');
  await expect(page.getByRole('alert')).toContainText('Hebrew script');
  await page.getByRole('textbox').first().fill(name);
  await expect(page.getByAltText(`Logo preview for ${name}`)).toBeVisible();
  await button(page, 'Back to Summary').click();
  await expect(page.getByText(name, { exact: true })).toBeVisible();
  await expect.poll(saved).toMatchObject({ about: { firm_name: { value: name } } });
});

test('the demo reaches three boards from sample answers, and stores nothing', async ({ page, firm, signInAs }) => {
  await signInAs('owner');
  await page.goto('/platform/demo/flow');
  await button(page, 'Nguyễn Okafor Capital').click();
  await expect(button(page, 'Restart')).toBeHidden();
  await button(page, 'See My Style Boards').click();
  await page.getByRole('textbox', { name: 'Whom you serve' }).fill('harbor pilots');
  await button(page, 'Continue to My Boards').click();
  await expect(button(page, 'View This Board')).toHaveCount(3);
  await expect(page.getByText(/harbor pilots/i).first()).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('textbox', { name: 'Whom you serve' })).toHaveValue('harbor pilots');
  await page.goBack();
  await expect(button(page, 'See My Style Boards')).toBeVisible();
  expect((await firm.owner.call('GET /v1/orgs/:orgId', { params: { orgId: firm.id } })).brands).toEqual([]);
});
