import { readFileSync } from 'node:fs';
import { Client, createFirm, createUser, signIn, startInstallation, waitFor } from '@brandwright/testing';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { startFakeTranscription } from './fake-transcription';
import { connect, tone } from './speaker';

const service = await startFakeTranscription();
const site = await startInstallation({
  env: {
    DICTATION_URL: service.url,
    // Another program's, which must receive no recording.
    OPENAI_BASE_URL: `${service.url}/elsewhere`,
    DICTATION_API_KEY: 'a-test-key',
    DICTATION_MODEL: 'hearing-1',
    DICTATION_SECONDS: '10',
    DICTATION_RECORDINGS: '3',
  },
});
const superuser = await signIn(site.url, site.superuser);
const { owner, id: orgId } = await createFirm(superuser);
/** Two seconds each of 300 Hz, silence and 900 Hz, in stereo at 48 kHz. */
const WEBM = readFileSync(new URL('./low-then-high.webm', import.meta.url));

const speakers: Awaited<ReturnType<typeof connect>>[] = [];
async function speakerOf(...options: Parameters<typeof connect>) {
  const speaker = await connect(...options);
  speakers.push(speaker);
  return speaker;
}

afterEach(() => {
  service.status = 200;
  for (const { socket } of speakers.splice(0)) socket.disconnect();
});
afterAll(async () => {
  await site.stop();
  service.close();
});

describe('who may dictate', () => {
  test('nobody signed out, no viewer and no foreign page', async () => {
    const viewer = await createUser(owner, orgId, 'viewer');
    await expect(connect(new Client(site.url))).rejects.toMatchObject({ data: { code: 'signed_out' } });
    await expect(connect(viewer)).rejects.toMatchObject({ data: { code: 'forbidden' } });
    const origin = 'https://elsewhere.example';
    await expect(connect(owner, { origin })).rejects.toMatchObject({ data: { code: 'foreign_origin' } });
    expect((await speakerOf(owner, { origin: site.url })).socket.connected).toBe(true);
  });

  test('signing out ends the use of an open socket', async () => {
    const session = await signIn(site.url, owner);
    const speaker = await speakerOf(session);
    await session.call('POST /auth/logout');
    expect(await speaker.start()).toMatchObject({ status: 'error', code: 'signed_out' });
  });
});

describe('a recording', () => {
  test.each([7, 500, 100_000])('of WebM cut into chunks of %i bytes gives its words', async (bytes) => {
    const speaker = await speakerOf(owner);
    await speaker.start();
    speaker.send(WEBM.subarray(0, 1400), bytes);
    speaker.send(WEBM.subarray(1400), Math.max(bytes, 500));
    expect(await speaker.stop()).toEqual({ text: 'Low. High.' });
    const request = { path: '/v1/audio/transcriptions', authorization: 'Bearer a-test-key', model: 'hearing-1' };
    expect(service.requests.at(-1)).toEqual(request);
  });

  test('shows words before it ends, and makes them final at a pause', async () => {
    const speaker = await speakerOf(owner);
    expect(await speaker.start('audio/pcm')).toEqual({ status: 'ok', maxSeconds: 10 });
    speaker.send(tone(300, 3), 8001);
    await waitFor('interim words', async () => speaker.heard.length > 0);
    expect(speaker.heard).toEqual([{ text: 'Low.', final: false }]);
    speaker.send(tone(0, 2));
    await waitFor('final words', async () => speaker.heard.some(({ final }) => final));
    speaker.send(tone(900, 1));
    expect(await speaker.stop()).toEqual({ text: 'Low. High.' });
    expect(speaker.heard.filter(({ final }) => final).map(({ text }) => text)).toEqual(['Low.', 'High.']);
  });

  test('may follow another on one socket, also over polling', async () => {
    const speaker = await speakerOf(owner, { transports: ['polling'] });
    expect(await speaker.dictate(tone(300, 1), 'audio/pcm')).toEqual({ text: 'Low.' });
    expect(await speaker.dictate(WEBM)).toEqual({ text: 'Low. High.' });
  });

  test('of silence asks the service nothing, and a sound without words is no failure', async () => {
    const speaker = await speakerOf(owner);
    const asked = service.requests.length;
    expect(await speaker.dictate(tone(0, 4), 'audio/pcm')).toEqual({ text: '' });
    expect(service.requests).toHaveLength(asked);
    expect(await speaker.dictate(tone(2000, 1), 'audio/pcm')).toEqual({ text: '' });
  });

  test('that runs too long is ended with its words kept', async () => {
    const speaker = await speakerOf(owner);
    await speaker.start('audio/pcm');
    speaker.send(Buffer.concat([tone(300, 10), tone(900, 5)]));
    expect(await speaker.ended()).toMatchObject({ text: 'Low.', problem: { code: 'too_long' } });
  });

  test('in a flood of chunks is ended', async () => {
    const { problem } = await (await speakerOf(owner)).dictate(tone(300, 0.1), 'audio/pcm', 4);
    expect(problem?.code).toBe('too_much_data');
  });

  test('that is not WebM, or not bytes, is refused with the cause', async () => {
    const speaker = await speakerOf(owner);
    expect(await speaker.start('audio/mp4')).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining('audio/webm'),
    });
    expect((await speaker.dictate(Buffer.from('\0\0\0 ftypM4A '))).problem?.code).toBe('unreadable_audio');
    await speaker.start();
    speaker.socket.emit('transcription:data', { words: 'not sound' });
    expect((await speaker.ended()).problem?.code).toBe('unreadable_audio');
  });

  test.each([
    [401, 'service_rejected'],
    [503, 'service_failed'],
  ])('keeps its words when the service then answers %i', async (status, code) => {
    const speaker = await speakerOf(owner);
    await speaker.start('audio/pcm');
    speaker.send(Buffer.concat([tone(300, 1), tone(0, 2)]));
    await waitFor('final words', async () => speaker.heard.some(({ final }) => final));
    service.status = status;
    speaker.send(tone(900, 1));
    expect(await speaker.stop()).toMatchObject({ text: 'Low.', problem: { code } });
    expect(site.output).not.toContain('a-test-key');
  });
});

test('recordings at once are limited for a socket, a user and the process, and a lost one frees its place', async () => {
  const [first, second, third] = [await speakerOf(owner), await speakerOf(owner), await speakerOf(owner)];
  const [other, oneTooMany] = [await speakerOf(superuser), await speakerOf(superuser)];
  expect(await first.start()).toMatchObject({ status: 'ok' });
  expect(await first.start()).toMatchObject({ code: 'already_recording' });
  expect(await second.start()).toMatchObject({ status: 'ok' });
  expect(await third.start()).toMatchObject({ code: 'already_recording' });
  expect(await other.start()).toMatchObject({ status: 'ok' });
  expect(await oneTooMany.start()).toMatchObject({ code: 'busy' });
  first.socket.disconnect();
  await waitFor('a free place', async () => (await oneTooMany.start()).status === 'ok');
});

test('the server says who transcribes, and shuts down in the middle of a recording', async () => {
  expect(await owner.call('GET /v1/dictation')).toEqual({ source: 'service', reason: null });
  await (await speakerOf(owner)).start();
  expect(await site.shutDown()).toBe(0);
});
