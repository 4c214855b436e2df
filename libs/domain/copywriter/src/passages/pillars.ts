import type { Fact } from '@brandwright/contracts';
import { capitalize, join, withoutStop } from '@brandwright/english';
import { ownEvidence } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import * as say from '../phrasing/facts';
import { ASK_US, FACT_TITLES, THEMES } from '../phrasing/pillars';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import { aim, belief, offer, situation } from './sentences';

const COUNT = 3;
const LONGEST_TITLE = 120;

/** A pillar for which there is no text is passed over. */
type Pillar = [key: string, title: () => string | undefined, text: () => string | undefined];

/** The firm's own line as the title, and under it what the firm says on that subject or else why it matters. */
function fromStrength(pen: Pen, strength: Fact): Pillar {
  const { value, id } = strength;
  const theme = THEMES.find(({ pattern }) => pattern.test(value));
  const text = (): string | undefined => {
    pen.credit(id);
    const fact =
      theme?.fact &&
      pen.material.one(theme.fact.kind) &&
      !value.toLowerCase().includes(pen.material.one(theme.fact.kind)?.value.replace(/^an? /, '') ?? '');
    const evidence = ownEvidence(pen, value, theme?.pattern) ?? (fact ? pen.sentence(theme.fact?.phrasing) : undefined);
    const reason = (evidence?.length ?? 0) < 70 && pen.sentence(theme?.reason);
    return join(evidence, reason) || pen.sentence(ASK_US);
  };
  const title = (): string => capitalize(/[.?!] /.test(value) ? pen.quote(strength) : withoutStop(pen.quote(strength)));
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
