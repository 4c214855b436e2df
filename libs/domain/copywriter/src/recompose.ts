import type { Brief, Passage, Style, Wording } from '@brandwright/contracts';
import { composePassages } from './compose-passages';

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

export function readRequest(instruction: string): Request | undefined {
  return (Object.keys(REQUESTS) as Request[]).find((request) => REQUESTS[request].test(instruction));
}

export function recompose(brief: Brief, style: Style, passages: Passage[], id: string, _request: Request): Wording | undefined {
  return composePassages(brief, { style, websiteCopy: true, variation: passages.length }).find((passage) => passage.id === id);
}
