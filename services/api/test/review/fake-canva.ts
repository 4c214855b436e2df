import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';

const CLIENT = { id: 'OC-test-client', secret: 'cnvca-test-secret' };

/** Canva's OAuth and asset upload calls on loopback, written from the Connect API's OpenAPI description. */
export async function startFakeCanva() {
  const grants = new Map<string, { challenge: unknown; redirect: string; scopes: string[] }>();
  const [accessTokens, refreshTokens] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const jobs = new Map<string, { name: string; polls: number; fails: boolean }>();
  const canva = {
    /** The names of the files that it has been sent. */
    received: [] as string[],
    issued: [] as string[],
    /** Each is called with an upload's number, from 1. */
    limitsRate: (_upload: number) => false,
    failsImport: (_upload: number) => false,
    refusesUser: false,
    expireAccess: () => accessTokens.clear(),
    withdrawConsent: () => [accessTokens, refreshTokens].forEach((tokens) => tokens.clear()),
    hasConsent: () => refreshTokens.size > 0,
  };
  let attempts = 0;
  const app = express();

  app.get('/authorize', ({ query }, response) => {
    const isValid = query.client_id === CLIENT.id && query.response_type === 'code';
    if (!isValid || query.code_challenge_method !== 'S256') return void response.sendStatus(400);
    const [code, redirect] = [randomUUID(), String(query.redirect_uri)];
    grants.set(code, { challenge: query.code_challenge, redirect, scopes: String(query.scope).split(' ') });
    response.redirect(`${redirect}?${new URLSearchParams({ code, state: String(query.state) })}`);
  });

  app.use('/rest/v1/oauth', express.urlencoded(), ({ headers }, response, next) => {
    if (headers.authorization === `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}`) next();
    else response.status(401).json({ code: 'invalid_client', message: 'Client secret is invalid' });
  });
  app.post('/rest/v1/oauth/token', ({ body }, response) => {
    if (canva.refusesUser) return void response.status(401).json({ code: 'unauthorized_user', message: 'No access' });
    const grant = grants.get(body.code);
    const isProven =
      grant?.challenge === hash('sha256', body.code_verifier ?? '', 'base64url') &&
      grant.redirect === body.redirect_uri;
    const scopes =
      body.grant_type === 'refresh_token' ? refreshTokens.get(body.refresh_token) : isProven && grant.scopes;
    grants.delete(body.code);
    refreshTokens.delete(body.refresh_token);
    if (!scopes) return void response.status(400).json({ code: 'invalid_grant', message: 'Invalid grant' });
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    accessTokens.set(access_token, scopes);
    refreshTokens.set(refresh_token, scopes);
    canva.issued.push(access_token, refresh_token);
    response.json({ access_token, refresh_token, token_type: 'Bearer', expires_in: 14_400 });
  });
  app.post('/rest/v1/oauth/revoke', ({ body }, response) => {
    if (refreshTokens.has(body.token)) canva.withdrawConsent();
    response.json({});
  });

  app.use('/rest/v1/asset-uploads', express.raw({ limit: '50mb' }), ({ headers, method }, response, next) => {
    const scopes = accessTokens.get(headers.authorization?.replace('Bearer ', '') ?? '');
    if (!scopes) response.status(401).json({ code: 'invalid_access_token', message: 'Access token is invalid' });
    else if (scopes.includes(method === 'POST' ? 'asset:write' : 'asset:read')) next();
    else response.status(403).json({ code: 'permission_denied', message: 'Missing scopes' });
  });
  app.post('/rest/v1/asset-uploads', (request, response) => {
    if (canva.limitsRate(++attempts))
      return void response.status(429).json({ code: 'too_many_requests', message: 'Slow down' });
    const name = Buffer.from(JSON.parse(request.get('Asset-Upload-Metadata') ?? '').name_base64, 'base64').toString();
    if (name.length > 50) return void response.status(400).json({ code: 'invalid_field', message: 'Name is too long' });
    const id = randomUUID();
    const fails = canva.failsImport(canva.received.push(name)) || request.body.toString('latin1', 1, 4) !== 'PNG';
    jobs.set(id, { name, polls: jobs.size, fails });
    response.json({ job: { id, status: 'in_progress' } });
  });
  app.get('/rest/v1/asset-uploads/:id', ({ params: { id } }, response) => {
    const job = jobs.get(id);
    if (!job) return void response.status(404).json({ code: 'not_found', message: 'No such job' });
    // Only the very first import is slow, which is enough to need polling.
    if (job.polls++ === 0) return void response.json({ job: { id, status: 'in_progress' } });
    const failure = { status: 'failed', error: { code: 'import_failed', message: 'Failed to import the file' } };
    response.json({ job: { id, ...(job.fails ? failure : { status: 'success', asset: { id, name: job.name } }) } });
  });

  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = {
    CANVA_CLIENT_ID: CLIENT.id,
    CANVA_CLIENT_SECRET: CLIENT.secret,
    CANVA_AUTHORIZE_URL: `${url}/authorize`,
    CANVA_API_URL: `${url}/rest`,
  };
  return Object.assign(canva, { env, stop: () => void server.close().closeAllConnections() });
}
