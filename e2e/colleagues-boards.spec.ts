import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createSubmittedBrand, readBrand, type Client } from '@brandwright/testing';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { openFirstBoard } from './support/boards';
import { expect, test } from './support/fixtures';
import { button } from './support/screen';

/** Somebody in another tab, who always works on the first of the present boards. */
function colleagueOn(client: Client, brandId: string) {
  const present = async () => {
    const { boards } = await client.call('GET /v1/brands/:brandId/boards', { params: { brandId } });
    return { boardId: boards[0]?.id ?? '' };
  };
  return {
    present,
    write: async (id: string, text: string) =>
      client.call('POST /v1/boards/:boardId/copy', { params: await present(), body: { id, text } }),
    color: async (hex: string) =>
      client.call('POST /v1/boards/:boardId/change', {
        params: await present(),
        body: { kind: 'color', key: 'primaryColor', hex },
      }),
  };
}

test('a colleague’s color outlasts a shuffle, new boards and a submit from an older tab', async ({
  page,
  signInAs,
}) => {
  const owner = await signInAs('owner');
  const { id: brandId } = await owner.call('POST /v1/brands/start');
  const body = { survey_answers: JSON.stringify(SAMPLE_ANSWERS.nguyenOkafor), currentSlide: 'finalize' };
  await owner.call('POST /v1/brands/:brandId', { params: { brandId }, body });
  const colleague = colleagueOn(owner, brandId);
  const palette = page.locator('[data-section="palette"]');
  await page.goto('/platform/build');
  await openFirstBoard(page);

  await colleague.color('#5a1030');
  await button(page, 'Shuffle palette').click();
  await expect(page.getByText('Someone has changed a color to #5A1030')).toBeVisible();
  await expect(palette).toContainText('#5A1030');
  const logo = (await page.getByAltText(/logo: On light/).getAttribute('src')) ?? '';

  await button(page, 'All Boards').click();
  await button(page, 'Show Me Three New Boards').click();
  await button(page, 'Show New Boards').click();
  await button(page, 'Back to the Previous Three').click();
  await expect(button(page, 'Back to the Previous Three')).toBeHidden();
  await button(page, 'View This Board').first().click();
  await expect(page.getByAltText(/logo: On light/)).toHaveAttribute('src', logo);

  await button(page, 'Choose This Board').click();
  await colleague.color('#103a5a');
  await button(page.getByRole('dialog'), 'Submit').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'The look of this board has just been changed',
  );
  await button(page.getByRole('dialog'), 'Submit').click();
  await expect(page).toHaveURL(new RegExp(`/brands/${brandId}$`));
  expect((await readBrand(owner, brandId)).styleguide?.colors.primaryColor).toBe('#103a5a');
});

test('two experts on one passage, and on Publish, each see both texts', async ({ page, firm, superuser, signInAs }) => {
  const { id: brandId } = await createSubmittedBrand(firm.owner);
  const colleague = colleagueOn(superuser, brandId);
  await page.setViewportSize({ width: 375, height: 740 });
  await signInAs('superuser');
  await page.goto(`/platform/brands/${brandId}/studio`);
  await button(page, 'Edit Copy').click();
  const passage = (name: string) => page.getByRole('group', { name, exact: true });
  const [tagline, headline] = [passage('Tagline'), passage('Headline')];
  for (const card of [tagline, headline]) {
    await button(card, 'Edit').click();
    await card.getByRole('textbox').fill('My own words');
  }

  await colleague.write('tagline', 'Their tagline');
  await colleague.write('headline', 'Their headline');
  await button(tagline, 'Save').click();
  await expect(tagline.getByRole('alert')).toContainText('Their tagline');
  await expect(tagline.getByRole('textbox')).toHaveValue('My own words');
  await expect(headline.getByRole('alert')).toContainText('Their headline');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(tagline, 'Use Mine').click();
  await expect(tagline.getByRole('textbox')).toBeHidden();
  await button(headline, 'Keep That One').click();

  await button(page, 'Publish…').click();
  await page.getByLabel('Note to the firm').fill('We warmed the tagline.');
  const body = { board_id: (await colleague.present()).boardId, comments: 'All done.' };
  await superuser.call('POST /v1/brands/:brandId/publish', { params: { brandId }, body });
  await button(page.getByRole('dialog'), 'Publish').click();
  await expect(page.getByRole('region', { name: 'Your note was not sent' })).toContainText(/We warmed.*All done\./);
  const { messaging } = await readBrand(firm.owner, brandId);
  expect(messaging?.copy).toMatchObject({ tagline: 'My own words', headline: 'Their headline' });
});
