import { tag, wordCount, type Token } from '@brandwright/english';
import { countFinite, isFinite, isPolished, LINKS } from './grammar';
import { isOfTheTrade } from './subjects';

/** What a sentence said aloud, or to us, has and one written for readers has not. */
const CASUAL =
  /\b(?:really|actually|honestly|frankly|anyhow|at least|for fun|I (?:think|suppose|swear|know)|fairly sure|guess|thank God|bless|there’s|(?:this|the) (?:form|PDF|question|box)|\d+ (?:sec|min))\b|[()]/i;
/** A note leaves out the article before its subject: "Fee is", "Spouse gets". */
const ARTICLE_LOST =
  /^(?!(?:Money|Advice|Debt|Time|Land|Income|Cash|Work|Every\w+|Nobody|Nothing|Someone|Somebody|There|What|That|This|It|Most|One)\b)\p{Lu}\p{Ll}+(?<!ing|ment|ance|ty|s) (?:is|gets|has|knows|does)\b/u;
const ORDINAL = /^(?:First|Second|Third|Fourth|Fifth|Finally|Lastly|Next|Number \w+),/;

/** Whether a comma alone joins two clauses that could each be a sentence. */
function isSpliced(tokens: Token[]): boolean {
  const commas = tokens.flatMap(({ lower }, index) => (lower === ',' ? index : []));
  return commas.some((at, turn) => {
    const [before, after] = [tokens.slice(0, at), tokens.slice(at + 1, commas[turn + 1])];
    const verb = after.findIndex((_, index) => isFinite(after, index));
    const opensClause = /^(?:PRON|DET|PROPN)$/.test(after[0]?.part ?? '') && !LINKS.has(after[0]?.lower ?? '');
    const isIntroduction = LINKS.has(tokens[0]?.lower ?? '') && countFinite(before) < 2;
    const isOwnClause =
      /^that’s$/.test(after[0]?.lower ?? '') ||
      (opensClause &&
        verb >= 0 &&
        !after.slice(1, verb).some(({ lower }) => LINKS.has(lower) || /^(?:we|i|you|they)$/.test(lower)));
    return isOwnClause && countFinite(before) > 0 && !isIntroduction;
  });
}

/** Whether a whole sentence is as an editor would leave it. `names` may open one without an article. */
export function isEdited(text: string, names: string[]): boolean {
  const isNamed = names.some((name) => name.includes(text.split(' ')[0] ?? text));
  return (
    !CASUAL.test(text.replace(/\d\(\w\)/g, '')) &&
    !/^(?:\S+ ){0,2}\S+:/.test(text) &&
    (isNamed || !ARTICLE_LOST.test(text)) &&
    isPolished(text.replace(/(?<=\d)%/g, '')) &&
    !isSpliced(tag(text))
  );
}

export function isNumbered(text: string): boolean {
  return ORDINAL.test(text);
}

const OF_THE_FIRM =
  /^(?:(?:We|I)(?: (?!had|was|were|did|got|built|spent|ran|led|grew|made|took|began|taught|sold|left|came|went|want|think|care|just|like|love|hate|see|all|both)\p{L}+(?<!ed)\b|’ll|’re|’m)|You (?:get|receive|pay|work|meet|have)|(?:Every|Each) \p{L}+(?: \p{L}+)? (?:has|is|gets|receives|includes|ends|starts|begins)|(?:Our|My) (?:fees?|firm|practice|research|advice|plans?) |Clients (?:get|receive|pay))/u;
const POINTING =
  /\b(?:it|this|those|these|there|here|they|them|he|she|him|her|his|like|just|but|again|too|also|ever|things?|else|either|anything|everything|one(?! \p{L})|how much|which is|about as|the same(?! \p{L}))\b|\bthat(?:’s|[,.]| (?:portion|part|one|way))/iu;
/** "The" before any other noun supposes that the reader has met the thing already. */
const KNOWN =
  /^(?:hour|phone|spring|summer|fall|winter|year|month|week|day|same|whole|first|firm|office|work|time|evenings?|market|math)\b/;

/** Whether a sentence tells how the firm works to a reader who has read nothing else. In doubt it does not. */
export function standsAlone(text: string): boolean {
  const supposed = [...text.matchAll(/\bthe (\S+(?: \S+)?)/gi)].filter(
    ([, thing = '']) => !KNOWN.test(thing) && !isOfTheTrade(thing),
  );
  return (
    OF_THE_FIRM.test(text) &&
    wordCount(text) >= 5 &&
    wordCount(text) <= 28 &&
    !POINTING.test(text) &&
    supposed.length === 0 &&
    (isOfTheTrade(text) || /^(?:We|I) (?:meet|answer|visit|speak)\b/.test(text))
  );
}
