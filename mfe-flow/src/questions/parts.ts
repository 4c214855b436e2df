import { lazyPart } from '@brandwright/ui';

const QUIET = { quiet: true };

export const AboutQuestion = lazyPart(async () => (await import('./about-question')).AboutQuestion);
export const SocialFields = lazyPart(async () => (await import('./fields')).SocialFields);
export const ScriptNote = lazyPart(async () => (await import('./fields')).ScriptNote, QUIET);
export const LogoUpload = lazyPart(async () => (await import('../uploads/logo-upload')).LogoUpload);
export const DictationButton = lazyPart(
  async () => (await import('../dictation/dictation-button')).DictationButton,
  QUIET,
);
export const AnswerSuggestions = lazyPart(async () => (await import('./fields')).AnswerSuggestions, QUIET);

export const QUESTION_PARTS = [LogoUpload, ScriptNote, SocialFields, DictationButton, AnswerSuggestions, AboutQuestion];
