import { LIMITS } from '@brandwright/contracts';
import type { Answers } from '@brandwright/questionnaire';
import { invalid, tooLarge } from '../http/api-error';

const FIELD = 'survey_answers';

/** Any JSON object within the limits, less the keys that the server owns and adds again when it answers. */
export function parseAnswers(text: string): Answers {
  if (text.length > LIMITS.answersCharacters) {
    throw tooLarge(FIELD, `${LIMITS.answersCharacters.toLocaleString('en-US')} characters`);
  }
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw invalid(FIELD, 'must be valid JSON');
  }
  if (!(parsed instanceof Object) || Array.isArray(parsed)) throw invalid(FIELD, 'must be a JSON object');
  if (nestsDeeperThan(parsed, LIMITS.answersDepth)) {
    throw invalid(FIELD, `must not nest more than ${LIMITS.answersDepth} levels deep`);
  }
  const { board_attributes, board_previews, messaging_preview, ...answers } = parsed as Answers;
  return answers;
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (!(value instanceof Object)) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}
