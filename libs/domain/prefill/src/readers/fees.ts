import type { PrefillSuggestion } from '@brandwright/contracts';
import { sentencesOf, type Excerpt, type Line } from '../outline';
import { affirms } from './affirms';
import { isFit, toPassage, type Firm } from './passages';

const COMMISSIONS = /\b(?:earns?|receives?|paid|accepts?|compensated) (?:[\w-]+ ){0,4}commissions?/i;
/** For each way of being paid, the words that betray it. */
const WAYS = [
  /\d ?%(?! (?:of (?:the|our|your) fee|deposit|fee-only|fiduciary))|\bpercent(?:age)? of (?:the )?(?:\w+ ){0,3}assets|asset-based|based on (?:the )?(?:\w+ ){0,3}assets/i,
  /\b(?:flat|fixed)[ ,-](?:[\w-]+ ){0,2}(?:fees?|rate|price|retainer)|\$[\d,]+ (?:per|a|each|\/) ?(?:year|month|quarter)|\bretainer|subscription|(?:project|one-time|upfront|planning) fee/i,
  /\bhourly|(?:per|an|by the|\/) ?hour\b/i,
  COMMISSIONS,
];
const OF_PAYING = /\b(?:fees?|charges?|charged|paid|pays?|costs?|bill(?:s|ed)?|commissions?|rate)\b/i;
const OWN_FEES =
  /\b(?:(?:we|I) (?:charge|bill|are paid|am paid)|(?:our|my) (?:[\w-]+ ){0,2}fees? (?:is|are|ranges?|starts?))\b/i;
const OTHERS_FEES = /mutual fund|expense ratio|custodia|brokerage (?:fees|commissions)|refund|for example|12b-1/i;
const LEANING = /^(?:\w+ )?(?:this|these|those|that|such)\b|^(?:it|they|he|she)\b/i;
const POINTER =
  /,? (?:as |according to |based on |per |using )?(?:shown |set (?:out|forth) |described |follows|in |the following|the (?:fee )?(?:schedule|table))+[\w ]{0,25}(?::|below[.:])(?=\s|$)/g;

/** Whether a sentence says, in words that can be used, that the firm is paid in this way. */
function states({ text: whole, line }: Excerpt, way: RegExp, firm: Firm): boolean {
  const text = whole.replace(POINTER, '.');
  const isWhole = line.role !== 'heading' && /^\p{Lu}.{20,}[.!]$/u.test(text);
  return isWhole && way.test(text) && OF_PAYING.test(text) && isFit(text.replace('negotiable', ''), firm);
}

/** A sentence for each way in which the firm is paid. Part of the truth would mislead, so with one missing there are none. */
export function readFees(lines: Line[], firm: Firm): PrefillSuggestion[] {
  const sentences = sentencesOf(lines).filter(({ text, line }) => !OTHERS_FEES.test(text) && line.topic !== 'refused');
  const onFees = sentences.filter(({ text, line }) =>
    line.part ? line.part === 'fees' : line.topic === 'fees' || OWN_FEES.test(text),
  );
  const chosen = new Set<Excerpt>();
  for (const way of WAYS) {
    // Commissions are mostly owned up to somewhere else.
    const telling = (way === COMMISSIONS ? sentences : onFees).filter(({ text }) => affirms(text, way));
    const stated = telling.find((sentence) => states(sentence, way, firm));
    if (telling.length > 0 && !stated) return [];
    if (!stated) continue;
    chosen.add(stated);
    const before = sentences[sentences.indexOf(stated) - 1];
    if (!LEANING.test(stated.text)) continue;
    if (!before || stated.line.index - before.line.index > 1 || !isFit(before.text, firm)) return [];
    chosen.add(before);
  }
  const passage = toPassage(
    'difference.fees',
    sentences.filter((sentence) => chosen.has(sentence)),
    firm,
  );
  return passage.map((fees) => ({ ...fees, value: String(fees.value).replace(POINTER, '.') }));
}
