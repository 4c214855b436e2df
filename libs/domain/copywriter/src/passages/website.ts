import { PASSAGE_LIMITS } from '@brandwright/contracts';
import { capitalize, join, list } from '@brandwright/english';
import { ownWords } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import { FEES, QUESTIONS, STEPS } from '../phrasing/facts';
import { VALUE_LINES } from '../phrasing/posts';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import * as say from '../phrasing/website';
import { headline } from './opening';
import { belief, clientQuestion, offer, situation, story } from './sentences';
import { introduceTeam } from './social';
import { describeClients } from './statements';

type Write = () => string | false | undefined;

interface Page {
  headline: Write;
  intro: Write;
  /** By key. A section for which there is nothing to say is left out. Without a title, it has that of its key. */
  sections: Record<string, Write | [title: string, text: Write]>;
}

const MOST_SERVICES = 6;
const SECTION = { count: 4, longest: PASSAGE_LIMITS.body };

function home(pen: Pen): Page {
  return {
    headline: () => headline(pen),
    intro: () => join(situation(pen), pen.sentence(say.HOME_INTRODUCTIONS)),
    sections: {
      who: () => describeClients(pen),
      stakes: () => ownWords(pen, 'stake', SECTION) ?? (pen.material.niche && join(situation(pen), situation(pen))),
      approach: () =>
        ownWords(pen, 'approach', SECTION) ??
        (pen.material.all('practice').length > 1 && ownWords(pen, 'practice', SECTION)),
      questions: () => join(clientQuestion(pen), clientQuestion(pen), pen.sentence(say.QUESTION_REPLIES)),
      background: () => pen.material.operatingModel !== 'ria' && pen.sentence(say.BROKER_CHECK),
    },
  };
}

function about(pen: Pen): Page {
  return {
    headline: () => pen.line(say.ABOUT_HEADLINES),
    intro: () => pen.sentence(say.ABOUT_INTRODUCTIONS) ?? pen.sentence(say.HOME_INTRODUCTIONS),
    sections: {
      story: () => story(pen, 1300),
      skills: () => ownWords(pen, 'skill', SECTION),
      team: () => pen.material.people.length > 1 && introduceTeam(pen),
      beliefs: () => join(pen.sentence(VALUE_LINES), belief(pen)),
    },
  };
}

function services(pen: Pen): Page {
  const { services: offered, one } = pen.material;
  const shown = offered.length > 0 ? offered.slice(0, MOST_SERVICES) : [{ ...GENERAL_SERVICE, key: 'planning' }];
  const described = shown.map(({ key, practice, description }): [string, [string, Write]] => {
    const text = (): string | undefined => {
      pen.credit('services');
      const sentence = pen.sentence(description);
      return sentence && join(sentence, key === 'investment' && pen.sentence(say.RISK_NOTES));
    };
    return [key, [capitalize(practice), text]];
  });
  const further = (): string | undefined => {
    pen.credit('services');
    return pen.sentence(say.FURTHER_SERVICES, {
      further: list(offered.slice(MOST_SERVICES).map(({ practice }) => practice)),
    });
  };
  // The service that the firm had to name itself is most often its main one.
  const specialty = one('specialty');
  const introduction = (): string | undefined =>
    (specialty && pen.sentence(say.SPECIALTIES, { specialty: pen.quote(specialty) })) ??
    pen.sentence(say.SERVICES_INTRODUCTIONS);
  return {
    headline: () => pen.line(say.SERVICES_HEADLINES),
    intro: () => join(introduction(), pen.sentence(QUESTIONS)),
    sections: {
      reasons: () => ownWords(pen, 'problem', SECTION),
      ...Object.fromEntries(described),
      further,
      included: () => offer(pen),
      process: () => pen.sentence(STEPS) ?? ownWords(pen, 'process', SECTION),
      // Its title presents them as an aim, since an adviser may not promise an outcome.
      aims: () => ownWords(pen, 'benefit', SECTION),
      fees: () => pen.sentence(FEES),
    },
  };
}

function contact(pen: Pen): Page {
  return {
    headline: () => pen.line(say.CONTACT_HEADLINES),
    intro: () => pen.sentence(say.CONTACT_INTRODUCTIONS),
    sections: { start: () => pen.sentence(say.FIRST_MESSAGES), privacy: () => pen.sentence(say.PRIVACY_NOTES) },
  };
}

/** Home, About, Services and Contact. The kit adds the firm's address and people to them. */
export function writeWebsite(pen: Pen): void {
  pen.newPlace();
  for (const [name, plan] of Object.entries({ home, about, services, contact })) {
    const page = plan(pen);
    pen.passage(`website.${name}.headline`, page.headline, 'line');
    pen.passage(`website.${name}.intro`, page.intro);
    for (const [key, section] of Object.entries(page.sections)) {
      const [title, text] = Array.isArray(section) ? section : [undefined, section];
      const id = `website.${name}.sections.${key}`;
      if (pen.optionalPassage(`${id}.text`, text))
        pen.passage(`${id}.title`, () => title ?? pen.line(say.TITLES[key]), 'line');
    }
  }
}
