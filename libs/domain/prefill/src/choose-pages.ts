import type { Page } from './page';
import { personIn } from './readers/person-lines';
import { isSameSite } from './same-site';
import { topicOf, type Topic } from './topics';

/** The pages that answer most come first. After them come the rest of the menu, and then people's own pages. */
const WANTED: (Topic | 'about')[] = [
  'about',
  'team',
  'story',
  'services',
  'clients',
  'fees',
  'process',
  'difference',
  'problems',
  'features',
  'contact',
  'values',
  'benefits',
];
const NO_PAGE =
  /\.(?!html?$|php$|aspx?$)\w+$|\/(?:blog|news|insights|articles?|posts?|resources|tag|category|author|20\d\d)\//i;

/** The addresses on the first page's site that are worth reading, the best first. */
export function choosePages(pages: Page[]): string[] {
  const home = pages[0]?.address ?? '';
  const links = pages.flatMap(({ blocks }) =>
    blocks.flatMap(({ links, zone }) => links.map((link) => ({ ...link, zone }))),
  );
  const ranked = links.flatMap(({ text, url, zone }) => {
    const { origin, pathname, protocol } = new URL(url);
    if (!protocol.startsWith('http') || !isSameSite(url, home) || NO_PAGE.test(pathname)) return [];
    const steps = pathname
      .replace(/\.\w+$/, '')
      .replace(/[-_]/g, ' ')
      .split('/')
      .filter(Boolean);
    const topics = [steps.at(-1) ?? '', text].map(
      (words) => topicOf(words) ?? (/^(?:about|who we are|our firm)/i.test(words) && 'about'),
    );
    const rank = WANTED.findIndex((topic) => topics.includes(topic));
    const isBio =
      (personIn(text) !== undefined && steps.length > 1) ||
      /^(?:our |meet the )?(?:team|people|staff)$/.test(steps.at(-2) ?? '');
    if (
      steps.length === 0 ||
      topics.includes('foreign') ||
      topics.includes('legal') ||
      (rank < 0 && !isBio && !(zone === 'menu' && steps.length === 1))
    )
      return [];
    return { address: origin + pathname, rank: rank < 0 ? WANTED.length + Number(isBio) : rank };
  });
  return [...new Set(ranked.sort((first, second) => first.rank - second.rank).map(({ address }) => address))];
}
