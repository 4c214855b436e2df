// Imported lazily through this file, so that the rest of the library stays out of their chunk.
export { AnswerSuggestions, ScriptNote, SocialFields } from '@brandwright/firm-forms';
