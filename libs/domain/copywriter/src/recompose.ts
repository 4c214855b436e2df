import { listPassages, toMessaging, type Brief, type Passage, type Style, type Wording } from '@brandwright/contracts';
import { join, splitSentences } from '@brandwright/english';
import { composePassages, takePen } from './compose-passages';
import { contract, expand } from './composing/address';
import { AIMS, WARM_WORDS } from './phrasing/general';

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
  passages: Passage[],
  id: string,
  request: Request,
): Wording | undefined {
  const passage = listPassages(toMessaging(passages, brief.people)).find((candidate) => candidate.id === id);
  if (!passage) return undefined;
  const { text: current, limit, author, facts } = passage;
  const sentences = splitSentences(current);
  const pen = takePen(brief, { style: STYLE_OF[request] ?? style, variation: current.length });
  for (const other of passages) if (other.id !== id) pen.remember(other.text);

  const fits = (text: string): boolean =>
    text !== current &&
    text.length <= limit &&
    (request !== 'shorter' || text.length < current.length) &&
    (request !== 'longer' || text.length > current.length);
  const adjusted = (text: string): Wording | undefined => (fits(text) ? { text, author, facts } : undefined);
  const extended = (phrasing: string, base: string): Wording | undefined => {
    pen.remember(current);
    return limit > 120 && !id.startsWith('bios.') ? adjusted(join(base, pen.sentence(phrasing))) : undefined;
  };
  const redrafted = (): Wording | undefined => {
    if (request !== 'different' && author !== 'composer') return undefined;
    for (let turn = 1; turn <= VARIATIONS; turn++) {
      // The current text picks the variations, so that asking again gives something new.
      const variation = turn + [...current].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
      const draft = composePassages(brief, {
        style: pen.style,
        websiteCopy: id.startsWith('website.'),
        variation,
      }).find((each) => each.id === id);
      const isNew = draft && splitSentences(draft.text).some((sentence) => !pen.hasSaid(sentence));
      if (isNew && fits(draft.text)) return { text: draft.text, author: draft.author, facts: draft.facts };
    }
    return undefined;
  };

  if (request === 'shorter' && sentences.length > 1 && !current.endsWith('”'))
    return adjusted(current.slice(0, current.lastIndexOf(sentences.at(-1) ?? '')).trim());
  if (request === 'longer') return extended(AIMS, current) ?? redrafted();
  if (request === 'warmer') return extended(WARM_WORDS, contract(current)) ?? redrafted();
  if (request === 'formal') return redrafted() ?? adjusted(expand(current));
  return redrafted();
}
