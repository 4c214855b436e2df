import { readFileSync } from 'node:fs';
import { SLIDES } from '@brandwright/questionnaire';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findQuestion, GOOD_RATING, rateAnswer } from '../src';
import { GUIDES } from '../src/questions';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const pairs = read('./pairs.txt')
  .split('\n\n')
  .slice(1)
  .map((block) => block.split('\n') as [question: string, specific: string, padded: string]);
const rate = (question: string, text: string) => rateAnswer(question, text).rating;

const STORY =
  'In 2009 my mother lost a third of her savings in a fund that her broker never explained. I was a loan officer in ' +
  'Dayton, and I spent my weekends reading her statements at the kitchen table. When I asked the broker about the ' +
  'surrender charge, he hung up. Her neighbors, mostly retired machinists, had the same fund and the same shoebox of ' +
  'unopened envelopes. I quit the bank the next spring and rented two rooms above the hardware store, so that people ' +
  'like them would have somewhere to bring the shoebox.';

describe('the rating', () => {
  test('puts the specific answer above the padded one in at least 45 of 50 pairs', () => {
    const wrong = pairs.filter(([question, specific, padded]) => rate(question, specific) <= rate(question, padded));
    expect(pairs).toHaveLength(50);
    expect(wrong.length).toBeLessThanOrEqual(5);
  });

  test('calls no padded answer good, and always says how to mend it', () => {
    for (const [question, , padded] of pairs) {
      const { rating, feedback } = rateAnswer(question, padded);
      expect({ padded, isGood: rating >= GOOD_RATING, hasAdvice: feedback.length > 0 }).toEqual({
        padded,
        isGood: false,
        hasAdvice: true,
      });
    }
  });

  test('is good for a full story, and falls when it is repeated, padded or cut short', () => {
    const padding = 'We are passionate about helping clients achieve their financial goals with tailored solutions. ';
    expect(rate('inspiration', STORY)).toBeGreaterThanOrEqual(9);
    expect(rate('inspiration', `${STORY} `.repeat(3))).toBeLessThanOrEqual(3);
    expect(rate('inspiration', STORY + padding.repeat(4))).toBeLessThan(GOOD_RATING);
    expect(rate('inspiration', STORY.slice(0, 50))).toBeLessThan(GOOD_RATING);
  });

  test.each([
    '',
    '...',
    'a'.repeat(600),
    'asdf jkl; qwer zxcv sdfg '.repeat(20),
    'Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.',
    'oif weoij apo kelu mafi roq unel pav tiko lesa vundo rapi selo',
  ])('is 0 for what is no answer (%#)', (text) => {
    expect(rate('difference', text)).toBe(0);
  });

  test('is a whole number from 0 to 10 for any text and question', () => {
    const anyText = fc.string({ unit: 'binary' });
    const isInRange = (question: string, text: string) => /^(\d|10)$/.test(String(rate(question, text)));
    fc.assert(fc.property(anyText, anyText, isInRange), { seed: 1 });
  });
});

describe('a heap of words', () => {
  const wordsOf = (text: string) => text.split(' ');
  const anyWords = wordsOf(
    'banana carpet velocity umbrella glacier trumpet marble whisper cactus lantern biscuit orbit meadow pencil walrus ' +
      'thunder saddle violet pebble engine curtain falcon noodle harbor mirror quartz tulip anchor blanket comet',
  );
  const tradeWords = wordsOf(
    'annuity rollover fiduciary dividend portfolio estate pension yield Roth Medicare tax bond equity retirement ' +
      'wealth insurance widow budget mortgage hedge liquidity inflation beneficiary stock option trust income risk',
  );
  const joiners = wordsOf('the of and to a in we with for our is that when because my');
  const shuffles = (words: string[], separator = ' ') =>
    fc
      .sample(fc.shuffledSubarray(words, { minLength: words.length }), { seed: 2, numRuns: 40 })
      .map((shuffled) => shuffled.join(separator));

  test.each([
    ['any words', shuffles([...anyWords, 'clients', 'plan', 'help', 'the'])],
    ['any words, with commas', shuffles(anyWords, ', ')],
    ['any words, with joining words among them', shuffles([...anyWords, ...joiners])],
    ['words of the trade', shuffles(tradeWords)],
    ['words of the trade, with commas', shuffles(tradeWords, ', ')],
  ])('is never good: %s', (_kind, texts) => {
    for (const question of ['inspiration', 'difference', 'team_topics', 'client_takeaway'])
      expect(texts.filter((text) => rate(question, text) >= GOOD_RATING)).toEqual([]);
  });

  // Now and then chance leaves few of the neighbours that give a shuffle away.
  test('is good in at most 2 of 40 shuffles of a good answer’s words', () => {
    const passed = shuffles(wordsOf(STORY)).filter((text) => rate('inspiration', text) >= GOOD_RATING);
    expect(passed.length).toBeLessThanOrEqual(2);
  });

  test('is told why', () => {
    expect(rateAnswer('difference', tradeWords.join(' '))).toMatchObject({
      rating: 1,
      feedback: expect.arrayContaining([expect.stringContaining('couldn’t make sentences')]),
    });
  });

  test.each([
    ['team_topics', 'safe withdrawal rates, bad 403b plans, TIPS ladders, widows selling farmland, first yr mistakes'],
    ['team_topics', 'pension tiers buying service time when not to roll over a 457 second careers for firefighters'],
    [
      'difference',
      'fee only, no annuities. know the hospital 403b cold. mtgs at 7am after nights, zoom fine. flat $1800/yr, ' +
        'no acct minimum unlike the broker in the cafeteria. tax returns done in house. ex ICU nurse 14 yrs',
    ],
    [
      'inspiration',
      'okay so I was at the co-op for nineteen years doing the books and um my dad died in 2012 and nobody knew where ' +
        'the deed was and my mother is sitting there with a shoebox you know and the lawyer in Ames wants four hundred ' +
        'an hour so I quit that spring and I figured somebody ought to get these farm families around a table first',
    ],
  ])('is not what a hurried or dictated answer is (%#)', (question, text) => {
    expect(rate(question, text)).toBeGreaterThanOrEqual(GOOD_RATING);
  });
});

describe('the advice', () => {
  const vague = 'We offer peace of mind and great service.';

  test('is about the question, and quotes the cliché', () => {
    expect(rateAnswer('inspiration', vague).feedback).toEqual(
      expect.arrayContaining([expect.stringContaining('“peace of mind”'), expect.stringContaining('start the firm')]),
    );
    expect(rateAnswer('team_skills', vague).feedback).toContainEqual(expect.stringContaining('person by person'));
    expect(rateAnswer('constructor', vague).feedback).toContainEqual(expect.stringContaining('one real example'));
  });

  test('leaves alone a list of clichés to avoid', () => {
    expect(rateAnswer('language_to_avoid', 'peace of mind, trusted partner')).toEqual({ rating: 10, feedback: [] });
  });

  test('does not ask for what the answer already has', () => {
    expect(rateAnswer('inspiration', STORY).feedback).toEqual([]);
  });

  test('exists for every written question, by its key or its wording', () => {
    for (const { key, title } of SLIDES.filter(({ kind, key }) => kind === 'text' && key !== 'disclosure')) {
      expect(findQuestion(key).aspects).toBe(GUIDES[key]?.aspects);
      expect(findQuestion(title.toUpperCase())).toEqual(findQuestion(key));
    }
    expect(findQuestion('What inspired you to become an advisor?').aspects).toBe(GUIDES.inspiration?.aspects);
  });
});
