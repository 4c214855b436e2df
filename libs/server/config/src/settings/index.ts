import { billingSettings } from './billing';
import { coreSettings } from './core';
import { dictationSettings } from './dictation';
import { launchSettings } from './launch';
import { mailSettings } from './mail';
import { modelSettings } from './model';
import { photosSettings } from './photos';
import { prefillSettings } from './prefill';
import { processSettings } from './processes';
import { storageSettings } from './storage';

/** Each group is checked on its own, so it may have rules that span its settings. */
export const settingsSchema = coreSettings
  .and(billingSettings)
  .and(dictationSettings)
  .and(launchSettings)
  .and(mailSettings)
  .and(modelSettings)
  .and(photosSettings)
  .and(prefillSettings)
  .and(processSettings)
  .and(storageSettings)
  .refine(({ S3_BUCKET, CANVA_CLIENT_ID, SECRETS_KEY }) => !(S3_BUCKET && CANVA_CLIENT_ID) || SECRETS_KEY, {
    path: ['SECRETS_KEY'],
    error: 'is required with Canva and S3, since processes then share no folder to keep a key in',
  });
