import { apiCompare } from 'api-smart-diff';

/** The comparer's verdict, but for two rules of ours. */
function isBreak({ type, action, path }) {
  const isInReply = path[3] === 'responses';
  // Clients must tolerate a new value in a reply's enum.
  if (isInReply && action === 'add' && path.at(-2) === 'enum') return false;
  // The server would drop such a field without a word.
  if (!isInReply && action === 'remove' && path.at(-2) === 'properties') return true;
  return type === 'breaking';
}

/** What a caller that follows the earlier OpenAPI document can no longer rely on. */
export function findApiBreaks(before, now) {
  return apiCompare(before, now)
    .diffs.filter(isBreak)
    .map(({ path, description }) => {
      const [, address, method = ''] = path;
      return `${method.toUpperCase()} ${address}: ${description ?? path.slice(3).join('.')}`.trim();
    });
}
