import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { findProblems, restoreAnswers, SLIDES, summarizeAnswers, toBrief, withAbout } from '../index';
import { SAMPLE_ANSWERS } from '../samples';

const { harborAndPine, nguyenOkafor } = SAMPLE_ANSWERS;

describe('toBrief', () => {
  it('reads a sample', () => {
    expect(toBrief(harborAndPine)).toMatchObject({
      about: { firm_name: 'Harbor & Pine Wealth Partners, LLC', websiteUrl: 'https://harborandpine.example/' },
      socials: [{ key: 'linkedin' }],
      callToAction: { key: 'consultation', label: 'Schedule a consultation' },
      descriptorWords: ['steady', 'neighborly', 'clear'],
      texts: { logo_ideas: harborAndPine.logo_ideas },
      colorTones: ['navy', 'gold'],
      logoLayout: 'symbol',
      operatingModel: 'ria',
      deviation: 'a_little',
      nameParts: null,
    });
  });

  it('leaves out what hidden slides hold', () => {
    const brief = toBrief({ ...harborAndPine, current_messaging_opinion: nguyenOkafor.current_messaging_opinion });
    expect(brief.deviation).toBeNull();
    expect(brief.texts).not.toHaveProperty('language_to_keep');
  });

  it('takes the firm’s own split of its name', () => {
    const about = { name_parts: { core: ' Harbor ', descriptor: '& Pine' } };
    expect(toBrief({ about }).nameParts).toEqual({ core: 'Harbor', descriptor: '& Pine' });
  });

  it('prints only the address of a person’s pasted email', () => {
    const people = [{ name: 'Pat Lee', email: 'Pat Lee <PL@a.example>\u200e' }];
    expect(toBrief({ people }).people).toMatchObject([{ email: 'pl@a.example' }]);
  });

  it('cleans pasted text', () => {
    const disclosure = '\ufeffNguye\u0302\u0303n\u0000 \ufb01nan\u00adcial \r\nLine\ttwo\fthree\ud800\uffff';
    expect(toBrief({ disclosure }).disclosure).toBe('Nguyễn financial\nLine two\nthree');
  });

  it.each([
    ['firm.example', 'firm.example', 'https://firm.example/'],
    [' HTTP://www.Firm.example/team/ ', 'www.Firm.example/team', 'https://www.firm.example/team/'],
    ['javascript:alert(1)', '', ''],
    ['javascript://firm.example/%0Aalert(1)', '', ''],
    ['pat@firm.example', '', ''],
    ['firm.example/index.html', 'firm.example', 'https://firm.example/index.html'],
    ['none yet', '', ''],
    ['https://firm.example/?fbclid=IwAR0&utm_source=x', 'firm.example', 'https://firm.example/'],
    [
      'firm.example/?gclid=1&advisor=a%20b/#top',
      'firm.example/?advisor=a%20b/#top',
      'https://firm.example/?advisor=a%20b/#top',
    ],
    ['firm.example/?s=team&ref=7', 'firm.example/?s=team&ref=7', 'https://firm.example/?s=team&ref=7'],
  ])('reads the website %j', (typed, website, websiteUrl) => {
    expect(toBrief(withAbout({}, 'website', typed)).about).toMatchObject({ website, websiteUrl });
  });

  it.each([
    ['twitter', '@firm_x', 'https://x.com/firm_x'],
    ['facebook', 'harbor.pine', 'https://www.facebook.com/harbor.pine'],
    ['linkedin', '@firm', 'https://www.linkedin.com/company/firm'],
    ['linkedin', 'in/pat', 'https://www.linkedin.com/in/pat'],
    ['linkedin', 'linkedin.com/company/firm', 'https://linkedin.com/company/firm'],
    ['linkedin', 'javascript:alert(1)', undefined],
    ['youtube', '@firm', undefined],
    ['facebook', 'facebook.com', undefined],
    ['facebook', 'https://www.facebook.com/', undefined],
    ['facebook', 'None', undefined],
    ['twitter', 'www.harborandpine.example', undefined],
    ['linkedin', 'linkedin.com/company/', undefined],
    ['linkedin', 'linkedin.com/in/x?utm_source=share&utm_medium=ios_app', 'https://linkedin.com/in/x'],
    ['twitter', 'https://x.com/firm?s=21&t=abc', 'https://x.com/firm'],
    [
      'facebook',
      'facebook.com/profile.php?id=61&mibextid=a&sk=about',
      'https://facebook.com/profile.php?id=61&sk=about',
    ],
  ])('links the %s profile %j', (key, value, url) => {
    expect(toBrief({ socials: [{ key, value }] }).socials[0]?.url).toBe(url);
  });

  it('links a person’s handle to a personal profile', () => {
    const people = [{ name: 'Pat', socials: [{ key: 'linkedin', value: '@pat' }] }];
    expect(toBrief({ people }).people[0].socials[0].url).toBe('https://www.linkedin.com/in/pat');
  });

  it.each([
    ['golden years; nest egg; “peace of mind”', ['golden years', 'nest egg', 'peace of mind']],
    ['holistic, high net worth, and journey.', ['holistic', 'high net worth', 'journey']],
    ['- bespoke\r\n• best-in-class\n3. no risk', ['bespoke', 'best-in-class', 'no risk']],
    ['Please don’t say “buy low, sell high” or "guru" in our copy', ['buy low, sell high', 'guru']],
    ["Never use 'world's best'. Avoid words like synergy or leverage", ["world's best", 'synergy', 'leverage']],
    ['$1,000,000 minimum, journey, journey', ['$1,000,000 minimum', 'journey']],
    ['Per Ann: expert, seniors (they hate it), snowbird', ['expert', 'seniors', 'snowbird']],
    ["don't say rich and don't say easy money it makes them cross", ['rich', 'easy money']],
    ['special needs only when it names the trust', ['special needs']],
    ['N/A', []],
  ])('splits the avoided terms %j', (typed, terms) => {
    expect(toBrief({ language_to_avoid: typed }).avoidedTerms).toEqual(terms);
  });
});

describe('any JSON', () => {
  const text = fc.string({ unit: 'binary' });
  const fields = [
    'key',
    'value',
    'name',
    'url',
    'image',
    'socials',
    'firm_name',
    'website',
    'name_parts',
    'core',
    'colorTone',
    'slogan',
    'id',
    'bio_fields',
    'joined',
    'quote',
  ];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        text,
        fc.jsonValue({ maxDepth: 1 }),
        fc.constantFrom('other', 'linkedin', 'navy', 'none', '__proto__', '\0\ud800'),
      ),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...fields), tie('value'), { maxKeys: 5 }),
    ),
  }));
  const keys = fc.constantFrom(...SLIDES.map((slide) => slide.key), ...Object.keys(harborAndPine), 'facts');
  const answers = fc.oneof(fc.jsonValue(), fc.dictionary(keys, value, { size: 'medium' }));

  it('gives a clean brief, problems and a summary, and restores to the same brief', () => {
    fc.assert(
      fc.property(answers, (stored) => {
        const brief = toBrief(stored);
        expect(JSON.stringify(brief).replaceAll('\\\\', '')).not.toMatch(/\\[ubfrt]/);
        expect(brief.about.websiteUrl).toMatch(/^(https:\/\/.+)?$/);
        expect(findProblems(stored).length).toBeGreaterThan(0);
        expect(summarizeAnswers(stored).attributes).toEqual(brief.attributes);
        expect(toBrief(restoreAnswers(stored))).toEqual(brief);
      }),
      { seed: 46, numRuns: 300 },
    );
  });
});
