import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildOpenApiDocument } from '@brandwright/contracts';
import { describe, expect, test } from '@jest/globals';
import { findApiBreaks } from './api-breaks.mjs';
import { compareLibraries } from './library-breaks.mjs';
import { judge } from './verdict.mjs';

describe('the OpenAPI document', () => {
  const whole = buildOpenApiDocument();
  const original = JSON.stringify({ ...whole, paths: { '/v1/orgs': whole.paths['/v1/orgs'] } });
  const json = (part) => part.content['application/json'].schema;

  function breaksAfter(change) {
    const document = JSON.parse(original);
    const { post } = document.paths['/v1/orgs'];
    change({ paths: document.paths, body: json(post.requestBody), firm: json(post.responses[200]).properties.data });
    return findApiBreaks(JSON.parse(original), document);
  }

  test.each([
    [/^GET .*Removed.* operation/, ({ paths }) => delete paths['/v1/orgs'].get],
    [/^GET .*required.*`q`/, ({ paths }) => (paths['/v1/orgs'].get.parameters[0].required = true)],
    [/^POST .*Added.* required .*`parent_id`/, ({ body }) => body.required.push('parent_id')],
    [/^POST .*Removed.* `parent_id` in Request/, ({ body }) => delete body.properties.parent_id],
    [/^POST .*values of `type`/, ({ body }) => (body.properties.type.enum = ['parent'])],
    [/^POST .*maxLength .*`name`/, ({ body }) => (body.properties.name.maxLength = 10)],
    [/^POST .*Removed.* `invite_id`/, ({ firm }) => delete firm.properties.invite_id],
    [/^POST .*Removed.* required .*`data.id`/, ({ firm }) => firm.required.shift()],
    [
      /^POST .*`data.brands\[].name`/,
      ({ firm }) => (firm.properties.brands.items.properties.name = { anyOf: [{ type: 'string' }, { type: 'null' }] }),
    ],
  ])('breaks: %s', (message, change) => expect(breaksAfter(change)).toEqual([expect.stringMatching(message)]));

  test('may gain calls, optional inputs, looser bounds, and fields and values in replies', () => {
    const grow = ({ paths, body, firm }) => {
      paths['/v1/new'] = paths['/v1/orgs'];
      body.properties.note = firm.properties.note = { type: 'string' };
      body.properties.name.maxLength *= 2;
      body.properties.type.enum.push('branch');
      firm.properties.type.enum.push('branch');
      firm.required.push('note');
    };
    expect(breaksAfter(grow)).toEqual([]);
  });
});

describe('a shared library', () => {
  const open = (parameters, result = '{ key: string }') =>
    `export declare function open(${parameters}): ${result}; export const limit: number = 1;`;
  const options = "options: { title?: string; kind: 'info' | 'error' }";
  const unfitting = {
    'a result lacks a property': open(options, 'void'),
    'an option is now required': open(options.replace('?', '')),
    'an option has another type': open(options.replace('string', 'number')),
    'a value is no longer taken': open(options.replace(" | 'error'", '')),
    'a parameter is now required': open(`${options}, more: number`),
  };
  const sources = {
    ...unfitting,
    original: open(options),
    shrunk: open(options).replace('export const', 'const'),
    grown: `${open(`${options}, more?: { all: boolean }`)} export const extra = 2;`,
  };
  const folder = mkdtempSync(join(tmpdir(), 'bw-exports-'));
  const fileOf = (change) => join(folder, `${change}.ts`);
  for (const [change, source] of Object.entries(sources)) writeFileSync(fileOf(change), source);
  const compared = compareLibraries(
    Object.keys(sources).map((change) => ({ change, name: 'ui', before: fileOf('original'), now: fileOf(change) })),
  );
  rmSync(folder, { recursive: true });
  const verdictOn = (change, version, apiBreaks = []) =>
    judge(apiBreaks, [{ ...compared.find((library) => library.change === change), versions: ['1.0.0', version] }]);
  const refusal = (cause) => ({ passes: false, lines: expect.arrayContaining([cause]) });

  test.each(Object.keys(unfitting))('breaks when %s', (change) =>
    expect(verdictOn(change, '1.1.0')).toEqual(refusal('ui: open no longer fits its earlier type')),
  );

  test('may grow, with a new minor version', () => {
    expect(verdictOn('grown', '1.1.0').passes).toBe(true);
    expect(verdictOn('grown', '1.0.1')).toEqual(refusal('ui now exports extra, so raise its minor version.'));
  });

  test('lets a break of its own or of the API pass with a new major version only, which lists them', () => {
    expect(verdictOn('shrunk', '1.1.0')).toEqual(refusal('ui: limit is gone'));
    expect(verdictOn('original', '1.1.0', ['A call is gone'])).toEqual(refusal('A call is gone'));
    expect(verdictOn('shrunk', '2.0.0', ['A call is gone'])).toEqual({
      passes: true,
      lines: ['A call is gone', 'ui: limit is gone', expect.stringContaining('set aside')],
    });
  });
});
