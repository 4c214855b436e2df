import { Config } from '@brandwright/config';
import type { AudioFormat, HeardWords } from '@brandwright/contracts';
import { DictationError, openAudioDecoder } from '@brandwright/speech';
import { Injectable } from '@nestjs/common';
import { RateLimits, type RateLimit } from '../../http/rate-limits';
import { Recording } from './recording';
import { Speech } from './speech';

const STARTS: RateLimit = { name: 'recordings', count: 200, minutes: 60, what: 'recordings' };
/** Two, so that a connection that was lost unnoticed does not hold up its owner. */
const AT_ONCE_FOR_A_USER = 2;

export interface Listener {
  onProgress(percent: number): void;
  /** The recording takes sound from now on. */
  onStart(recording: Recording): void;
  onWords(words: HeardWords): void;
}

/** Admits recordings, up to what this process can transcribe at once. */
@Injectable()
export class Recordings {
  private readonly places = new Set<{ userId: string }>();

  constructor(
    private readonly config: Config,
    private readonly speech: Speech,
    private readonly rateLimits: RateLimits,
  ) {}

  /** Rejects if the recording cannot start, and otherwise resolves when it is over. */
  async record(userId: string, format: AudioFormat, listener: Listener): ReturnType<Recording['run']> {
    const { DICTATION_RECORDINGS, DICTATION_SECONDS } = this.config.settings;
    const obstacle = this.speech.findObstacle();
    if (obstacle) throw obstacle;
    await this.rateLimits.spend(STARTS, userId);
    const own = [...this.places].filter((place) => place.userId === userId);
    if (own.length >= AT_ONCE_FOR_A_USER) throw new DictationError('already_recording');
    if (this.places.size >= DICTATION_RECORDINGS) throw new DictationError('busy');

    const place = { userId };
    this.places.add(place);
    try {
      const { transcriber } = this.speech;
      await transcriber.prepare(listener.onProgress);
      const recording = new Recording(transcriber, await openAudioDecoder(format), DICTATION_SECONDS, listener.onWords);
      listener.onStart(recording);
      return await recording.run();
    } finally {
      this.places.delete(place);
    }
  }
}
