import type { Copy } from '@brandwright/contracts';
import type { Desk } from '../composing/own-words';
import { capitalize, join, withoutStop, wordCount } from '../english/words';
import { APPROACHES } from '../phrasing/approaches';
import { GENERAL_THEMES, PILLAR_REASONS, PILLAR_TITLES, THEMES } from '../phrasing/pillars';
import type { Line } from '../reading/lines';

type Pillar = Copy['pillars'][number];

const LONGEST_TITLE = 12;
const EVIDENCE = ['difference', 'key_features', 'client_solutions', 'team_skills'];

/** The whole line where it is short, and otherwise its first clause. */
function titleOf({ text }: Line): string | undefined {
  const whole = withoutStop(text);
  const [clause = ''] = whole.split(/[:;]| [–—] |,? (?:so that|so|because|which|and we|but)\b|, (?:not|even)\b/);
  return [whole, clause].find((title) => wordCount(title) >= 2 && wordCount(title) <= LONGEST_TITLE);
}

function fromStandout({ pen, own }: Desk, line: Line, evidence: Line | undefined, path: string): Pillar {
  const theme = THEMES.find(({ pattern }) => pattern.test(line.text));
  const short = titleOf(line);
  const fits = short && (pen.material.address.direct || !/\byour/i.test(short));
  const whole = fits && short === withoutStop(line.text);
  const title = pen.passage(
    `${path}.title`,
    () => {
      pen.credit('standout');
      return (
        pen.quote(fits ? capitalize(own.addressed(short)) : undefined) ??
        pen.line(theme?.title) ??
        pen.line(PILLAR_TITLES)
      );
    },
    'line',
  );
  const text = pen.passage(`${path}.text`, () => {
    const point = whole || (evidence && line.kind === 'thing') ? undefined : own.say(line);
    own.use(line);
    const said = join(point, own.say(evidence));
    return join(said, said.length < 80 && pen.sentence(theme?.reason)) || pen.sentence(PILLAR_REASONS);
  });
  return { title, text };
}

/** Without a strength named, a sentence on how the firm differs, or one of its services. */
function fromElsewhere({ pen, own }: Desk, index: number, path: string): Pillar {
  const [themed] = own.free('statement', 'difference').flatMap((line) => {
    const theme = THEMES.find(({ pattern }) => pattern.test(line.text));
    return theme && !line.leans && /^(?:We|Our|Every)\b/.test(line.text) ? { line, theme } : [];
  });
  const theme = themed?.theme ?? GENERAL_THEMES[index];
  return {
    title: pen.passage(`${path}.title`, () => pen.line(theme?.title) ?? pen.line(PILLAR_TITLES), 'line'),
    text: pen.passage(
      `${path}.text`,
      () => own.say(themed?.line) ?? pen.sentence(theme?.reason) ?? pen.sentence(APPROACHES),
    ),
  };
}

/** The three things to remember, each with the firm's own sentence that says most about it. */
export function writePillars(desk: Desk): Pillar[] {
  const standouts = desk.pen.material.lines.filter(({ slide, personal }) => slide === 'standout' && !personal);
  return [0, 1, 2].map((index) => {
    const line = standouts[index];
    const path = `pillars.${index}`;
    return line
      ? fromStandout(desk, line, desk.own.closest(line.text, EVIDENCE), path)
      : fromElsewhere(desk, index, path);
  });
}
