import { lazyPart } from '@brandwright/ui';
import { useEffect } from 'react';

const PRELOAD_DELAY_MILLISECONDS = 300;
const QUIET = { quiet: true };

export const AboutQuestion = lazyPart(async () => (await import('../questions/about-question')).AboutQuestion);
export const SocialFields = lazyPart(async () => (await import('../questions/social-fields')).SocialFields);
export const ScriptNote = lazyPart(async () => (await import('../questions/script-note')).ScriptNote, QUIET);
export const LogoUpload = lazyPart(async () => (await import('../uploads/logo-upload')).LogoUpload);
export const Finalize = lazyPart(async () => (await import('../summary/finalize')).Finalize);
export const ConflictModal = lazyPart(async () => (await import('../autosave/conflict-modal')).ConflictModal);
export const DictationButton = lazyPart(
  async () => (await import('../dictation/dictation-button')).DictationButton,
  QUIET,
);
export const AnswerSuggestions = lazyPart(
  async () => (await import('../questions/answer-suggestions')).AnswerSuggestions,
  QUIET,
);

/** Fetches the later slides' code once the first slide is up, so that every slide opens at once, even offline. */
export function usePreloadedParts(): void {
  useEffect(() => {
    const parts = [
      LogoUpload,
      ScriptNote,
      SocialFields,
      DictationButton,
      AnswerSuggestions,
      AboutQuestion,
      Finalize,
      ConflictModal,
    ];
    const timer = setTimeout(() => parts.forEach((part) => void part.preload()), PRELOAD_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
}
