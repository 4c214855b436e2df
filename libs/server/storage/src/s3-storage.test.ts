import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Config } from '@brandwright/config';
import { afterEach, expect, test } from '@jest/globals';
import { createClient, S3Storage } from './s3-storage';

const KEYS = { S3_BUCKET: 'brands', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' };
const CONTENT = randomBytes(300_000);

let stop: (() => void) | undefined;
afterEach(() => stop?.());

async function bucketThat(answer: RequestListener) {
  const server = createServer((request, response) =>
    request.method === 'HEAD' ? response.end() : answer(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stop = () => server.close().closeAllConnections();
  const S3_ENDPOINT = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return S3Storage.connect('brands', new Config({ ...KEYS, S3_ENDPOINT }).settings);
}

/** Hangs up after so many bytes of each reply. */
const breakingAfter =
  (bytes: number, { knowsRanges = true, laterTag = '"one"' } = {}): RequestListener =>
  ({ headers, socket }, response) => {
    if (headers['if-match'] && headers['if-match'] !== laterTag) {
      return void response.writeHead(412).end('<Error><Code>PreconditionFailed</Code></Error>');
    }
    const range = knowsRanges ? /\d+/.exec(headers.range ?? '') : null;
    const rest = CONTENT.subarray(Number(range?.[0] ?? 0));
    if (range) response.setHeader('content-range', `bytes ${range[0]}-${CONTENT.length - 1}/${CONTENT.length}`);
    response.writeHead(range ? 206 : 200, { etag: '"one"', 'content-length': rest.length }).flushHeaders();
    if (rest.length <= bytes) response.end(rest);
    else response.write(rest.subarray(0, bytes), () => socket.end());
  };

test('files go to AWS itself, whatever AWS_ENDPOINT_URL says', async () => {
  process.env.AWS_ENDPOINT_URL = 'http://127.0.0.1:9';
  const { settings } = new Config(KEYS);
  const client = createClient(settings);
  // In place of the network, so that nothing is sent.
  client.config.requestHandler = { handle: ({ hostname }) => Promise.reject(new Error(hostname)) };
  await expect(client.headBucket({ Bucket: 'brands' })).rejects.toThrow('brands.s3.us-east-1.amazonaws.com');
});

test('a file that meets a 503 is sent again', async () => {
  const received: string[] = [];
  const storage = await bucketThat(async (request, response) => {
    if (received.push(String(await buffer(request))) > 1) response.end();
    else response.writeHead(503).end('<Error><Code>SlowDown</Code></Error>');
  });
  const path = fileURLToPath(import.meta.url);
  await storage.writeFile('kit/file', path);
  expect(received).toEqual(Array(2).fill(await readFile(path, 'utf8')));
});

test('a download that keeps breaking arrives whole', async () => {
  const storage = await bucketThat(breakingAfter(40_000));
  expect((await storage.read('kit/file')).equals(CONTENT)).toBe(true);
});

test.each([
  ['gains nothing', breakingAfter(0)],
  ['would start over', breakingAfter(200_000, { knowsRanges: false })],
  ['would go on with another file', breakingAfter(200_000, { laterTag: '"two"' })],
])('a download that %s fails', async (_, answer) => {
  await expect((await bucketThat(answer)).read('kit/file')).rejects.toThrow();
});
