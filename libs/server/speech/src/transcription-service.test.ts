// Jest cannot link two imports at once that share a module, as the service's own do.
import '@ai-sdk/openai';
import { afterEach, expect, jest, test } from '@jest/globals';
import { TranscriptionService } from './transcription-service';

afterEach(() => void jest.restoreAllMocks());

const CURRENT = { model: 'gpt-transcribe', 'languages[]': 'de', response_format: 'json' };
const WHISPER = { model: 'whisper-1', language: 'de', response_format: 'verbose_json' };

test.each([
  [{ url: 'https://api.openai.com/v1' }, CURRENT],
  [{ url: 'https://eu.api.openai.com/v1' }, CURRENT],
  [{ url: 'https://api.openai.com/v1', model: 'whisper-1' }, WHISPER],
  [{ url: 'https://speech.example/v1' }, WHISPER],
  [{ url: 'https://speech.example/v1', model: 'gpt-transcribe' }, CURRENT],
])('%j is sent %j', async (options, fields) => {
  // In place of the network, so that nothing is sent.
  const send = jest.spyOn(globalThis, 'fetch').mockResolvedValue(Response.json({ text: 'Guten Tag.' }));
  const service = new TranscriptionService({ ...options, language: 'de' });
  expect(await service.transcribe(new Float32Array(160))).toBe('Guten Tag.');
  const form = [...(send.mock.calls[0]?.[1]?.body as FormData)];
  expect(Object.fromEntries(form.filter(([name]) => /^(model|language|response)/.test(name)))).toEqual(fields);
});
