import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { findChromium, startInstallation, type Installation } from '@brandwright/testing';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { FAKE_MICROPHONE, openWrittenQuestion } from './support/dictation';
import { expect, test } from './support/fixtures';

test.use({ launchOptions: { executablePath: findChromium(), args: FAKE_MICROPHONE } });

// The server asks only about audio that it could decode and that is not silent. The real model has its own spec.
const service = createServer((request, response) => {
  request.resume().on('end', () => response.setHeader('content-type', 'application/json').end('{"text": "Beep."}'));
});
let site: Installation;

test.beforeAll(async () => {
  await once(service.listen(0, '127.0.0.1'), 'listening');
  site = await startInstallation({
    env: { DICTATION_URL: `http://127.0.0.1:${(service.address() as AddressInfo).port}` },
  });
});
test.afterAll(async () => {
  await site.stop();
  service.close();
});

const HEARD = /^Typed first\.( Beep\.)+$/;

test('words join the answer while the user speaks, by keyboard and on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  const { field, button, savedAnswer } = await openWrittenQuestion(page, site, 'Typed first.');
  await button('Dictate').press('Enter');
  await expect(field).toHaveValue(HEARD);
  await expect(button('Stop Dictating')).toBeFocused();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.keyboard.press('Enter');
  await expect(button('Dictate')).toBeFocused();
  await expect.poll(savedAnswer).toBe(await field.inputValue());
});

test('words go to the caret, and none that is still on its way survives a Restart', async ({ page }) => {
  const { field, button, savedAnswer } = await openWrittenQuestion(page, site, 'Typed last.');
  const connected = page.waitForEvent('websocket');
  await field.press('Control+Home');
  await button('Dictate').click();
  await expect(field).toHaveValue(/^(Beep\. )+Typed last\.$/);
  const socket = await connected;
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
  await expect.poll(() => socket.isClosed()).toBe(true);
  await expect(page.getByText('Saving', { exact: true })).toBeHidden();
  expect(await savedAnswer()).toBeUndefined();
});

test('a browser that cannot record WebM sends plain samples', async ({ page }) => {
  await page.addInitScript(() => (MediaRecorder.isTypeSupported = (type) => type === 'audio/mp4'));
  const sent: string[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  const { field, button } = await openWrittenQuestion(page, site, 'Typed first.');
  await button('Dictate').click();
  await expect(field).toHaveValue(HEARD);
  await button('Stop Dictating').click();
  await expect(button('Dictate')).toBeVisible();
  expect(sent).toContainEqual(expect.stringContaining('"format":"audio/pcm"'));
});

test('a lost connection stops listening, keeps the words and says why', async ({ page }) => {
  const { slide, field, button } = await openWrittenQuestion(page, site, 'Typed first.');
  await button('Dictate').click();
  await expect(field).toHaveValue(HEARD);
  await site.kill();
  await expect(slide).toContainText('the connection was lost');
  await expect(button('Dictate')).toBeVisible();
  await expect(field).toHaveValue(HEARD);
});
