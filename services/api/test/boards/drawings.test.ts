import { Config } from '@brandwright/config';
import { openDatabase } from '@brandwright/database';
import { createAnsweredBrand, createFirm, signIn, startInstallation } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { Drawings } from '../../src/boards/drawings';

const site = await startInstallation();
const { owner } = await createFirm(await signIn(site.url, site.superuser));
const { id: brandId } = await createAnsweredBrand(owner);
await site.shutDown();
const database = await openDatabase(new Config(site.env), () => undefined);
afterAll(() => database.close().then(() => site.stop()));

test('drawings that were pruned before their boards were offered are stored again', async () => {
  const drawings = new Drawings(database);
  const drawn = { 'logo-a.svg': '<svg id="a"/>', 'logo-b.svg': '<svg id="b"/>' };
  await drawings.keep(brandId, { 'logo-a.svg': drawn['logo-a.svg'] });
  await expect(drawings.read(brandId, 'logo-b.svg')).rejects.toThrow();

  await drawings.keepMissing(brandId, drawn);
  for (const [name, svg] of Object.entries(drawn)) expect((await drawings.read(brandId, name)).content).toBe(svg);
});
