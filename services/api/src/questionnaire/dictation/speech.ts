import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Config } from '@brandwright/config';
import { DictationError, TranscriptionService, type Transcriber } from '@brandwright/speech';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LocalTranscriber } from './local-transcriber';

const DEFAULT_MODEL = 'onnx-community/moonshine-base-ONNX';

/** The transcriber that the settings choose. */
@Injectable()
export class Speech implements OnApplicationShutdown {
  readonly source: 'local' | 'service';
  readonly transcriber: Transcriber;

  constructor(private readonly config: Config) {
    const { DICTATION_URL: url, DICTATION_MODEL: model, DICTATION_MODEL_DIR: folder, ...settings } = config.settings;
    const { DICTATION_LANGUAGE: language } = settings;
    this.source = url ? 'service' : 'local';
    this.transcriber = url
      ? new TranscriptionService({ url, apiKey: settings.DICTATION_API_KEY, model, language })
      : new LocalTranscriber({
          model: folder ? resolve(folder) : (model ?? DEFAULT_MODEL),
          hubUrl: settings.DICTATION_HUB_URL,
          cacheFolder: resolve(settings.DATA_DIR, 'models'),
          language,
        });
  }

  /** What is known to stand in the way, without trying. */
  findObstacle(): DictationError | undefined {
    const { DICTATION: isOn, DICTATION_MODEL_DIR: folder } = this.config.settings;
    if (!isOn) return new DictationError('off');
    return folder && !existsSync(folder) ? new DictationError('no_model_folder') : undefined;
  }

  onApplicationShutdown(): Promise<void> {
    return this.transcriber.close();
  }
}
