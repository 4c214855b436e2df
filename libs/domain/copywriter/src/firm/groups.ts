import { tag, wordCount, type Token } from '@brandwright/english';
import { isPolished } from '../facts/grammar';
import { inSentence } from '../facts/phrases';
import { isDisowned } from './context';
import { labelOf, nicheCalled } from './niches';

const PEOPLE =
  /^(?:[\p{L}-]*(?:men|ists|icians|[lr]ians|eurs|ers|ors|ees|ants|ents|smiths|wrights|nauts)|men|people|families|couples|households|grandparents|professionals|executives|widows|veterans|nurses|surgeons|attorneys|pilots|expats|athletes|academics|faculty|heirs|creatives|moms|dads|adults|clergy|spouses|siblings|chaplains|missionaries|captains|chefs|architects|coaches|judges|mechanics|paramedics|alumni|personnel|staff|crews?|nonprofits|businesses|companies|churches|foundations|fleets|interpreters|deckhands|midwives|cops|police|secretaries|custodians|medics|deputies|cooks|nuns|canadians|americans|monks|priests|rabbis)$/u;
/** They end like people, and are not. */
const THINGS =
  /^(?:\w*(?:ments|ounts|doors)|fees|trees|degrees|knees|plants|wants|grants|restaurants|events|rents|cents|accidents|others|corners|dinners|diners|offers|papers|answers|transfers|layers|errors|floors|careers|flowers|towers|matters|letters|quarters|centers|winters|summers|numbers|rivers|orders|borders|rollovers|layovers|tractors|factors|sectors|colors|trailers|computers|waters|chapters|disasters|semesters|elevators|escalators|motors|mergers|lists)$/;
const UNSPECIFIC =
  /^(?:people|clients|customers|individuals|folks|adults|members|men|staff|crews?|spouses|kids|children|canadians|americans|daughters|suppliers|residents|parents|families|couples|households|owners|professionals|employees|workers|specialists|patients|partners|perfectionists|officers|siblings|operators|dealers|users|types|lifers|beginners|others|savers|earners|neighbors|referrals)$/;
const NO_MODIFIER =
  /^(?:mostly|mainly|just|some|few|many|most|lots?|all|other|regular|normal|ordinary|good|nice|real|actual|typical|ideal|best|rich|little|big|basically|really|mix|bunch|plus|also|like|clients?|own|same|several|smart|great|ex|only|more|two|three|type|kind)$/;
/** It ends only where the rest cannot change its sense, as "they did not do" would that of "jailed for something". */
const COMPLEMENT =
  /^ (?:of|with|in|at|from|nearing|approaching|going through|facing|within|who|that|raising|caring for|aging|living) [^,.;:(]+?(?=$|[.;:(]|, (?:mostly|mainly|usually|typically|most|aged?|\d)|, (?:many|as well|and (?:some|a few|the))\b| (?:mostly|plus|they(?:’re| (?:want|are|need|all|usually)))\b|(?<!\b(?:live|work|are|come|came|serve|stay)) (?:in|from) (?:the )?\p{Lu})/u;

function isPeople({ lower }: Token): boolean {
  return PEOPLE.test(lower) && !THINGS.test(lower);
}

function narrows(token: Token | undefined): boolean {
  if (
    !token ||
    (isPeople(token) && token.lower !== 'police') ||
    NO_MODIFIER.test(token.lower) ||
    /\d|s$(?<!ss|needs|sales|sports|arts)/.test(token.lower)
  )
    return false;
  // The tagger takes these for verbs.
  const isMistaken =
    /^(?:farm|ranch|mill|plant|school|travel|trade|ship|rail|dairy|film|fire|police|practice|court|broadcast|tug|retired|working|retiring|practicing|widowed|divorced|married|held|privately)$/.test(
      token.lower,
    );
  return isMistaken || ['NOUN', 'ADJ', 'PROPN'].includes(token.part);
}

/** "With two kids" and "their parents" are not the clients, and "a few" are too few to name the firm by. */
function isBystander(before: string): boolean {
  if (/\b(?:works?|lots?|mix) (?:with|of) $/.test(before)) return false;
  return /\b(?:their|his|her|by|for|from|to|about|than|with|of|at|in|as|few|some|couple|occasional|handful of)(?: \w+)? $/i.test(
    before,
  );
}

/** "People" is a group only with what follows it, or as a niche's own name: not as "successful people". */
function withComplement(group: string, after: string): string | undefined {
  const isVague =
    UNSPECIFIC.test(group.toLowerCase().replace(/^(owners) and \S+$/, '$1')) ||
    (/ (?:people|folks|individuals|men|clients)$|generation owners$/.test(group) && !nicheCalled(group));
  const isNarrowed =
    / (?:raising|caring for|going through|nearing) /y.test(after) ||
    (/ families$/.test(group) && / with /y.test(after));
  const complement = (isVague || isNarrowed || group === 'women') && COMPLEMENT.exec(after)?.[0];
  // A place is where they live, and what makes them clients may come after it.
  const isWhole =
    complement &&
    !(/^ in /.test(complement) && / (?:who|that|with) /.test(after)) &&
    wordCount(complement) >= 2 &&
    wordCount(complement) <= 7 &&
    !/\d|\b(?:them|it|here)\b|\b(?:the|a|an|of|to|like|about)$/.test(complement);
  // An adjective before a comma is the first of several: "with intellectual, developmental or … disabilities".
  if (isWhole && isPolished(complement) && tag(complement).at(-1)?.part !== 'ADJ')
    return group + complement.replace(/^ that /, ' who ');
  return isVague ? undefined : group;
}

/** Each noun for people in a text, with the words before it that narrow it: "airline and cargo pilots". */
export function groupsIn(text: string): string[] {
  const tokens = tag(text);
  return tokens.flatMap((token, index) => {
    const label = /^\p{Lu}{2,4}s$/u.test(token.text) ? labelOf(token.text) : undefined;
    const isName = index > 0 && /^\p{Lu}\p{Ll}/u.test(token.text) && !/^\p{Lu}/u.test(tokens[index - 1]?.text ?? '');
    if (!label && (!isPeople(token) || (token.part === 'VERB' && tokens[index + 1]?.lower !== 'and') || isName))
      return [];
    if (token.lower === 'police' && tokens[index + 1]?.part === 'NOUN') return [];
    const joins = (at: number): boolean => at < index && tokens[at - 1]?.lower === 'and' && narrows(tokens[at - 2]);
    let first = index;
    while (index - first < 5 && (narrows(tokens[first - 1]) || joins(first))) first--;
    // "Owners and directors of camps" share their complement.
    if (
      first === index &&
      tokens[index - 1]?.lower === 'and' &&
      tokens[index - 2]?.lower === 'owners' &&
      tokens[index + 1]?.lower === 'of'
    )
      first -= 2;
    const [start, end] = [tokens[first]?.start, token.start + token.text.length];
    if (isBystander(text.slice(0, start)) || isDisowned(text, token.start)) return [];
    const group = withComplement(
      label ??
        (start === 0 || UNSPECIFIC.test(text.slice(start, end).toLowerCase())
          ? inSentence(text.slice(start, end))
          : text.slice(start, end)),
      text.slice(end),
    );
    return group && isPolished(group) ? group : [];
  });
}
