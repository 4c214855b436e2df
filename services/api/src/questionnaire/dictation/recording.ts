import { DICTATION, type HeardWords } from '@brandwright/contracts';
import { DictationError, LiveTranscript, type AudioDecoder, type Transcriber } from '@brandwright/speech';

/** Twice what Opus can use, and twelve times as many chunks as a browser sends. */
const BYTES_A_SECOND = 128_000;
const CHUNKS_A_SECOND = 50;
const IDLE_SECONDS = 20;

/** One recording, from its first chunk to its last words. Whatever ends it, the sound that came is transcribed. */
export class Recording {
  private readonly transcript: LiveTranscript;
  private readonly idle = setTimeout(() => this.end(new DictationError('no_audio')), IDLE_SECONDS * 1000);
  private readonly overdue: NodeJS.Timeout;
  private readonly received = { bytes: 0, chunks: 0, samples: 0 };
  private hasEnded = false;
  private problem: unknown;

  constructor(
    transcriber: Transcriber,
    private readonly decoder: AudioDecoder,
    private readonly maxSeconds: number,
    onWords: (words: HeardWords) => void,
  ) {
    this.transcript = new LiveTranscript(transcriber, onWords);
    // A trickle of chunks must not hold a place for ever.
    this.overdue = setTimeout(() => this.end(new DictationError('too_long')), (maxSeconds + IDLE_SECONDS) * 1000);
  }

  /** Resolves with the final words, and with what ended the recording if its owner did not. */
  async run(): Promise<{ text: string; problem: unknown }> {
    try {
      await this.transcript.run();
    } catch (error) {
      this.problem = error;
    }
    this.end();
    this.decoder.close();
    return { text: this.transcript.text, problem: this.problem };
  }

  add(chunk: unknown): void {
    if (this.hasEnded) return;
    this.idle.refresh();
    try {
      this.decode(chunk);
    } catch (error) {
      this.end(error);
    }
  }

  end(problem?: unknown): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.problem ??= problem;
    clearTimeout(this.idle);
    clearTimeout(this.overdue);
    this.transcript.end();
  }

  abandon(): void {
    this.end();
    this.transcript.abandon();
  }

  private decode(chunk: unknown): void {
    const { received, maxSeconds } = this;
    if (!Buffer.isBuffer(chunk)) throw new DictationError('unreadable_audio');
    received.bytes += chunk.length;
    received.chunks += 1;
    if (received.bytes > maxSeconds * BYTES_A_SECOND || received.chunks > maxSeconds * CHUNKS_A_SECOND) {
      throw new DictationError('too_much_data');
    }
    for (const samples of this.decoder.decode(chunk)) {
      const room = maxSeconds * DICTATION.sampleRate - received.samples;
      this.transcript.add(samples.subarray(0, room));
      if (samples.length > room) throw new DictationError('too_long');
      received.samples += samples.length;
    }
  }
}
