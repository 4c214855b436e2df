import { createUser, type Account } from '@brandwright/testing';
import type { Browser, Page } from '@playwright/test';
import fc from 'fast-check';
import { expect, test } from './support/fixtures';
import { openSlide } from './support/open-slide';
import { slideOf } from './support/questionnaire';
import { button } from './support/screen';

const BUILD = '/platform/build';
const answerField = (page: Page) => page.locator('[data-slide] textarea');

async function openAs(browser: Browser, { email, password }: Account): Promise<Page> {
  const page = await browser.newPage();
  await expect(await page.request.post('/auth/login', { data: { email, password } })).toBeOK();
  await page.goto(BUILD);
  await expect(answerField(page)).toBeFocused();
  return page;
}

let colleague: Page;
let saved: () => Promise<Record<string, string>>;

test.beforeEach(async ({ browser, page, firm, superuser, signInAs }) => {
  await signInAs('owner');
  saved = await openSlide(page, firm.owner, 'process', { process: 'We meet. We plan.' });
  colleague = await openAs(browser, await createUser(superuser, firm.id, 'editor'));
});
test.afterEach(() => colleague.close());

test('a colleague’s words join an answer without moving the caret, and each keeps their own slide', async ({
  page,
}) => {
  await colleague.keyboard.type(' We act.');
  await button(colleague, 'Next').click();
  await expect.poll(saved).toMatchObject({ currentSlide: 'key_features' });

  await page.keyboard.press('Control+Home');
  await page.keyboard.type('You call. ');
  await expect(answerField(page)).toHaveValue('You call. We meet. We plan. We act.');
  await page.keyboard.type('Then: ');
  await expect.poll(saved).toMatchObject({ process: 'You call. Then: We meet. We plan. We act.' });

  await colleague.reload();
  await expect(slideOf(colleague, 'key_features')).toBeVisible();
});

test('while the code that merges cannot be fetched, the text waits, and then the notice appears', async ({ page }) => {
  let isAway = true;
  await page.route(/\.js$/, async (route) => {
    const response = await route.fetch();
    await (isAway && (await response.text()).includes('buffer1index') ? route.abort() : route.fulfill({ response }));
  });
  await page.reload();
  await expect(answerField(page)).toBeFocused();
  await colleague.keyboard.type(' We act.');
  await expect.poll(saved).toMatchObject({ process: 'We meet. We plan. We act.' });
  await page.keyboard.type(' We call.');
  await expect(page.getByText('Your latest changes are not saved yet')).toBeVisible();
  isAway = false;
  await expect(page.getByText('An answer has two versions')).toBeVisible();
  await page.keyboard.type(' Often.');
  await expect(answerField(page)).toHaveValue('We meet. We plan. We call. Often.');
});

// The same rules meet hundreds of such scripts, without a browser, in mfe-flow's no-word-lost.test.ts.
test('two browsers type, go offline, reload and return in random order, and no word is lost', async ({ page }) => {
  const act = fc.constantFrom('type', 'type', 'type', 'type first', 'line', 'line', 'reload', 'leave', 'send');
  const script = fc.sample(fc.tuple(fc.nat(1), act), { seed: 18, numRuns: 36, unbiased: true });
  const people = [page, colleague].map((tab) => ({ tab, isOffline: false, isAway: false }));
  const typed: string[] = [];

  async function comeBack(person: (typeof people)[number]) {
    if (person.isAway && !person.isOffline) {
      await person.tab.goto(BUILD);
      await expect(answerField(person.tab)).toBeVisible();
      person.isAway = false;
    }
  }

  for (const [who, step] of script) {
    const person = people[who];
    const { tab } = person;
    if (step === 'line') await tab.context().setOffline((person.isOffline = !person.isOffline));
    await comeBack(person);
    if (person.isAway) continue;
    if (step === 'type' || step === 'type first') {
      const word = `w${typed.length}x`;
      typed.push(word);
      await answerField(tab).press(step === 'type' ? 'Control+End' : 'Control+Home');
      await tab.keyboard.insertText(step === 'type' ? ` ${word}` : `${word} `);
    } else if (step === 'send') await tab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    else if (step === 'reload' && !person.isOffline) await tab.reload();
    else if (step !== 'line') {
      // Offline, a reload ends on the browser's own error page, which is the same as leaving.
      await tab.goto('about:blank');
      person.isAway = true;
    }
  }

  for (const person of people) {
    const { tab } = person;
    await tab.context().setOffline((person.isOffline = false));
    await comeBack(person);
    await expect(async () => {
      if (await button(tab, 'Compare Versions').isVisible()) {
        await button(tab, 'Compare Versions').click();
        await button(tab, 'Keep Both').click();
      }
      expect(await tab.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':draft:')))).toEqual([]);
    }).toPass({ intervals: [200] });
  }
  const { process: text } = await saved();
  expect(typed.length).toBeGreaterThan(8);
  expect(['meet', 'plan', ...typed].filter((word) => !text.includes(word))).toEqual([]);
});
