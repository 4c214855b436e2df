import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { suggest } from './suggest';

function accepted(text: string, { names = [] as string[], certainOnly = false } = {}): string {
  return suggest(text, names)
    .filter(({ certain }) => certain || !certainOnly)
    .reduceRight(
      (rest, { start, end, replacements }) => rest.slice(0, start) + replacements[0] + rest.slice(end),
      text,
    );
}

describe('suggestions', () => {
  test.each([
    ['we recieve annuitys and seperate finacial advice', 'we receive annuities and separate financial advice'],
    ['a neccesary morgage', 'a necessary mortgage'],
    ['we dont sell, and i think thats why', 'we don’t sell, and I think that’s why'],
    ["it's simple, we dont sell", "it's simple, we don't sell"],
    ['12 yrs in mgmt w/o a raise', '12 years in management without a raise'],
    ['a roth ira and a 403b, in english', 'a Roth IRA and a 403(b), in English'],
    ['we listen first. dont rush. then we plan', 'We listen first. Don’t rush. Then we plan'],
    ['a advisor with an plan, a hour and a IRA', 'an advisor with a plan, an hour and an IRA'],
    ['we read the the contract', 'we read the contract'],
    ['its a firm with it’s own voice', 'it’s a firm with its own voice'],
    ['their is help for there kids, and their not alone', 'there is help for their kids, and they’re not alone'],
    ['if your not sure, bring you’re taxes', 'if you’re not sure, bring your taxes'],
    ['nobody wants to loose the farm', 'nobody wants to lose the farm'],
    ['protect your principle is our guiding principal', 'protect your principal is our guiding principle'],
    ['good advise is worth more then that', 'good advice is worth more than that'],
    ['she help nurses and he dont mind', 'she helps nurses and he doesn’t mind'],
    ['we helps, and our clients is glad', 'we help, and our clients are glad'],
    ['Our firm have two offices.', 'Our firm has two offices.'],
  ])('mend “%s”', (typed, meant) => {
    expect(accepted(typed)).toBe(meant);
  });

  test.each([
    'An IRA, a Roth, an HSA, a HELOC, a SEP and RSUs. Ask a CFP about IRMAA, QCDs or a 401(k).',
    'We rebalance, annuitize and recharacterize for preretirees, hospitalists and pipefitters.',
    'Dr. Priya Raghunathan lives in Walla Walla, e.g. near St. Olaf. She has a B.B.A. from there.',
    'Does he have a plan? Let it go, and help her make one. What it is is a habit that that firm had had.',
    'One of our clients is a nurse. Helping people is the point. Plan A is an ugly one, for a university.',
    'Is there money left? We tie up loose ends, in principle.',
    'Write to info@acct.example or see https://cedar.example/mgmt today.',
    'Gordon entered the profes-\nsion in 1984, as a ﬁduciary.',
    'nurses and their families',
  ])('leave “%s” alone', (text) => {
    expect(suggest(text)).toEqual([]);
  });

  test('leave the firm’s names alone, and restore their capitals', () => {
    const names = ['Finacial Futurez', 'Wei Teh', 'brightpath', 'Priya Raman'];
    const text = 'Wei Teh runs Finacial Futurez. brightpath is ours too. Teh says so.';
    expect(suggest(text).length).toBeGreaterThan(1);
    expect(suggest(text, names)).toEqual([]);
    expect(accepted('ask priya', { names })).toBe('ask Priya');
  });

  test('are certain only where there is one reading', () => {
    expect(accepted('buisness ppl dont loose money on a widdow', { certainOnly: true })).toBe(
      'business people don’t loose money on a widdow',
    );
  });

  test('are in order, never overlap and always change something', () => {
    const piece = fc.constantFrom(...'its a a an w/ 401k i dont the the yrs . \n 😀 é their is & 9pm cfp İ'.split(' '));
    const text = fc.array(fc.oneof(piece, fc.string({ unit: 'binary', maxLength: 4 }))).map((all) => all.join(' '));
    fc.assert(
      fc.property(text, (typed) =>
        suggest(typed).every(
          ({ start, end, replacements: [first] }, at, all) =>
            start >= (all[at - 1]?.end ?? 0) && start < end && end <= typed.length && first !== typed.slice(start, end),
        ),
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
