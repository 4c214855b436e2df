import type { PrefillSuggestion } from '@brandwright/contracts';
import { splitSentences } from '@brandwright/english';
import type { Block, Page } from './page';
import { partOf, topicOf, type Part, type Topic } from './topics';

/** A block, with where it stands. */
export interface Line extends Block {
  page: string;
  /** Its place among all the source's lines. */
  index: number;
  /** Of the nearest heading above that has one, or else of the page. */
  topic?: Topic;
  /** Whether it is the heading that gives the topic. */
  opensTopic: boolean;
  /** Set throughout a Form ADV brochure. */
  part?: Part;
}

/** Some words of a line. */
export interface Excerpt {
  text: string;
  line: Line;
}

const BROCHURE = /(?:brochure|supplement) provides (?:\w+ )?information about/i;

interface Heading {
  level: number;
  topic?: Topic;
}

/** `trail` holds the headings above a line, the outermost first. */
function topicUnder(trail: Heading[], ofPage?: Topic): Topic | undefined {
  const topics = [ofPage, ...trail.map(({ topic }) => topic)].filter(Boolean);
  if (topics.includes('foreign')) return 'foreign';
  // Under "Why us", "We never sell" or "One fee" is one of the differences, and opens no subject of its own.
  const list = trail.find(({ topic, level }) => level > 1 && (topic === 'difference' || topic === 'process'));
  return list?.topic ?? (topics.includes('refused') ? 'refused' : topics.at(-1));
}

function outlinePage({ address, blocks }: Page): Omit<Line, 'index'>[] {
  const parts = new Set(blocks.map(({ text }) => partOf(text)));
  const isBrochure = blocks.some(({ text }) => BROCHURE.test(text)) || (parts.has('business') && parts.has('fees'));
  const ofPage = topicOf(
    /([^/.]*)(?:\.\w+|\/)?$/.exec(URL.parse(address)?.pathname ?? '')?.[1]?.replace(/[-_]/g, ' ') ?? '',
  );
  let part: Part | undefined = isBrochure ? 'cover' : undefined;
  let trail: Heading[] = [];
  return blocks.map((block) => {
    const opened = isBrochure ? partOf(block.text) : undefined;
    if (opened) [part, trail] = [opened, []];
    const isHeading = block.role === 'heading' && !block.zone && !opened;
    const found = isHeading ? topicOf(block.text) : undefined;
    // A brochure's parts say all that its other headings would.
    const own = isBrochure && found !== 'refused' ? undefined : found;
    const { level = 3 } = block;
    if (isHeading) trail = [...trail.filter((above) => above.level < level), { level, topic: own }];
    const topic = block.zone === 'quote' ? 'foreign' : block.zone ? undefined : topicUnder(trail, ofPage);
    const opensTopic = opened !== undefined || (own !== undefined && own === topic);
    return { ...block, role: opened ? 'heading' : block.role, page: address, topic, opensTopic, part };
  });
}

/** The lines of a source's pages, each with its topic. What is not the firm speaking of itself is gone. */
export function outline(pages: Page[]): Line[] {
  return pages
    .flatMap(outlinePage)
    .map((line, index) => ({ ...line, index }))
    .filter(({ topic }) => topic !== 'foreign');
}

export function sentencesOf(lines: Line[]): Excerpt[] {
  return lines.flatMap((line) => splitSentences(line.text).map((text) => ({ text, line })));
}

/** The excerpts as they stand in the source, with a mark wherever something lies between two. */
export function quoteOf(excerpts: Excerpt[]): string {
  return excerpts
    .map(({ text, line }, at) => {
      const last = excerpts[at - 1];
      if (!last) return text;
      if (last.line === line && line.text.includes(`${last.text} ${text}`)) return ` ${text}`;
      const follows =
        last.line.index + 1 === line.index && last.line.text.endsWith(last.text) && line.text.startsWith(text);
      return `${follows ? '\n' : ' … '}${text}`;
    })
    .join('');
}

/** A suggestion for `place`, which is a slide's key and perhaps, after a dot, one of its fields. */
export function suggest(place: string, value: PrefillSuggestion['value'], ...from: Excerpt[]): PrefillSuggestion {
  const [slide = '', field = ''] = place.split('.');
  return { slide, field, value, quote: quoteOf(from), page: from[0]?.line.page ?? '' };
}

export function whole(line: Line): Excerpt {
  return { text: line.text, line };
}
