import { fingerprint } from './people';

interface Titled {
  title: string;
}

/** Release 1's stored copy. A path is keys and indexes joined by dots. */
export interface OldMessaging {
  source: string;
  copy: {
    pillars: Titled[];
    values: Titled[];
    voice: { traits: Titled[] };
    bios: { name: string }[];
    website: (Titled & { sections: Titled[] })[];
  };
  origins?: Record<string, string[]>;
  authors?: Record<string, string>;
  revised?: string[];
}

interface Wording {
  text: string;
  author: string;
  facts: string[];
}

interface NewPassage extends Wording {
  id: string;
  kept?: true;
  other?: Wording & { doubts: [] };
}

/** By path, each title as it was before anybody edited it. An edited title no longer says what its item is about. */
export type Titles = Map<string, Wording>;

export interface Context {
  /** The ids of the people whose bios these are, in the bios' order. */
  owners: string[];
  /** The options chosen in the answers, by slide. */
  chosen: (slide: 'values' | 'brand_personality') => string[];
  /** Those of the board that this copy is a change of. */
  titles: Titles;
}

export interface Converted {
  passages: NewPassage[];
  idsByPath: Map<string, string>;
  titles: Titles;
}

const POSTS = ['news', 'why', 'who', 'work', 'people', 'invitation'];
const PAGES = ['home', 'about', 'services', 'contact'];
const NO_PASSAGE = /^(?:bios\.\d+\.name|website\.\d+\.title)$/;
const WORDED_TITLE = /^(?:pillars|website\.\d+\.sections)\.\d+\.title$/;

/** Each option's key was its label in lower case, with underscores for spaces. */
const optionKey = (label: string): string => label.toLowerCase().replaceAll(' ', '_');
const OPTIONS = new Set(
  `trust empathy transparency service discipline excellence results innovation collaboration integrity community
  inclusion wisdom education stewardship independence authoritative polished credible refined confident composed
  knowledgeable warm friendly caring down_to_earth patient reassuring personal direct simple candid precise practical
  organized focused bold energetic inspiring witty optimistic curious visionary`.split(/\s+/),
);

/** The sections that new copy still has, with the titles that release 1 chose from. */
const SECTIONS = Object.entries({
  who: /^(?:Who we|The people we) (?:serve|work with|help)$/,
  stakes: /^(?:Why (?:it|this) matters|What is at stake)$/,
  approach: /^(?:(?:How we|The way we) (?:work|help)|Our (?:approach|way of working))$/,
  background: /^(?:Check our background|Background information)$/,
  story: /^(?:(?:How|Why) we (?:started|began)|Our story)$/,
  team: /^(?:(?:Our|The) (?:team|people)|Who does the work)$/,
  beliefs: /^What (?:guides|drives|matters to) us$/,
  further: /^(?:Further|Other) services$/,
  included: /^What (?:is included|comes with it|the work includes)$/,
  process: /^(?:How it (?:works|unfolds)|Step by step)$/,
});
const sectionKey = (title: string): string =>
  SECTIONS.find(([, titles]) => titles.test(title))?.[0] ?? fingerprint(title);

/** Every text under `node`, with its path. */
function listTexts(node: unknown, path = ''): [path: string, text: string][] {
  if (typeof node === 'string') return NO_PASSAGE.test(path) ? [] : [[path, node]];
  return Object.entries(node as object).flatMap(([key, inner]) => listTexts(inner, path ? `${path}.${key}` : key));
}

/** By the path of each item of a list, the key that takes the place of its index. */
function itemKeys({ copy }: OldMessaging, titles: Titles, { owners, chosen }: Context): Map<string, string> {
  const keys = new Map<string, string>();
  const assign = (list: string, wanted: string[]): void =>
    wanted.forEach((key, index) => keys.set(`${list}.${index}`, wanted.indexOf(key) < index ? `${key}-${index}` : key));
  const firstTitle = (list: string, index: number): string | undefined => titles.get(`${list}.${index}.title`)?.text;
  const byWords = (list: string, items: Titled[], keyOf: (title: string) => string): void =>
    assign(
      list,
      items.map((_item, index) => keyOf(firstTitle(list, index) ?? `${list}.${index}`)),
    );
  const byOption = (list: string, items: Titled[], answered: string[]): void => {
    const named = items.map((_item, index) => optionKey(firstTitle(list, index) ?? ''));
    const unnamed = answered.filter((key) => OPTIONS.has(key) && !named.includes(key));
    assign(
      list,
      named.map((key, index) => (OPTIONS.has(key) ? key : (unnamed.shift() ?? fingerprint(`${list}.${index}`)))),
    );
  };

  assign('launchPosts', POSTS);
  assign('website', PAGES);
  assign('bios', owners);
  byWords('pillars', copy.pillars, fingerprint);
  copy.website.forEach(({ sections }, page) => byWords(`website.${page}.sections`, sections, sectionKey));
  byOption('values', copy.values, chosen('values'));
  byOption('voice.traits', copy.voice.traits, chosen('brand_personality'));
  return keys;
}

/** The same texts, in the same order, each under an id. */
export function fromMessaging(messaging: OldMessaging, context: Context): Converted {
  const { source, copy, origins = {}, authors = {}, revised = [] } = messaging;
  const wordings = listTexts(copy).map(([path, text]): [string, Wording] => [
    path,
    { text, author: authors[path] ?? source, facts: origins[path] ?? [] },
  ]);
  const titles: Titles = new Map();
  for (const [path, wording] of wordings) {
    const first = revised.includes(path) ? context.titles.get(path) : wording;
    if (first && path.endsWith('.title')) titles.set(path, first);
  }
  const keys = itemKeys(messaging, titles, context);
  // An item without a key, as a tagline option is, is numbered from 1.
  const idOf = (path: string): string =>
    path.replace(/\d+/g, (index, at: number) => keys.get(path.slice(0, at) + index) ?? String(Number(index) + 1));

  const passages = wordings.map(([path, wording]): NewPassage => {
    const passage = { id: idOf(path), ...wording };
    if (!revised.includes(path)) return passage;
    // New copy may have other keys, and its item is then recognised by the title that the edit replaced.
    const replaced = WORDED_TITLE.test(path) && titles.get(path);
    return { ...passage, kept: true, ...(replaced && { other: { ...replaced, doubts: [] } }) };
  });
  return { passages, idsByPath: new Map(wordings.map(([path]) => [path, idOf(path)])), titles };
}
