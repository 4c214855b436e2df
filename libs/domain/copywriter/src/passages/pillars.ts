import type { Fact } from '@brandwright/contracts';
import { asSentence, capitalize, join, stemsOf, withoutStop } from '@brandwright/english';
import { isStatement, ownEvidence } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import * as say from '../phrasing/facts';
import { FACT_TITLES, INVITATIONS, THEMES } from '../phrasing/pillars';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import { aim, belief, offer, situation } from './sentences';

const COUNT = 3;
const LONGEST_TITLE = 120;

/** A pillar for which there is no text is passed over. */
type Pillar = [key: string, title: () => string | undefined, text: () => string | undefined];

/** What the firm says on a heading's subject, and where that is brief or missing, why the subject matters. */
function support(pen: Pen, heading: string): string | undefined {
  const theme = THEMES.find(({ pattern }) => pattern.test(heading));
  const detail = theme?.fact && pen.material.one(theme.fact.kind)?.value.replace(/^an? /, '');
  const isNews = detail !== undefined && ![...stemsOf(detail)].some((stem) => stemsOf(heading).has(stem));
  const evidence =
    ownEvidence(pen, heading, theme?.pattern) ?? (isNews ? pen.sentence(theme?.fact?.phrasing) : undefined);
  return join(evidence, (evidence?.length ?? 0) < 50 && pen.sentence(theme?.reason)) || undefined;
}

/** The firm's own line is the title. A whole sentence of which nothing more can be said is the text, under a plain title. */
function fromStrength(pen: Pen, strength: Fact): Pillar {
  const { value, id } = strength;
  let isText = false;
  const text = (): string | undefined => {
    pen.credit(id);
    const supported = support(pen, value);
    const behind = supported || isStatement(value) ? undefined : pen.sentence(INVITATIONS);
    isText = !supported && !behind;
    return supported ?? behind ?? asSentence(pen.quote(strength));
  };
  const title = (): string | undefined => {
    if (isText) return pen.line(FACT_TITLES.strength);
    return capitalize(/[.?!] /.test(value) ? pen.quote(strength) : withoutStop(pen.quote(strength)));
  };
  return [id.split('/').at(-1) ?? id, title, text];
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
  const strengths = pen.material.all('strength').filter(({ value }) => value.length <= LONGEST_TITLE);
  let written = 0;
  for (const [key, title, text] of [
    ...strengths.map((strength) => fromStrength(pen, strength)),
    ...fromOtherFacts(pen),
  ]) {
    if (written === COUNT || !pen.optionalPassage(`pillars.${key}.text`, text)) continue;
    pen.passage(`pillars.${key}.title`, title, 'line');
    written++;
  }
}
