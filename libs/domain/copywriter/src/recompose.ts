import { listPassages, type Brief, type Messaging, type Style } from '@brandwright/contracts';
import { composeMessaging, openDesk } from './compose-messaging';
import { contract, expand } from './english/person';
import { join, splitSentences } from './english/words';
import { APPROACHES, WARM_WORDS } from './phrasing/approaches';

/** What the composer can be asked for, by the words that ask for it. */
const REQUESTS = {
  shorter: /\b(short\w*|brief\w*|concise|tight\w*|trim|cut|condense)\b/i,
  longer: /\b(long\w*|expand|more detail\w*|fuller)\b/i,
  warmer: /\b(warm\w*|friendl\w+|casual|playful|softer|kinder|informal|less (formal|stiff)|human|personal)\b/i,
  formal: /\b(formal|professional|serious|traditional|polished)\b/i,
  plainer: /\b(plain\w*|simpl\w+|direct|clear\w*|modern|punch\w+)\b/i,
  different: /\b(different\w*|another|again|new|reword|rephrase|rewrite|else)\b/i,
};
export type Request = keyof typeof REQUESTS;

const STYLE_OF: Partial<Record<Request, Style>> = { warmer: 'playful', formal: 'traditional', plainer: 'modern' };
const VARIATIONS = 4;

export interface Rewrite {
  text: string;
  /** Left out where the passage draws on the same answers as before. */
  origins?: string[];
}

export function readRequest(instruction: string): Request | undefined {
  return (Object.keys(REQUESTS) as Request[]).find((request) => REQUESTS[request].test(instruction));
}

/**
 * Rewrites one passage without a model, or gives nothing when it has no other way to put it. What a person or a model
 * wrote is only trimmed or added to, unless something different is asked for.
 */
export function recompose(
  brief: Brief,
  style: Style,
  messaging: Messaging,
  path: string,
  request: Request,
): Rewrite | undefined {
  const passages = listPassages(messaging.copy);
  const passage = passages.find((candidate) => candidate.path === path);
  if (!passage) return undefined;
  const { text: current, limit } = passage;
  const sentences = splitSentences(current);
  const isProse = limit > 120;
  const { pen } = openDesk(brief, { style: STYLE_OF[request] ?? style, variation: current.length });
  for (const other of passages) if (other !== passage) pen.remember(other.text);

  const fits = (text: string): boolean =>
    text !== current &&
    text.length <= limit &&
    (request !== 'shorter' || text.length < current.length) &&
    (request !== 'longer' || text.length > current.length);
  const adjusted = (text: string): Rewrite | undefined => (fits(text) ? { text } : undefined);
  const extended = (phrasing: string, base: string): Rewrite | undefined => {
    pen.remember(current);
    return isProse && !path.startsWith('bios.') ? adjusted(join(base, pen.sentence(phrasing))) : undefined;
  };
  const redrafted = (): Rewrite | undefined => {
    if (request !== 'different' && (messaging.authors?.[path] ?? messaging.source) !== 'composer') return undefined;
    for (let turn = 1; turn <= VARIATIONS; turn++) {
      // The current text picks the variations, so that asking again gives something new.
      const variation = turn + [...current].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
      const draft = composeMessaging(brief, { style: pen.style, websiteCopy: path.startsWith('website.'), variation });
      const text = listPassages(draft.copy).find((candidate) => candidate.path === path)?.text;
      if (text && fits(text) && !pen.hasSaid(text)) return { text, origins: draft.origins?.[path] };
    }
    return undefined;
  };

  if (request === 'shorter' && sentences.length > 1 && !current.endsWith('”'))
    return adjusted(current.slice(0, current.lastIndexOf(sentences.at(-1) ?? '')).trim());
  if (request === 'longer') return extended(APPROACHES, current) ?? redrafted();
  if (request === 'warmer') return extended(WARM_WORDS, contract(current)) ?? redrafted();
  if (request === 'formal') return redrafted() ?? adjusted(expand(current));
  return redrafted();
}
