import type { Fact } from '@brandwright/contracts';
import { list } from '@brandwright/english';
import { toFact } from '../facts/reading';
import type { Niche } from '../phrasing/niches/niche';
import { openPieces, WANTING, type Context } from './context';
import { findNaming, type Naming } from './naming';
import { bearsOut, labelIn, nicheCalled, SIGNS, weighNiches, type Evidence } from './niches';

const EVERYONE =
  /\b(?:all (?:walks|kinds|types|sorts|ages)(?! of jobs)|any age|about any(?:body|one)|(?:^|it’s )any(?:body|one)(?! (?:who|with|that))|a (?:real )?mix|mixed bag|wide (?:range|variety)|bit of everything|individuals(?:,| and) families(?!.* who\b))\b/i;
/** Before the first group, these make it an example. */
const ANYONE =
  /\b(?:regular|ordinary|everyday|normal|local|working|average|successful|middle[- ](?:class|income)) (?:\w+ )?(?:people|folks|families)\b/i;
const NO_NICHE =
  /\b(?:no (?:real |particular )?(?:niche|specialty)|not a niche|(?:don’t|do not) (?:really )?(?:have a (?:niche|specialty)|specialize)|generalists?)\b/i;
const ORGANIZATIONS = /(?:companies|manufacturers|employers|nonprofits|businesses|churches|foundations|sponsors)$/;
const MEN_TOO =
  /\bmen,? (?:too|as well|also)\b|\b(?:women (?:and|or|&|\+) men|men (?:and|or|&|\+) women|not (?:just|only) (?:for )?women)\b/i;
const LONGEST_AUDIENCE = 52;

interface Choice {
  value: string;
  niche?: Niche;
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

/** Whether the groups that the firm names are only examples of a general practice, which they must not seem to define. */
function isGeneralist(context: Context, { groups, isDeclared }: Naming, { leading }: Evidence): boolean {
  if (isDeclared || ORGANIZATIONS.test(groups[0] ?? '')) return false;
  if (openPieces(context, 'difference', 'client_desires').some(({ text }) => NO_NICHE.test(text))) return true;
  const opening = openPieces(context, 'client_desires')
    .slice(0, 3)
    .map(({ text }) => text.split(WANTING)[0])
    .join('. ');
  if (/^(?:it’s )?any(?:body|one) (?:in|around|from)\b/i.test(opening)) return true;
  const before = opening.slice(0, groups[0] ? Math.max(0, opening.toLowerCase().indexOf(groups[0].toLowerCase())) : 80);
  // "River pilots and tug captains" are one world, whereas "teachers and nurses" among others are not.
  const unlike = new Set(groups.flatMap((group) => (group.includes(' ') ? [] : (nicheCalled(group) ?? []))));
  return !leading && ((unlike.size >= 2 && groups.length > 3) || EVERYONE.test(opening) || ANYONE.test(before));
}

/** The firm's own words for its clients where they name them all, and else the name of the niche that its answers are full of. */
function choose(naming: Naming, evidence: Evidence): Choice | undefined {
  const { groups, isFirst, isWhole } = naming;
  const { leading, score, text } = evidence;
  const [first = ''] = groups;
  const niches = groups.map(nicheCalled);
  const [own] = niches;
  const byName = (niche: Niche): Choice => ({ value: labelIn(niche, text), niche });
  if (!first || !isFirst) return leading && byName(leading);

  // "Conductors, engineers and carmen" are the trades of one world, and "women" at a divorce practice say too little.
  const isWorld = groups.length > 2 || !isWhole || (own?.broad ?? !first.includes(' '));
  if (leading && isWorld && !(own === leading && isWhole && groups.length < 3)) {
    const isOfWomen = leading.key === 'divorce' && /^women\b/.test(first);
    if (isOfWomen) return { value: 'women going through divorce', niche: leading };
    if (!bearsOut(leading, first) || groups.length > 2 || !isWhole) return byName(leading);
  }
  const isOneNiche =
    own && niches.every((niche) => niche === own || niche?.broad || (!niche && score(own) >= SIGNS.named));
  if (!isWhole) return isOneNiche && score(own) >= SIGNS.named ? byName(own) : undefined;
  if (leading && bearsOut(leading, first)) {
    return { value: joinGroups(groups.filter((group, at) => at === 0 || bearsOut(leading, group))), niche: leading };
  }
  // A niche's copy is wrong for clients whose answers are full of another.
  return { value: joinGroups(groups), niche: isOneNiche && (!leading || own.broad) ? own : undefined };
}

/** Whom the firm serves, in its own words where they are sure, and the niche whose concerns the copy may speak to. */
export function readAudience(context: Context): Fact[] {
  const evidence = weighNiches(context);
  const servesMen = MEN_TOO.test(evidence.text);
  const found = findNaming(context);
  const naming = {
    ...found,
    groups: found.groups.filter((group) => context.guard.trusts(group) && !(servesMen && /^women\b/.test(group))),
  };
  const isGeneral = isGeneralist(context, naming, evidence);
  const isAlsoWidowed = evidence.leading?.key === 'divorce' && (evidence.text.match(/\bwidow/g)?.length ?? 0) > 1;
  const chosen = isGeneral
    ? { value: 'individuals and families' }
    : choose(naming, isAlsoWidowed ? { ...evidence, leading: undefined } : evidence);
  const { value = '', niche }: Partial<Choice> = chosen && context.guard.trusts(chosen.value) ? chosen : {};
  const [label = ''] = isAlsoWidowed ? [] : Object.keys(niche?.called ?? {});
  const source = (!isGeneral && naming.piece) || openPieces(context, 'client_desires')[0];
  const shared = { slide: 'client_desires', single: true, quote: source?.quote ?? '' };
  const unsure =
    naming.groups.length > 0 ? 'Does this take in all of your clients?' : 'We could not tell from your answers.';
  const audience = toFact({
    ...shared,
    kind: 'audience',
    value: value || joinGroups(naming.groups),
    doubt: value ? undefined : unsure,
  });
  const concerns: Fact = { ...toFact({ ...shared, kind: 'niche', value: label }), state: label ? 'read' : 'asked' };
  return [audience, concerns].map((fact) => ({ ...fact, slide: source?.slide ?? fact.slide }));
}
