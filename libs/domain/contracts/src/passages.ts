// Apart from the schemas, so that the browser can list passages without loading zod.
import type { Copy, Messaging, Passage } from './messaging';

/** A passage with its place in the copy. */
export interface PlacedPassage extends Passage {
  /** Keys and indexes joined by dots, such as `pillars.0.text`. Unlike the id, it changes when a list does. */
  path: string;
  label: string;
  /** The heading that it stands under. */
  group: string;
  /** The most characters that its place in a layout or a profile holds. */
  limit: number;
}

/** Characters, by the kind of place that a passage fills. The profiles' are those of the networks. */
export const PASSAGE_LIMITS = { button: 40, line: 120, twitter: 160, facebook: 255, lead: 400, body: 1500 } as const;

const PAGE_TITLES: Record<string, string> = { home: 'Home', about: 'About', services: 'Services', contact: 'Contact' };

type Size = keyof typeof PASSAGE_LIMITS;
type Named = { id: string; name: string };
/** Where an item of a list stands, by id and by position. */
type Item = { id: string; path: string; key: string; number: number };

/** The copy that the passages make, and the place of each in it, in reading order. */
function arrange(passages: Passage[], people: Named[]): { copy: Copy; placed: PlacedPassage[] } {
  const shown = new Map(passages.filter(({ setAside }) => !setAside).map((passage) => [passage.id, passage]));
  const placed: PlacedPassage[] = [];
  const placer =
    (group: string) =>
    (id: string, label: string, size: Size, path = id): string => {
      const passage = shown.get(id);
      if (passage) placed.push({ ...passage, path, label, group, limit: PASSAGE_LIMITS[size] });
      return passage?.text ?? '';
    };
  const items = (list: string, path = list): Item[] => {
    const keys = [...shown.keys()].flatMap((id) =>
      id.startsWith(`${list}.`) ? id.slice(list.length + 1).split('.', 1) : [],
    );
    return [...new Set(keys)].map((key, index) => ({
      id: `${list}.${key}`,
      path: `${path}.${index}`,
      key,
      number: index + 1,
    }));
  };
  const field = (group: string, item: Item, name: string, label: string, size: Size): string =>
    placer(group)(`${item.id}.${name}`, label, size, `${item.path}.${name}`);
  const titled = (group: string, label: string, item: Item, size: Size = 'body'): Copy['pillars'][number] => ({
    title: field(group, item, 'title', `${label} ${item.number}: title`, 'line'),
    text: field(group, item, 'text', `${label} ${item.number}: text`, size),
  });
  const [headline, story, social] = [placer('Headlines'), placer('Story'), placer('Social')];

  const copy: Copy = {
    tagline: headline('tagline', 'Tagline', 'line'),
    taglineOptions: items('taglineOptions').map(({ id, number, path }) =>
      headline(id, `Tagline option ${number}`, 'line', path),
    ),
    headline: headline('headline', 'Headline', 'line'),
    subheadline: headline('subheadline', 'Subheadline', 'lead'),
    callToAction: headline('callToAction', 'Call to action', 'button'),
    mission: story('mission', 'Mission', 'lead'),
    vision: story('vision', 'Vision', 'lead'),
    positioning: story('positioning', 'Positioning', 'body'),
    valueProposition: story('valueProposition', 'Value proposition', 'body'),
    elevatorPitch: story('elevatorPitch', 'Elevator pitch', 'body'),
    audience: story('audience', 'Audience', 'body'),
    boilerplate: story('boilerplate', 'Boilerplate', 'body'),
    pillars: items('pillars').map((item) => titled('Pillars', 'Pillar', item)),
    values: items('values').map((item) => titled('Values', 'Value', item)),
    voice: {
      summary: placer('Voice')('voice.summary', 'Voice', 'body'),
      traits: items('voice.traits').map((item) => ({
        ...titled('Voice', 'Trait', item, 'lead'),
        example: field('Voice', item, 'example', `Trait ${item.number}: example`, 'lead'),
      })),
    },
    social: {
      linkedin: social('social.linkedin', 'LinkedIn profile', 'body'),
      twitter: social('social.twitter', 'X profile', 'twitter'),
      facebook: social('social.facebook', 'Facebook profile', 'facebook'),
    },
    launchPosts: items('launchPosts').map((item) => ({
      headline: field('Social', item, 'headline', `Launch post ${item.number}: headline`, 'line'),
      caption: field('Social', item, 'caption', `Launch post ${item.number}: caption`, 'body'),
    })),
    bios: people.map(({ id, name }, index) => ({
      person_id: id,
      name,
      short: placer('Bios')(`bios.${id}.short`, `${name}: short bio`, 'lead', `bios.${index}.short`),
      long: placer('Bios')(`bios.${id}.long`, `${name}: long bio`, 'body', `bios.${index}.long`),
    })),
    website: items('website').map((page) => {
      const title = PAGE_TITLES[page.key] ?? page.key;
      return {
        title,
        headline: field('Website', page, 'headline', `${title} page: headline`, 'line'),
        intro: field('Website', page, 'intro', `${title} page: introduction`, 'body'),
        sections: items(`${page.id}.sections`, `${page.path}.sections`).map((item) =>
          titled('Website', `${title} page, section`, item),
        ),
      };
    }),
  };
  return { copy, placed };
}

/** The views of a brand's passages. Lists follow the order of the passages, and bios that of the people. */
export function toMessaging(passages: Passage[], people: Named[]): Messaging {
  const { copy, placed } = arrange(passages, people);
  const slidesOf = (facts: string[]): string[] => [...new Set(facts.flatMap((id) => id.split('/', 1)))];
  return {
    source: placed.some(({ author }) => author === 'model') ? 'model' : 'composer',
    copy,
    origins: Object.fromEntries(placed.map(({ path, facts }) => [path, slidesOf(facts)])),
    passages,
  };
}

/** Every passage of the copy, in reading order. People's names and pages' titles are not passages. */
export function listPassages({ passages, copy }: Pick<Messaging, 'passages' | 'copy'>): PlacedPassage[] {
  return arrange(
    passages,
    copy.bios.map(({ person_id: id, name }) => ({ id, name })),
  ).placed;
}
