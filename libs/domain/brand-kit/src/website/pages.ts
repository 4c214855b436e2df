import { joined } from '../details';
import type { Content, Html } from '../html';
import { framed } from './frame';
import { callToAction, cards, contact, directUrl, hero, mission, passages, services, story, team } from './sections';
import type { Site, SiteBrand } from './site';

type Copy = SiteBrand['copy'];
type PageCopy = Copy['website'][number];

/** In the order of the copy's pages. Each adds the firm's facts to its own words. */
const PAGES: { path: string; body(site: Site, page: PageCopy): Content }[] = [
  {
    path: 'index.html',
    body: (site, { sections }) => [
      cards('approach', 'Approach', sections),
      services(site),
      mission(site),
      contact(site),
    ],
  },
  { path: 'about.html', body: (site, { sections }) => [passages(sections), team(site, 'long'), contact(site)] },
  {
    path: 'services.html',
    body: (site, { sections }) => [services(site), passages(sections), mission(site), contact(site)],
  },
  { path: 'contact.html', body: (site, { sections }) => [contact(site), passages(sections), team(site, 'short')] },
];

const hasPages = (copy: Copy): boolean => copy.website.length === PAGES.length;

export function navigationOf(copy: Copy): Pick<Site, 'navigation' | 'contactUrl'> {
  if (hasPages(copy)) {
    const navigation = PAGES.map(({ path }, index) => ({ label: copy.website[index]?.title ?? '', url: path }));
    return { navigation, contactUrl: 'contact.html' };
  }
  const navigation = ['Approach', 'About', 'Contact'].map((label) => ({ label, url: `#${label.toLowerCase()}` }));
  return { navigation, contactUrl: '#contact' };
}

/** Four pages for a brand that has website copy, and otherwise one, from its messaging. */
export function writePages(site: Site): { path: string; page: Html }[] {
  const { copy } = site.brand;
  const name = site.brand.about.firm_name;
  const home = { path: 'index.html', title: joined([name, copy.tagline], ' | '), description: copy.subheadline };
  if (!hasPages(copy)) {
    const opening = hero(site, copy.headline, copy.subheadline, 0, callToAction(site, site.contactUrl));
    const body = [cards('approach', 'Approach', copy.pillars), services(site), mission(site), story(site)];
    return [{ path: home.path, page: framed(site, home, [opening, body, team(site, 'short'), contact(site)]) }];
  }
  return PAGES.flatMap(({ path, body }, index) => {
    const page = copy.website[index];
    if (!page) return [];
    const facts = index === 0 ? home : { path, title: `${page.title} | ${name}`, description: page.headline };
    const action = callToAction(site, path === site.contactUrl ? directUrl(site) : site.contactUrl);
    return {
      path,
      page: framed(site, facts, [hero(site, page.headline, page.intro, index, action), body(site, page)]),
    };
  });
}
