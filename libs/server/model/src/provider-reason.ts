const LONGEST_REASON = 300;
/** A provider explains itself in these words, and none of them tells anything of a firm. */
const HARMLESS = new Set(
  'a an and are as at be but by can for from has have i in is it not of on or that the this to was with you your'.split(
    ' ',
  ),
);
const WORD = /[\p{L}\p{N}]+/gu;

/** The fields in which OpenAI's and Anthropic's replies, and their imitators', say why there is no answer. */
interface ProviderReply {
  error?: string | { message?: string; code?: string };
  message?: string;
  choices?: { message?: { refusal?: string }; finish_reason?: string }[];
  stop_reason?: string;
  stop_details?: { explanation?: string };
}

function textsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return data instanceof Object ? Object.values(data).flatMap(textsIn) : [];
}

function parse(body: string): ProviderReply | undefined {
  try {
    return JSON.parse(body) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Why the provider gave no answer, in its own words. */
export function reasonIn(body: string): string | undefined {
  const { error, message, choices, stop_reason, stop_details } = parse(body) ?? {};
  const choice = Array.isArray(choices) ? choices[0] : undefined;
  const reasons = [
    ...(error instanceof Object ? [error.code, error.message] : [error, message]),
    choice?.message?.refusal ?? choice?.finish_reason,
    stop_reason,
    stop_details?.explanation,
  ];
  return reasons.filter((reason) => reason && typeof reason === 'string').join(': ') || undefined;
}

/** A provider may quote what it was sent, so every word that `data` holds is struck out, and the key with them. */
export function withoutSecrets(reason: string, data: unknown, key?: string): string {
  const sent = new Set(textsIn(data).flatMap((text) => text.toLowerCase().match(WORD) ?? []));
  return (key ? reason.replaceAll(key, '…') : reason)
    .replace(WORD, (word) => (sent.has(word.toLowerCase()) && !HARMLESS.has(word.toLowerCase()) ? '…' : word))
    .slice(0, LONGEST_REASON);
}
