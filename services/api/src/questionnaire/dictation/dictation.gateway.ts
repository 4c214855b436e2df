import { Config } from '@brandwright/config';
import { AUDIO_FORMATS, can, DICTATION, type DictationServerEvents, type DictationStart } from '@brandwright/contracts';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { DictationError } from '@brandwright/speech';
import { Inject } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayConnection, type OnGatewayInit } from '@nestjs/websockets';
import cookieParser from 'cookie-parser';
import type { Request } from 'express';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import { z } from 'zod';
import type { Caller } from '../../access/caller';
import { ApiError, forbidden, invalid } from '../../http/api-error';
import { Sessions } from '../../identity/sessions';
import type { Recording } from './recording';
import { Recordings } from './recordings';

/** What a client sends is not typed, since it may be anything. */
type Client = Socket<DefaultEventsMap, DictationServerEvents>;

const optionsSchema = z.object({ format: z.enum(AUDIO_FORMATS).optional() }).nullish();

@WebSocketGateway({ path: DICTATION.path, serveClient: false, maxHttpBufferSize: 1_000_000 })
export class DictationGateway implements OnGatewayInit, OnGatewayConnection {
  constructor(
    private readonly config: Config,
    private readonly sessions: Sessions,
    private readonly recordings: Recordings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  afterInit(server: Server): void {
    // Sockets bypass Express, and with it the checks of every other request.
    server.engine.use(cookieParser());
    server.use((client, next) => {
      this.admit(client).then(
        () => next(),
        (error: unknown) => {
          const { code, message } = this.explain(error);
          next(Object.assign(new Error(message), { data: { code } }));
        },
      );
    });
  }

  handleConnection(client: Client): void {
    let recording: Recording | undefined;
    let isBusy = false;
    let isWanted = false;

    client.on('transcription:start', async (...sent: unknown[]) => {
      const acknowledge = (typeof sent.at(-1) === 'function' ? sent.pop() : () => undefined) as (
        reply: DictationStart,
      ) => void;
      if (isBusy) return acknowledge({ status: 'error', ...this.explain(new DictationError('already_recording')) });
      isBusy = isWanted = true;
      try {
        // Again, since the session may have ended while the socket stayed open.
        const caller = await this.admit(client);
        const options = optionsSchema.safeParse(sent[0]);
        if (!options.success) throw invalid('format', `must be one of ${AUDIO_FORMATS.join(', ')}`);
        const { text, problem } = await this.recordings.record(caller.id, options.data?.format ?? 'audio/webm', {
          onProgress: (percent) => client.emit('transcription:progress', { percent }),
          onWords: (words) => client.emit('transcription:data', words),
          onStart: (started) => {
            recording = started;
            acknowledge({ status: 'ok', maxSeconds: this.config.settings.DICTATION_SECONDS });
            if (!isWanted) started.end();
          },
        });
        client.emit('transcription:end', { text, problem: problem ? this.explain(problem) : undefined });
      } catch (error) {
        acknowledge({ status: 'error', ...this.explain(error) });
      }
      recording = undefined;
      isBusy = false;
    });
    client.on('transcription:data', (chunk: unknown) => recording?.add(chunk));
    client.on('transcription:end', () => {
      isWanted = false;
      recording?.end();
    });
    client.on('disconnect', () => {
      isWanted = false;
      recording?.abandon();
    });
  }

  private async admit({ request }: Client): Promise<Caller> {
    const { origin } = request.headers;
    if (origin !== undefined && !this.config.origins.has(origin)) {
      throw new ApiError(403, 'foreign_origin', `This installation answers at ${this.config.publicUrl}.`);
    }
    const caller = await this.sessions.findCaller((request as Request).cookies);
    if (!caller) throw new ApiError(401, 'signed_out', 'Please sign in.');
    if (!can(caller, 'changeBrands')) throw forbidden();
    return caller;
  }

  /** What the user is told. The cause goes to the log, for the operator. */
  private explain(error: unknown): { code: string; message: string } {
    const known =
      error instanceof ApiError || error instanceof DictationError ? error : new DictationError('failed', error);
    if (known.cause) this.logger.error({ code: known.code, cause: String(known.cause) }, 'Dictation failed');
    return { code: known.code, message: known.message };
  }
}
