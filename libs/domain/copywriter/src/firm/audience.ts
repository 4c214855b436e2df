import type { Fact } from '@brandwright/contracts';
import { list, tag, wordCount, type Token } from '@brandwright/english';
import { NICHES } from '../phrasing/niches/all';
import type { Niche } from '../phrasing/niches/niche';
import { isDisowned, openPieces, type Context } from './context';
import { isPolished } from '../facts/grammar';
import { inSentence } from '../facts/phrases';
import type { Piece } from '../facts/pieces';
import { toFact } from '../facts/reading';

const CALLINGS = NICHES.map((niche) => ({
  niche,
  signs: new RegExp(`${niche.signs.source}|\\b(?:${Object.values(niche.called).join('|')})\\b`, 'gi'),
  labels: Object.entries(niche.called).map(([label, source]) => ({
    label,
    pattern: new RegExp(String.raw`(?<![\p{L}-])(?:${source})(?![\p{L}-])`, 'iu'),
  })),
}));

const PEOPLE =
  /^(?:[\p{L}-]*(?:men|ists|icians|[lr]ians|eurs|ers|ors|ees|ants|ents|smiths|wrights|nauts)|men|people|families|couples|households|professionals|executives|widows|veterans|nurses|surgeons|attorneys|pilots|expats|athletes|academics|faculty|heirs|creatives|moms|dads|adults|clergy|spouses|siblings|chaplains|missionaries|captains|chefs|architects|coaches|judges|mechanics|paramedics|alumni|personnel|staff|crews?|nonprofits|businesses|companies|churches|foundations|fleets|interpreters|deckhands|midwives)$/u;
/** They end like people, and are not. */
const THINGS =
  /^(?:\w*(?:ments|ounts|ters|bers|mers|vers|ders|doors|lors|ctors)|fees|trees|degrees|knees|plants|wants|grants|restaurants|events|rents|cents|accidents|others|corners|dinners|offers|papers|answers|transfers|layers|acres|lists|errors|floors|careers|flowers|towers)$/;
const PEOPLE_AFTER_ALL =
  /(?:fighters|writers|carpenters|painters|sisters|daughters|ministers|interpreters|recruiters|starters|nesters|members|plumbers|barbers|farmers|programmers|performers|newcomers|boomers|drivers|givers|savers|divers|founders|builders|leaders|responders|holders|welders|traders|providers|railroaders|elders|counselors|sailors|doctors|actors|directors|contractors|instructors|inspectors|collectors|conductors|practors)$/;
const UNSPECIFIC =
  /^(?:people|clients|customers|individuals|folks|adults|members|men|staff|crews?|spouses|kids|children|parents|families|couples|households|owners|professionals|employees|workers|specialists|patients|partners|perfectionists)$/;
const NO_MODIFIER =
  /^(?:mostly|mainly|just|some|few|many|most|lots?|all|other|regular|normal|ordinary|good|nice|real|actual|typical|ideal|best|rich|little|big|basically|really|mix|bunch|plus|also|like|clients?|own|same|several|smart|great|ex|only|more|two|three|type|kind)$/;
/** Where the answer turns from who they are to what they want. */
const WANTING =
  /\b(?:(?:they|who|and|that|all|really|just|mostly|most) )*(?:wants?|hopes?|would like|dream|don’t want|need)\b/i;
const COMPLEMENT =
  /^ (?:of|with|in|at|from|nearing|approaching|going through|facing|within|who) [^,.;:(]+?(?=$|[,.;:(]| (?:and|who|that|mostly|they|in|from)\b)/;

function isPeople({ lower }: Token): boolean {
  return PEOPLE.test(lower) && (!THINGS.test(lower) || PEOPLE_AFTER_ALL.test(lower));
}

/** The narrowest niche that a group of people belongs to. */
export function nicheCalled(group: string): Niche | undefined {
  const named = CALLINGS.flatMap(({ niche, labels }) =>
    labels.flatMap(({ label, pattern }) => {
      const length = group.toLowerCase().includes(label.toLowerCase()) ? label.length : pattern.exec(group)?.[0].length;
      return length ? { niche, rank: length + (niche.broad ? 0 : 100) } : [];
    }),
  );
  return named.sort((first, second) => second.rank - first.rank)[0]?.niche;
}

/** Each noun for people in a text, with the words before it that narrow it: "airline and cargo pilots". */
function groupsIn(text: string, names: string[]): string[] {
  const tokens = tag(text);
  const narrows = (token: Token | undefined): boolean =>
    token !== undefined &&
    !isPeople(token) &&
    !NO_MODIFIER.test(token.lower) &&
    !/\d|s$(?<!ss|needs|sales|sports|arts)/.test(token.lower) &&
    (['NOUN', 'ADJ', 'PROPN'].includes(token.part) ||
      /^(?:farm|ranch|mill|plant|school|travel|trade|ship|rail|dairy|film|fire|police|practice)$/.test(token.lower) ||
      /^(?:retired|working|retiring|practicing|widowed|divorced|married|held)$/.test(token.lower));
  return tokens.flatMap((token, index) => {
    const label = CALLINGS.flatMap(({ labels }) => labels).find(
      ({ pattern }) => /^\p{Lu}{2,4}s$/u.test(token.text) && pattern.test(token.lower),
    )?.label;
    if (!label && (!isPeople(token) || token.part === 'VERB')) return [];
    let start = index;
    while (
      index - start < 5 &&
      (narrows(tokens[start - 1]) ||
        (start < index && tokens[start - 1]?.lower === 'and' && narrows(tokens[start - 2])))
    )
      start--;
    if (tokens[start - 1]?.lower === 'privately') start--;
    // "With two kids" and "their parents" are not the clients.
    const governor = tokens
      .slice(Math.max(0, start - 2), start)
      .map(({ lower }) => lower)
      .join(' ');
    if (
      /(?:\b(?:their|his|her|by|for|from|to|about|than|-)|(?<!work |works |lots? |mix |couple |number )\b(?:with|of))(?: \w+)?$/.test(
        governor,
      ) &&
      !/(?:work|lots?|mix) (?:with|of)$/.test(governor)
    )
      return [];
    if (isDisowned(text, token.start)) return [];
    const end = token.start + token.text.length;
    const group = label ?? inSentence(text.slice(tokens[start]?.start, end), names);
    const complement = UNSPECIFIC.test(group) || group === 'women' ? COMPLEMENT.exec(text.slice(end))?.[0] : undefined;
    const whole =
      complement &&
      wordCount(complement) >= 2 &&
      wordCount(complement) <= 7 &&
      !/\d|\b(?:the|a|an|of|to|like|about)$/.test(complement)
        ? group + complement
        : group;
    return isPolished(whole) && !UNSPECIFIC.test(whole) ? whole : [];
  });
}

/** Signs enough for a niche that the firm names among others, and for one that it never names. Its lead service counts as several. */
const SIGNS = { named: 3, unnamed: 7, service: 5 };
const NICHE_OF_SERVICE: Record<string, string> = {
  divorce: 'divorce',
  elder_care: 'caregivers',
  special_needs: 'special-needs-families',
  equity_compensation: 'tech-employees',
};

/** How much of all that the firm wrote belongs to each niche's world. A word counts twice at most, as one may be a habit. */
function scoreNiches(context: Context): Map<Niche, number> {
  const text = [
    context.brief.about.firm_name,
    ...context.brief.services.map(({ label }) => label),
    ...Object.values(context.pieces)
      .flat()
      .map((piece) => piece.text),
  ]
    .join('\n')
    .toLowerCase();
  return new Map(
    CALLINGS.map(({ niche, signs }) => {
      const found = text.match(signs) ?? [];
      const signed = [...new Set(found)].reduce(
        (sum, sign) => sum + Math.min(2, found.filter((other) => other === sign).length),
        0,
      );
      return [
        niche,
        signed + (NICHE_OF_SERVICE[context.brief.services[0]?.key ?? ''] === niche.key ? SIGNS.service : 0),
      ];
    }),
  );
}

const LONGEST_AUDIENCE = 52;

/** Where the firm says in so many words that it is for one group alone, which outweighs any list of its clients. */
function declared(context: Context): { piece: Piece; groups: string[] }[] {
  return openPieces(context, 'standout', 'difference').flatMap((piece) => {
    const [, after, before] =
      /^(?:(?:we|I) (?:only|exclusively) (?:work with|serve|take)|(?:we|I) (?:work|serve) (?:only|exclusively)(?: with)?) ([^,.]+)|^([^,.]+) only(?:$|[,.])/i.exec(
        piece.text,
      ) ?? [];
    return after || before ? { piece, groups: groupsIn(after ?? before ?? '', context.names) } : [];
  });
}

function joinGroups(groups: string[]): string {
  const fitting = [3, 2]
    .map((count) => groups.slice(0, count))
    .find(
      (some) =>
        list(some).length <= LONGEST_AUDIENCE && !some.some((group) => / (?:and|who|of|with|in|at|from) /.test(group)),
    );
  return list(fitting ?? groups.slice(0, 1));
}

/** Whom the firm serves, in its own words where they are sure, and the niche whose concerns the copy may speak to. */
export function readAudience(context: Context): Fact[] {
  const pieces = openPieces(context, 'client_desires');
  const turn = pieces.findIndex(({ text }) => WANTING.test(text));
  const naming = pieces
    .slice(0, Math.min(turn < 0 ? 2 : turn + 1, 2))
    .map((piece) => ({ piece, groups: groupsIn(piece.text.split(WANTING)[0] ?? '', context.names) }));
  const { piece, groups: found = [] } = [...declared(context), ...naming].find(({ groups }) => groups.length > 0) ?? {};
  const groups = [...new Set(found)].filter((group) => context.guard.trusts(group));
  const scores = scoreNiches(context);
  const score = (niche: Niche | undefined): number => (niche && scores.get(niche)) ?? 0;
  const [strongest, runnerUp] = NICHES.filter(({ broad }) => !broad).sort(
    (first, second) => score(second) - score(first),
  );
  const niches = groups.map(nicheCalled);
  const [lead] = niches;

  const isAllOne =
    lead !== undefined && !lead.broad && niches.every((niche) => !niche || niche === lead || niche.broad);
  const isEvident =
    score(strongest) >= (niches.includes(strongest) && new Set(niches).size < 3 ? SIGNS.named : SIGNS.unnamed) &&
    score(strongest) >= 1.5 * score(runnerUp);
  const evident = isEvident ? strongest : undefined;
  const isVague =
    lead === undefined ||
    lead.broad === true ||
    NICHE_OF_SERVICE[context.brief.services[0]?.key ?? ''] === evident?.key;
  const niche =
    (evident && (isVague || niches.includes(evident)) ? evident : undefined) ??
    (isAllOne && (groups.length < 3 || score(lead) >= SIGNS.named) ? lead : undefined) ??
    (groups.length === 1 || niches.every((each) => each?.broad) ? lead : undefined);
  const [label = ''] = Object.keys(niche?.called ?? {});
  const isTelling = (group: string, index: number): boolean =>
    niches[index] === niche || (!niches[index] && (index === 0 ? wordCount(group) > 1 : niches[0] === niche));
  const named = niche && !niche.broad ? groups.filter(isTelling) : groups;
  const value =
    named.length > 0 ? joinGroups(named) : label.replace(/^people /, groups[0] === 'women' ? 'women ' : 'people ');
  const witness: Pick<Piece, 'quote'> | undefined = piece ?? pieces[0];
  const shared = { slide: 'client_desires', single: true, quote: witness?.quote ?? '' };
  const isUsable = value !== '' && context.guard.trusts(value);
  return [
    toFact({
      ...shared,
      kind: 'audience',
      value: isUsable ? value : '',
      doubt: isUsable ? undefined : 'We could not tell from your answers.',
    }),
    {
      ...toFact({ ...shared, kind: 'niche', value: isUsable ? label : '' }),
      ...((!isUsable || !label) && { state: 'asked' }),
    },
  ];
}
