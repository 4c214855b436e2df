import { CommandError } from '../workspace/commands.mjs';

function setting(name, meaning) {
  if (!process.env[name]) throw new CommandError(`Set ${name} to ${meaning}.`);
  return process.env[name].trim();
}

async function send(path, init) {
  const base = setting('BRANDWRIGHT_URL', "the installation's address");
  let response;
  try {
    response = await fetch(new URL(path, base), { ...init, redirect: 'manual', signal: AbortSignal.timeout(120_000) });
  } catch (error) {
    throw new CommandError(`Cannot reach BRANDWRIGHT_URL (${base}): ${error.cause?.code ?? error.message}`);
  }
  const reply = await response.json().catch(() => undefined);
  if (reply?.status === 'ok') return reply.data;
  throw new CommandError(reply?.message ?? `${base} answered HTTP ${response.status}, and not as Brandwright does.`);
}

export function liveRemotes() {
  return send('/v1/remotes');
}

function withToken(name, call, { headers, ...init } = {}) {
  const token = setting('BRANDWRIGHT_TOKEN', `a deploy token of ${name}, from the Releases page`);
  return send(`/v1/remotes/${encodeURIComponent(name)}/${call}`, {
    ...init,
    headers: { ...headers, authorization: `Bearer ${token}` },
  });
}

export function readPointer(name) {
  return withToken(name, 'pointer');
}

/** Posts a zip, or else JSON, to one of a remote's calls. */
export function callInstallation(name, call, body) {
  const isZip = Buffer.isBuffer(body);
  return withToken(name, call, {
    method: 'POST',
    headers: { 'content-type': isZip ? 'application/zip' : 'application/json' },
    body: isZip ? body : JSON.stringify(body),
  });
}
