// A firm registers its name with a legal form, other names and a parent. These take it apart, before any split.

const LEGAL_FORM = String.raw`(?:p?\.?l\.?l\.?c|l\.?l?\.?l?\.?p|l\.c|inc|incorporated|corp|corporation|ltd|limited(?: liability (?:company|co|partnership)| partnership)?|plc|gmbh|p\.?c|p\.a|s\.c|n\.a|chartered|chtd|pbc)`;
const LEGAL_ENDING = new RegExp(String.raw`(?:[\s,]+\(?${LEGAL_FORM}[.,]*\)?)+$`, 'iu');
/** As in "Alder, a Delaware limited liability company" and "Alder, A Professional Corporation". */
const SPELLED_FORM =
  /, an? (?:\p{L}+ ){0,3}(?:limited liability (?:company|partnership)|corporation|partnership|LLC)\.?$/iu;

const TRADING_AS = /^.+?[\s,]+\(?(?:d[/.-]?b[/.-]?a|doing business as|trading as|operating as|t\/a)\b[.:]?\s+/iu;
const OTHER_NAME = /[\s,]+\(?(?:[afn][/.]k[/.]a|fka|formerly|previously|also known as|and d[/.]?b[/.]?a)\b.*$/iu;
/** A register sorts "The Ashworth Group" under A. */
const TRAILING_ARTICLE = /^(.+?)(?:, (the)|,? ?\((the)\))$/iu;

const MEMBER = 'practice|division|affiliate|member|member firm|subsidiary|branch|office|team|part|unit|service|partner';
const AFFILIATION = new RegExp(
  [
    String.raw`(?:, | [|–—-] | \(| )((?:an? (?:[\p{L}-]+ ){0,4}(?:${MEMBER}) of|powered by|affiliated with|in (?:partnership|association) with) .+)$`,
    String.raw`(?:, | [|–—-] | \()((?:(?:${MEMBER}) of .+|an? .+ (?:company|firm|practice|affiliate|partner)\)?))$`,
  ].join('|'),
  'iu',
);

export function withoutLegalForm(name: string): string {
  return name.replace(SPELLED_FORM, '').replace(LEGAL_ENDING, '').replace(/,$/, '') || name;
}

/** Takes off a closing bracket whose opening one went with the words before. */
function closed(text: string): string {
  return text.includes('(') ? text : text.replace(/\)$/, '');
}

/** The name under which the firm meets its clients, and the words that tie it to a larger one, if any. */
export function readRegisteredName(registered: string): { name: string; affiliation: string } {
  const traded = TRADING_AS.test(registered) ? closed(registered.replace(TRADING_AS, '')) : registered;
  const present = traded.replace(OTHER_NAME, '').replace(TRAILING_ARTICLE, '$2$3 $1');
  const whole = withoutLegalForm(present);
  const tie = AFFILIATION.exec(whole);
  if (!tie) return { name: whole, affiliation: '' };
  return {
    name: withoutLegalForm(whole.slice(0, tie.index)),
    affiliation: withoutLegalForm(closed(tie[1] ?? tie[2] ?? '')),
  };
}
