import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { findFreePort, startProxy } from '@brandwright/testing';
import { expect, test } from '@jest/globals';

test("nginx logs a request that no api answered, without its link's token", async () => {
  const api = createServer((request, response) =>
    request.url === '/health/ready' ? response.end() : request.socket.destroy(),
  );
  await once(api.listen(0, '127.0.0.1'), 'listening');
  const port = await findFreePort();
  const proxy = await startProxy(port, [api.address().port]);
  try {
    const link = `http://127.0.0.1:${port}/reset/a-live-token`;
    expect((await fetch(link, { headers: { referer: link } })).status).toBe(502);
    await proxy.halt();
    const logs = proxy.process.output + (await readFile(join(proxy.folder, 'access.log'), 'utf8'));
    expect(logs).toContain(' GET 502 ');
    expect(logs).not.toContain('a-live-token');
  } finally {
    await proxy.stop();
    api.close();
  }
});
