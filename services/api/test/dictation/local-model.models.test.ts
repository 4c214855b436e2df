import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findFreePort, signIn, startInstallation } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { connect, tone } from './speaker';

// The hub may be reached through a proxy with a certificate of its own.
const site = await startInstallation({ env: { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS } });
const user = await signIn(site.url, site.superuser);
afterAll(() => site.stop());

const ffmpeg = (options: string, input?: Buffer) =>
  execFileSync('ffmpeg', `-v error ${options} -`.split(' '), { input });
const spoken = execFileSync('espeak-ng', [
  '-v',
  'en-us',
  '-s',
  '150',
  '--stdout',
  'We help teachers plan for retirement.',
]);
const webm = ffmpeg('-i - -c:a libopus -f webm', spoken);

async function dictate(audio: Buffer, format?: string) {
  const speaker = await connect(user);
  const end = await speaker.dictate(audio, format).finally(() => speaker.socket.disconnect());
  return { ...end, progress: speaker.progress };
}

test('the first recording downloads the model with progress, and gets the right words', async () => {
  const { text, progress } = await dictate(webm);
  expect(text).toMatch(/^We help teachers plan for retirement\.?$/);
  expect(progress.length).toBeGreaterThan(0);
  expect(progress).toEqual(progress.toSorted((first, second) => first - second));
});

test.each([
  ['silence', tone(0, 3)],
  ['a hum', tone(120, 3)],
  ['room noise', ffmpeg('-f lavfi -i anoisesrc=d=6:c=pink:a=0.1:r=16000:seed=1 -f s16le')],
  ['a click', Buffer.concat([tone(0, 1), tone(2000, 0.02), tone(0, 2)])],
])('%s gives no words', async (_name, audio) => {
  expect(await dictate(audio, 'audio/pcm')).toMatchObject({ text: '' });
});

test('a multilingual model writes the language that is spoken', async () => {
  await site.restart({ DICTATION_MODEL: 'Xenova/whisper-tiny' });
  const sentence = 'Bonjour. Nous aidons les familles à préparer leur retraite.';
  const french = execFileSync('espeak-ng', ['-v', 'fr', '-s', '160', '--stdout', sentence]);
  expect((await dictate(ffmpeg('-i - -ar 16000 -f s16le', french), 'audio/pcm')).text).toMatch(/bonjour/i);
  expect((await dictate(webm)).text).toMatch(/retirement/i);
});

test('once downloaded, the model needs no hub, whether it is cached or in a named folder', async () => {
  const DICTATION_HUB_URL = `http://127.0.0.1:${await findFreePort()}`;
  await site.restart({ DICTATION_HUB_URL });
  expect((await dictate(webm)).text).toContain('teachers');
  const DICTATION_MODEL_DIR = join(site.dataFolder, 'models/onnx-community/moonshine-base-ONNX');
  await site.restart({ DICTATION_HUB_URL, DICTATION_MODEL_DIR, DICTATION_MODEL: 'not/used' });
  expect((await dictate(webm)).text).toContain('teachers');
});
