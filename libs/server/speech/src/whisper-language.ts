import { LogitsProcessor, LogitsProcessorList, type PreTrainedModel, type Tensor } from '@huggingface/transformers';

interface WhisperTokens {
  is_multilingual?: boolean;
  decoder_start_token_id: number;
  lang_to_id: Record<string, number>;
  task_to_id: { transcribe: number };
  no_timestamps_token_id: number;
}

/** Lets only certain tokens stand at each of the first places after the start. */
class Opening extends LogitsProcessor {
  constructor(private readonly places: number[][]) {
    super();
  }

  override _call([written = []]: bigint[][], logits: Tensor): Tensor {
    const scores = logits.data as Float32Array;
    const allowed = this.places[written.length - 1]?.map(
      (token) => [token, Math.max(scores[token] ?? 0, -1e9)] as const,
    );
    if (allowed) scores.fill(-Infinity);
    for (const [token, score] of allowed ?? []) scores[token] = score;
    return logits;
  }
}

/**
 * Options under which a multilingual Whisper names the language itself, unless it is given, and then transcribes.
 * Left alone, the library tells it that all speech is English. They serve for one call, which changes the list.
 */
export function findingLanguage(model: PreTrainedModel, language?: string): object {
  const tokens = model.generation_config as unknown as WhisperTokens | null;
  if (!tokens?.is_multilingual) return {};
  const known = Object.entries(tokens.lang_to_id);
  const languages = known.flatMap(([name, token]) => (!language || name === `<|${language}|>` ? [token] : []));
  if (languages.length === 0) throw new Error(`DICTATION_LANGUAGE: this model does not know "${language}".`);
  const processors = new LogitsProcessorList();
  processors.push(new Opening([languages, [tokens.task_to_id.transcribe], [tokens.no_timestamps_token_id]]));
  return { decoder_input_ids: [tokens.decoder_start_token_id], logits_processor: processors };
}
