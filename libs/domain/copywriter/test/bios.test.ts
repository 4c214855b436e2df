import { PASSAGE_LIMITS } from '@brandwright/contracts';
import { describe, expect, it } from '@jest/globals';
import { REASONS } from '../src/facts/reading';
import { Guard } from '../src/guard/guard';
import { personForms, readPerson, writeBios } from '../src/people';

const guard = new Guard({ operatingModel: 'ria', avoidedTerms: ['wealth'] });
const FIRM = { name: 'Alder Street', style: 'modern', variation: 0 };
const OPENING = 'Sam Ortiz is a planner at Alder Street';

function read(bio, details = {}, fields = {}) {
  const person = { id: 'sam', name: 'Sam Ortiz', title: 'Planner', designations: '', bio, ...details };
  const reading = readPerson(person, { fields, guard, names: [FIRM.name, person.name] });
  const values = (state) =>
    reading.facts.filter((fact) => fact.state === state && fact.kind !== 'pronouns').map(({ value }) => value);
  const { short, long } = writeBios(person, reading.facts, FIRM, guard);
  return { ...reading, person, sure: values('read'), asked: values('asked'), short, long };
}

describe('reading notes', () => {
  it.each([
    [
      'ex bank teller 6 yrs. w/ us since 2020',
      ['was a bank teller for six years', 'has been with the firm since 2020'],
    ],
    [
      '8 yrs big 4 then 3 at a credit union',
      ['spent eight years at a Big Four firm', 'spent three years at a credit union'],
    ],
    ['20+ yrs in insurance', ['has more than 20 years of experience in insurance']],
    ['army natl guard 8 yrs', ['served eight years in the Army National Guard']],
    ['Previous: Analyst, Vanguard (2008-2014)', ['was an analyst at Vanguard from 2008 to 2014']],
    ['does payroll, RMDs, money movement', ['handles payroll', 'handles RMDs and money movement']],
    ['ohio state econ 2019', ['graduated from Ohio State in 2019 with a degree in economics']],
    ['Grew up in Walla Walla. MBA at UH in 2009.', ['grew up in Walla Walla', 'earned an MBA from UH in 2009']],
    ['series 7 + 66. notary', ['has passed the Series 7 and Series 66 exams', 'is a notary public']],
    ['from long island, fluent spanish', ['is from Long Island', 'fluent Spanish']],
    ['two teenagers and one very old labrador', ['has two teenagers and one very old Labrador']],
    [
      'volunteers at animal shelter. Board member, YWCA',
      ['volunteers at an animal shelter', 'serves on the board of the YWCA'],
    ],
    [
      'um I was a teller for like six no seven years went to Purdue and I play the tuba badly',
      ['was a teller for seven years', 'attended Purdue', 'plays the tuba'],
    ],
    ['I was a chef for ten years before I joined the firm.', ['was a chef for ten years before joining the firm']],
    ['was a welder down at the plant for six years', ['was a welder at a plant for six years']],
    ['does the billing and the transfers', ['handles billing and account transfers']],
    ['works with the sellers', []],
    ['retired hotel concierge', []],
    ['I have MS which I dont want on there', []],
    ['I have MS', []],
    ['nine years a controller at Denver Center Navy before that', []],
    ['came here as a student at 19', []],
    ['12 yrs shop + band teacher', ['spent 12 years as a shop and band teacher']],
    ['12 yrs shop + drivers ed teacher', []],
    ['was a bartender for six years, he doesnt want that used as marketing', []],
    ['was a model for two years, shes shy about it', []],
    ['came here as a refugee at 9', []],
    ['has two kids three now', []],
    ['was a nurse for eight years well nine', []],
    ['was a teller for like ten years twelve sorry', ['was a teller for twelve years']],
    ['ex loan admin, does onboarding', ['handles onboarding']],
    ['Mom taught chemistry twelve years', []],
    ['cofounded 2011. Tufts bio', ['co-founded the firm in 2011', 'studied biology at Tufts']],
    ['Joined 2012 following six years in banking.', ['joined the firm in 2012 after six years in banking']],
    ['I teach Sunday school and mend nets', ['teaches Sunday school']],
    ['I bake for the county fair took second twice', []],
    ['skis big sky', ['enjoys skiing']],
    ['rescues greyhounds', []],
    ['I live in Ames with my wife Jo', ['lives in Ames', 'is married to Jo']],
  ])('reads %p', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it.each([
    [
      'Married to Jane, a pediatrician. MBA in progress.',
      ['is married to Jane, a pediatrician', 'is studying for an MBA'],
    ],
    ['dad was a dentist so I get dentists', ['father was a dentist']],
    ['daughter of a furniture maker', ['is the daughter of a furniture maker']],
    ['daughter plays violin', []],
    ['wife is a teacher, coaches softball', ['is married to a teacher']],
    ['My son is a Marine. He went to Duke. I went to Rice.', ['attended Rice']],
    ['Sam does the filing I was her boss at Chase for ten years', ['handles filing']],
    ['was a vet tech', ['was a vet tech']],
    ['MS, Golden Gate', ['holds an MS from Golden Gate']],
    ['junior at Butler, finance major', []],
    ['PhD in physics (never finished)', []],
    ['passed the CFP exam, still working on the hours', ['has passed the CFP® exam']],
    ['former CPA (license inactive)', []],
    ['I had my series seven but I let that go', []],
    ['never went to college, not a CPA, doesn’t speak Spanish, hates golf', []],
    ['irish dancing when she was young', []],
    ['joined in 2019 I think', []],
    ['his family raises bees', []],
    ['Sam came in 2016 his folks raise cattle', ['2016']],
    ['Her aunt is a state senator.', []],
    ['mom is a florist', []],
    ['husband Lee grows hops', ['is married to Lee']],
    ['Her uncle has a boat, and they sail together on Sundays.', []],
    ['RN (ret.)', []],
    ['own shop from 2005', []],
    ['looks after things. handles the Bergstroms', []],
    [
      'Sam lives on a houseboat. Went to Rice. Sam keeps bees. (cut the part about the houseboat)',
      ['attended Rice', 'Sam keeps bees.'],
    ],
    ['Directs the choir. (she stepped down from choir)', []],
  ])('says of %p only what is so of the person today', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it.each([
    ['went to Rice. divorced, dont put that in', 'divorced'],
    ['I went to Rice I own a bar on the side but don’t put that in', 'own a bar'],
    ['off the record: owns a bar. went to Rice', 'owns a bar'],
    ['Owns a bar. Leave that out. Went to Rice.', 'Owns a bar'],
    ['went to Rice (on a visa - private)', 'visa'],
    ['Went to Rice. He owns a bar; please keep this confidential.', 'owns a bar'],
    ['went to Rice. [buys the firm next year, clients not told yet]', 'buys the firm'],
  ])('keeps what %p marks as private out of every fact', (notes, secret) => {
    const { facts, sure, leftOut } = read(notes);
    expect(sure).toEqual(['attended Rice']);
    expect(JSON.stringify(facts)).not.toContain(secret);
    expect(leftOut).toContainEqual(
      expect.objectContaining({ quote: expect.stringContaining(secret), reason: REASONS.private, kind: null }),
    );
  });

  it('asks about what a ban names elsewhere in the notes, and about a personal matter', () => {
    expect(read('3 kids. golf. nothing about family')).toMatchObject({
      sure: ['enjoys golf'],
      asked: ['has three children'],
    });
    expect(read('had a stroke in 2020')).toMatchObject({ sure: [], asked: ['had a stroke in 2020'] });
  });

  it('gives the reason for each thing that it leaves out', () => {
    const { leftOut } = read(
      'Sam was named a top advisor by Forbes. Sam teaches a wealth class. make it sound fun. coffee addict. Read More »',
    );
    const { claim, avoided, instruction, aside, furniture } = REASONS;
    expect(leftOut.map(({ reason }) => reason)).toEqual([claim, avoided, instruction, aside, furniture]);
  });

  it.each([
    ['she/her. golf', {}, 'she'],
    ['Sam went to Rice. He golfs.', {}, 'he'],
    ['mom of 2', {}, 'she'],
    ['golf', { name: 'Mr. Sam Ortiz' }, 'he'],
    ['golf', { name: 'Mary Ortiz' }, undefined],
    ['engaged to Emma, she’s a nurse', {}, undefined],
    ['I golf. My dad taught me, he was a pro.', {}, undefined],
  ])('takes pronouns from %p %j only where they are said', (notes, details, pronouns) => {
    expect(read(notes, details).facts.find(({ kind }) => kind === 'pronouns')?.value).toBe(pronouns);
  });

  it('uses the optional fields, and asks where the notes differ', () => {
    const fields = {
      pronouns: 'she',
      joined: '2019',
      earlier_work: 'a high school teacher for nine years',
      studying: 'an MBA',
      family: 'married to Jane, with two children',
      interests: 'rowing and bread baking',
    };
    const { long, asked } = read('MBA from Rice. joined 2018', {}, fields);
    expect(long.text).toMatch(
      /^Sam Ortiz is a planner at Alder Street\. (Before|Prior to) joining the firm in 2019, she was a high school teacher for nine years\. She is studying for an MBA\./,
    );
    expect(long.text).toMatch(/is married to Jane and has two children.*enjoys rowing and bread baking\.$/s);
    expect(long.text).not.toMatch(/2018|holds/);
    expect(asked).toContain('is studying for an MBA at Rice');
  });
});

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

  it('gives no school to a degree that has none', () => {
    expect(read('BA in history. MBA from Rice').long.text).toContain(
      'holds a BA in history and holds an MBA from Rice',
    );
  });

  it('keeps finished sentences, without the layout of their page', () => {
    const pasted =
      'Sam joined us in 2019 after eleven years in retire-\nment plan admin-\nistration. She worked at Baird & Co. for nine years and volun-\nteers at the food\nbank.';
    expect(read(pasted).long.text).toBe(
      `${OPENING}. Sam joined the firm in 2019 after eleven years in retirement plan administration. She worked at Baird & Co. for nine years and volunteers at the food bank.`,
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
    expect(writeBios(person, [], FIRM, guard).long.text).toMatch(/^Sam Ortiz, EA, is/);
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
});

describe('the gate on what was read', () => {
  it.each([
    ['went to Rice then MBA at SMU ten years in hotel lending', /at MBA/],
    ['born in Kodiak nineteen seasons commercial fishing', /enjoys/],
    ['he does our lunch and learns', /lunch/],
    ['reads 80 books a yr', /for a year/],
    ['20 yrs AF finance', /AF/],
    ['8 yrs big 4 global mobility tax', /at Big Four/],
    ['six seasons at a tax office enrolled agent', /office enrolled/],
    ['She has ridden every rail line with him.', /him/],
  ])('asks about %s', (notes, fault) => {
    const { asked, long } = read(notes);
    expect(asked.join('; ')).toMatch(fault);
    expect(long.text).not.toMatch(fault);
  });

  it('keeps out the whole of a sentence that ends in a private mark', () => {
    const { sure, asked, leftOut } = read(
      'Auburn grad. lost my medical in 2016, thats the real reason i left, NOT for the site',
    );
    expect([...sure, ...asked]).toEqual(['is a graduate of Auburn']);
    expect(leftOut).toMatchObject([
      { quote: expect.stringContaining('lost my medical'), reason: REASONS.private, kind: null },
    ]);
  });

  it('prints neither a rank nor "Notary" after a name', () => {
    expect(read('', { name: 'Sam Ortiz, MSgt USAF ret' }).short.text).toMatch(/^MSgt Sam Ortiz, USAF \(Ret\.\),? is/);
    expect(read('', { designations: 'Notary' }).long.text).toMatch(/^Sam Ortiz is .*a notary public/);
  });
});

it('puts a past job in no order beside the person’s own sentence', () => {
  const { long } = read('Sam spent the first part of a long career as a bus driver in Dayton.\nex teller 6 yrs');
  expect(long.text).toContain('in Dayton. Before taking this role, Sam was a teller for six years.');
});
