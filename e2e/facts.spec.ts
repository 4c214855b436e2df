import { readPeople } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import type { Page } from '@playwright/test';
import { expectAccessible, expectUsable } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { openSlide } from './support/open-slide';
import { button } from './support/screen';

const answers = SAMPLE_ANSWERS.harborAndPine;

const row = (page: Page, name: string) => page.getByRole('group', { name, exact: true }).last();
const input = (page: Page, name: string) => row(page, name).getByRole('textbox');
const unfold = (page: Page, title: string) => page.getByRole('button', { name: title, expanded: false }).click();

test('a firm corrects its facts, and the boards say what it confirmed', async ({ page, firm, signInAs }) => {
  await signInAs('owner');
  const [founder] = readPeople(answers);
  const saved = await openSlide(page, firm.owner, 'finalize', {
    ...answers,
    people: [{ ...founder, bio: 'Married to Jane. Had a stroke in 2019, keep that private.' }],
  });
  await button(page, 'See My Style Boards').click();

  await input(page, 'Whom you serve').fill('lobster boat captians');
  await row(page, 'Whom you serve').getByRole('button', { name: '1 spelling or grammar suggestion' }).click();
  await button(page, 'Change “captians” to “captains”').click();
  await expect(row(page, 'Whom you serve')).toContainText('Financial planning for lobster boat captains');
  await input(page, 'How you are paid').fill('one fee for guaranteed returns');
  await expect(row(page, 'How you are paid')).toContainText('We can’t use this wording.');
  await button(row(page, 'Where you are'), 'Leave Out').click();
  const pillar = {
    title: 'Deep knowledge of the teachers’ pension',
    text: 'We compare each pension option in writing.',
  };
  await input(page, `A sentence to go under “${pillar.title}”`).fill(pillar.text);

  await unfold(page, founder?.name ?? '');
  await page.getByLabel('Kind of fact to add').selectOption('Interests');
  await button(page, 'Add a Fact').click();
  await page.keyboard.insertText('enjoys curling');
  await expect(row(page, 'Interests')).toContainText('enjoys curling.');
  await unfold(page, 'More about the firm');
  await unfold(page, 'What we left out');
  await unfold(page, 'private');
  await expect(page.getByText('Had a stroke')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Had a stroke' }).getByRole('button')).toHaveCount(0);
  await unfold(page, 'We could not make a whole');
  await page
    .getByRole('button', { name: /^Reword/ })
    .last()
    .click();
  await expect(page.getByText('Put it as you would want it read.')).toBeVisible();
  await expectUsable(page);

  await expect.poll(async () => Object.keys((await saved()).facts ?? {})).toHaveLength(5);
  await page.reload();
  await expect(input(page, 'Whom you serve')).toHaveValue('lobster boat captains');
  await expect(row(page, 'Where you are')).toContainText('Left out of your copy.');

  await button(page, 'Continue to My Boards').click();
  await button(page, 'Show My Boards').click();
  await expect(button(page, 'View This Board')).toHaveCount(3);
  const { id: brandId } = await firm.owner.call('POST /v1/brands/start');
  const { boards } = await firm.owner.call('GET /v1/brands/:brandId/boards', { params: { brandId } });
  expect(boards[0]?.messaging.copy.headline).toMatch(/lobster boat captains/i);
  expect(boards[0]?.messaging.copy.pillars).toContainEqual(pillar);
  expect(JSON.stringify(boards[0]?.messaging.copy)).toContain('enjoys curling');
  expect(JSON.stringify(boards[0]?.messaging.copy)).not.toMatch(/guaranteed|stroke/);
  expect(Object.keys((await saved()).facts)).toHaveLength(5);

  await button(page, 'Check My Facts').click();
  await button(page, 'Back').click();
  await button(page, 'See My Style Boards').click();
  await expect(button(page, 'View This Board')).toHaveCount(3);
});

test('a written answer gets suggestions, and changes only when they are accepted', async ({ page, firm, signInAs }) => {
  await signInAs('owner');
  await page.setViewportSize({ width: 375, height: 740 });
  const typed = 'We dont sell annuitys. Erdős reads each IRA statement 2x a yr.';
  const saved = await openSlide(page, firm.owner, 'process', { ...answers, process: typed });
  await button(page, '4 spelling or grammar suggestions').click();
  await expectAccessible(page);
  await expect(page.getByRole('textbox')).toHaveValue(typed);
  await button(page, 'Accept the 2 Certain Ones').click();
  await button(page, 'Ignore “2x a”').click();
  await button(page, 'Change “annuitys” to “annuities”').click();
  await expect
    .poll(saved)
    .toMatchObject({ process: 'We don’t sell annuities. Erdős reads each IRA statement 2x a year.' });
});
