import type { PrefillSuggestion } from '@brandwright/contracts';
import { acceptOffers, asString, toBrief, toOffers } from '@brandwright/questionnaire';
import { describe, expect, test } from '@jest/globals';
import { choosePages, readPdf, readText, readWebPage, readWord, suggestAnswers, type Page } from '../src';
import { brochureOf, siteOf, toPdf, toWord } from './firms';

const ORIGIN = 'https://firm.example';

function readSite(firm: string): Page[] {
  const site = siteOf(firm);
  const read = (address: string) =>
    readWebPage({ address, bytes: Buffer.from(site[address.slice(ORIGIN.length)] ?? '') });
  const home = read(`${ORIGIN}/`);
  return [home, ...choosePages([home, ...choosePages([home]).map(read)]).map(read)];
}

const words = (text: string) => text.replace(/[^\p{L}\d]/gu, '');
const valuesOf = (suggestions: PrefillSuggestion[]) =>
  suggestions.map(({ value }) => words(JSON.stringify(value).replaceAll('\\n', '')));

describe.each([
  {
    firm: 'alder-creek',
    about: {
      firm_name: 'Alder Creek Wealth, LLC',
      address: '410 Mill Street, Suite 2\nSalem, OR 97301',
      phone: '(503) 555-0142',
    },
    people: ['Ruth Okimoto: Founder & Lead Planner', 'Bill Nygaard: Client Service Associate'],
    services: 'cash_flow education investment retirement tax',
    operatingModel: 'ria',
    says: {
      difference: 'flat annual fee of $3,600 for planning. For accounts that we manage, the fee is 0.50%',
      disclosure: 'or training.\nInvesting involves risk',
    },
    never: /beat the market|Call us|ACW|painless/,
  },
  {
    firm: 'second-draft',
    about: {
      firm_name: 'Second Draft Money LLC',
      address: 'PO Box 8812\nMinneapolis, MN 55408',
      phone: '(612) 555-0188',
    },
    people: ['Noor Haddad: Founder + Financial Planner'],
    services: 'cash_flow insurance retirement tax',
    operatingModel: 'ria',
    says: { inspiration: 'For twelve years I was an editor', disclosure: 'unless otherwise specifically cited.' },
    never: /spreadsheet feel kind|1984|Squarespace/,
  },
  {
    firm: 'tidewater',
    about: {
      firm_name: 'Tidewater Legacy Partners',
      address: '150 Boush Street, Suite 610\nNorfolk, VA 23510',
      phone: '(757) 555-0120',
    },
    people: [
      'Dale R. Whitcomb: Managing Partner, Meridian Wealth Advisor',
      'Renee Castellanos: Partner | Financial Planner',
      'Tasha Green: Director of First Impressions',
    ],
    services: 'education estate insurance investment retirement',
    operatingModel: 'hybrid',
    says: {
      difference: 'insurance agents. In those capacities they receive commissions',
      disclosure: 'properly registered or licensed.',
    },
    never: /value of your estate|SiteSuite|frontdesk/,
  },
  {
    firm: 'kessler',
    about: {
      firm_name: 'Kessler Boyd Wealth Counsel, Inc.',
      address: '99 Monroe Ave NW, Suite 800\nGrand Rapids, MI 49503',
      phone: '616.555.0150',
    },
    people: [
      'Anne Kessler: Co-Founder and Chief Executive Officer',
      'Marcus Boyd: Co-Founder, Head of Estate Strategy',
      'Priya Raman: Chief Investment Officer',
      'Joost van der Berg: Controller',
    ],
    services: 'business_succession charitable estate investment tax',
    operatingModel: 'ria',
    says: { inspiration: 'In 1998 Anne Kessler', client_desires: 'Owners preparing to sell' },
    never: /#1 advisor|Ridley|retainer/,
  },
])('$firm', ({ firm, about, people, services, operatingModel, says, never }) => {
  const brochure = brochureOf(firm);

  test('its site and its brochure give its answers, each with words that they hold', async () => {
    const sources = [readSite(firm), [await readPdf(await toPdf(brochure, 'Firm Brochure'))]];
    const suggestions = sources.flatMap((pages) => suggestAnswers({ pages }));
    const answers = acceptOffers(
      {},
      toOffers({}, suggestions).filter(({ question }) => !question),
    );
    const brief = toBrief(answers);
    expect(brief).toMatchObject({ about, operatingModel });
    expect(brief.people.map(({ name, title }) => `${name}: ${title}`)).toEqual(people);
    expect(
      brief.services
        .map(({ key }) => key)
        .sort()
        .join(' '),
    ).toBe(services);
    for (const [slide, text] of Object.entries(says)) expect(asString(answers[slide])).toContain(text);
    expect(JSON.stringify(answers)).not.toMatch(never);

    const site = Object.values(siteOf(firm)).join('').replaceAll('&amp;', '');
    const supplied = words(ORIGIN + brochure + site + site.replace(/<[^>]*>/g, ''));
    const quoted = suggestions.filter(({ slide }) => slide !== 'colors').flatMap(({ quote }) => quote.split(' … '));
    expect(quoted.filter((part) => !words(part) || !supplied.includes(words(part)))).toEqual([]);
  });

  test('its brochure says the same as a PDF, in Word and pasted from Windows', async () => {
    const pasted = readText(brochure.replaceAll('---\n', '').replaceAll('\n', '\r\n'));
    const pages = [
      pasted,
      await readPdf(await toPdf(brochure, 'Firm Brochure')),
      await readWord(await toWord(brochure)),
    ];
    const [expected, ...others] = pages.map((page) => valuesOf(suggestAnswers({ pages: [page] })));
    expect(expected?.length).toBeGreaterThan(10);
    expect(others).toEqual([expected, expected]);
  });
});

test('a site with no headings to go by, whose broker is in its footer and whose founder has died', () => {
  const offers = toOffers({}, suggestAnswers({ pages: readSite('marlow') }));
  const brief = toBrief(acceptOffers({}, offers));
  expect(brief.about).toMatchObject({ firm_name: 'Marlow & Daughters Financial Group', phone: '308-555-0160' });
  expect(brief.people.map(({ name, email }) => [name, email])).toEqual([
    ['June Marlow-Haas', 'june@marlow.example'],
    ['Carrie Marlow', ''],
  ]);
  expect(brief.texts.client_solutions).toMatch(/^Most families come to us when/);
});

test('a family firm with two offices, whose site’s builder has small print of its own', () => {
  const disclosure = 'Advisory services offered through Okafor Advisory LLC, a registered investment adviser.';
  const html = `<title>Home | Red Clay Retirement Group</title>
    <h2>What sets us apart</h2>
    <p><b>We taught in these schools for twenty years.</b> It shows.</p>
    <p><b>We make house calls all over the county.</b> Just ask.</p>
    <p><b>We explain your pension on a whiteboard.</b> Bring questions.</p>
    <h2>Our Team</h2>
    <ul><li><h4>Samuel Okafor</h4><h5>Founder</h5><p>Sam spent many years as a teacher of algebra.</p></li>
    <li><h4>DeShawn Okafor</h4><h5>Paraplanner</h5></li></ul>
    <footer><p>119 Court Square<br>Opelika, AL 36801<br>334-555-0128</p>
    <p>8 Bay Street<br>Mobile, AL 36602<br>Fax: 251-555-0101<br>251-555-0100</p>
    <p>P.O. Box 662<br>Auburn, AL 36830</p>
    <p>This material was developed and produced by SiteCo, which is not a registered investment advisory firm.</p>
    <p>Copyright 2026 SiteCo.</p><p>${disclosure}</p></footer>`;
  const suggestions = suggestAnswers({ pages: [readWebPage({ address: `${ORIGIN}/`, bytes: Buffer.from(html) })] });
  const answers = acceptOffers(
    {},
    toOffers({}, suggestions).filter(({ question }) => !question),
  );
  expect(toBrief(answers)).toMatchObject({
    about: { firm_name: 'Red Clay Retirement Group' },
    offices: [
      { phone: '334-555-0128' },
      { name: 'Mobile', address: '8 Bay Street\nMobile, AL 36602', phone: '251-555-0100' },
    ],
    people: [{ name: 'Samuel Okafor' }, { name: 'DeShawn Okafor' }],
    texts: { team_skills: 'Sam spent many years as a teacher of algebra.' },
    disclosure,
  });
  expect(suggestions.filter(({ slide }) => slide === 'standout')).toHaveLength(3);
  expect(toOffers(answers, suggestions).filter(({ field }) => field === 'offices')).toEqual([]);
});

test('a word that a PDF breaks with no hyphen is whole again', async () => {
  const { blocks } = await readPdf(
    await toPdf('We advise families on their compli\ncated retirement, which may\nbe early or late.'),
  );
  expect(blocks[0]?.text).toBe('We advise families on their complicated retirement, which may be early or late.');
});
