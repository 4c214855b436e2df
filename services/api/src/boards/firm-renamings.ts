import { isPair, namesInProse } from '@brandwright/copywriter';
import { GOES_ON, type Named, type Renaming } from './renamings';

type Fits = NonNullable<Renaming['fits']>;

const LEADS_TO_FIRM = /\b(?:at|welcome to|why|about|founded|started|opened|joined|joining|choose|chose|contact) $/i;
const NAMES_FIRM = /^(?:['’]s)? (?:team|clients?|advis[oe]rs?|office|way|approach|difference|process|promise)\b/i;
const LEADS_TO_PLACE = /\b(?:in|near|around|across|throughout|along) (?:the )?$/i;
const PLACE = /^ (?:Road|Rd|Street|St|Avenue|Ave|Drive|Lane|Boulevard|Blvd|County|Valley|River|University|College)\b/;
const STARTS_SENTENCE = /(?:^|[.!?]\s+|\n)["“]?$/;
const IS_SUBJECT = /^(?:$|[.,:'’]| (?:is|was|has|will|can|may|began|grew|in \p{Lu}\p{L}*|\p{Ll}+(?:ed|[^rs]s))\b)/u;
const AFTER_NAME = /(?:\b(?:Dr|Mrs?|Ms)\.?|[\p{Ll},] \p{Lu}\p{L}*) $/u;

const wordsOf = (text: string): string => ` ${text.match(/[\p{L}\p{N}]+/gu)?.join(' ')} `;

/** Without its trade words a name may as well be a founder, a town or an ordinary word, and those must stay. */
function meansFirm(core: string, { about, people }: Named): Fits {
  const hasNamesake = [about.address, ...people.map(({ name }) => name)].some((text = '') =>
    wordsOf(text).includes(wordsOf(core)),
  );
  return (lead, rest) => {
    if (PLACE.test(rest)) return false;
    if (isPair(core) || NAMES_FIRM.test(rest)) return true;
    if (GOES_ON.test(rest)) return false;
    if (LEADS_TO_FIRM.test(lead)) return true;
    if (hasNamesake || LEADS_TO_PLACE.test(lead) || AFTER_NAME.test(lead)) return false;
    return core.includes(' ') || !STARTS_SENTENCE.test(lead) || IS_SUBJECT.test(rest);
  };
}

/** The firm's new name for each way in which copy may give the old one. */
export function firmRenamings(before: Named, after: Named): Renaming[] {
  const [old, typed] = [before.about.firm_name, after.about.firm_name];
  const [was, is] = [namesInProse(old), namesInProse(typed)];
  const present = [typed, is.full].map((name) => ({ from: name, to: name }));
  if (old === typed) return present;
  const tradeWords = ({ full, core }: typeof was): string[] => full.split(core)[1]?.match(/\S+/g) ?? [];
  const bare = (name: string): string => name.replace(/^The /i, '');
  // Where only the core was corrected, or the new one stands by itself, a short mention stays short.
  const short = isPair(is.core) || tradeWords(was).join() === tradeWords(is).join() ? is.core : is.full;
  const partly = tradeWords(was).map((_word, index, words): Renaming => {
    const [from, to] = [was.core, is.core].map((core) => [core, ...words.slice(0, index + 1)].join(' '));
    return { from, to: to && is.full.includes(to) && from !== bare(was.full) ? to : is.full };
  });
  const whole = was.full.includes(' ') ? undefined : meansFirm(was.full, before);
  const ownCore = before.nameParts?.core && bare(before.nameParts.core);
  const renamings: Renaming[] = [
    { from: was.full, to: is.full, fits: whole },
    ...[old, old.replace(/,(?= \S+$)/, '')].flatMap((from) => (from === was.full ? [] : { from, to: typed })),
    ...partly,
    { from: was.core, to: short, fits: meansFirm(was.core, before) },
    {
      from: ownCore,
      to: ownCore && is.core.startsWith(ownCore) ? ownCore : short,
      fits: meansFirm(ownCore ?? '', before),
    },
  ];
  const inCapitals = renamings.map(({ from, to, fits }) => ({
    from: from?.toUpperCase(),
    to: to?.toUpperCase(),
    fits,
  }));
  return [...renamings, ...inCapitals, ...present];
}
