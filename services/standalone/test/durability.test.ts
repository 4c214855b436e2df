import { chmodSync, statSync } from 'node:fs';
import {
  createFirm,
  createSubmittedBrand,
  readBrand,
  saveAnswers,
  signIn,
  startInstallation,
  waitForKit,
} from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';

const installation = await startInstallation();
afterAll(() => installation.stop());

const superuser = await signIn(installation.url, installation.superuser);

test('kill -9 loses no acknowledged save, no session and no kit that was asked for', async () => {
  const [{ owner: typist }, { owner: submitter }] = [await createFirm(superuser), await createFirm(superuser)];
  const { id: brandId } = await typist.call('POST /v1/brands/start');
  const submitted = await createSubmittedBrand(submitter);
  for (let keystroke = 1; keystroke <= 20; keystroke++) await saveAnswers(typist, brandId, { keystroke });
  await installation.kill();

  await installation.restart();
  expect(JSON.parse((await readBrand(typist, brandId)).survey_answers).keystroke).toBe(20);
  const { common } = await waitForKit(submitter, submitted.id);
  expect(common.map(({ id }) => id)).toContain('bundle');
});

test('SIGTERM ends it cleanly, and the next start closes the data folder and leaves the first sign-in', async () => {
  const firm = await createFirm(superuser);
  expect(await installation.shutDown()).toBe(0);

  chmodSync(installation.dataFolder, 0o755);
  await installation.restart({ ADMIN_PASSWORD: 'a different password' });
  expect(statSync(installation.dataFolder).mode & 0o777).toBe(0o700);
  expect(installation.output).not.toContain('First sign-in');
  const again = await signIn(installation.url, installation.superuser);
  expect((await again.call('GET /v1/orgs/:orgId', { params: { orgId: firm.id } })).name).toBe(firm.name);
});
