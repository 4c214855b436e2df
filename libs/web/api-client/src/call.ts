import type { CallName, Failure, ParamsOf, ResultOf, SentOf } from '@brandwright/contracts';
import { actingAsHeader } from './acting-as';
import { announceUnauthorized } from './unauthorized';

export type ParamsOption<Name extends CallName> =
  unknown extends ParamsOf<Name> ? { params?: undefined } : { params: ParamsOf<Name> };

export type BodyOption<Name extends CallName> =
  SentOf<Name, 'body'> extends undefined ? { body?: undefined } : { body: SentOf<Name, 'body'> };

interface Transport {
  signal?: AbortSignal;
  /** How long to wait for the reply. Unset, a GET has a minute, and a change, which may be slow by nature, no limit. */
  timeoutSeconds?: number;
  /** Lets the call outlive its tab. Browsers refuse this for a body above 64 KB. */
  keepalive?: boolean;
  /** Has `request` refresh nothing: for a POST that stores nothing, or whose reply is all that it changes. */
  quiet?: boolean;
  /** The body of a call that takes a file instead of JSON. */
  bytes?: Blob;
}

/** What a call takes, as its contract declares it. */
export type CallOptions<Name extends CallName> = ParamsOption<Name> &
  BodyOption<Name> &
  Transport & { query?: SentOf<Name, 'query'> };

export type CallArguments<Name extends CallName> =
  Transport extends CallOptions<Name> ? [options?: CallOptions<Name>] : [options: CallOptions<Name>];

/** `httpStatus` is 0 when no reply came. */
type CallFailure = Failure & { httpStatus: number };

/** What `call` resolves to. */
export type CallResult<Name extends CallName> = { status: 'ok'; data: ResultOf<Name> } | CallFailure;

export interface UntypedOptions extends Transport {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
}

type Reply = Failure | { status: 'ok'; data?: unknown; next_cursor?: string | null };

/** A failed call, with a message that is fit to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  readonly httpStatus: number;

  constructor({ code, message, httpStatus }: Omit<CallFailure, 'status'>) {
    super(message);
    this.code = code;
    this.httpStatus = httpStatus;
  }
}

/** These answer 401 to someone who is not signed in yet, which is no news about a session. */
const SESSION_CALLS: readonly CallName[] = ['GET /auth/user', 'POST /auth/login'];

const READ_TIMEOUT_SECONDS = 60;
const TIMED_OUT: CallFailure = {
  status: 'error',
  code: 'timeout',
  message: 'The server is not answering. Check your connection.',
  httpStatus: 0,
};

function addressOf(path: string, { params = {}, query = {} }: UntypedOptions): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return search ? `${filled}?${search}` : filled;
}

/** A page is the list with its cursor, and a flat reply is everything beside `status`. */
function resultOf({ status: _status, ...fields }: Exclude<Reply, Failure>): unknown {
  if ('next_cursor' in fields) return fields;
  if ('data' in fields) return fields.data;
  return Object.keys(fields).length > 0 ? fields : null;
}

type Outcome = { status: 'ok'; data: unknown } | CallFailure;

async function send(name: CallName, options: UntypedOptions): Promise<Outcome> {
  const [method, path = ''] = name.split(' ');
  // With an empty id, the address would be that of another call.
  const missing = [...path.matchAll(/:(\w+)/g)].find(([, key = '']) => !options.params?.[key])?.[1];
  if (missing) {
    return { status: 'error', code: 'invalid', message: `No ${missing.replace(/Id$/, '_id')} provided`, httpStatus: 0 };
  }

  let response: Response;
  try {
    response = await fetch(addressOf(path, options), {
      method,
      credentials: 'include',
      signal: options.signal,
      keepalive: options.keepalive,
      headers: {
        ...(!path.startsWith('/auth/') && actingAsHeader()),
        ...(method === 'POST' && { 'Content-Type': options.bytes ? 'application/octet-stream' : 'application/json' }),
      },
      body: method === 'POST' ? (options.bytes ?? JSON.stringify(options.body ?? {})) : undefined,
    });
  } catch {
    return options.signal?.aborted
      ? { status: 'error', code: 'aborted', message: 'The request was cancelled.', httpStatus: 0 }
      : {
          status: 'error',
          code: 'network',
          message: 'We could not reach the server. Check your connection.',
          httpStatus: 0,
        };
  }

  const httpStatus = response.status;
  if (httpStatus === 401 && !SESSION_CALLS.includes(name)) announceUnauthorized();

  const reply: Reply | null = await response.json().catch(() => null);
  if (reply?.status === 'ok') return { status: 'ok', data: resultOf(reply) };
  if (reply?.status === 'error') return { ...reply, httpStatus };
  const message = `The server sent a reply that we could not read (HTTP ${httpStatus}).`;
  return { status: 'error', code: 'unreadable', message, httpStatus };
}

/** A connection that has gone silent fails no request by itself, for many minutes. */
async function sendInTime(name: CallName, options: UntypedOptions): Promise<Outcome> {
  const { signal, timeoutSeconds = name.startsWith('GET ') ? READ_TIMEOUT_SECONDS : undefined } = options;
  if (!timeoutSeconds || signal?.aborted) return send(name, options);
  // Older Safaris have no `AbortSignal.any`.
  const either = new AbortController();
  signal?.addEventListener('abort', () => either.abort());
  const timer = setTimeout(() => either.abort(), timeoutSeconds * 1000);
  const outcome = await send(name, { ...options, signal: either.signal });
  clearTimeout(timer);
  return outcome.status === 'error' && either.signal.aborted && !signal?.aborted ? TIMED_OUT : outcome;
}

/** The bare transport, which refreshes no screen. It never rejects: a failure of any kind is a result with `status: 'error'`. */
export function call<Name extends CallName>(name: Name, ...[options]: CallArguments<Name>): Promise<CallResult<Name>> {
  return sendInTime(name, (options ?? {}) as UntypedOptions) as Promise<CallResult<Name>>;
}
