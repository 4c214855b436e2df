import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from './support/accessibility';
import { expect, test, uniqueEmail } from './support/fixtures';
import { openSlide } from './support/open-slide';
import { button, fillFields } from './support/screen';

const WHITE_LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><path d="M20 20h160v60H20z" fill="#fff"/></svg>';

async function drop(page: Page, ...files: [name: string, content: string][]) {
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, content] of dropped) transfer.items.add(new File([content], name));
    return transfer;
  }, files);
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

const flat = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 3, background } });

test.beforeEach(({ signInAs }) => signInAs('owner'));

test('a dropped logo is shown on its ground, and a refused file leaves it in place', async ({ page, firm }) => {
  const saved = await openSlide(page, firm.owner, 'existing_assets');
  await expect(button(page, 'Upload Logo')).toBeVisible();
  await drop(page, ['white.jpg', WHITE_LOGO]);
  await expect(page.getByAltText('Uploaded logo')).toHaveCSS('background-color', 'rgb(46, 51, 59)');

  const alert = page.getByRole('alert');
  await drop(page, ['empty.png', '']);
  await expect(alert).toHaveText('That file is empty.');
  await drop(page, ['notes.png', 'Only words']);
  await expect(alert).toContainText('That file must be a PNG, JPG, SVG, PDF or AI file');
  await drop(page, ['huge.png', 'x'.repeat(16 * 2 ** 20)]);
  await expect(alert).toHaveText('That file is larger than the limit of 15 MB.');
  await drop(page, ['one.svg', WHITE_LOGO], ['two.svg', WHITE_LOGO]);
  await expect(alert).toHaveText('Drop one logo at a time.');
  await page.route('**/content?token=*', (route) => route.abort());
  await drop(page, ['other.svg', WHITE_LOGO]);
  await expect(alert).toHaveText('Something went wrong while uploading');
  await expect.poll(saved).toMatchObject({ logo: { file: 'white.png' } });
});

test('a logo on white is offered a clear ground and a mark', async ({ page, firm }) => {
  const saved = await openSlide(page, firm.owner, 'existing_assets');
  await expect(button(page, 'Upload Logo')).toBeVisible();
  const inside = '<path d="M0 0h200v100H0z" fill="#fff"/><path d="M20 30h40v40H20z M80 45h100v10H80z" fill="#14284b"/>';
  await drop(page, ['boxed.svg', WHITE_LOGO.replace(/<path.*\/>/, inside)]);
  await button(page, 'Remove the White').click();
  await expect(button(page, 'Put It Back')).toBeVisible();
  await button(page, 'Crop a Mark').click();
  await expect(page.getByRole('slider', { name: 'Right edge' })).toHaveValue(/^0\.2[56]/);
  await expectAccessible(page);
  await button(page, 'Use This Mark').click();
  await expect(button(page, 'Change the Mark')).toBeVisible();
  const url = await page.getByAltText('Uploaded logo').getAttribute('src');
  await expect.poll(saved).toMatchObject({ logo: { url } });
});

test('a new person takes a seat, with a phone photo that is upright and cropped', async ({ page, firm }) => {
  const saved = await openSlide(page, firm.owner, 'about');
  const email = uniqueEmail();
  await button(page, 'Edit Team Members').click();
  await button(page, 'Add New Team Member').click();
  const form = page.getByRole('dialog', { name: 'Edit Team Members' });
  await fillFields(form, { Name: 'Łukasz', Title: 'Planner', Email: email, Phone: '555 0142', Address: '1 Quay' });

  // Stored on its side. Upright, its top half is red and its bottom half blue.
  const buffer = await flat(800, 400, 'blue')
    .composite([{ input: await flat(400, 400, 'red').png().toBuffer(), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  await form.locator('input[type=file]').setInputFiles({ name: 'IMG_1.JPG', mimeType: 'image/jpeg', buffer });
  await expect(page.getByRole('application', { name: 'Photo position' })).toBeFocused();
  await expectAccessible(page);
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press('ArrowDown');
  await page.getByRole('slider', { name: 'Zoom' }).fill('2');
  await button(page, 'Use This Photo').click();
  await expect(form.getByAltText('Uploaded photo')).toBeVisible();
  await form.getByRole('textbox', { name: 'Bio' }).fill('Ten years as a tax accountant. Rows most mornings.');
  await button(form, 'Generate Bio').click();
  await expect(form.getByRole('group', { name: 'Suggested bio' })).toContainText('Łukasz');
  await button(form, 'Save and Close').dblclick();
  await expect(form).toContainText('2 of 3 seats taken');

  const members = await firm.owner.call('GET /v1/orgs/:orgId/users', { params: { orgId: firm.id } });
  expect(members.data).toMatchObject([{ type: 'owner' }, { email, type: 'viewer', status: 'invited' }]);
  await expect.poll(saved).toMatchObject({ people: [{ email, image: { file: 'IMG_1.jpg' } }] });
  const photo = sharp(await firm.owner.download((await saved()).people[0].image.url));
  expect(await photo.metadata()).toMatchObject({ width: 200, height: 200 });
  expect((await photo.stats()).channels[0]?.min).toBeGreaterThan(240);
});
