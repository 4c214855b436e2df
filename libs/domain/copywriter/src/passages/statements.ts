import type { Copy } from '@brandwright/contracts';
import type { Desk } from '../composing/own-words';
import { join } from '../english/words';
import { APPROACHES } from '../phrasing/approaches';
import { AUDIENCES, AUDIENCE_WISHES } from '../phrasing/audience';
import { BENEFITS, BENEFIT_OPENINGS, PROBLEMS } from '../phrasing/benefits';
import {
  BOILERPLATES,
  BOILERPLATE_AIMS,
  BOILERPLATE_CLIENTS,
  BOILERPLATE_CLOSINGS,
  BOILERPLATE_SERVICES,
  BOILERPLATE_VALUES,
  PLACELESS_BOILERPLATES,
} from '../phrasing/boilerplate';
import * as say from '../phrasing/statements';
import { writeInvitation } from './taglines';

type Statements = Pick<
  Copy,
  'mission' | 'vision' | 'positioning' | 'valueProposition' | 'elevatorPitch' | 'audience' | 'boilerplate'
>;

/** Two of the firm's sentences where it has them, and ours to make up the number. */
function valueProposition({ pen, own }: Desk): string {
  const benefits = own.statements({ slides: ['benefits_of_you'], count: 2, longest: 340 });
  // The opening presents them as an aim, since an adviser may not promise an outcome.
  return benefits
    ? join(pen.sentence(BENEFIT_OPENINGS), benefits)
    : join(pen.sentence(BENEFITS), pen.sentence(BENEFITS));
}

function elevatorPitch({ pen, own }: Desk): string {
  const [first] = own.free('statement', 'client_solutions');
  const problem = own.statements({
    slides: ['client_solutions'],
    where: (line) => line === first && !/^(?:We|Our (?!clients))\b/.test(line.text),
  });
  return join(
    problem ?? own.statements({ slides: ['importance_to_audience'], count: 2, longest: 220 }) ?? pen.sentence(PROBLEMS),
    pen.sentence(say.INTRODUCTIONS),
    own.questions() ?? own.statements({ slides: ['client_solutions'], longest: 240 }) ?? pen.sentence(APPROACHES),
    writeInvitation(pen),
  );
}

function audience({ pen, own }: Desk): string {
  const [first] = pen.material.lines.filter(({ slide }) => slide === 'client_desires');
  // "Engineers and designers, 28 to 45" is no sentence, but it does say who.
  const named = first?.kind === 'thing' && pen.material.groups.length > 0 && !first.personal;
  const saysWho = first?.kind === 'statement' && /^(?:They|We|Our|Most of our|Clients)\b/.test(first.text);
  const opening = named
    ? pen.sentence('We {mostly |mainly |}{work with|serve} $described.', { described: own.use(first) })
    : !saysWho && pen.sentence(AUDIENCES);
  const described = own.statements({
    slides: ['client_desires'],
    count: opening ? 2 : 3,
    describing: true,
    introduced: Boolean(opening),
  });
  return join(opening || (!described && pen.sentence(AUDIENCES)), described ?? pen.sentence(AUDIENCE_WISHES));
}

function boilerplate({ pen }: Desk): string {
  const { services, groups } = pen.material;
  const opening = pen.sentence(BOILERPLATES) ?? pen.sentence(PLACELESS_BOILERPLATES);
  const clients = groups.length > 0 ? pen.sentence(BOILERPLATE_CLIENTS) : undefined;
  const listed = services.length < 2 || clients?.includes('also');
  return join(
    opening,
    clients,
    !listed && pen.sentence(BOILERPLATE_SERVICES),
    pen.sentence(BOILERPLATE_VALUES) ?? pen.sentence(BOILERPLATE_AIMS),
    pen.sentence(BOILERPLATE_CLOSINGS),
  );
}

export function writeStatements(desk: Desk): Statements {
  const { pen, own } = desk;
  return {
    mission: pen.passage('mission', () => pen.sentence(say.MISSIONS) ?? pen.sentence(APPROACHES)),
    vision: pen.passage(
      'vision',
      () =>
        pen.sentence(say.VISIONS) ??
        pen.sentence(say.VISIONS, { hope: 'good advice is easy to find and easy to follow' }),
    ),
    positioning: pen.passage('positioning', () =>
      join(
        pen.sentence(say.POSITIONS),
        own.statements({ slides: ['difference'], longest: 240 }) ?? pen.sentence(APPROACHES),
      ),
    ),
    valueProposition: pen.passage('valueProposition', () => valueProposition(desk)),
    elevatorPitch: pen.passage('elevatorPitch', () => elevatorPitch(desk)),
    audience: pen.passage('audience', () => audience(desk)),
    boilerplate: pen.passage('boilerplate', () => boilerplate(desk)),
  };
}
