import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { expect, test } from '@jest/globals';
import { streamZip, zipSize } from './zip';

const file = (path, text) => ({ path, size: Buffer.byteLength(text), open: () => Readable.from([Buffer.from(text)]) });
const files = [file('aux.txt', 'one'), file('Nguyễn/empty.txt', ''), file('three.txt', 'three')];

test('the same files give the same bytes, of the size that was foretold', async () => {
  const [first, second] = await Promise.all([1, 2].map(() => buffer(streamZip(files, new Date('2026-03-01')))));
  expect(first).toEqual(second);
  expect(first).toHaveLength(await zipSize(files));
});

test.each([
  ['cannot be opened', () => Promise.reject(new Error('gone')), /gone/],
  ['breaks off', () => new PassThrough().destroy(new Error('reset')), /reset/],
  ['is shorter than listed', () => Readable.from([Buffer.from('1')]), /unexpected number of bytes/],
])('a file that %s breaks the zip', async (_name, open, error) => {
  await expect(buffer(streamZip([...files, { path: 'bad', size: 9, open }]))).rejects.toThrow(error);
});

test('a reader that leaves closes the open file', async () => {
  const endless = new PassThrough();
  const zip = streamZip([{ path: 'long', open: () => endless }]);
  zip.once('data', () => zip.destroy());
  await expect(finished(endless)).rejects.toThrow('Premature close');
});
