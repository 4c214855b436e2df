// An apostrophe inside a word neither opens nor closes a quotation.
const QUOTED = /["“]([^"“”\n]{1,200})["”]|(?<!\p{L})['‘](\S[^\n]{0,200}?)['’](?!\p{L})/gu;
const SEPARATOR =
  /[;\n•|/]|,(?!\d{3})|[.!?](?:\s|$)|\s(?:or|[-–—])\s|\sand\s(?=(?:don['’]t|do not|never|no|nothing)\s)/i;
const LIST_MARK = /^(?:[-–—*·]|\d+[.)])\s*/gm;
const LEAD_IN =
  /^(?:(?:and|or|also|please|we|i)\s)*(?:(?:avoid|hate|dislike|(?:never|don['’]t|do not) (?:say|use|like|mention))\b:?\s*)?(?:(?:the )?(?:words?|terms?|phrases?)(?: like| such as|:)\s*|the (?:word|term|phrase) )?/i;
/** A remark in brackets, or words on who asks: "Per Ann:". */
const REMARK = /\s?\([^()]*\)|^(?:per|from) \p{L}+:/gimu;
/** Unpunctuated, the reason follows the term: "burden don't ever call a child that". */
const REASON =
  /(?<=\S)\s(?:(?:I|we|they|it|nobody|she|he)(?:['’]\p{L}+)?\s\p{L}+\s|don['’]t ever\s|because\s|as in\s|only (?:when|if|in)\s|unless\s|except\s).*/iu;
const NO_ANSWER = /^(?:n\/?a|no|none|nothing|etc|know)\.?$/i;
/** Stands where a quotation was. Cleaned text never holds a control character. */
const QUOTATION = '\0';

/**
 * The terms in a cleaned answer, whether typed as a list or as a sentence. Where a clause quotes its terms,
 * the words around them are commentary.
 */
export function splitAvoidedTerms(text: string): string[] {
  if (NO_ANSWER.test(text)) return [];
  const quotations = [...text.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');
  let used = 0;
  const terms = text
    .replace(QUOTED, QUOTATION)
    .replace(REMARK, (remark) => (remark.includes(QUOTATION) ? remark : ''))
    .replace(LIST_MARK, '')
    .split(SEPARATOR)
    .flatMap((clause) => {
      const count = clause.split(QUOTATION).length - 1;
      used += count;
      return count > 0
        ? quotations.slice(used - count, used)
        : [clause.trim().replace(LEAD_IN, '').replace(REASON, '')];
    })
    .map((term) => term.replace(/["“”]|[.,;:!?]$/g, '').trim())
    .filter((term) => /[\p{L}\p{N}]/u.test(term) && !NO_ANSWER.test(term));
  return [...new Map(terms.map((term) => [term.toLowerCase(), term])).values()];
}
