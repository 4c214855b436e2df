import { join } from 'node:path';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import {
  createBrandWithKit,
  createFirm,
  signIn,
  startInstallation,
  startPostgres,
  startS3,
  waitForKit,
} from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { AWKWARD_NOTE, runCommand, viewOf } from '../round-trip';

const [embedded, postgres, s3] = await Promise.all([
  startInstallation({ env: { DATABASE_URL: undefined } }),
  startPostgres(),
  startS3(),
]);
const started = [embedded, postgres, s3];
afterAll(async () => {
  for (const server of started.toReversed()) await server.stop();
});
const production = { DATABASE_URL: postgres.url, ...s3.settings };
const beside = (name) => join(embedded.dataFolder, '..', name);

async function open(env) {
  const installation = await startInstallation({ env });
  started.push(installation);
  return installation;
}

test('data moves from the embedded default to PostgreSQL and S3, and back, with a render that was under way', async () => {
  const { owner } = await createFirm(await signIn(embedded.url, embedded.superuser));
  const { id } = await createBrandWithKit(owner, { ...SAMPLE_ANSWERS.harborAndPine, note: AWKWARD_NOTE });
  const before = await viewOf(owner, id);
  await embedded.shutDown();

  expect(await runCommand('backup', embedded.env, beside('out.zip'))).toMatchObject({ code: 0 });
  expect(await runCommand('restore', production, beside('out.zip'))).toMatchObject({ code: 0 });
  const moved = await open(production);
  const movedOwner = await signIn(moved.url, owner);
  expect(await viewOf(movedOwner, id)).toEqual(before);

  // A forgotten setting would pair the new half with the one that was left behind.
  const halfMoved = { ...s3.settings, DATABASE_URL: undefined, DATA_DIR: embedded.dataFolder };
  await expect(open(halfMoved)).rejects.toThrow('do not belong together');
  await expect(open({ DATABASE_URL: postgres.url })).rejects.toThrow('The files are missing');
  await expect(open({ ...s3.settings, DATABASE_URL: undefined })).rejects.toThrow('The database is missing');

  await movedOwner.call('POST /v1/brands/:brandId/regen', { params: { brandId: id } });
  await moved.kill();
  const home = { DATABASE_URL: undefined, DATA_DIR: beside('home') };
  expect(await runCommand('backup', production, beside('back.zip'))).toMatchObject({ code: 0 });
  expect(await runCommand('restore', home, beside('back.zip'))).toMatchObject({ code: 0 });
  const homeOwner = await signIn((await open(home)).url, owner);
  const kit = await waitForKit(homeOwner, id);
  expect(kit.common.map(({ download }) => download)).not.toContain(before.kit.common[0].download);
  expect((await viewOf(homeOwner, id)).brand).toEqual(before.brand);
}, 600_000);

test.each([
  ['S3_BUCKET', 'missing', 'HTTP 404'],
  ['S3_SECRET_ACCESS_KEY', 'wrong', 'HTTP 403'],
])('a wrong %s stops the start', async (name, value, cause) => {
  await expect(open({ ...production, [name]: value })).rejects.toThrow(`the bucket that S3_BUCKET names (${cause})`);
});
