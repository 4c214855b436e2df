import { serveTasks } from '@brandwright/runtime/process-pool';
import { loadSpeechModel, type ModelSource, type SpeechModel } from '@brandwright/speech/local-model';

let model: Promise<SpeechModel> | undefined;
let percent = 0;

function load(source: ModelSource): Promise<SpeechModel> {
  return (model ??= loadSpeechModel(source, (progress) => (percent = progress)));
}

const tasks = {
  /** Starts loading, and answers as soon as that is done or else shortly, so that the caller can show progress. */
  async prepare(source: ModelSource): Promise<{ isReady: boolean; percent: number }> {
    const shortly = new Promise<boolean>((resolve) => setTimeout(resolve, 300, false));
    const isReady = await Promise.race([load(source).then(() => true), shortly]);
    return { isReady, percent };
  },
  transcribe: async ({ source, samples }: { source: ModelSource; samples: Float32Array }): Promise<string> =>
    (await load(source))(samples),
};

export type SpeechTasks = typeof tasks;

serveTasks(tasks);
