import { createHash } from 'node:crypto';
import { spawnService, type Account } from '@brandwright/testing';

/** Runs `npm run backup` or `npm run restore`. */
export async function runCommand(command: 'backup' | 'restore', env, ...words: string[]) {
  const program = spawnService('standalone', env, command, ...words);
  return { code: await program.exited, output: program.output.trim() };
}

export const AWKWARD_NOTE = 'Nguyễn \u0000 \u2028 "quoted" \\u0000 \r\n \ud800';

/** All that an owner can see of a brand, with a hash of each file that it links to. */
export async function viewOf(owner: Account, brandId: string) {
  const params = { brandId, orgId: owner.orgId };
  const view = {
    firm: await owner.call('GET /v1/orgs/:orgId', { params }),
    brand: await owner.call('GET /v1/brands/:brandId', { params }),
    boards: await owner.call('GET /v1/brands/:brandId/boards', { params }),
    kit: await owner.call('GET /v1/assets/:brandId', { params }),
  };
  const hashes = {};
  for (const [url] of JSON.stringify(view).matchAll(/\/v1\/(kits|uploads)\/[\w./-]+|\/v1\/brands\/[\w/-]+\.svg/g)) {
    hashes[url] ??= createHash('sha256')
      .update(await owner.download(url))
      .digest('hex');
  }
  return { ...view, hashes };
}
