import { describe, expect, it } from '@jest/globals';
import { correct, copyOf, inputs, known, sheetOf, textOf } from './reading';

describe('one of the firm’s sentences', () => {
  it.each([
    'We review each tax return in the spring.',
    'Every client gets a written plan within a month.',
    'We meet in the evening, after school.',
    'We charge by the hour and sell no insurance.',
  ])('can stand anywhere: %s', (sentence) => {
    expect(known({ difference: sentence }, 'practice')).toEqual([sentence]);
  });

  it.each([
    'We stay for the awkward part of the afternoon.',
    'Second, we plan for large families.',
    'A negative balance is fine, that’s most of our clients.',
    'Fee is $900 a year for a plan.',
    'There’s the winter budget.',
    'We were farmers and we know loans!!',
    'We read the deed, because the deed is the plan, really.',
    'Our plans are 100% storm-proof.',
    'One note for the writer: we do not draft wills.',
  ])('is not spliced into other copy: %s', (sentence) => {
    expect(known({ difference: `We charge by the hour. ${sentence}` }, 'practice')).toEqual(['We charge by the hour.']);
  });
});

describe('a whole answer', () => {
  const process = 'We begin with a phone call. Then we gather the statements. The plan follows within a month.';

  it('is printed as one paragraph where it was written with care', () => {
    expect(known({ process }, 'process')).toEqual([process]);
  });

  it('is not printed with a step missing', () => {
    expect(known({ process: process.replace('Then we gather the', 'Then paperwork,') }, 'process')).toEqual([]);
  });

  it('waits for a yes where it tells what clients gain', () => {
    const { facts } = sheetOf({ benefits_of_you: 'They know what comes in each month. They open the mail calmly.' });
    expect(facts.find(({ kind }) => kind === 'benefit')).toMatchObject({ state: 'asked' });
  });

  it('waits for a yes where it is a story of which any part is private', () => {
    const inspiration =
      'My shop burned down in 2011. I spent a year with the insurer. I learned to read a policy. I studied at night. I opened this firm in 2014. Please don’t describe the night itself.';
    expect(textOf({ inspiration })).not.toContain('burned');
  });
});

describe('the sentence behind a strength', () => {
  const answers = { standout: inputs('House calls by ferry', 'A notary on staff') };
  const kindFor = (heading) => sheetOf(answers).forms.find(({ label }) => label.includes(heading)).kind;
  const backed = (given) => {
    const kind = kindFor('House calls');
    const value = 'We visit the islands every Tuesday.';
    return {
      ...given,
      facts: { [`finalize/${kind}/own`]: { kind, personId: null, value, quote: '', slide: 'finalize', use: true } },
    };
  };

  it('is asked for at the top of the screen, for each strength that is not struck out', () => {
    const asked = (given) => sheetOf(given).forms.filter(({ leading, label }) => leading && label.includes('“'));
    expect(asked(answers)).toHaveLength(2);
    expect(asked(correct(answers, 'strength', { use: false }))).toHaveLength(1);
  });

  it('stands under its own heading, in whatever order', () => {
    const copy = copyOf(backed({ standout: inputs('A notary on staff', 'House calls by ferry') }));
    const { id } = copy.find(({ text }) => text === 'House calls by ferry');
    expect(copy.find((passage) => passage.id === id.replace('title', 'text')).text).toBe(
      'We visit the islands every Tuesday.',
    );
  });

  it('outlasts its heading, as a question', () => {
    expect(sheetOf(backed({ standout: inputs('A notary on staff') })).facts).toContainEqual(
      expect.objectContaining({ kind: 'practice', state: 'asked', value: 'We visit the islands every Tuesday.' }),
    );
  });
});

it.each([
  'Over 900 families retired and counting',
  'No meetings in April, that’s three',
  'Same-day answers, nobody is faster',
])('prints no such strength unasked: %s', (line) => {
  expect(known({ standout: inputs(line) }, 'strength')).toEqual([]);
});

it.each([
  ['Ongoing Investment Management, Annual Tax Review', ['ongoing investment management', 'an annual tax review']],
  [
    'written plan, pension analysis, tax review, estate checklist, and um we sit on hold for you',
    ['a written plan', 'a pension analysis', 'a tax review', 'an estate checklist'],
  ],
  ['a written plan, index funds, life insurance looked over', ['a written plan']],
  ['a written plan, a checklist covering deeds, wills and insurance', ['a written plan']],
])('reads what clients get from %p', (key_features, offerings) => {
  expect(known({ key_features }, 'offering')).toEqual(offerings);
});

it('helps with a service that it named, and does not say that it sells it', () => {
  expect(textOf({ services: [{ key: 'other', value: 'Boat Loans' }] })).toMatch(/help \w+ with boat loans\./);
});

it.each([
  ['ST. CLAIR SETTLEMENT ADVISORS, INC.', 'St. Clair Settlement Advisors'],
  ['JKL WEALTH GROUP', 'JKL Wealth Group'],
  ['low tide money', 'Low Tide Money'],
])('writes the name %p as %p', (name, written) => {
  expect(copyOf({ name }).find(({ id }) => id === 'boilerplate').text).toContain(written);
});

it('takes no step’s number for a count', () => {
  expect(known({ process: '1 First Call\n2 Written Plan\n3 Annual Review' }, 'step')).toEqual([
    'a first call',
    'a written plan',
    'an annual review',
  ]);
});
