import { ApiError } from '@brandwright/api-client';

export interface Problem {
  /** The body's field, when the server named one. */
  field?: string;
  message: string;
}

/** The server leads each problem with the path of its field: `owner_email: must be an email address; name: is required`. */
const NEXT_PROBLEM = /; (?=[a-z][\w.]*: )/;
const PROBLEM = /^([a-z]\w*)(?:\.(\d+))?[\w.]*: (.+?)\.?$/s;

function nameOf(field: string, label: string | undefined): string {
  if (!label) return field.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
  const name = label.replace(/ \(optional\)$/, '');
  return name.endsWith('?') ? `“${name}”` : name;
}

/** A failure in words for the user, with each field named as its label names it. */
export function describeRefusal(error: Error, labels: Partial<Record<string, string>>): Problem[] {
  if (!(error instanceof ApiError && ['invalid', 'too_large'].includes(error.code)))
    return [{ message: error.message }];
  return error.message.split(NEXT_PROBLEM).map((message) => {
    const [, field, index, problem] = PROBLEM.exec(message) ?? [];
    if (!field || !problem) return { message };
    const name = nameOf(field, labels[field]) + (index ? `, item ${Number(index) + 1},` : '');
    // The contract's own messages carry on a sentence, and zod's start one.
    return { field, message: `${name}${/^[a-z]/.test(problem) ? '' : ':'} ${problem}.` };
  });
}
