import { OAuth2Client, OAuth2HttpError, type OAuth2Token } from '@badgateway/oauth2-client';
import { Config } from '@brandwright/config';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';

const TIMEOUT_MILLISECONDS = 30_000;

export type CanvaTokens = OAuth2Token;

const jobReplySchema = z.object({
  job: z.object({
    id: z.string(),
    status: z.enum(['in_progress', 'success', 'failed']),
    error: z.object({ message: z.string() }).optional(),
  }),
});
export type CanvaJob = z.infer<typeof jobReplySchema>['job'];

/** `unavailable` is worth another try, `unauthorized` needs new tokens, and `refused` is final. Its message can be shown. */
export class CanvaError extends Error {
  constructor(
    readonly kind: 'unavailable' | 'unauthorized' | 'refused',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

const isPassing = (status: number): boolean => status === 429 || status >= 500;

const unavailable = (cause: unknown): CanvaError =>
  new CanvaError('unavailable', 'Canva is not answering. Please try again later.', { cause });

const fetchInTime: typeof fetch = (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });

function explainTokenFailure(error: unknown): never {
  if (!(error instanceof OAuth2HttpError) || isPassing(error.httpCode)) throw unavailable(error);
  // A 401 is about the client or about the user, and only its code tells which.
  const isAboutUser = z.object({ code: z.literal('unauthorized_user') }).safeParse(error.parsedBody).success;
  if (error.httpCode === 401 && !isAboutUser) {
    throw new CanvaError('refused', "Canva does not accept this installation's client id and secret.");
  }
  throw new CanvaError('unauthorized', 'Canva no longer accepts this authorization. Please connect again.');
}

/** The calls of Canva's Connect API that the product makes. Each rejects with a `CanvaError`. */
@Injectable()
export class CanvaClient {
  readonly available: boolean;
  private readonly base: string;
  private readonly redirectUri: string;
  private readonly oauth: OAuth2Client;

  constructor({ settings, publicUrl }: Config) {
    this.available = Boolean(settings.CANVA_CLIENT_ID);
    this.base = `${settings.CANVA_API_URL.replace(/\/$/, '')}/v1`;
    this.redirectUri = `${publicUrl}/canva-auth`;
    this.oauth = new OAuth2Client({
      clientId: settings.CANVA_CLIENT_ID ?? '',
      clientSecret: settings.CANVA_CLIENT_SECRET,
      authorizationEndpoint: settings.CANVA_AUTHORIZE_URL,
      tokenEndpoint: `${this.base}/oauth/token`,
      revocationEndpoint: `${this.base}/oauth/revoke`,
      fetch: fetchInTime,
    });
  }

  /** Polling an upload needs `asset:read`. */
  authorizeUrl(state: string, codeVerifier: string): Promise<string> {
    const scope = ['asset:read', 'asset:write'];
    return this.oauth.authorizationCode.getAuthorizeUri({ redirectUri: this.redirectUri, state, codeVerifier, scope });
  }

  exchange(code: string, codeVerifier: string): Promise<CanvaTokens> {
    const grant = { code, codeVerifier, redirectUri: this.redirectUri };
    return this.oauth.authorizationCode.getToken(grant).catch(explainTokenFailure);
  }

  /** Spends the refresh token: only the one in the result works afterwards. */
  refresh(tokens: CanvaTokens): Promise<CanvaTokens> {
    return this.oauth.refreshToken(tokens).catch(explainTokenFailure);
  }

  /** Whether Canva confirmed it. */
  async revoke(tokens: CanvaTokens): Promise<boolean> {
    if (!this.available) return false;
    const [outcome] = await Promise.allSettled([this.oauth.revoke(tokens, 'refresh_token')]);
    return outcome.status === 'fulfilled';
  }

  startUpload(accessToken: string, name: string, bytes: Buffer): Promise<CanvaJob> {
    return this.callForJob('asset-uploads', {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${accessToken}`,
        'Content-Type': 'application/octet-stream',
        'Asset-Upload-Metadata': JSON.stringify({ name_base64: Buffer.from(name).toString('base64') }),
      },
      body: new Uint8Array(bytes),
    });
  }

  readUpload(accessToken: string, jobId: string): Promise<CanvaJob> {
    const headers = { Authorization: `Bearer ${accessToken}` };
    return this.callForJob(`asset-uploads/${encodeURIComponent(jobId)}`, { headers });
  }

  private async callForJob(path: string, init: RequestInit): Promise<CanvaJob> {
    const response = await fetchInTime(`${this.base}/${path}`, init).catch((error: unknown) => {
      throw unavailable(error);
    });
    const body: unknown = await response.json().catch(() => null);
    if (response.status === 401) throw new CanvaError('unauthorized', 'Canva signed us out. Please connect again.');
    if (isPassing(response.status)) throw unavailable(`HTTP ${response.status}`);
    if (!response.ok) {
      const reason = z.object({ message: z.string() }).safeParse(body).data?.message ?? `HTTP ${response.status}`;
      throw new CanvaError('refused', `Canva refused the upload: ${reason}`);
    }
    const reply = jobReplySchema.safeParse(body);
    if (!reply.success) throw unavailable(reply.error);
    return reply.data.job;
  }
}
