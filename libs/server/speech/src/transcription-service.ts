import { DICTATION } from '@brandwright/contracts';
import { DictationError } from './dictation-error';
import type { Transcriber } from './transcriber';

const TIMEOUT_SECONDS = 30;

/** OpenAI retires `whisper-1` on 2027-02-26, but it is the name that compatible services answer to. */
function defaultModel(url: string): string {
  return /(^|\.)api\.openai\.com$/.test(new URL(url).hostname) ? 'gpt-transcribe' : 'whisper-1';
}

/** `gpt-transcribe` takes a list, in place of the other models' single language. */
function languageHint(model: string, language: string): Record<string, string | string[]> {
  return model.startsWith('gpt-transcribe') ? { languages: [language] } : { language };
}

/** An OpenAI-compatible `/audio/transcriptions` service. */
export class TranscriptionService implements Transcriber {
  /** Each request is paid for. */
  readonly interimSeconds = 2.5;

  constructor(private readonly options: { url: string; apiKey?: string; model?: string; language?: string }) {}

  async prepare(): Promise<void> {
    await loadLibraries();
  }

  async transcribe(samples: Float32Array): Promise<string> {
    const [ai, { createOpenAI }, { default: wavefile }] = await loadLibraries();
    const { url, apiKey = '', model = defaultModel(url), language } = this.options;
    const wave = new wavefile.WaveFile();
    const amplitudes = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32_767);
    wave.fromScratch(1, DICTATION.sampleRate, '16', amplitudes);
    try {
      const { text } = await ai.experimental_transcribe({
        model: createOpenAI({ baseURL: url, apiKey }).transcription(model),
        audio: wave.toBuffer(),
        ...(language && { providerOptions: { openai: languageHint(model, language) } }),
        maxRetries: 1,
        abortSignal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
      });
      return text.trim();
    } catch (error) {
      // A cough has no words, which the SDK takes for a failure.
      if (ai.NoTranscriptGeneratedError.isInstance(error)) return '';
      const isRefusal = ai.APICallError.isInstance(error) && !error.isRetryable && (error.statusCode ?? 0) >= 400;
      // Only the message, since the SDK's errors carry the request and with it the user's voice.
      throw new DictationError(isRefusal ? 'service_rejected' : 'service_failed', String(error).slice(0, 300));
    }
  }

  async close(): Promise<void> {}
}

/** Most installations use the local model, and need not load these to start. */
const loadLibraries = () => Promise.all([import('ai'), import('@ai-sdk/openai'), import('wavefile')]);
