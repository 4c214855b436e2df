import type { Fact } from '@brandwright/contracts';
import { asSentence, capitalize, join, list, stemsOf, withoutStop } from '@brandwright/english';
import { asFeature, asWholeSentence, isOwnTerm } from '../composing/lines';
import type { Pen } from '../composing/pen';
import { inSentence } from '../facts/phrases';
import { backingKind } from '../firm/backing';
import * as say from '../phrasing/facts';
import { FACT_TITLES, FEATURES, FURTHER_STRENGTHS, OWN_TERMS, STRENGTHS, THEMES } from '../phrasing/pillars';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import { aim, belief, offer, situation } from './sentences';

const COUNT = 3;
const LONGEST_TITLE = 120;

/** A pillar for which there is no text is passed over. */
type Pillar = [key: string, title: () => string | undefined, text: () => string | undefined];

/** What the firm says on a strength, or else why its subject matters. */
function support(pen: Pen, strength: Fact): string | undefined {
  const backing = pen.material.one(backingKind(strength));
  if (backing) return asSentence(pen.quote(backing));
  const heading = strength.value;
  const theme = THEMES.find(({ pattern }) => pattern.test(heading));
  const detail = theme?.fact && pen.material.one(theme.fact.kind)?.value.replace(/^an? /, '');
  const isNews = detail !== undefined && ![...stemsOf(detail)].some((stem) => stemsOf(heading).has(stem));
  // A reason speaks to one subject, and would pass over the others in a list.
  const isList = heading.split(/, |\. /).length > 2;
  return join(isNews && pen.sentence(theme?.fact?.phrasing), !isList && pen.sentence(theme?.reason)) || undefined;
}

/** The firm's own line is the title. */
function fromStrength(pen: Pen, strength: Fact): Pillar {
  const { value, id } = strength;
  return [
    id.split('/').at(-1) ?? id,
    () => capitalize(/[.?!] /.test(value) ? pen.quote(strength) : withoutStop(pen.quote(strength))),
    () => {
      pen.credit(id);
      return value.length <= LONGEST_TITLE ? support(pen, strength) : undefined;
    },
  ];
}

/** The strengths of which the firm said no more share one pillar, since any text under each would be filler. */
function fromBareStrengths(pen: Pen): Pillar {
  const text = (): string => {
    const bare = pen
      .unquoted(pen.material.all('strength'))
      .slice(0, COUNT)
      .map((fact) => pen.quote(fact));
    const lines = bare.filter((heading) => !asWholeSentence(heading));
    const rest = lines.filter((heading) => !asFeature(heading) && !isOwnTerm(heading)).map(inSentence);
    const said = join(
      ...bare.map(asWholeSentence),
      pen.sentence(FEATURES, { features: list(lines.flatMap((heading) => asFeature(heading) ?? [])) }),
    );
    return join(
      said,
      pen.sentence(said ? FURTHER_STRENGTHS : STRENGTHS, { lines: rest.join('; ') }, 700),
      pen.sentence(OWN_TERMS, { terms: list(lines.filter(isOwnTerm).map(inSentence)) }),
    );
  };
  return ['strengths', () => pen.line(FACT_TITLES.strength), text];
}

function fromOtherFacts(pen: Pen): Pillar[] {
  const { services, all } = pen.material;
  const named = all('strength')
    .map(({ value }) => value)
    .join(' ');
  const ofService = (services.length > 0 ? services : [{ ...GENERAL_SERVICE, key: 'planning' }]).map(
    ({ key, practice, description }): Pillar => {
      const credited = (text: string | undefined): string | undefined => {
        pen.credit('services');
        return text;
      };
      return [key, () => credited(capitalize(practice)), () => credited(pen.sentence(description))];
    },
  );
  return [
    [
      'fees',
      () => pen.line(FACT_TITLES.fees),
      () => (/\bfees?\b|hour|price/i.test(named) ? undefined : pen.sentence(say.FEES)),
    ],
    ['offer', () => pen.line(FACT_TITLES.offer), () => offer(pen)],
    ['topics', () => pen.line(FACT_TITLES.topics), () => pen.sentence(say.QUESTIONS)],
    ...ofService,
    ['aim', () => pen.line(FACT_TITLES.aim), () => aim(pen)],
    ['belief', () => pen.line(FACT_TITLES.belief), () => belief(pen)],
    ['situation', () => pen.line(FACT_TITLES.situation), () => situation(pen)],
  ];
}

/** The three things to remember. A firm that named fewer gets the rest from its other facts. */
export function writePillars(pen: Pen): void {
  let written = 0;
  for (const [key, title, text] of [
    ...pen.material.all('strength').map((strength) => fromStrength(pen, strength)),
    fromBareStrengths(pen),
    ...fromOtherFacts(pen),
  ]) {
    if (written === COUNT || !pen.optionalPassage(`pillars.${key}.text`, text)) continue;
    pen.passage(`pillars.${key}.title`, title, 'line');
    written++;
  }
}
