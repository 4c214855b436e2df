import type { Fact } from '@brandwright/contracts';
import { list } from '@brandwright/english';
import type { Piece } from '../facts/pieces';
import { toFact } from '../facts/reading';
import { NICHES } from '../phrasing/niches/all';
import type { Niche } from '../phrasing/niches/niche';
import { openPieces, type Context } from './context';
import { groupsIn } from './groups';
import { labelOf, NICHE_OF_SERVICE, nicheCalled, scoreNiches, SIGNS } from './niches';

/** Where the answer turns from who they are to what they want. */
const WANTING =
  /\b(?:(?:they|who|and|that|all|really|just|mostly|most) )*(?:wants?|hopes?|would like|dream|don’t want|need)\b/i;
const EVERYONE =
  /\b(?:all (?:walks|kinds|types|sorts|ages)|any age|about any(?:body|one)|^any(?:body|one)(?! (?:who|with|that))|a (?:real )?mix|mixed bag|wide (?:range|variety)|bit of everything|individuals(?:,| and) families)\b/i;
/** Before the first group, these make it an example. */
const ANYONE =
  /\b(?:regular|ordinary|everyday|normal|local|working|average|successful|middle[- ](?:class|income)) (?:\w+ )?(?:people|folks|families)\b/i;
const NO_NICHE =
  /\b(?:no (?:real |particular )?(?:niche|specialty)|not a niche|(?:don’t|do not) (?:really )?(?:have a (?:niche|specialty)|specialize)|generalists?)\b/i;
const ORGANIZATIONS = /(?:companies|manufacturers|employers|nonprofits|businesses|churches|foundations|sponsors)$/;
const MEN_TOO =
  /\bmen,? (?:too|as well|also)\b|\b(?:women (?:and|or|&|\+) men|men (?:and|or|&|\+) women|not (?:just|only) (?:for )?women)\b/i;
const LONGEST_AUDIENCE = 52;

/** Where the firm says in so many words that it is for one group alone, which outweighs any list of its clients. */
function declared(context: Context): { piece: Piece; groups: string[] }[] {
  return openPieces(context, 'standout', 'difference').flatMap((piece) => {
    const [, after, before] =
      /^(?:(?:we|I) (?:only|exclusively) (?:work with|serve|take)|(?:we|I) (?:work|serve) (?:only|exclusively)(?: with)?) ([^,.]+)|^(?:(?:we|I) (?:advise|serve|work with) )?([^,.]+) (?:only|exclusively)(?:$|[,.])/i.exec(
        piece.text,
      ) ?? [];
    const isOthersView = /\b(?:assum\w+|thinks?|thought|not|\w+n’t|used to)\b/i.test(before ?? '');
    return (after || before) && !isOthersView ? { piece, groups: groupsIn(after ?? before ?? '') } : [];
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

/** The groups that the firm names first. What follows a dash or a colon gives examples of the first, and no further groups. */
function named(context: Context): { piece: Piece; groups: string[] }[] {
  const pieces = openPieces(context, 'client_desires');
  const turn = pieces.findIndex(({ text }) => WANTING.test(text));
  return pieces.slice(0, turn === 0 ? 1 : 2).map((piece) => {
    const [who = ''] = piece.text.split(WANTING);
    const leading = groupsIn(who.split(/ [-–—] |: | (?:like|such as|including) /)[0] ?? '');
    return { piece, groups: leading.length > 0 ? leading : groupsIn(who) };
  });
}

/** The one niche that the firm's clients belong to, if its words bear that out. A list of unlike clients is none. */
function chooseNiche(context: Context, groups: string[]): Niche | undefined {
  const scores = scoreNiches(context);
  const score = (niche: Niche | undefined): number => (niche && scores.get(niche)) ?? 0;
  const [strongest, runnerUp] = NICHES.filter(({ broad }) => !broad).sort(
    (first, second) => score(second) - score(first),
  );
  const niches = groups.map(nicheCalled);
  const [lead] = niches;
  const needed = lead === strongest && new Set(niches).size < 3 ? SIGNS.named : SIGNS.unnamed;
  const isLeadService = NICHE_OF_SERVICE[context.brief.services[0]?.key ?? ''] === strongest?.key;
  const isPlausible =
    isLeadService ||
    groups.length === 0 ||
    lead?.broad ||
    niches.includes(strongest) ||
    niches.every((niche) => !niche);
  if (isPlausible && score(strongest) >= Math.max(needed, 1.5 * score(runnerUp))) return strongest;
  const isAllOne = niches.every((niche) => niche === lead || niche?.broad || (!niche && score(lead) >= SIGNS.named));
  return isAllOne ? lead : undefined;
}

/** Whether the groups that the firm names are only examples of a general practice, which they must not seem to define. */
function isGeneralist(context: Context, groups: string[], niche: Niche | undefined): boolean {
  if (niche && !niche.broad && (scoreNiches(context).get(niche) ?? 0) >= SIGNS.unnamed) return false;
  const opening = openPieces(context, 'client_desires')
    .slice(0, 3)
    .map(({ text }) => text.split(WANTING)[0])
    .join('. ');
  const before = opening.slice(0, groups[0] ? Math.max(0, opening.toLowerCase().indexOf(groups[0].toLowerCase())) : 80);
  // "River pilots and tug captains" are one world, whereas "teachers and nurses" among others are not.
  const unlike = new Set(groups.flatMap((group) => (group.includes(' ') ? [] : (nicheCalled(group) ?? []))));
  const isMixed = unlike.size >= 2 && groups.length > 3;
  return (
    isMixed ||
    EVERYONE.test(opening) ||
    ANYONE.test(before) ||
    openPieces(context, 'difference', 'client_desires').some(({ text }) => NO_NICHE.test(text))
  );
}

const LEAD_IN =
  /^(?:\W|(?:our|my|we|I|they|they’re|the|firm|most|of|them|clients?|clientele|are|is|include|serves?|work|with|help|focus|on|specialize|in|tend|to|be|it’s|mostly|mainly|primarily|typically|usually|generally|largely|almost|all|just|only|really|a|lots?|ideal|typical|current|and|new|general|career|little|small)\b)*$/i;

/** Whether a group is the first that the firm names. One from the middle of a list would misstate the whole. */
function comesFirst(group: string, { text }: Piece): boolean {
  const initials = [...text.matchAll(/\b\p{Lu}{2,4}s\b/gu)].find(([typed]) => labelOf(typed) === group);
  const at = initials?.index ?? text.toLowerCase().indexOf(group.toLowerCase());
  return at < 0 || LEAD_IN.test(text.slice(0, at).replace(/^.*?\b(?:serves?|are)\b/, ''));
}

/** The groups that belong together. One that is its niche's own name already takes in the rest. */
function wordFor(groups: string[], niche: Niche | undefined): string {
  const [first = '', ...others] = groups;
  const [label = ''] = Object.keys(niche?.called ?? {});
  if (!niche || niche.broad) return joinGroups(groups);
  // The niche's own name serves only where the firm gave none, or none but "women" beside its work on divorce.
  if (!first || (niche.key === 'divorce' && first === 'women'))
    return label.replace('people going', `${first || 'people'} going`);
  const isWhole = nicheCalled(first) === niche && (first === label || first.includes(' '));
  return joinGroups([
    first,
    ...others.filter((group) => nicheCalled(group) === niche || (!isWhole && !nicheCalled(group))),
  ]);
}

/** Whom the firm serves, in its own words where they are sure, and the niche whose concerns the copy may speak to. */
export function readAudience(context: Context): Fact[] {
  const [own] = declared(context).filter(({ groups }) => groups.length > 0);
  const { piece, groups: found = [] } = own ?? named(context).find(({ groups }) => groups.length > 0) ?? {};
  const servesMen = MEN_TOO.test(JSON.stringify([context.brief.texts, context.brief.standout]));
  const all = [...new Set(found)].filter(
    (group) => context.guard.trusts(group) && !(servesMen && /^women\b/.test(group)),
  );
  const opening = openPieces(context, 'client_desires').find(({ text }) => !/^(?:no|not|never)\b/i.test(text));
  // Where the real opening is barred, what follows it only describes clients who were named there.
  const isOpeningLost = /^(?:private|client|aside)$/.test(context.pieces.client_desires?.[0]?.barred ?? '');
  const isFirst =
    own !== undefined ||
    (!isOpeningLost && piece === opening && piece !== undefined && comesFirst(all[0] ?? '', piece));
  const groups = isFirst ? all : [];
  const openingNiche = isFirst ? undefined : nicheCalled(opening?.text.split(' ').slice(0, 4).join(' ') ?? '');
  const likely = chooseNiche(context, groups) ?? (openingNiche?.broad ? undefined : openingNiche);
  const isGeneral = !own && !ORGANIZATIONS.test(all[0] ?? '') && isGeneralist(context, all, likely);
  const isWidowed =
    likely?.key === 'divorce' &&
    (JSON.stringify([context.brief.texts, context.brief.standout]).match(/\bwidow/gi)?.length ?? 0) > 1;
  const told = isGeneral ? 'individuals and families' : isWidowed ? joinGroups(groups) : wordFor(groups, likely);
  const value = context.guard.trusts(told) ? told : '';
  const [label = ''] = value && !isGeneral && !isWidowed ? Object.keys(likely?.called ?? {}) : [];
  const source = (!isGeneral && piece) || opening;
  const shared = { slide: 'client_desires', single: true, quote: source?.quote ?? '' };
  const doubt = value
    ? undefined
    : all.length > 0
      ? 'Are these all of the clients that you want to name?'
      : 'We could not tell from your answers.';
  const audience = toFact({ ...shared, kind: 'audience', value: value || joinGroups(all), doubt });
  const niche: Fact = { ...toFact({ ...shared, kind: 'niche', value: label }), state: label ? 'read' : 'asked' };
  return [audience, niche].map((fact) => ({ ...fact, slide: source?.slide ?? fact.slide }));
}
