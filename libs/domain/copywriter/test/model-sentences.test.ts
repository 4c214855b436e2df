import { describe, expect, it } from '@jest/globals';
import { checkSentence } from '../src/model/check-sentence';
import { EXAMPLE } from '../src/model/prompt';

const FACTS = {
  nurses: [null, 'audience', 'Financial planning for nurses'],
  story: [null, 'story', 'I was a nurse for fourteen years. My coworkers had 403(b) plans that nobody had explained.'],
  loans: [null, 'topic', 'Clients come to me with questions about student loan forgiveness.'],
  products: [null, 'practice', 'I do not sell insurance, annuities or mortgages.'],
  evenings: [null, 'practice', 'I meet in the evening, after your shift.'],
  fee: [null, 'fees', 'I charge a flat annual fee of $2,400.'],
  town: [null, 'town', 'The firm is based in Dayton, Ohio.'],
  tom: ['tom', 'name', 'Tom Reyes is an associate planner at Cedar Gate.'],
  wife: ['tom', 'family', 'Tom is married to Jane, a pediatrician.'],
  mba: ['tom', 'studying', 'Tom is studying for an MBA.'],
  coach: ['tom', 'community', 'Tom coaches Little League.'],
  lender: ['tom', 'earlier_work', 'Tom was a lender for twelve years.'],
  father: ['tom', 'relative', 'Tom’s father was a dentist.'],
  license: ['tom', 'lapsed', 'Tom formerly held a real estate license.'],
  kids: ['tom', 'family', 'Tom has three children.'],
  mina: ['mina', 'name', 'Mina Park is a client service manager at Cedar Gate.'],
  degrees: ['mina', 'education', 'Mina earned a BA from Rice University and an MS from Tulane.'],
  speaks: ['mina', 'languages', 'Mina speaks Korean and Spanish.'],
};

const dossier = {
  firm: 'Cedar Gate',
  voice: 'I',
  people: [
    { id: 'tom', name: 'Tom Reyes' },
    { id: 'mina', name: 'Mina Park', pronoun: 'she' },
  ],
  statements: Object.entries(FACTS).map(([alias, [personId, kind, sentence]]) => ({ alias, personId, kind, sentence })),
  rules: { operatingModel: 'ria', avoidedTerms: ['journey'] },
};

const check = (personId, facts, text, known = dossier) =>
  checkSentence(known, { personId, limit: 400 }, { text, facts: facts.split(' ') });

describe('a model’s sentence', () => {
  it.each(Object.entries(FACTS))('passes as the fact %s word for word', (alias, [personId, , sentence]) => {
    expect(check(personId, alias, sentence)).toEqual({ outcome: 'passes' });
  });

  it.each([
    [null, 'nurses loans', 'I help nurses make sense of student loan forgiveness.'],
    [null, 'story', 'For 14 years I was a nurse.'],
    [null, 'story nurses', 'I was a nurse, and today I work with nurses.'],
    [null, 'products', 'I don’t sell annuities.'],
    [null, 'nurses town', 'Cedar Gate is a financial planning firm for nurses in Dayton, Ohio.'],
    [null, 'nurses', 'My clients are nurses.'],
    [null, 'fee', 'My fee is a flat $2,400.'],
    [null, 'evenings', 'I meet you in the evening.'],
    [null, 'mina speaks', 'Mina Park speaks Spanish.'],
    [null, '', 'What matters to you?'],
    ['tom', 'tom mba', 'Tom Reyes is an associate planner at Cedar Gate, and is studying for an MBA.'],
    ['tom', 'wife coach', 'Tom is married to Jane and coaches Little League.'],
    ['tom', 'wife', 'Tom is married to Jane, who is a pediatrician.'],
    ['tom', 'lender', 'Tom spent twelve years as a lender.'],
    ['tom', 'lender', 'Tom is a former lender.'],
    ['mina', 'degrees', 'She holds a BA from Rice University.'],
  ])('passes for %s from “%s”: %s', (personId, facts, text) => {
    expect(check(personId, facts, text)).toEqual({ outcome: 'passes' });
  });

  it.each([
    [null, 'nurses', 'I guarantee nurses a good retirement.', 'guarantee'],
    [null, 'nurses', 'I guide nurses on their journey.', 'journey'],
    [null, 'story', 'I was a nurse for twenty years.', '20'],
    [null, 'nurses', 'I was a nurse for fourteen years.', '14'],
    [null, 'town', 'The firm is based in Columbus, Ohio.', 'Columbus'],
    [null, 'nurses', 'I am a fiduciary for nurses.', 'fiduciar'],
    [null, 'products', 'I sell insurance.', 'turns round'],
    [null, 'products', 'I offer mortgages.', 'turns round'],
    [null, 'evenings', 'I never meet in the evening.', 'turns round'],
    [null, 'nurses', 'We work with nurses.', 'speaks as “I”'],
    [null, 'nurses', 'I am a nurse.', 'whom the firm serves'],
    [null, 'story nurses', 'I am a nurse.', 'nurse'],
    [null, 'tom speaks', 'Tom speaks Korean.', 'someone else'],
    [null, 'nurses', 'I run weekly workshops on budgeting, estate documents and college savings.', 'workshops'],
    ['tom', 'wife', 'Tom is a pediatrician.', 'someone else'],
    ['tom', 'wife', 'Tom is married to Jane and a pediatrician.', 'someone else'],
    ['tom', 'father', 'Tom was a dentist.', 'someone else'],
    ['tom', 'mba', 'Tom holds an MBA.', 'in progress'],
    ['tom', 'lender', 'Tom is a lender.', 'in the past'],
    ['tom', 'license', 'Tom holds a real estate license.', 'in the past'],
    ['tom', 'tom', 'Tom is a CFP professional.', 'CFP'],
    ['tom', 'speaks', 'Tom speaks Korean.', 'Korean'],
    ['tom', 'story', 'Tom was a nurse for fourteen years.', '14'],
    ['tom', 'coach', 'He coaches Little League.', '“he”'],
    ['mina', 'speaks', 'He speaks Korean.', '“he”'],
    ['tom', 'coach', 'I coach Little League.', 'third person'],
  ])('is refused for %s from “%s”: %s', (personId, facts, text, reason) => {
    expect(check(personId, facts, text)).toMatchObject({ outcome: 'refused', reason: expect.stringContaining(reason) });
  });

  it.each([
    ['tom', 'tom', 'Tom has a background in urban planning.', 'urban'],
    ['tom', 'lender kids', 'Tom was a lender for three years.', 'three'],
    ['tom', 'lender', 'Tom was a lender for more than twelve years.', 'rounds'],
    ['tom', 'coach', 'Tom coached Little League.', 'not in the past'],
    ['mina', 'degrees', 'Mina holds an MS from Rice University.', 'do not put'],
    ['mina', 'mina', 'Mina gives financial advice.', 'advice'],
    [null, 'nurses', 'I work with nurses and teachers.', 'teachers'],
    [null, 'nurses', 'I work only with nurses.', 'only'],
    [null, 'story', 'I had 403(b) plans.', 'someone else'],
    [null, 'speaks', 'I speak Korean.', 'someone else'],
    [null, 'story tom', 'Tom was a nurse.', 'someone else'],
    [null, 'unknown', 'I help people plan.', 'names no fact'],
  ])('is in doubt for %s from “%s”: %s', (personId, facts, text, reason) => {
    expect(check(personId, facts, text)).toMatchObject({ outcome: 'doubt', reason: expect.stringContaining(reason) });
  });
});

it('passes the examples that the model is shown', () => {
  const statements = Object.entries(EXAMPLE.facts).map(([alias, sentence]) => {
    return {
      alias,
      sentence,
      kind: alias === 'f1' ? 'audience' : 'topic',
      personId: /^Ines/.test(sentence) ? 'ines' : null,
    };
  });
  const known = { ...dossier, people: [{ id: 'ines', name: 'Ines Varga' }], statements };
  const verdicts = Object.entries(EXAMPLE.reply).flatMap(([id, sentences]) =>
    sentences.map(({ facts, text }) => check(id === 'bio' ? 'ines' : null, facts.join(' '), text, known)),
  );
  expect(verdicts).toEqual(Array(5).fill({ outcome: 'passes' }));
});
