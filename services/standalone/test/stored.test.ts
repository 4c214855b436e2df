import { hash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client, createTestDatabase, readBrand, signIn, startInstallation, waitForKit } from '@brandwright/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { AWKWARD_NOTE, runCommand } from './round-trip';

// Each NAME.zip is a backup of one format version, and NAME.json says what it holds. To stay small, a backup keeps only
// the kit files that its JSON names.
const STORED = fileURLToPath(new URL('stored', import.meta.url));
const formats = (await readdir(STORED)).filter((file) => file.endsWith('.zip')).map((file) => file.slice(0, -4));

describe.each(formats)('data stored in %s', (format) => {
  let folder, database, site, owner, facts, params;

  beforeAll(async () => {
    facts = JSON.parse(await readFile(join(STORED, `${format}.json`), 'utf8'));
    params = { brandId: facts.brandId };
    folder = await mkdtemp(join(tmpdir(), 'bw-stored-'));
    database = await createTestDatabase();
    const env = { DATA_DIR: join(folder, 'data'), DATABASE_URL: database?.url };
    const { code, output } = await runCommand('restore', env, join(STORED, `${format}.zip`));
    if (code !== 0) throw new Error(output);
    site = await startInstallation({ env });
    owner = await signIn(site.url, facts.owner);
  });

  afterAll(async () => {
    await site?.stop();
    await database?.drop();
    await rm(folder, { recursive: true });
  });

  test('keeps unfinished answers, and a home office its client', async () => {
    const office = await signIn(site.url, facts.parentOwner);
    const { survey_answers } = await readBrand(office, facts.unfinishedBrandId);
    expect(JSON.parse(survey_answers)).toMatchObject({ inspiration: 'Half an answer', note: AWKWARD_NOTE });
    expect((await readBrand(office, facts.brandId)).status).toBe('complete');
  });

  test('keeps a delivered brand, its files, its approval and its vendor link', async () => {
    const { styleguide, messaging } = await readBrand(owner, facts.brandId);
    expect([styleguide.colors, messaging.copy.tagline]).toEqual([facts.colors, facts.tagline]);
    for (const [url, sha256] of Object.entries(facts.files)) {
      expect([url, hash('sha256', await owner.download(url))]).toEqual([url, sha256]);
    }
    expect(await owner.call('GET /v1/compliance/:brandId', { params })).toMatchObject({
      standing: 'approved',
      requests: [{ delivery: 'kept', outcome: { name: 'Dana Reyes' } }],
    });
    const shared = await new Client(site.url).call('GET /v1/share/:token', { params: { token: facts.vendorToken } });
    expect(shared.styleguide.colors).toEqual(facts.colors);
  });

  test('gives a kit’s stored zip as it is', async () => {
    const { common, kit } = await waitForKit(owner, facts.brandId);
    const backup = unzipSync(await readFile(join(STORED, `${format}.zip`)));
    const row = strFromU8(backup['tables/kits.jsonl'])
      .split('\n')
      .find((line) => line.includes(kit.id));
    const files = JSON.parse(JSON.parse(row).find((value) => value?.includes('"bundle"')));
    // The backup left the zip out, so other bytes of its size stand in.
    const { key, size } = files.find(({ id }) => id === 'bundle');
    const stored = Buffer.alloc(size, 'zip');
    await writeFile(join(folder, 'data/files', key), stored);
    expect(stored.equals(await owner.download(common.find(({ id }) => id === 'bundle').download))).toBe(true);
  });

  test('knows which of its kept messages hold a link', async () => {
    const { data } = await (await signIn(site.url, site.superuser)).call('GET /v1/outbox');
    const templates = data.filter(({ has_link }) => has_link).map(({ template }) => template);
    expect([...new Set(templates)].sort()).toEqual(['compliance', 'invite']);
  });

  test('lets an expert edit a stored board, whose logo keeps its outline, and undo that', async () => {
    const expert = await signIn(site.url, site.superuser);
    const { styleguide } = await readBrand(owner, facts.brandId);
    const { boards } = await expert.call('GET /v1/brands/:brandId/boards', { params });
    const stored = boards.find((board) => board.styleguide.style === styleguide.style);
    const on = ({ id }, body?) => ({ params: { boardId: id }, body });
    const logoOf = async (board) => String(await owner.download(board.styleguide.logos[0].svg.url));

    const body = { kind: 'color', key: 'primaryColor', hex: '#5a1030' };
    const colored = await expert.call('POST /v1/boards/:boardId/change', on(stored, body));
    expect(await logoOf(colored)).toBe((await logoOf(stored)).replaceAll(facts.colors.primaryColor, body.hex));
    const worded = await expert.call('POST /v1/boards/:boardId/copy', on(colored, { id: 'tagline', text: 'Anew' }));
    const shuffled = await expert.call(
      'POST /v1/boards/:boardId/change',
      on(worded, { kind: 'shuffle', part: 'logo' }),
    );
    expect(shuffled).toMatchObject({ styleguide: { colors: colored.styleguide.colors }, messaging: worded.messaging });
    expect(await logoOf(shuffled)).not.toBe(await logoOf(colored));

    let undone = shuffled;
    while (undone.parentId) undone = await expert.call('POST /v1/boards/:boardId/undo', on(undone));
    expect(undone).toEqual(stored);
  });

  test('renders a new kit from the stored brand', async () => {
    await owner.call('POST /v1/brands/:brandId/regen', { params });
    const { common } = await waitForKit(owner, facts.brandId);
    expect(common.length).toBeGreaterThan(80);
    expect(Object.keys(facts.files)).not.toContain(common.find(({ id }) => id.includes('tokens')).download);
  });

  test('changes the stored brand’s name, offices and people, and leaves its old files alone', async () => {
    const before = await readBrand(owner, facts.brandId);
    const unchanged = { params, body: await owner.call('GET /v1/brands/:brandId/details', { params }) };
    expect((await owner.call('POST /v1/brands/:brandId/details', unchanged)).version).toBe(before.version);

    const offices = [
      { id: 'main', address: '9 Elm Avenue\nBangor, ME 04401', phone: '207-555-0199' },
      { id: 'north', name: 'North', address: '3 Mill Road\nCaribou, ME 04736', phone: '207-555-0170' },
    ];
    const ann = {
      name: 'Ann Lee',
      title: 'Planner',
      office_id: 'north',
      phones: [{ label: 'Mobile', number: '207-555-0171' }],
    };
    const body = {
      about: { firm_name: 'Tidewater Planning, LLC' },
      offices,
      people: [before.styleguide.people[0], ann],
      links: { form_crs: 'tidewater.example/crs' },
      base_version: before.version,
    };
    const { status, styleguide, messaging } = await owner.call('POST /v1/brands/:brandId/details', { params, body });
    expect([status, styleguide.colors, messaging.copy.tagline]).toEqual(['complete', facts.colors, facts.tagline]);
    expect(JSON.stringify(messaging.copy)).not.toMatch(/Harbor|Portland|Dániel/);
    expect(messaging.copy.bios[1].long).toMatch(/Tidewater Planning.* in Caribou/);

    const { common } = await waitForKit(owner, facts.brandId);
    const open = (id) => owner.download(common.find((file) => file.id === id).download);
    expect(String(await open('signature-ann-lee-txt'))).toContain(
      '3 Mill Road\nCaribou, ME 04736\nMobile 207-555-0171',
    );
    expect(String(await open('signature-margaret-oneill-txt'))).toContain('Bangor, ME 04401\n207-555-0199');
    expect(String(await open('website-index-html'))).toMatch(/9 Elm Avenue.*3 Mill Road.*tidewater\.example\/crs/s);
    const letter = unzipSync(await open('letterhead-office-north-docx'));
    expect(strFromU8(letter['word/footer1.xml'])).toMatch(/3 Mill Road.*207-555-0170/s);
    for (const [url, sha256] of Object.entries(facts.files))
      expect(hash('sha256', await owner.download(url))).toBe(sha256);
  });
});
