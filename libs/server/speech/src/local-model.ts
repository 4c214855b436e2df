import { availableParallelism } from 'node:os';
import { DICTATION } from '@brandwright/contracts';
import { env, LogLevel, pipeline } from '@huggingface/transformers';
import { findingLanguage } from './whisper-language';

export interface ModelSource {
  /** A name on the hub, or the absolute path of a folder that is laid out like a model there. */
  model: string;
  hubUrl: string;
  cacheFolder: string;
  /** Unset, a multilingual model finds it for each phrase. */
  language?: string;
}

export type SpeechModel = (samples: Float32Array) => Promise<string>;

/** Fast speech has about six. The cap stops a model that has begun to repeat itself. */
const TOKENS_A_SECOND = 8;
/** Whisper names sounds, as in "[BLANK_AUDIO]". */
const SOUND_LABEL = /\[[^\]]{0,40}\]/g;

/** Loads a Moonshine or Whisper model in ONNX form, downloading what is not cached. This occupies its whole process. */
export async function loadSpeechModel(
  source: ModelSource,
  onProgress: (percent: number) => void,
): Promise<SpeechModel> {
  env.cacheDir = source.cacheFolder;
  env.remoteHost = source.hubUrl;
  env.logLevel = LogLevel.ERROR;
  const recognize = await pipeline('automatic-speech-recognition', source.model, {
    dtype: 'q8',
    // Half of the cores, so that the api keeps answering.
    session_options: { intraOpNumThreads: Math.min(4, Math.max(1, availableParallelism() >> 1)) },
    progress_callback: (event) => event.status === 'progress_total' && onProgress(event.progress),
  });
  const transcribe: SpeechModel = async (samples) => {
    const tokens = Math.ceil((samples.length / DICTATION.sampleRate + 1) * TOKENS_A_SECOND);
    const { text } = await recognize(samples, {
      max_new_tokens: tokens,
      ...findingLanguage(recognize.model, source.language),
    });
    return text.replace(SOUND_LABEL, '').trim();
  };
  // Shows now, rather than in mid-sentence, whether all of the model's files were there.
  await transcribe(new Float32Array(DICTATION.sampleRate));
  return transcribe;
}
