import type { Fact } from '@brandwright/contracts';
import { list } from '@brandwright/english';
import type { Piece } from '../facts/pieces';
import { toFact } from '../facts/reading';
import { NICHES } from '../phrasing/niches/all';
import type { Niche } from '../phrasing/niches/niche';
import { openPieces, type Context } from './context';
import { groupsIn } from './groups';
import { NICHE_OF_SERVICE, nicheCalled, scoreNiches, SIGNS } from './niches';

/** Where the answer turns from who they are to what they want. */
const WANTING =
  /\b(?:(?:they|who|and|that|all|really|just|mostly|most) )*(?:wants?|hopes?|would like|dream|don’t want|need)\b/i;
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

/** The groups that the firm names first. What follows a dash or a colon gives examples of the first, and no further groups. */
function named(context: Context): { piece: Piece; groups: string[] }[] {
  const pieces = openPieces(context, 'client_desires');
  const turn = pieces.findIndex(({ text }) => WANTING.test(text));
  return pieces.slice(0, turn === 0 ? 1 : 2).map((piece) => {
    const [who = ''] = piece.text.split(WANTING);
    const leading = groupsIn(who.split(/ [-–—] |: | (?:like|such as|including) /)[0] ?? '', context.names);
    return { piece, groups: leading.length > 0 ? leading : groupsIn(who, context.names) };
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

/** Whom the firm serves, in its own words where they are sure, and the niche whose concerns the copy may speak to. */
export function readAudience(context: Context): Fact[] {
  const { piece, groups: found = [] } =
    [...declared(context), ...named(context)].find(({ groups }) => groups.length > 0) ?? {};
  const groups = [...new Set(found)].filter((group) => context.guard.trusts(group));
  const niche = chooseNiche(context, groups);
  const [label = ''] = Object.keys(niche?.called ?? {});
  const belongs = (group: string, index: number): boolean =>
    index === 0 || !niche || niche.broad || [niche, undefined].includes(nicheCalled(group));
  // The niche's own name serves only where the firm gave none, or none but "women" beside its work on divorce.
  const isDivorcing = niche?.key === 'divorce' && groups.join() === 'women';
  const told =
    groups.length > 0 && !isDivorcing
      ? joinGroups(groups.filter(belongs))
      : label.replace('people going', `${groups[0] ?? 'people'} going`);
  const value = context.guard.trusts(told) ? told : '';
  const source = piece ?? openPieces(context, 'client_desires')[0];
  const shared = { slide: 'client_desires', single: true, quote: source?.quote ?? '' };
  const doubt = value ? undefined : 'We could not tell from your answers.';
  return [
    toFact({ ...shared, kind: 'audience', value, doubt }),
    {
      ...toFact({ ...shared, kind: 'niche', value: value && label }),
      ...(!(value && label) && { state: 'asked' as const }),
    },
  ].map((fact) => ({ ...fact, slide: source?.slide ?? fact.slide }));
}
