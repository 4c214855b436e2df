import { describe, expect, it } from '@jest/globals';
import { REASONS } from '../src/facts/reading';
import { copyOf, correct, inputs, known, sheetOf, textOf } from './reading';

const NURSE = {
  name: 'The Lindqvist-Ruiz Group',
  address: '410 Elm St, Ste B Dayton, OH 45402',
  services: [{ key: 'retirement' }],
  inspiration:
    'so yeah I was a nurse for like fourteen years and uh every single one of my coworkers had this 403b full of annuitys nobody explained and I got kind of obsessed and people would corner me in the break room so eventually I just did it for real',
  client_desires: 'nurses + NPs, mostly 40-60, night shift, burned out. want to go part time w/o wrecking retirement',
  client_solutions: '- 403b vs 457\n- PSLF\n- travel nursing taxes\n- when can i cut back to 0.6',
  team_skills: 'Its just me. Terrible at marketing lol. Good at explaining stuff, planning in english or spanish',
  language_to_keep: 'I say "triage first" all the time, keep that if you can',
  standout: inputs('Rooted in North Carolina'),
};

describe('a solo planner for nurses, who dictates and abbreviates', () => {
  const text = textOf(NURSE);

  it('is for nurses in each headline, pitch and boilerplate', () => {
    const leading = copyOf(NURSE).filter(({ id }) => ['headline', 'elevatorPitch', 'boilerplate'].includes(id));
    expect(leading.map((passage) => passage.text)).toEqual(Array(9).fill(expect.stringContaining('nurses')));
    expect(text).toContain('Financial planning for nurses, from a former nurse');
  });

  it('has her story, spelled and punctuated', () => {
    expect(known(NURSE, 'story')).toEqual([
      'I was a nurse for fourteen years. Every single one of my coworkers had a 403(b) full of annuities nobody explained. I got obsessed. People would corner me in the break room. Eventually I made it my work.',
    ]);
  });

  it('lists her topics, and lets no fragment stand as a sentence', () => {
    expect(known(NURSE, 'topic')).toEqual(['403(b) versus 457', 'student loan forgiveness', 'travel nursing taxes']);
    expect(text).not.toMatch(/0\.6|w\/o|403b|annuitys/);
  });

  it('says "I", uses her saying and her languages, and leaves out the asides', () => {
    expect(text.replace(/“[^”]*”/g, '')).not.toMatch(/\b(?:[Ww]e|[Oo]ur|us|team)\b/);
    expect(text).not.toMatch(/marketing|if you can|all the time/);
    for (const words of ['Triage first', 'English or Spanish', 'rooted in North Carolina', 'Dayton, Ohio'])
      expect(text).toContain(words);
    expect(text).not.toMatch(/Ste B|The Lindqvist-Ruiz(?! Group)/);
    expect(sheetOf(NURSE).leftOut).toContainEqual(
      expect.objectContaining({ quote: 'Terrible at marketing lol.', reason: REASONS.aside }),
    );
  });

  it('gives each fact words that stand in her answers', () => {
    const typed = JSON.stringify(Object.values(NURSE)).replaceAll('\\"', '"');
    const quotes = sheetOf(NURSE).facts.flatMap(({ quote }) => (quote ? quote.split(' … ') : []));
    expect(quotes.length).toBeGreaterThan(12);
    expect(quotes.filter((quote) => !typed.includes(quote))).toEqual([]);
  });
});

it.each([
  ['48 Commercial Street, Suite 3\nPortland, ME 04101', 'Portland, Maine'],
  ['12 Main St Walla Walla WA 99362', 'Walla Walla, Washington'],
  ['900 Market St, 3rd Floor St. Louis, MO 63101', 'St. Louis, Missouri'],
  ['77 oak ave, boise id 83702', 'Boise, Idaho'],
  ['1 Plaza Way #200 Salt Lake City, Utah 84101', 'Salt Lake City, Utah'],
  ['remote, mail to PO Box 12, Austin TX 78704', undefined],
  ['Suite 4, Market Square', undefined],
])('finds the town of %p', (address, town) => {
  expect(known({ address }, 'town')[0]).toBe(town);
});

it.each([
  ['airline + cargo pilots 35-65 and their families', 'airline and cargo pilots'],
  ['um mostly beekeepers and they want to keep the hives going', 'beekeepers'],
  ['Our clients are teachers, nurses and engineers who live simply.', 'teachers, nurses and engineers'],
  ['not doctors. mostly dentists with two kids', 'dentists'],
  ['not sure yet', undefined],
  ['dealers cocktail servers bartenders', 'hospitality workers'],
  ['Owners of closely held manufacturing, distribution and trade businesses.', undefined],
  ['all kinds of people, including teachers and a few farmers', 'individuals and families'],
  ['just local people mostly older some nurses', 'individuals and families'],
  ['Our clients are men and women going through divorce.', undefined],
  ['teachers, police, school secretaries', 'teachers, police and school secretaries'],
  ['family med, peds, gen surg + NPs', undefined],
  ['polar contract workers - cooks, mechanics, carpenters', 'polar contract workers'],
  ['Oilers, engineers, stewards, cooks. About 70 households.', undefined],
  ['Managers, analysts and chemists at paint companies', undefined],
  ['We advise more than 200 Hmong households across the Twin Cities.', 'Hmong households'],
  ['grandparents raising grandchildren, mostly 55 and up', 'grandparents raising grandchildren'],
  ['Owners and directors of day camps, many in their third generation', 'owners and directors of day camps'],
  ['Folks 58 to 72 who are about to retire or just did', 'people in or near retirement'],
  ['Families that own grain elevators plus the brokers who go with them', 'families who own grain elevators'],
  ['Denver-based airline pilots and flight attendants, from new hires on', 'airline pilots and flight attendants'],
  ['pipeline contract workers and their families so welders cooks medics', 'pipeline contract workers'],
  ['Families with coal under them in three counties', undefined],
  ['Whoever lives here.', 'individuals and families'],
  ['people who lost a farm over something they never signed and could not have known of', undefined],
  ['people who live in a houseboat all year or are about to buy one', undefined],
  ['Canadians who live in the US, and the Americans who married them.', 'Canadians who live in the US'],
  ['black families with inherited land', 'Black families with inherited land'],
  ['it’s anybody in town, we have welders and teachers', 'individuals and families'],
])('reads the clients of %p as %p', (client_desires, audience) => {
  expect(known({ client_desires }, 'audience')[0]).toBe(audience);
});

it.each([
  ['We work with charter captains and nobody else.', 'charter captains'],
  ['Unlike a generalist, we serve only dentists.', 'dentists'],
  ['i only do piano tuners', 'piano tuners'],
  ['Exclusively for court interpreters.', 'court interpreters'],
])('takes %p for the clients, whatever list follows', (difference, audience) => {
  expect(known({ difference, client_desires: 'mostly retirees, some teachers' }, 'audience')).toEqual([audience]);
});

it.each([
  ['A generalist would miss half of this.', 'dentists'],
  ['We are not generalists.', 'dentists'],
  ['Most advisors don’t specialize.', 'dentists'],
  ['We serve only forty families.', 'dentists'],
  ['We are proud generalists.', 'individuals and families'],
  ['Unlike most firms, we have no niche.', 'individuals and families'],
])('after %p, the clients are %p', (difference, audience) => {
  expect(known({ difference, client_desires: 'Mostly dentists.' }, 'audience')).toEqual([audience]);
});

it('invites no questions about what others sell to its clients', () => {
  const client_solutions = 'They have student loans and everybody wants to sell them whole life insurance.';
  expect(known({ client_solutions }, 'topic')).toEqual(['student loans']);
});

it('names a list of trades by their world, where the answers are full of it', () => {
  const answers = {
    client_desires: 'conductors engineers carmen dispatchers mostly 50 and up',
    difference: 'We know Tier II, the extra board and the Railroad Retirement Board. I was on the railroad myself.',
  };
  expect(known(answers, 'audience')).toEqual(['railroaders']);
});

it('takes a trade within its clients’ world for no second kind of client', () => {
  const answers = {
    client_desires: 'teachers, paras, principals, school nurses, counselors, anybody on a school payroll',
    difference:
      'We meet teachers after the last bell, all through the school year, in the classroom or at the district. We know the salary schedule and each 403(b). Nurses ask about nursing, night shift and bedside work, as nurses do.',
  };
  expect(known(answers, 'audience')).toEqual(['teachers']);
});

it('does not take what others assume for the firm’s own audience', () => {
  const answers = {
    client_desires: 'people going through divorce',
    difference: 'men too!! everyone assumes women only',
  };
  expect(textOf(answers)).not.toMatch(/women/);
});

it.each([
  'I left after a quarrel with my brother, which I would prefer not to have on the website.',
  'I left after a quarrel with my brother. [Sam: cut the quarrel bit, we signed something] I like the work.',
  'I left after a quarrel with my brother. Nothing about that goes on the site.',
  'I left after a quarrel with my brother. That part stays out.',
  'I left after a quarrel with my brother, and I would prefer that it stay off the website.',
  'I left after a quarrel with my brother (don’t use, it is a small town).',
])('keeps out what is marked private in other words: %s', (aside) => {
  const story = (middle) =>
    textOf({ inspiration: `I worked at a bank for nine years. ${middle} I opened this firm in 2015.` });
  expect(story('I left after a quarrel with my brother.')).toContain('quarrel');
  expect(story(aside)).not.toContain('quarrel');
});

it('repeats no promise of a better outcome', () => {
  expect(textOf({ difference: 'We always get people a bigger settlement.' })).not.toContain('settlement');
});

it('says "I" for one who is the whole team', () => {
  expect(known({ team_skills: 'I am the whole team.' }, 'voice')).toEqual(['I']);
});

it('names a niche that it has no copy for', () => {
  const headlines = copyOf({ client_desires: 'mostly beekeepers' }).filter(({ id }) => id === 'headline');
  expect(headlines.map(({ text }) => text)).toEqual(Array(3).fill(expect.stringContaining('beekeepers')));
});

it.each([
  ['flat annual fee, not a % of assets', 'a flat annual fee'],
  ['we charge by the hour', 'by the hour'],
  ['Most advisors charge a flat fee.', undefined],
  ['The divorce work is a flat fee.', undefined],
  ['$900 a yr plus 0.5% of assets', undefined],
  ['we dont charge by the hour', undefined],
  ['flat fee for the plan. 1% of assets if we manage it', undefined],
])('reads the fees of %p as %p', (difference, fees) => {
  expect(known({ difference }, 'fees')[0]).toBe(fees);
});

it.each([
  ['opened 2017 b/c nobody else would', '2017'],
  ['My dad started the farm in 1962.', undefined],
  ['started at a bank in 2004', undefined],
])('reads the founding in %p as %p', (inspiration, year) => {
  expect(known({ inspiration }, 'founded')[0]).toBe(year);
});

it.each([
  'I left the bank after my partner stole from the accounts. Please don’t print that.',
  'I left the bank after my partner stole from the accounts (off the record).',
  'so um I left the bank and my partner stole from the accounts don’t put that in anyway I like helping people and I opened the firm',
  'Off the record: my partner stole from the accounts.',
])('keeps what is marked private out of every fact: %s', (answer) => {
  for (const slide of ['inspiration', 'difference', 'team_skills']) {
    const { facts, leftOut } = sheetOf({ [slide]: answer });
    expect(JSON.stringify(facts)).not.toContain('stole');
    expect(leftOut.find(({ quote }) => quote.includes('stole'))).toMatchObject({ reason: REASONS.private, kind: null });
  }
});

it('reads a list that was pasted from a PDF', () => {
  const key_features =
    'OUR SERVICES\n\uf0b7 Written retirement income analy-\nsis\n\uf0b7 Quarterly tax pro-\njections\nPage 2 of 9';
  expect(known({ key_features }, 'offering')).toEqual([
    'a written retirement income analysis',
    'quarterly tax projections',
  ]);
});

it('offers only advice on investments, for a firm that manages no money', () => {
  const text = textOf({ services: [{ key: 'investment' }], difference: 'i dont manage money' });
  expect(text).toContain('investment advice');
  expect(text).not.toMatch(/investment management/i);
});

it('offers no topic that it mentions only in passing', () => {
  const client_solutions =
    'an aunt pays the land tax out of her social security. most have no pension. nobody has a will';
  expect(known({ client_solutions }, 'topic')).toEqual(['wills']);
});

it('offers no topic that the firm turns away', () => {
  const answers = {
    client_solutions: 'um they ask about medicare and life insurance and social security',
    difference: 'we dont sell life insurance',
  };
  expect(known(answers, 'topic')).toEqual(['Medicare', 'Social Security']);
});

describe('the firm’s corrections', () => {
  it('change the copy, and the niche follows the audience', () => {
    const text = textOf(correct(correct(NURSE, 'audience', { value: 'airline pilots' }), 'voice', { value: 'we' }));
    expect(text).toMatch(/airline pilots/);
    expect(text).toMatch(/flight|flying/);
    expect(text).not.toMatch(/for nurses|former nurse/);
    expect(text).toContain('Ask us');
  });

  it('can leave a fact out', () => {
    expect(textOf(correct(NURSE, 'town', { use: false }))).not.toContain('Dayton');
  });

  it('cannot bring in a forbidden claim', () => {
    const answers = correct(NURSE, 'strength', { value: 'Guaranteed returns' });
    expect(sheetOf(answers).facts.find(({ kind }) => kind === 'strength')).toMatchObject({
      state: 'asked',
      value: 'Guaranteed returns',
    });
    expect(textOf(answers)).not.toContain('Guaranteed');
  });

  it('are kept as a question when their answer changes', () => {
    const answers = correct(NURSE, 'strength', { value: 'At home in North Carolina' });
    expect(textOf(answers)).toContain('at home in North Carolina');
    const moved = { ...answers, standout: inputs('Rooted in Ohio') };
    expect(sheetOf(moved).facts).toContainEqual(
      expect.objectContaining({ state: 'asked', value: 'At home in North Carolina' }),
    );
    expect(textOf(moved)).not.toContain('North Carolina');
  });
});
