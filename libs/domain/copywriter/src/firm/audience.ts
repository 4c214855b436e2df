import type { Fact } from '@brandwright/contracts';
import { list } from '@brandwright/english';
import { toFact } from '../facts/reading';
import type { Niche } from '../phrasing/niches/niche';
import { openPieces, speaksOfOthers, WANTING, type Context } from './context';
import { findNaming, type Naming } from './naming';
import { bearsOut, labelIn, nicheCalled, SIGNS, weighNiches, type Evidence } from './niches';

const EVERYONE =
  /\b(?:all (?:walks|kinds|types|sorts|ages)(?! of jobs)|any age|about any(?:body|one)|(?:^|it’s )any(?:body|one)(?! (?:who|with|that))|a (?:real )?mix|mixed bag|wide (?:range|variety)|bit of everything|individuals(?:,| and) families(?!.* who\b))\b/i;
/** Before the first group, these make it an example. */
const ANYONE =
  /\b(?:regular|ordinary|everyday|normal|local|working|average|successful|middle[- ](?:class|income)) (?:\w+ )?(?:people|folks|families)\b/i;
const NO_NICHE =
  /\b(?:no (?:real |particular )?(?:niche|specialty)|not a niche|(?:don’t|do not) (?:really )?(?:have a (?:niche|specialty)|specialize)|(?:^as|(?:we|I)(?:’re|’m| are| am| remain)|ourselves|myself|(?:firm|practice) is) (?:(?!not|no |never)\w+ ){0,2}generalists?|^(?:a )?generalists?(?= by|[.,]|$))\b/i;
const ORGANIZATIONS = /(?:companies|manufacturers|employers|nonprofits|businesses|churches|foundations|sponsors)$/;
const MEN_TOO =
  /\bmen,? (?:too|as well|also)\b|\b(?:women (?:and|or|&|\+) men|men (?:and|or|&|\+) women|not (?:just|only) (?:for )?women)\b/i;
const RETIRING =
  /\b(?:about to retire|(?:near|nearing|close to|approaching|years (?:of|from|before)) retir\w+|pre-?retirees)\b/;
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

/** "Most advisors don’t specialize" says the opposite of the firm. */
function disclaimsNiche(text: string): boolean {
  const at = text.search(NO_NICHE);
  return at >= 0 && !speaksOfOthers(text.slice(0, at).split(/[,;]/).at(-1) ?? '');
}

/** Whether the groups that the firm names are only examples of a general practice, which they must not seem to define. */
function isGeneralist(context: Context, { groups, isDeclared }: Naming, { leading, score }: Evidence): boolean {
  if (isDeclared || ORGANIZATIONS.test(groups[0] ?? '')) return false;
  if (openPieces(context, 'difference', 'client_desires').some(({ text }) => disclaimsNiche(text))) return true;
  const opening = openPieces(context, 'client_desires')
    .slice(0, 3)
    .map(({ text }) => text.split(WANTING)[0])
    .join('. ');
  if (/^(?:it’s )?any(?:body|one) (?:in|around|from)\b|^whoever\b/i.test(opening)) return true;
  const before = opening.slice(0, groups[0] ? Math.max(0, opening.toLowerCase().indexOf(groups[0].toLowerCase())) : 80);
  // "River pilots and tug captains" are one world, whereas "teachers and nurses" among others are not.
  const unlike = new Set(groups.flatMap((group) => (group.includes(' ') ? [] : (nicheCalled(group) ?? []))));
  const isMixed = unlike.size >= 2 && groups.length > 3 && [...unlike].every((niche) => score(niche) < SIGNS.unnamed);
  return !leading && (isMixed || EVERYONE.test(opening) || ANYONE.test(before));
}

/** The firm's own words for its clients where they name them all, and else the name of the niche that its answers are full of. */
function choose({ groups, isFirst, isWhole }: Naming, { leading, score, text, opening }: Evidence): Choice | undefined {
  const [first = ''] = groups;
  const byName = (niche: Niche): Choice => ({ value: labelIn(niche, text), niche });
  if (!first || !isFirst) {
    // Those who own auction barns talk of ranchers all day, and are none.
    if (leading && (!/\b(?:who|that) (?:own|run)\b|\bowners\b/.test(opening) || leading.signs.test(opening)))
      return byName(leading);
    return RETIRING.test(opening)
      ? { value: 'people in or near retirement', niche: nicheCalled('people nearing retirement') }
      : undefined;
  }

  const niches = groups.map(nicheCalled);
  const [own] = niches;
  const isOneNiche =
    own && niches.every((niche) => niche === own || niche?.broad || (!niche && score(own) >= SIGNS.named));
  const members = leading ? groups.filter((group) => bearsOut(leading, group)) : [];
  if (leading?.key === 'divorce' && first === 'women') return { value: 'women going through divorce', niche: leading };
  // School nurses are of the teachers' world, and no second kind of client.
  const rival = niches.find(
    (niche, at) => niche && !members.includes(groups[at] ?? '') && !niche.broad && score(niche) >= SIGNS.unnamed,
  );
  // "Conductors" and "retirees" say too little at a practice for railroaders.
  const isTooLittle = members[0] !== first && (own?.broad ?? !first.includes(' '));
  if (leading && (!isWhole || isTooLittle))
    return rival ? { value: list([leading, rival].map((niche) => byName(niche).value)) } : byName(leading);
  if (!isWhole) return isOneNiche && score(own) >= SIGNS.named ? byName(own) : undefined;
  // A niche's copy is wrong for clients whose answers are full of another, or of a second.
  const alone = isOneNiche && (!leading || own.broad) ? own : undefined;
  return { value: joinGroups(groups), niche: members[0] === first && !rival ? leading : alone };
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
    : isAlsoWidowed && /^women\b/.test(naming.groups[0] ?? '')
      ? { value: 'divorced and widowed women' }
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
