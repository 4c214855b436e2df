import { isAbsolute } from 'node:path';
import { ProcessPool } from '@brandwright/runtime';
import { DictationError, type Transcriber } from '@brandwright/speech';
import type { SpeechTasks } from './speech.process';

type ModelSource = Parameters<SpeechTasks['prepare']>[0];

const STALL_SECONDS = 120;

/** The speech model, in one process of its own that starts with the first recording. */
export class LocalTranscriber implements Transcriber {
  readonly interimSeconds = 1;
  private pool: ProcessPool<SpeechTasks> | undefined;

  constructor(private readonly source: ModelSource) {}

  async prepare(onProgress: (percent: number) => void): Promise<void> {
    const pool = this.open();
    let latest = { percent: 0, at: Date.now() };
    try {
      for (;;) {
        const { isReady, percent } = await pool.run('prepare', this.source);
        if (isReady) return;
        if (percent > latest.percent) {
          latest = { percent, at: Date.now() };
          onProgress(Math.floor(percent));
        }
        if (Date.now() - latest.at > STALL_SECONDS * 1000) throw new Error('The download made no progress.');
      }
    } catch (error) {
      // The runtime remembers a failed download, so the next attempt needs a new process.
      if (this.pool === pool) await this.close();
      const wasAtHand = isAbsolute(this.source.model) || latest.percent >= 100;
      throw new DictationError(wasAtHand ? 'model_unreadable' : 'model_download', String(error));
    }
  }

  transcribe(samples: Float32Array): Promise<string> {
    return this.open()
      .run('transcribe', { source: this.source, samples })
      .catch((error: unknown) => {
        throw new DictationError('failed', String(error));
      });
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.close();
  }

  private open(): ProcessPool<SpeechTasks> {
    return (this.pool ??= new ProcessPool('speech', { processes: 1, timeoutSeconds: STALL_SECONDS }));
  }
}
