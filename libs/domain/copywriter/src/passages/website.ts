import type { Copy } from '@brandwright/contracts';
import type { Desk } from '../composing/own-words';
import type { Phrasing } from '../composing/template';
import { capitalize, join, list, paragraphs } from '../english/words';
import { APPROACHES, BELIEFS } from '../phrasing/approaches';
import { AUDIENCES, AUDIENCE_WISHES } from '../phrasing/audience';
import { BENEFITS, PROBLEMS } from '../phrasing/benefits';
import { HEADLINES, SPARE_HEADLINES } from '../phrasing/headlines';
import { VALUE_LINES } from '../phrasing/posts';
import { SERVICES } from '../phrasing/services/all';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import type { ServiceWording } from '../phrasing/services/wording';
import * as say from '../phrasing/website';
import type { Line } from '../reading/lines';
import { writeClientQuestion } from './social';
import { writeInvitation } from './taglines';

type Write = () => string | undefined;
/** A section for which there is nothing to say is left out. */
type Section = [title: Phrasing | { text: string }, text: Write];

interface Page {
  title: string;
  headline: Write;
  intro: Write;
  sections: Section[];
}

const MOST_SERVICES = 6;

function home(desk: Desk): Page {
  const { pen, own } = desk;
  const { operatingModel } = pen.material.brief;
  const who = (): string | undefined =>
    join(
      pen.sentence(AUDIENCES),
      own.statements({ slides: ['client_desires'], count: 2, describing: true, introduced: true }) ??
        pen.sentence(AUDIENCE_WISHES),
    );
  return {
    title: 'Home',
    headline: () => pen.line(HEADLINES, {}, 100) ?? pen.line(SPARE_HEADLINES),
    intro: () =>
      join(
        pen.sentence(say.HOME_INTRODUCTIONS),
        own.statements({ slides: ['benefits_of_you'] }) ?? pen.sentence(BENEFITS),
      ),
    sections: [
      [say.TITLES.who, who],
      [
        say.TITLES.stakes,
        () =>
          own.statements({ slides: ['importance_to_audience'], count: 3 }) ??
          join(pen.sentence(PROBLEMS), pen.sentence(BENEFITS)),
      ],
      [
        say.TITLES.approach,
        () =>
          join(
            own.statements({ slides: ['difference'], count: 2 }) ?? pen.sentence(APPROACHES),
            pen.sentence(APPROACHES),
          ),
      ],
      [say.TITLES.next, () => join(writeClientQuestion(desk, 1), writeInvitation(pen))],
      [say.TITLES.background, () => (operatingModel === 'ria' ? undefined : pen.sentence(say.BROKER_CHECK))],
    ],
  };
}

/** The founder's story as it was told, as far as it can be printed without a gap. One that says "I" is a quotation. */
function story({ pen, own }: Desk): string | undefined {
  const told: Line[] = [];
  for (const line of pen.material.lines.filter(({ slide }) => slide === 'inspiration')) {
    const continues = told.length > 0 && line.previous === told.at(-1);
    const standsAlone =
      !line.leans && !/\b(?:he|she|him|his|her|they|them|that \w+\.)/i.test(line.text.split(' ').slice(0, 5).join(' '));
    if (line.kind === 'statement' && (continues || standsAlone) && told.length < 8) told.push(line);
  }
  if (told.length === 0) return undefined;
  const text = told.map((line) => own.use(line)).join(' ');
  return pen.quote(
    told.some(({ personal }) => personal) ? `“${text.replaceAll('“', '‘').replaceAll('”', '’')}”` : own.addressed(text),
  );
}

function about(desk: Desk): Page {
  const { pen, own } = desk;
  return {
    title: 'About',
    headline: () => pen.line(say.ABOUT_HEADLINES),
    intro: () => pen.sentence(say.ABOUT_INTRODUCTIONS),
    sections: [
      [say.TITLES.story, () => story(desk) ?? pen.sentence(BELIEFS)],
      [say.TITLES.team, () => own.statements({ slides: ['team_skills', 'team_topics'], count: 4, longest: 600 })],
      [say.TITLES.beliefs, () => join(pen.sentence(VALUE_LINES), pen.sentence(BELIEFS))],
    ],
  };
}

function serviceSection({ pen, own }: Desk, service: ServiceWording): Section {
  const about = ({ text }: Line): boolean => service.theme.test(text);
  const text = (): string => {
    pen.credit('services');
    return join(
      pen.sentence(service.description),
      own.statements({ slides: ['client_solutions', 'key_features'], where: about }) ??
        own.offerings(own.free('thing', 'key_features').filter(about), 2),
      service === SERVICES.investment && pen.sentence(say.RISK_NOTES),
    );
  };
  return [{ text: capitalize(service.practice) }, text];
}

function steps({ pen, own }: Desk): string | undefined {
  const lines = own.free('thing', 'process');
  const listed = pen.sentence(say.STEPS, { steps: own.addressed(list(lines.map(({ text }) => text))) });
  const told = own.statements({ slides: ['process'], count: 6, longest: 700 });
  if (!told && listed) for (const line of lines) own.use(line);
  return told ?? listed;
}

function services(desk: Desk): Page {
  const { pen, own } = desk;
  const { guard, ownService, services: offered } = pen.material;
  const general = offered.length === 0 && !ownService && guard.allows(GENERAL_SERVICE.practice);
  const shown = general ? [GENERAL_SERVICE] : offered.slice(0, MOST_SERVICES);
  const further = list(offered.slice(MOST_SERVICES).map(({ practice }) => practice));
  const included = (): string =>
    join(
      own.offerings(own.free('thing', 'key_features')),
      own.offerings(own.free('thing', 'key_features'), 3, true),
      own.statements({ slides: ['key_features', 'client_solutions'], count: 3 }),
    );
  return {
    title: 'Services',
    headline: () => pen.line(say.SERVICES_HEADLINES),
    intro: () => pen.sentence(say.SERVICES_INTRODUCTIONS),
    sections: [
      ...shown.map((service) => serviceSection(desk, service)),
      [{ text: capitalize(ownService ?? '') }, () => pen.sentence(say.OWN_SERVICES, { service: ownService })],
      ['{Further|Other} services', () => pen.sentence(say.OWN_SERVICES, { service: further })],
      [say.TITLES.included, included],
      [say.TITLES.process, () => steps(desk) ?? join(pen.sentence(APPROACHES), pen.sentence(APPROACHES))],
    ],
  };
}

function contact({ pen }: Desk): Page {
  const { address, phone } = pen.material.brief.about;
  const details = paragraphs(address, phone);
  return {
    title: 'Contact',
    headline: () => pen.line(say.CONTACT_HEADLINES),
    intro: () => join(pen.sentence(say.CONTACT_INTRODUCTIONS), writeInvitation(pen)),
    sections: [
      [say.TITLES.expect, () => pen.sentence(say.EXPECTATIONS)],
      [say.TITLES.prepare, () => pen.sentence(say.PREPARATIONS)],
      [say.TITLES.details, () => (pen.material.guard.tolerates(details) ? pen.quote(details, 'about') : undefined)],
    ],
  };
}

/** Home, About, Services and Contact, from what the rest of the copy has left unsaid. */
export function writeWebsite(desk: Desk): Copy['website'] {
  const { pen } = desk;
  return [home, about, services, contact].map((plan, index) => {
    const page = plan(desk);
    const path = `website.${index}`;
    const headline = pen.passage(`${path}.headline`, () => page.headline() ?? pen.line(SPARE_HEADLINES), 'line');
    const intro = pen.passage(`${path}.intro`, page.intro);
    const sections: Copy['website'][number]['sections'] = [];
    for (const [title, write] of page.sections) {
      const at = `${path}.sections.${sections.length}`;
      const text = pen.optionalPassage(`${at}.text`, write);
      const name = (): string | undefined =>
        typeof title === 'string' ? pen.line(title) : pen.quote(title.text, 'services');
      if (text) sections.push({ title: pen.passage(`${at}.title`, name, 'line'), text });
    }
    return { title: page.title, headline, intro, sections };
  });
}
