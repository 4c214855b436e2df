import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checkText, type CheckOptions } from '../src';
import { checkPhrases } from './check-phrases';

const check = (text: string, options: Partial<CheckOptions> = {}) =>
  checkText(text, { operatingModel: 'ria', ...options });
const spans = (text: string, options?: Partial<CheckOptions>) =>
  check(text, options).map(({ start, end }) => text.slice(start, end));
const rules = (text: string, options?: Partial<CheckOptions>) => check(text, options).map(({ rule }) => rule);

describe('a span is exactly the words at fault', () => {
  test.each([
    ['With us you can’t lose.', 'can’t lose'],
    ['It is RISK‑FREE.', 'RISK‑FREE'],
    ['It is risk–free.', 'risk–free'],
    ['Our advice is conflict\r\n   free.', 'conflict\r\n   free'],
    ['👩‍👩‍👧 🇺🇸 İstanbul ﬁrm: “guaranteed”', 'guaranteed'],
    ['It is guar\u00ADan\u200Bteed.', 'guar\u00ADan\u200Bteed'],
    ['It is 𝐠𝐮𝐚𝐫𝐚𝐧𝐭𝐞𝐞𝐝!', '𝐠𝐮𝐚𝐫𝐚𝐧𝐭𝐞𝐞𝐝'],
    ['A **risk**\u00A0free choice', 'risk**\u00A0free'],
  ])('in %j', (text, words) => {
    expect(spans(text)).toEqual([words]);
  });

  test('whatever stands in the paragraphs around it', () => {
    const noise = fc.string({ unit: 'binary' });
    const isFound = (before: string, after: string) =>
      check(`${before}\n\nIt is risk-free.\n\n${after}`).some(
        ({ start, end }) => start === before.length + 8 && end === start + 9,
      );
    fc.assert(fc.property(noise, noise, isFound), { seed: 1 });
  });
});

test('capitals, straight quotes and wrapped lines change no verdict', () => {
  const phrases = [...checkPhrases('faulted'), ...checkPhrases('harmless')].filter(
    ({ text }) => !/[“"]|RIA|Award/.test(text),
  );
  for (const { text } of phrases) {
    const retyped = [text.toUpperCase(), text.replaceAll('’', "'"), text.replace(/ (?=[a-z])/g, '\r\n')];
    for (const variant of retyped) expect([variant, rules(variant)]).toEqual([variant, rules(text)]);
  }
});

test.each([
  'We cannot guarantee results. Your income is guaranteed.',
  'We cannot guarantee results, but your income is guaranteed.',
  'No jargon\nGuaranteed',
  '• No surprises • guaranteed',
  'No other firm can offer guaranteed results.',
])('a denial does not excuse a later claim: %j', (text) => {
  const findings = check(text).filter(({ rule }) => rule === 'guarantee');
  expect(findings.map(({ start }) => start)).toEqual([text.toLowerCase().lastIndexOf('guaranteed')]);
});

test.each([
  ['Fee-only planning', { ria: 'evidence', broker_dealer: 'block', hybrid: 'block' }],
  ['Meet our advisors', { ria: undefined, broker_dealer: 'block', hybrid: undefined }],
  ['An award-winning team', { ria: 'block', broker_dealer: 'evidence', hybrid: 'block' }],
  ['Investment counsel', { ria: 'evidence', broker_dealer: undefined, hybrid: 'evidence' }],
  ['We are fiduciaries', { ria: undefined, broker_dealer: 'warn', hybrid: 'warn' }],
])('the severity of %j follows the kind of firm', (text, severities) => {
  for (const operatingModel of ['ria', 'broker_dealer', 'hybrid'] as const) {
    expect(check(text, { operatingModel })[0]?.severity).toBe(severities[operatingModel]);
  }
});

test('a benefit passes once the risk is named beside it', () => {
  expect(rules('Enjoy steady income.')).toEqual(['unbalanced']);
  expect(rules('Enjoy steady income. Investing involves risk.')).toEqual([]);
  expect(rules('Loss of money invested is a real possibility with any strategy.')).toEqual([]);
});

test('trust that is earned or won is no investment result', () => {
  expect(rules('We would rather earn your confidence gradually than expect it up front.')).toEqual([]);
  expect(rules('We would rather win their trust gradually than expect it up front.')).toEqual([]);
  expect(rules('We would rather earn you more than the bank does.')).not.toEqual([]);
  expect(rules('Win with confidence every time you invest.')).toEqual(['guarantee']);
});

test('an implied claim is one sentence, and separate lines do not add up to one', () => {
  expect(spans('Welcome. Volatility stops at our door! Call us.')).toEqual(['Volatility stops at our door!']);
  expect(spans('Real life, direct advice\nOwn your upside\nVested.')).toEqual([]);
});

test('avoided terms match whole words in any case, accent, hyphenation or number', () => {
  const avoidedTerms = ['high net worth', 'strategy', 'résumé', 'art', 'C++ (.*', ''];
  const text = 'High-Net-Worth STRATEGIES start with a resume\u0301.';
  expect(spans(text, { avoidedTerms })).toEqual(['High-Net-Worth', 'STRATEGIES', 'resume\u0301']);
});

describe('what a broker-dealer must say', () => {
  const missing = (text: string, kind: CheckOptions['kind']) =>
    check(text, { operatingModel: 'hybrid', kind }).map(({ source }) => source);

  test.each([
    'Securities offered through Example Securities, Inc., Member FINRA/SIPC.',
    'Securities and advisory services offered through Example Financial, a registered investment adviser. Member SIPC.',
    'Example Brokerage LLC, member FINRA and SIPC',
    'SECURITIES OFFERED THROUGH EXAMPLE LLC, MEMBER SIPC',
  ])('%j is enough', (text) => {
    expect(missing(text, 'disclosure')).toEqual([]);
  });

  test('a disclosure names the member firm and SIPC, and a website BrokerCheck', () => {
    expect(missing('Member FINRA/SIPC.', 'disclosure')).toEqual(['FINRA Rule 2210(d)(3)']);
    expect(missing('Securities offered through Example LLC.', 'disclosure')).toEqual([expect.stringContaining('SIPC')]);
    expect(missing('Welcome.', 'website')).toEqual(['FINRA Rule 2210(d)(8)']);
    expect(missing('Find us on BrokerCheck.', 'website')).toEqual([]);
    expect(check('', { kind: 'disclosure' })).toEqual([]);
  });
});
