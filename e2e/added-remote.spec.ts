import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  changeScripts,
  createFirm,
  REPOSITORY_ROOT,
  runRemoteCommand,
  signIn,
  spawnCommand,
  type Credentials,
} from '@brandwright/testing';
import { expectUsable } from './support/accessibility';
import { expect } from './support/fixtures';
import { test } from './support/own-site';
import { button, expectPath, field, heading, link } from './support/screen';

const NAME = 'mfe-fee-sheets';

/** Writes and builds the remote that `create` would, beside links to this checkout so as to leave it unchanged. */
async function buildNewRemote(root: string): Promise<string> {
  for (const shared of ['tools', 'node_modules']) await symlink(join(REPOSITORY_ROOT, shared), join(root, shared));
  const write = `(await import('./tools/remote/create.mjs')).writeRemote('.', '${NAME}')`;
  for (const [cwd, ...words] of [
    [root, '--input-type=module', '--eval', write],
    [join(root, NAME), '../node_modules/@rspack/cli/bin/rspack.js', 'build'],
  ]) {
    const program = spawnCommand(process.execPath, words, {}, { cwd });
    expect(await program.exited, program.output).toBe(0);
  }
  return join(root, NAME, 'dist');
}

let root: string;
test.beforeEach(async () => void (root = await mkdtemp(join(tmpdir(), 'bw-team-'))));
test.afterEach(() => rm(root, { recursive: true }));

test('a new remote goes to one firm, then to all, is taken back when it breaks, and is retired', async ({
  site,
  page: admin,
  browser,
}) => {
  const built = await buildNewRemote(root);
  const superuser = await signIn(site.url, site.superuser);
  const [first, second] = [await createFirm(superuser), await createFirm(superuser)];
  const browserOf = async ({ email, password }: Credentials, place: string) => {
    const page = await browser.newPage({ extraHTTPHeaders: { 'x-forwarded-for': place } });
    await page.request.post('/auth/login', { data: { email, password } });
    return page;
  };
  const [early, late] = [await browserOf(first.owner, '192.0.2.1'), await browserOf(second.owner, '192.0.2.2')];

  await admin.request.post('/auth/login', { data: site.superuser });
  await admin.goto('/admin/releases');
  await button(admin, 'Add Remote').click();
  await field(admin, 'Name').fill(NAME);
  await button(admin, 'Add').click();
  await expect(admin.getByText(`Live release of ${NAME}`)).toBeVisible();
  await button(admin, 'New Token').click();
  await field(admin, 'Label').fill('Pipeline');
  await button(admin, 'Create').click();
  const token = await admin.getByRole('textbox', { name: 'Token' }).inputValue();
  const remote = async (...words: string[]) => {
    const { code, lastLine } = await runRemoteCommand(site.url, token, ...words);
    expect(code, lastLine).toBe(0);
    return lastLine;
  };
  const release = await remote('publish', NAME, '--dir', built);

  await test.step('one firm has it', async () => {
    await admin.reload();
    await button(admin, 'Give to Firms').click();
    await field(admin, 'Search firms').fill(first.name);
    await admin.getByRole('checkbox', { name: first.name }).check();
    await expectUsable(admin);
    await button(admin, 'Start Trial').click();
    await expect(admin.getByText(`Given to ${first.name}.`)).toBeVisible();

    await early.goto('/');
    await link(early, 'Fee Sheets').click();
    await expect(early.getByText(`${first.name} has 0 brands.`)).toBeVisible();
    await late.goto('/fee-sheets');
    await expectPath(late, '/platform/brands');
    await expect(link(late, 'Fee Sheets')).toHaveCount(0);
  });

  await test.step('everyone has it', async () => {
    await remote('promote', NAME, release);
    await late.goto('/fee-sheets');
    await expect(heading(late, 'Fee Sheets')).toBeVisible();
  });

  await test.step('a release that crashes for three people is taken back', async () => {
    await changeScripts(built, (code) => code.replace('title:"Fee Sheets"', 'title:null.title'));
    const broken = await remote('publish', NAME, '--dir', built);
    await remote('promote', NAME, broken);
    for (const page of [early, late, admin]) {
      const reported = page.waitForResponse('**/failures');
      await page.goto('/fee-sheets');
      await expect(heading(page, 'Fee Sheets ran into a problem')).toBeVisible();
      await reported;
    }
    await button(early, 'Try Again').click();
    await expect(heading(early, 'Fee Sheets')).toBeVisible();
    await admin.goto(`/admin/releases?remote=${NAME}`);
    await expect(admin.getByText(`Rolled back ${NAME} from ${broken} to ${release} automatically.`)).toBeVisible();
  });

  await test.step('it is retired', async () => {
    await button(admin, 'Retire').click();
    await button(admin.getByRole('dialog'), 'Retire').click();
    await expect(admin.getByText('Live release of mfe-admin')).toBeVisible();
    await early.reload();
    await expectPath(early, '/platform/brands');
  });
  await Promise.all([early.close(), late.close()]);
});
