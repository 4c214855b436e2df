import { startFakeModel, writes } from '@brandwright/model/test';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createFirm, signIn, startInstallation } from '@brandwright/testing';
import type { Page } from '@playwright/test';
import { expectUsable } from './support/accessibility';
import { openFirstBoard } from './support/boards';
import { expect, test } from './support/fixtures';
import { button, field, heading, pick, userMenu } from './support/screen';

const passageOn = (page: Page) => (name: string) => page.getByRole('group', { name, exact: true });

test('a firm reads where a passage came from, edits it under the checker, and has it rewritten', async ({
  page,
  signInAs,
}) => {
  const owner = await signInAs('owner');
  const { id: brandId } = await owner.call('POST /v1/brands/start');
  const people = [{ name: 'Linh Nguyễn', bio: 'Linh speaks French. divorced, dont put that in' }];
  const body = { survey_answers: JSON.stringify({ ...SAMPLE_ANSWERS.nguyenOkafor, people }), currentSlide: 'finalize' };
  await owner.call('POST /v1/brands/:brandId', { params: { brandId }, body });
  await page.goto('/platform/build');
  await openFirstBoard(page);
  await button(page, 'Edit Copy').click();
  await expect(page.getByText('Drafted without AI').first()).toBeVisible();

  const passage = passageOn(page);
  const option = await passage('Tagline option 1').getByRole('paragraph').innerText();
  await button(passage('Tagline option 1'), 'Use as Tagline').click();
  await expect(passage('Tagline')).toContainText(option);

  await page.getByRole('tab', { name: 'Bios' }).click();
  await button(passage('Linh Nguyễn: long bio'), 'Sources').click();
  await expect(passage('Linh Nguyễn: long bio')).toContainText('From your words: “Linh speaks French');
  await page.getByRole('tab', { name: 'Left Out' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Left Out' })).toContainText(/divorced.*private/);
  await expectUsable(page);

  await page.getByRole('tab', { name: 'Story' }).click();
  const mission = passage('Mission');
  await button(mission, 'Edit').click();
  await mission.getByRole('textbox').fill('We teach first. We guarantee your retirment.');
  await button(mission, '1 spelling or grammar suggestion').click();
  await button(mission, 'Change “retirment” to “retirement”').click();
  await expect(mission.getByRole('textbox')).toHaveValue('We teach first. We guarantee your retirement.');
  await expect(mission.getByRole('list', { name: 'Findings' })).toContainText('Not allowed');
  await expectUsable(page);
  await button(mission, 'Save').click();
  await expect(button(mission, 'Edit')).toBeFocused();
  await expect(page.getByRole('tab', { name: /Story \d+ to check/ })).toBeVisible();

  await button(page, 'Choose This Board').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText(/would block publication.*Mission: “.*guarantee/);
  await expect(button(dialog, 'Submit')).toBeEnabled();
  await expectUsable(page);
  await button(dialog, 'Back to the Board').click();

  await button(mission, 'Rewrite').click();
  await button(mission, 'Shorter').click();
  await expect(mission.getByText('We teach first.', { exact: true })).toBeVisible();
  await expect(mission.getByRole('listitem')).toHaveCount(0);
  await page.setViewportSize({ width: 375, height: 900 });
  await expectUsable(page);
});

test('a firm asks a model again, compares its copy, answers its doubt, and keeps its words when it fails', async ({
  page,
}) => {
  const [MISSION, DOUBTED] = ['We meet you in the evening.', 'We meet in the evening, over coffee.'];
  const fake = await startFakeModel();
  const site = await startInstallation({
    env: { MODEL_PROVIDER: 'compatible', MODEL_NAME: 'small', MODEL_URL: fake.url, MODEL_RETRIES: '0' },
  });
  try {
    fake.behave = () => ({ status: 429 });
    const { owner } = await createFirm(await signIn(site.url, site.superuser));
    const { id: brandId } = await owner.call('POST /v1/brands/start');
    const sample = SAMPLE_ANSWERS.harborAndPine;
    const answers = { ...sample, difference: `We meet in the evening. ${sample.difference}` };
    const body = { survey_answers: JSON.stringify(answers), currentSlide: 'finalize' };
    await owner.call('POST /v1/brands/:brandId', { params: { brandId }, body });
    const data = { email: owner.email, password: owner.password };
    await expect(await page.request.post(`${site.url}/auth/login`, { data })).toBeOK();
    await page.goto(`${site.url}/platform/build`);
    await openFirstBoard(page);
    await button(page, 'Edit Copy').click();
    await page.getByRole('tab', { name: 'Story' }).click();
    const [mission, vision] = [passageOn(page)('Mission'), passageOn(page)('Vision')];
    const composed = await mission.getByRole('paragraph').innerText();

    await expect(page.getByText('The language model is busy.')).toBeVisible();
    fake.behave = writes({ mission: [MISSION, /evening/], vision: [DOUBTED, /evening/] });
    await button(page, 'Ask AI Again').click();
    await expect(mission.getByRole('paragraph')).toHaveText([MISSION], { timeout: 60_000 });
    await button(mission, 'Compare').click();
    await expect(vision.getByRole('list', { name: 'Doubts' })).toHaveText('Its facts do not say: coffee.');
    await page.setViewportSize({ width: 375, height: 900 });
    await expectUsable(page);

    await button(mission, 'Use This One').click();
    await expect(mission.getByRole('paragraph')).toHaveText([composed, MISSION]);
    await button(vision, 'Yes, Use It').click();
    await expect(vision.getByRole('paragraph')).toHaveText([DOUBTED]);
    await expect(button(vision, 'Edit')).toBeFocused();

    fake.behave = () => 'refuse';
    await button(vision, 'Rewrite').click();
    await button(vision, 'Different').click();
    await expect(vision.getByRole('alert')).toHaveText(
      'The language model declined to answer. The passage is as it was.',
    );
    await expect(vision.getByRole('paragraph').first()).toHaveText(DOUBTED);
  } finally {
    await site.stop();
    await fake.stop();
  }
});

test('a superuser compares two results in the sandbox', async ({ page, signInAs }) => {
  await signInAs('superuser');
  await page.goto('/');
  await pick(userMenu(page), 'Messaging Sandbox');
  await expect(heading(page, 'Messaging Sandbox')).toBeVisible();
  await button(page, 'Generate').click();
  await expect(page.getByText('Run 1: Harbor & Pine')).toBeVisible();

  await field(page, 'Answers').selectOption({ label: 'Nguyễn Okafor' });
  await field(page, 'Refinement 1').fill('Be brief.');
  await button(page, 'Generate').click();
  await expect(page.getByRole('row', { name: /^Boilerplate/ })).toContainText(/Harbor & Pine.*Nguyễn Okafor/);
  await expect(page.getByText('prompts and refinements had no effect').last()).toBeVisible();
  await expect(page.getByRole('rowheader', { name: 'Contact page: headline' })).toBeVisible();
  await expectUsable(page);
});
