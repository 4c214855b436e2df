import type { Fact } from '@brandwright/contracts';
import { asSentence, capitalize, join, list, stemsOf, withoutStop } from '@brandwright/english';
import { asFeature, asWholeSentence, isOwnTerm } from '../composing/lines';
import type { Pen } from '../composing/pen';
import { inSentence } from '../facts/phrases';
import { subjectsIn } from '../facts/subjects';
import { backingKind, sharedWith, strengthKey } from '../firm/backing';
import * as say from '../phrasing/facts';
import { FACT_TITLES, FEATURES, OWN_TERMS, THEMES } from '../phrasing/pillars';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import { aim, belief, hasPlainFee, offer, situation } from './sentences';

export const PILLAR_COUNT = 3;
const LONGEST_TITLE = 120;

/** A pillar for which there is no text is passed over. */
type Pillar = [key: string, title: () => string | undefined, text: () => string | undefined];

/** What is true of the firm's clients on a subject of the trade that a heading names. */
function concern(pen: Pen, heading: string): string | undefined {
  const { niche, one } = pen.material;
  const subject = subjectsIn(heading).join(' ');
  const text = pen.sentence(
    niche?.situations
      .split('\n')
      .filter((line) => sharedWith(subject, line) > 0)
      .join('\n'),
  );
  if (text) pen.credit(one('niche')?.id);
  return text;
}

/** What the firm says on a strength, or else why its subject matters. */
function support(pen: Pen, strength: Fact): string | undefined {
  const backing = pen.material.one(backingKind(strength));
  if (backing) return asSentence(pen.quote(backing));
  const heading = strength.value;
  const [theme, second] = THEMES.filter(({ pattern }) => pattern.test(heading));
  const detail = theme?.fact && pen.material.one(theme.fact.kind)?.value.replace(/^an? /, '');
  const isNews = detail !== undefined && ![...stemsOf(detail)].some((stem) => stemsOf(heading).has(stem));
  // A reason speaks to one subject, and would pass over the others in a list.
  const isList = second !== undefined || heading.split(/, |\. |: /).length > (heading.length > 40 ? 1 : 2);
  return (
    join(isNews && pen.sentence(theme?.fact?.phrasing), !isList && pen.sentence(theme?.reason)) ||
    (isList ? undefined : concern(pen, heading))
  );
}

/** The firm's own line is the title. */
function fromStrength(pen: Pen, strength: Fact): Pillar {
  const { value, id } = strength;
  return [
    strengthKey(strength),
    () => capitalize(/[.?!] /.test(value) ? pen.quote(strength) : withoutStop(pen.quote(strength))),
    () => {
      pen.credit(id);
      return value.length <= LONGEST_TITLE ? support(pen, strength) : undefined;
    },
  ];
}

/**
 * The strengths of which the firm said no more share one pillar, since any text under each would be filler. A line of
 * which no sentence can be made stands as it is, unless it is only a jotting.
 */
function fromBareStrengths(pen: Pen): Pillar {
  const text = (): string => {
    const bare = pen.unquoted(pen.material.all('strength')).slice(0, PILLAR_COUNT);
    const worded = (word: (heading: string, fact: Fact) => string | false | undefined): string[] =>
      pen.unquoted(bare).flatMap((fact) => {
        const words = word(fact.value, fact);
        return words && pen.quote(fact) ? words : [];
      });
    const isComposed = ({ state, quote }: Fact): boolean => state === 'confirmed' || /^\P{L}*\p{Lu}/u.test(quote);
    return join(
      ...worded(asWholeSentence),
      pen.sentence(FEATURES, { features: list(worded(asFeature)) }),
      pen.sentence(OWN_TERMS, { terms: list(worded((heading) => isOwnTerm(heading) && inSentence(heading))) }),
      ...worded((heading, fact) => isComposed(fact) && asSentence(heading)),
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
      () => (/\bfees?\b|hour|price/i.test(named) || !hasPlainFee(pen) ? undefined : pen.sentence(say.FEES)),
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
    if (written === PILLAR_COUNT || !pen.optionalPassage(`pillars.${key}.text`, text)) continue;
    pen.passage(`pillars.${key}.title`, title, 'line');
    written++;
  }
}
