import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { SentOf } from '@brandwright/contracts';
import { brochureOf, LOGO, siteOf, toPdf, toWord } from '@brandwright/prefill/testing';
import { createFirm, sendUpload, signIn, startInstallation, uploadFile, type Client } from '@brandwright/testing';
import { afterAll, describe, expect, test } from '@jest/globals';
import { newBrand, refusal } from '../support/site';

type Body = SentOf<'POST /v1/brands/:brandId/prefill', 'body'>;
type Firm = { owner: Client; brandId: string };

const CALL = 'POST /v1/brands/:brandId/prefill';
const prefill = ({ owner, brandId }: Firm, body: Body) => owner.call(CALL, { params: { brandId }, body });
const attempt = ({ owner, brandId }: Firm, body: Body) => owner.attempt(CALL, { params: { brandId }, body });
const suggestion = (field: string, value: unknown) => expect.objectContaining({ field, value });

const endings: (() => unknown)[] = [];
afterAll(() => Promise.all(endings.map((end) => end())));

async function serve(host: string, listener: RequestListener) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? '');
    listener(request, response);
  }).listen(0, host);
  await once(server, 'listening');
  endings.push(() => server.close());
  return { url: `http://${host}:${(server.address() as AddressInfo).port}`, asked };
}

async function firmWith(env: Record<string, string>): Promise<Firm> {
  const own = await startInstallation({ env });
  endings.push(() => own.stop());
  const { owner } = await createFirm(await signIn(own.url, own.superuser));
  return { owner, brandId: (await owner.call('POST /v1/brands/start')).id };
}

const firm = await newBrand();
const brochure = brochureOf('alder-creek');
const upload = async (content: Uint8Array | string, { owner, brandId }: Firm = firm) =>
  (await uploadFile(owner, brandId, { filename: 'brochure', content, purpose: 'source' })).id;

describe('texts and files', () => {
  test('each gives suggestions with their quotes, and the brand stays as it was', async () => {
    const read = () => firm.owner.call('GET /v1/brands/:brandId', { params: firm.params });
    const before = await read();
    const bodies = [
      { text: brochure },
      { upload_id: await upload(await toPdf(brochure)) },
      { upload_id: await upload(await toWord(brochure)) },
    ];
    for (const body of bodies) {
      expect((await prefill(firm, body)).suggestions).toContainEqual({
        slide: 'about',
        field: 'phone',
        value: '(503) 555-0142',
        quote: '(503) 555-0142 (office)',
        page: '',
      });
    }
    expect(await read()).toEqual(before);
  });

  test('what cannot be read is refused with the cause', async () => {
    expect(await attempt(firm, { upload_id: await upload(await toPdf('\n---\n2\n')) })).toEqual(
      refusal(400, 'is a scan'),
    );
    expect(await attempt(firm, { upload_id: await upload('%PDF-1.4 and no more') })).toEqual(
      refusal(400, 'is damaged'),
    );
    const uploadId = await sendUpload(firm.owner, firm.brandId, {
      filename: 'a.pdf',
      content: LOGO,
      purpose: 'source',
    });
    const completed = await firm.owner.attempt('POST /v1/uploads/:uploadId/complete', { params: { uploadId } });
    expect(completed).toEqual(refusal(400, 'must be a PDF or a Word file'));
    for (const body of [{}, { text: 'Elm', url: 'elm' }])
      expect(await attempt(firm, body)).toEqual(refusal(400, 'exactly one'));
  });

  test('a file is gone once it has been read, or refused', async () => {
    for (const content of [await toPdf(brochure), '%PDF-1.4 and no more']) {
      const id = await upload(content);
      expect((await attempt(firm, { upload_id: id })).status).toBe(typeof content === 'string' ? 400 : 200);
      expect(await attempt(firm, { upload_id: id })).toEqual(refusal(404, 'read once'));
    }
  });

  test('another firm’s file is not found', async () => {
    const theirs = await upload(await toPdf(brochure), await newBrand());
    expect(await attempt(firm, { upload_id: theirs })).toEqual(refusal(404, 'no upload'));
  });
});

describe('websites', () => {
  const pages = siteOf('alder-creek');

  test('a private address is refused before anything is sent to it, by number or by name', async () => {
    const { url, asked } = await serve('127.0.0.1', (_, response) => response.end());
    for (const address of [url, url.replace('127.0.0.1', 'localhost')])
      expect(await attempt(firm, { url: address })).toEqual(refusal(400, 'private address'));
    expect(asked).toEqual([]);
  });

  test('a site is read within its limits, and no redirect leads off it or to a private address', async () => {
    const allowed = await firmWith({ PREFILL_PRIVATE_ADDRESSES: '127.0.0.1' });
    const hidden = await serve('127.0.0.2', (_, response) => response.end());
    const other = await serve('127.0.0.1', (_, response) => response.end());
    const menu = Array.from({ length: 30 }, (_, at) => `<a href="/page-${at}">More</a>`).join('');
    const redirects: Record<string, string> = { '/old': '/', '/hidden': hidden.url, '/services/': other.url };
    const bodies: Record<string, string> = {
      ...pages,
      '/logo.svg': LOGO,
      '/huge': ' '.repeat(4e6),
      '/app': '<div id=root></div>',
      '/many': `<nav>${menu}</nav>`,
    };
    const { url, asked } = await serve('127.0.0.1', ({ url: path = '' }, response) => {
      if (path === '/silent') return;
      if (redirects[path]) response.writeHead(302, { location: redirects[path] }).end();
      else response.writeHead(bodies[path] ? 200 : 404, { 'content-type': 'text/html' }).end(bodies[path]);
    });

    const { suggestions, notices } = await prefill(allowed, { url: `${url}/old` });
    expect(suggestions).toEqual(
      expect.arrayContaining([
        suggestion('people', expect.objectContaining({ name: 'Ruth Okimoto', email: 'ruth@aldercreek.example' })),
        suggestion('logo', `data:image/svg+xml;base64,${btoa(LOGO)}`),
        expect.objectContaining({ slide: 'colors', value: 'green' }),
        expect.objectContaining({ slide: 'inspiration', page: `${url}/about/` }),
      ]),
    );
    expect(notices).toEqual([expect.stringContaining('/services/ was not read')]);
    expect(asked.toSorted()).toEqual(['/', '/about/', '/logo.svg', '/old', '/services/', '/team/']);

    const refusals = {
      '/hidden': 'private address',
      '/huge': '3 MB',
      '/gone': '404',
      '/app': 'paste',
      '/silent': 'within 10 seconds',
    };
    for (const [path, cause] of Object.entries(refusals))
      expect(await attempt(allowed, { url: url + path })).toEqual(refusal(400, cause));
    await attempt(allowed, { url: `${url}/many` });
    expect(asked.filter((path) => path.startsWith('/page-'))).toHaveLength(11);
    expect([...hidden.asked, ...other.asked]).toEqual([]);
  });

  test('the operator can switch it off', async () => {
    const closed = await firmWith({ PREFILL_WEBSITES: 'false', PREFILL_PRIVATE_ADDRESSES: '127.0.0.1' });
    const { url, asked } = await serve('127.0.0.1', (_, response) => response.end());
    expect(await closed.owner.call('GET /v1/prefill')).toEqual({ websites: false });
    expect(await attempt(closed, { url })).toEqual(refusal(403, 'switched off'));
    expect(asked).toEqual([]);
  });
});
