import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export interface Asked {
  path: string;
  headers: Record<string, string>;
  body: { model: string };
  instructions: string;
  /** The user message, parsed. */
  data: {
    facts?: Record<string, string>;
    passages?: Record<string, { about?: string[]; problem?: string; request?: string }>;
  };
}

/** What the model says, or how it fails. */
export type Behavior = { text: string; stop?: 'length' } | { status: number; message?: string } | 'refuse' | 'hang';

export const says = (reply: unknown): Behavior => ({ text: JSON.stringify(reply) });

/** Writes the given passages, each as one sentence that names the facts which match, and leaves the rest empty. */
export function writes(passages: Record<string, [text: string, facts: RegExp]>): (asked: Asked) => Behavior {
  return ({ data }) => {
    const named = (pattern: RegExp): string[] =>
      Object.entries(data.facts ?? {}).flatMap(([alias, sentence]) => (pattern.test(sentence) ? alias : []));
    const reply = Object.keys(data.passages ?? {}).map((key) => {
      const [text, pattern] = passages[key] ?? passages[key.replace(/^bios_.*_/, 'bios_')] ?? [];
      return [key, pattern ? [{ text, facts: named(pattern) }] : []];
    });
    return says(Object.fromEntries(reply));
  };
}

const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text).join(''));

function openAiReply(behavior) {
  const message = behavior === 'refuse' ? { content: null, refusal: 'I cannot help.' } : { content: behavior.text };
  const choice = { index: 0, message: { role: 'assistant', ...message }, finish_reason: behavior.stop ?? 'stop' };
  return {
    id: 'reply',
    created: 1,
    model: 'fake',
    choices: [choice],
    usage: { prompt_tokens: 1, completion_tokens: 1 },
  };
}

function anthropicReply(behavior) {
  const stop = behavior === 'refuse' ? 'refusal' : behavior.stop ? 'max_tokens' : 'end_turn';
  const content = behavior === 'refuse' ? [] : [{ type: 'text', text: behavior.text }];
  return {
    type: 'message',
    id: 'reply',
    model: 'fake',
    content,
    stop_reason: stop,
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}

/** A loopback server that speaks OpenAI's chat completions and Anthropic's messages. */
export async function startFakeModel() {
  const fake = {
    url: '',
    asked: [] as Asked[],
    behave: (_asked: Asked): Behavior | Promise<Behavior> => says({}),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const asked = {
      path: request.url,
      headers: request.headers,
      body,
      instructions: textOf(body.system ?? body.messages[0].content),
      data: JSON.parse(textOf(body.messages.at(-1).content)),
    };
    fake.asked.push(asked);
    const behavior = await fake.behave(asked);
    if (behavior === 'hang') return;
    response.writeHead(behavior.status ?? 200, { 'content-type': 'application/json', 'retry-after-ms': '1' });
    const reply = request.url.endsWith('/messages') ? anthropicReply : openAiReply;
    response.end(
      JSON.stringify(
        behavior.status
          ? { type: 'error', error: { type: 'error', message: behavior.message ?? 'No.' } }
          : reply(behavior),
      ),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  fake.url = `http://127.0.0.1:${server.address().port}/v1`;
  return fake;
}
