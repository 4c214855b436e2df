import { tag, unknownWords } from '@brandwright/english';
import type { Dossier } from './dossier';

const NOT_COPY =
  /[<>{}[\]\\*#_`|]|\bf\d+\b|\b(?:as an ai|language model|I (?:cannot|can’t|am unable)|I’m sorry|I apologi[sz]e|here is (?:the|a|your) (?:rewritten|revised|new)|json|passages?|questionnaire)\b/i;
const STUTTER = /\b(\p{L}+) \1\b/u;

/** Why a sentence, true or not, is unfit to print. A line, such as a headline, needs no verb and no full stop. */
export function findFlaw({ firm, statements }: Dossier, sentence: string, isLine: boolean): string | undefined {
  const text = firm ? sentence.replaceAll(firm, 'Acme') : sentence;
  const isNew = (words: string): boolean => !statements.some((statement) => statement.sentence.includes(words));
  const stutter = STUTTER.exec(text)?.[0];
  if (NOT_COPY.test(text) || unknownWords(text).some(isNew) || (stutter && isNew(stutter))) {
    return 'It is not plain English copy.';
  }
  const isBegun = /^[“‘]?(?:[\p{Lu}\d$]|\p{Ll}\p{Lu})/u.test(text);
  const isEnded = isLine ? !/(?:[,:;]|\b(?:a|an|the|and|or|of))$/.test(text) : /[.!?]”?$/.test(sentence);
  const hasVerb = tag(text).some(({ part, lower }) => part === 'VERB' || part === 'AUX' || /’(?:m|re|ve)$/.test(lower));
  return isBegun && isEnded && (isLine || hasVerb || !isNew(sentence)) ? undefined : 'It is not a whole sentence.';
}
