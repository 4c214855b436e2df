import { Config } from '@brandwright/config';
import { expect, jest, test } from '@jest/globals';
import { z } from 'zod';

// The providers' real addresses are the subject here, so nothing may leave this process.
const fetch = jest.fn(async () => new Response('{}', { status: 401 }));
jest.unstable_mockModule('undici', () => ({ fetch, Agent: Object }));
if ((await import('undici')).fetch !== fetch) throw new Error('Requests would leave this process.');
const { askModel } = await import('../src/ask-model');

test.each([
  ['openai', 'OPENAI_BASE_URL', 'https://api.openai.com/v1/chat/completions'],
  ['anthropic', 'ANTHROPIC_BASE_URL', 'https://api.anthropic.com/v1/messages'],
])('answers go to %s itself, whatever %s says', async (MODEL_PROVIDER, ambient, url) => {
  process.env[ambient] = 'http://127.0.0.1:9/another-program';
  const { settings } = new Config({ MODEL_PROVIDER, MODEL_NAME: 'a-model', MODEL_API_KEY: 'key' });
  const asking = askModel(settings, { schema: z.object({}), instructions: 'Write.', data: {} });
  await expect(asking).rejects.toMatchObject({ failure: 'rejected' });
  expect(fetch).toHaveBeenLastCalledWith(url, expect.anything());
});
