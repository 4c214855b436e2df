import { STYLES } from '@brandwright/contracts';
import fc from 'fast-check';
import { designBoards, DesignError, listTypography, previewBrand, splitName } from '..';
import { descriptorInCapitals } from '../logos/lettering';
import { Random } from '../random';
import { firmNames, runs } from '../test/arbitraries';
import { OPTIONS, sampleBrief } from '../test/sample-brief';
import { choosePairing } from '../type/choose-pairing';
import { openFace } from '../type/open-face';
import { breakLines } from './break-lines';
import { initialsOf } from './initials';

const logoOf = (name, changes = {}) =>
  previewBrand(sampleBrief(name, { logoLayout: 'wordmark', ...changes }), OPTIONS).svg;

test.each([
  ['Harbor & Pine Wealth Partners, LLC', 'Harbor & Pine', 'Wealth Partners', 'HP'],
  ["Müller & O'Brien Private Wealth, Inc.", 'Müller & O’Brien', 'Private Wealth', 'MO'],
  ['The Ashworth Group', 'The Ashworth', 'Group', 'A'],
  ['JMK Wealth Management L.L.C.', 'JMK', 'Wealth Management', 'JMK'],
  ['Smith & Associates', 'Smith', '& Associates', 'S'],
  ['Davenport Advisors of Ohio', 'Davenport', 'Advisors of Ohio', 'D'],
  ['Capital Wealth', 'Capital', 'Wealth', 'C'],
  ['Ana María de la Peña Financial', 'Ana María de la Peña', 'Financial', 'AMP'],
  ['45 North Capital', '45 North', 'Capital', '45'],
  ['Nguyễn Okafor Capital', 'Nguyễn Okafor', 'Capital', 'NOC'],
  ['Baker Stone', 'Baker Stone', '', 'B'],
  ['  Erdős\u200b\tAdvisory\r\n', 'Erdős', 'Advisory', 'E'],
  ['Q', 'Q', '', 'Q'],
  ['Dr. Walter Pruitt Jr., CFP®', 'Dr. Walter Pruitt Jr.', 'CFP®', 'WP'],
  ['Otis Bell III, CPA Tax Services', 'Otis Bell III', 'CPA Tax Services', 'OB'],
  ['Coach House Advisors', 'Coach House', 'Advisors', 'CH'],
  ['Ashby LLC d/b/a Cedar Gate', 'Cedar Gate', '', 'CG'],
  ['KMR Holdings, Inc. (DBA Northfork Financial Planning)', 'Northfork', 'Financial Planning', 'N'],
  ['Larkspur Capital (formerly Dunn Asset Management)', 'Larkspur', 'Capital', 'L'],
  ['The Hollis Group at Tallgrass', 'The Hollis Group', 'at Tallgrass', 'HG'],
  ['Wealth at Work Advisors', 'Wealth at Work', 'Advisors', 'WW'],
  ['Reyes Wealth, a practice of Tallgrass Advisors', 'Reyes Wealth', 'a practice of Tallgrass Advisors', 'RW'],
  ['Ives Wealth, LLC (an affiliate of Tallgrass, Inc.)', 'Ives Wealth', 'an affiliate of Tallgrass', 'IW'],
  ['Pat Lee, CFP®', 'Pat Lee', 'CFP®', 'PL'],
  ['Bob Stone, CFP®, ChFC®', 'Bob Stone', 'CFP®, ChFC®', 'B'],
  ['Marsh & Oakes CPAs, P.C.', 'Marsh & Oakes', 'CPAs', 'MO'],
  ['Ashworth Group, Inc., The', 'The Ashworth', 'Group', 'A'],
  ['Juniper | Financial Planning for Nurses', 'Juniper', 'Financial Planning for Nurses', 'J'],
  ['Quinlan Wealth Architects', 'Quinlan', 'Wealth Architects', 'Q'],
  ['Old Capital Hill Partners', 'Old Capital Hill', 'Partners', 'OCH'],
  ['First Financial Group', 'First Financial', 'Group', 'FF'],
  ['Tarrant & Co., Inc.', 'Tarrant', '& Co.', 'T'],
])('%j is %j over %j, with the initials %s', (name, core, descriptor, initials) => {
  expect(splitName(name)).toEqual({ core, descriptor });
  expect(initialsOf({ core, descriptor }).join('')).toBe(initials);
});

test('a designation keeps its small letters among a descriptor’s capitals', () => {
  expect(descriptorInCapitals({ descriptor: 'ChFC®, CPAs and Tax' })).toBe('ChFC®, CPAs AND TAX');
});

test('the firm’s own split wins', () => {
  const nameParts = { core: 'Harbor', descriptor: '& Pine Wealth' };
  expect(designBoards(sampleBrief(undefined, { nameParts }), OPTIONS).styleguides[0].nameParts).toEqual(nameParts);
  expect(logoOf(undefined, { nameParts })).not.toBe(logoOf(undefined));
});

test('an ampersand goes to the line that it balances', () => {
  expect(breakLines('Harbor & Pine', 10)).toEqual(['Harbor', '& Pine']);
  expect(breakLines('Fig & Finchley', 10)).toEqual(['Fig &', 'Finchley']);
});

test('breaking a name into lines loses none of it', () => {
  fc.assert(
    fc.property(firmNames, fc.integer({ min: 4, max: 30 }), (name, length) => {
      expect(breakLines(name, length).join('').replaceAll(' ', '')).toBe(name.replaceAll(' ', ''));
    }),
    runs(200),
  );
});

test.each(['Smith & Jones <Wealth>', '#1 $*@', '=SUM(A1)'])('%s is kept as typed, and never reaches markup', (name) => {
  const { styleguides, drawings } = designBoards(sampleBrief(name), OPTIONS);
  expect(styleguides[0].nameParts.core).toBe(name);
  const tags = new Set(
    Object.values(drawings)
      .join('')
      .match(/<\w+|&/g),
  );
  expect([...tags].sort()).toEqual(['<g', '<linearGradient', '<path', '<stop', '<svg']);
});

test('the chosen fonts have a glyph for every letter of a name, in either case and at every weight', () => {
  const names = fc.oneof(firmNames, fc.constantFrom('Erdős', 'Nguyễn', 'Łukasz', 'Жуков', 'Παππάς', 'Şahin Işık'));
  fc.assert(
    fc.property(names, fc.constantFrom(...STYLES), fc.string(), (name, style, seed) => {
      const { heading, body, weight } = choosePairing(sampleBrief(name), style, new Random(seed));
      const faces = [
        ...[heading.lightest, weight, 700].map((each) => ({ family: heading, weight: each })),
        { family: heading, weight: 400, italic: heading.hasItalic },
        { family: body, weight: 600 },
      ];
      const text = name + name.toUpperCase() + name.toLowerCase();
      for (const face of faces)
        expect(
          openFace(face)
            .glyphsForString(text)
            .map(({ id }) => id),
        ).not.toContain(0);
    }),
    runs(80),
  );
});

test.each([
  ['Erdős', 'Erdös'],
  ['Nguyễn', 'Nguyên'],
  ['Łukasz', 'Lukasz'],
])('%s keeps its own accents, however they were typed', (name, lookalike) => {
  const as = (core) => logoOf('Firm', { nameParts: { core, descriptor: '' } });
  expect(as(name)).not.toBe(as(lookalike));
  expect(logoOf(name.normalize('NFD'))).toBe(logoOf(name));
});

test.each([
  ['明德', '明得'],
  ['한빛', '한빗'],
  ['µCap', 'ΜCap'],
])('%s is lettered with its own characters', (name, lookalike) => {
  const as = (core) => logoOf('Firm', { nameParts: { core, descriptor: core } });
  expect(as(name)).not.toBe(as(lookalike));
});

test('a character that no font has is named in any printed detail', () => {
  const brief = sampleBrief('Firm', { disclosure: 'Ask 𠮷田 🎉' });
  expect(() => designBoards(brief, OPTIONS)).toThrow('in “Ask 𠮷田 🎉”: 𠮷. Please write it without them.');
});

test.each([
  ['הון Capital', /cannot draw these characters in “הון Capital”: ה ו ן\. They cannot print Hebrew script/],
  ['\u200d', /enter your firm’s name/],
  ['Harbor 🚀', /: 🚀\./],
  ['', /enter your firm’s name/],
  ['$*@', /at least one letter or digit/],
])('%j is refused with the cause', (name, message) => {
  expect(() => designBoards(sampleBrief(name), OPTIONS)).toThrow(DesignError);
  expect(() => designBoards(sampleBrief(name), OPTIONS)).toThrow(message);
});

test.each([
  ['elegant', 'set_1'],
  ['innovative', 'set_2'],
  ['formal', 'set_3'],
  [undefined, 'set_1'],
])('%s has at least four pairings of %s, even for a Vietnamese name', (attribute, set) => {
  const fonts = listTypography({ attribute, names: ['Nguyễn'] });
  expect(fonts.length).toBeGreaterThanOrEqual(4);
  expect(new Set(fonts.map((each) => each.set))).toEqual(new Set([set]));
});
