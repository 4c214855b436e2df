import { PASSAGE_LIMITS } from '@brandwright/contracts';
import { describe, expect, it } from '@jest/globals';
import { REASONS } from '../src/facts/reading';
import { personForms, writeBios } from '../src/people';
import { FIRM, guard, OPENING, read } from './bios';
import { textOf } from './reading';

describe('writing bios', () => {
  it('says only who a person is when there are no facts', () => {
    const { short, long } = read('');
    expect([short.text, long.text]).toEqual([`${OPENING}.`, `${OPENING}.`]);
  });

  it('puts facts together, and names those that it used', () => {
    const { short, long, facts } = read(
      'does tax returns. joined 2019, 6 yrs at a bank. Rice grad. 3 kids, pickleball',
    );
    expect(long.text.replace('Prior to', 'Before')).toBe(
      'As a planner at Alder Street, Sam Ortiz handles tax returns. Before joining the firm in 2019, Sam spent six years at a bank. Sam is a graduate of Rice. A parent of three, Sam enjoys pickleball.',
    );
    expect(long.facts).toEqual(expect.arrayContaining(facts.map(({ id }) => id)));
    expect(short.facts.length).toBeLessThan(long.facts.length);
  });

  it('tells once what the firm has added again in its own words', () => {
    const { person, facts } = read('Married to Jo. Plays chess.');
    const again = { ...facts[0], id: 'own', kind: 'family', state: 'confirmed', value: 'is married to Jo, a florist' };
    expect(writeBios(person, [...facts, again], FIRM, guard).long.text.match(/married/g)).toHaveLength(1);
  });

  it('adds nothing to a sentence that has two verbs already', () => {
    const { person, facts } = read('Speaks Dutch.');
    const both = {
      ...facts[0],
      id: 'own',
      kind: 'education',
      state: 'confirmed',
      value: 'attended Rice and was its mascot',
    };
    expect(writeBios(person, [both, ...facts], FIRM, guard).long.text).toMatch(
      / was its mascot\. Sam .*speaks Dutch\.$/,
    );
  });

  it('gives no school to a degree that has none', () => {
    expect(read('BA in history. MBA from Rice').long.text).toContain(
      'holds a BA in history and holds an MBA from Rice',
    );
  });

  it('keeps finished sentences, without the layout of their page', () => {
    const pasted =
      'Sam joined us in 2019 after eleven years in retire-\nment plan admin-\nistration. She worked at Baird & Co. for nine years and volun-\nteers at the food\nbank.';
    expect(read(pasted).long.text).toBe(
      `${OPENING}. She joined the firm in 2019 after eleven years in retirement plan administration. She worked at Baird & Co. for nine years and volunteers at the food bank.`,
    );
  });

  it('does not introduce a person twice when the notes are a finished bio', () => {
    const { text } = read('Taught math for ten years. Grew up in Ohio.').long;
    expect(read(text).long.text).toBe(text);
  });

  it.each([
    [
      { name: 'Pat Lee, CFP®', designations: 'CFP®\ufe0f, CPA/PFS, AAMS℠' },
      'Pat Lee, CFP®, CPA/PFS, AAMS℠, is a planner at',
    ],
    [{ designations: 'CFP, RIA' }, 'Sam Ortiz, CFP®, is a planner at'],
    [{ title: 'Client Svc Mgr' }, 'Sam Ortiz is a client service manager at'],
    [{ title: 'Founder/CEO' }, 'Sam Ortiz is the founder and CEO of'],
    [{ title: 'VP, Compliance' }, 'Sam Ortiz is vice president of compliance at'],
    [{ title: 'Ops' }, 'Sam Ortiz works in operations at'],
    [{ title: 'Billing + client svcs' }, 'Sam Ortiz works in billing and client services at'],
    [{ name: 'Dr. Sam Ortiz', designations: 'PhD' }, 'Sam Ortiz, PhD, is a planner at'],
    [{ name: 'Dr. Sam Ortiz', bio: 'dont use Dr.' }, 'Sam Ortiz is a planner at'],
    [{ name: 'Samuel "Sam-Bam" Ortiz', bio: 'just put Sam' }, 'Samuel “Sam” Ortiz is a planner at'],
    [{ name: 'Sam Ortiz CVPM', designations: 'CVPM' }, 'Sam Ortiz, CVPM, is a planner at'],
    [{ title: 'Founder, Fire Chief (Ret.)' }, 'Sam Ortiz is the founder of'],
    [{ title: 'Owner & Wealth Coach' }, 'Sam Ortiz is the owner of'],
    [{ title: 'VP Planning' }, 'Sam Ortiz is vice president of planning at'],
    [{ title: '401(k) Specialist' }, 'Sam Ortiz is a 401(k) specialist at'],
    [{ title: '' }, 'Sam Ortiz works at'],
  ])('introduces %j', (details, opening) => {
    expect(read('', details).short.text).toBe(`${opening} Alder Street.`);
  });

  it.each([
    ['Dr. Walter Pruitt Jr.', 'Walter'],
    ['Col. Nora Quill', 'Nora'],
    ['H. Pinckney Ash IV', 'Pinckney'],
    ['Russell "Rusty" Teal', 'Rusty'],
    ['Mary Beth Cole', 'Mary Beth'],
  ])('calls %p %p', (name, called) => {
    expect(read('grew up in Ohio', { name }).long.text).toContain(`. ${called} grew up in Ohio.`);
  });

  it('withholds a lapsed mark until the firm confirms it', () => {
    const { person, facts, long } = read('CPA is inactive', { designations: 'CPA, EA' });
    const confirmed = facts.map((fact) => (fact.kind === 'designation' ? { ...fact, state: 'confirmed' } : fact));
    expect(long.text).toMatch(/^Sam Ortiz, EA, is/);
    expect(textOf({ people: [person] })).toMatch(/^Sam Ortiz, EA, is/m);
    expect(textOf({ people: [person] })).not.toContain('CPA,');
    expect(writeBios(person, confirmed, FIRM, guard).long.text).toMatch(/^Sam Ortiz, EA, CPA, is/);
  });

  it('uses a confirmed value of every kind as it was worded, and no declined one', () => {
    const { person } = read('');
    const forms = personForms(person).filter(({ kind }) => kind !== 'pronouns');
    const facts = forms.map(({ kind, example }) => ({
      id: kind,
      kind,
      personId: person.id,
      value: example,
      state: 'confirmed',
    }));
    const { long } = writeBios(person, facts, FIRM, guard);
    for (const { example } of forms) expect(long.text).toContain(example);
    const declined = facts.map((fact) => ({ ...fact, state: 'declined' }));
    expect(writeBios(person, declined, FIRM, guard).long.text).toBe(`${OPENING}.`);
  });

  it.each([
    ['role', 'She handles billing.', 'Sam Ortiz handles billing.'],
    ['joined', 'in 2019', 'joined the firm in 2019.'],
    ['earlier_work', 'a nurse for ten years', 'Sam was a nurse for ten years.'],
    ['education', 'BA from Rice', 'holds a BA from Rice.'],
    ['languages', 'speaks Hmong', 'and speaks Hmong.'],
    ['family', 'married to Jo', 'Sam is married to Jo.'],
    ['relative', 'Her aunt is a judge', 'Sam’s aunt is a judge.'],
    ['interest', 'sports cars', 'Sam enjoys sports cars.'],
    ['interest', 'Dances hula', 'Sam dances hula.'],
  ])('makes a sentence of a %s that the firm typed as %p', (kind, value, ending) => {
    const { person } = read('');
    const fact = { id: 'typed', kind, personId: person.id, value, state: 'confirmed' };
    expect(writeBios(person, [fact], FIRM, guard).long.text.slice(-ending.length)).toBe(ending);
  });

  it('says whom the firm serves only where that is short and there is nothing else to say', () => {
    const long = (notes, audience) => {
      const { person, facts } = read(notes);
      return writeBios(person, facts, { ...FIRM, audience }, guard).long.text;
    };
    expect(long('', 'nurses')).toMatch(/, a firm that (serves|works with) nurses\.$/);
    expect(long('golf', 'nurses')).not.toContain('nurses');
    expect(long('', 'nurses who work the night shift')).toBe(`${OPENING}.`);
  });

  it('stays within the limits, in whole sentences', () => {
    const notes = Array.from(
      { length: 60 },
      (_, index) => `She wrote the ${1960 + index} edition of the county’s handbook for new trustees.`,
    );
    const { short, long, leftOut } = read(notes.join(' '));
    expect(short.text.length).toBeLessThanOrEqual(PASSAGE_LIMITS.lead);
    expect(long.text.length).toBeLessThanOrEqual(PASSAGE_LIMITS.body);
    expect(long.text).toMatch(/trustees\.$/);
    expect(leftOut.at(-1).reason).toBe(REASONS.length);
  });

  it('prints neither a rank nor "Notary" after a name', () => {
    expect(read('', { name: 'Sam Ortiz, MSgt USAF ret' }).short.text).toMatch(/^MSgt Sam Ortiz, USAF \(Ret\.\),? is/);
    expect(read('', { designations: 'Notary' }).long.text).toMatch(/^Sam Ortiz is .*a notary public/);
  });

  it('puts a past job in no order beside the person’s own sentence', () => {
    const { long } = read('Sam spent the first part of a long career as a bus driver in Dayton.\nex teller 6 yrs');
    expect(long.text).toContain('in Dayton. Before taking this role, Sam was a teller for six years.');
  });

  it('makes no opener of a title that is two jobs', () => {
    expect(read('does billing', { title: 'Controller / Operations' }).long.text).toBe(
      'Sam Ortiz is the controller and works in operations at Alder Street, and handles billing.',
    );
  });

  it('tells of a spouse once', () => {
    expect(read('wife Ida teaches Latin').long.text).toBe(`${OPENING}. Sam’s wife, Ida, teaches Latin.`);
  });

  it('spares the name where there is no pronoun', () => {
    expect(read('ex teller 6 yrs. BA from Rice. chess, rowing').long.text).toBe(
      `${OPENING}. A graduate of Rice with a BA, Sam was previously a teller for six years. Interests outside work include chess and rowing.`,
    );
  });
});
