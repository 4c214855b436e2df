import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import { brandOwner } from './brand-owner.mjs';

const rules = { 'brand/one-writer': 'error', 'brand/no-status-comparison': 'error' } as const;
const broken = (code: string) =>
  new Linter().verify(code, { plugins: { brand: brandOwner }, rules }).map(({ ruleId }) => ruleId);

test.each([
  ["import { BrandRow as Row } from '@brandwright/database';", ['brand/one-writer']],
  ['query(`UPDATE\n boards set passages = $1`);', ['brand/one-writer']],
  ["query('insert into brand_versions default values');", ['brand/one-writer']],
  ["active?.status !== 'incomplete';", ['brand/no-status-comparison']],
  ["'pending' === status;", ['brand/no-status-comparison']],
  ["switch (brand.status) { case 'complete': }", ['brand/no-status-comparison']],
  ["rows.findBy({ status: 'pending' });", ['brand/no-status-comparison']],
  ["where(`brand.status <> 'complete'`);", ['brand/no-status-comparison']],
  ["query('select id from brands'); upload.state === 'complete'; user.status === 'active';", []],
])('%s breaks %j', (code, expected) => {
  expect(broken(code)).toEqual(expected);
});
