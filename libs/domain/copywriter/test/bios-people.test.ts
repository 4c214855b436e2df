import { describe, expect, it } from '@jest/globals';
import { read } from './bios';

describe('whom notes speak of', () => {
  it.each([
    [
      'Married to Jane, a pediatrician. MBA in progress.',
      ['is married to Jane, a pediatrician', 'is studying for an MBA'],
    ],
    ['dad was a dentist so I get dentists', ['father was a dentist']],
    ['daughter of a furniture maker', ['is the daughter of a furniture maker']],
    ['daughter plays violin', []],
    ['wife is a teacher, coaches softball', ['is married to a teacher']],
    ['My son is a Marine. He went to Duke. I went to Rice.', ['son is a Marine', 'attended Rice']],
    ['Sam does the filing I was her boss at Chase for ten years', ['handles filing']],
    ['was a vet tech', ['was a vet tech']],
    ['MS, Golden Gate', ['holds an MS from Golden Gate']],
    ['junior at Butler, finance major', ['is studying finance at Butler']],
    ['PhD in physics (never finished)', []],
    [
      'passed the CFP exam, still working on the hours',
      ['has passed the CFP® exam and is working toward certification'],
    ],
    ['former CPA (license inactive)', []],
    ['I had my series seven but I let that go', []],
    ['never went to college, not a CPA, doesn’t speak Spanish, hates golf', []],
    ['irish dancing when she was young', []],
    ['joined in 2019 I think', []],
    ['his family raises bees', []],
    ['Sam came in 2016 his folks raise cattle', ['2016']],
    ['Her aunt is a state senator.', []],
    ['my cousin is a florist', []],
    ['husband Lee grows hops', ['is married to Lee', 'husband, Lee, grows hops']],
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
    ['Husband Raj = ER physician', ['is married to Raj, an ER physician']],
    ['partner is a court reporter', ['partner is a court reporter']],
    ['Mother a seamstress.', ['is the child of a seamstress']],
    ['Married to Ida, retired librarian.', ['is married to Ida, a retired librarian']],
    [
      'I am married to Ida she was a midwife for twenty years',
      ['is married to Ida', 'wife, Ida, was a midwife for twenty years'],
    ],
    ['My husband, Ed, runs a feed store.', ['is married to Ed', 'husband, Ed, runs a feed store']],
    ['my wife, Ida, is a retired judge', ['is married to Ida, a retired judge']],
    ['I moved around a lot dad was a surveyor', ['father was a surveyor']],
    ['Daughter and granddaughter of ranchers.', ['is the daughter and granddaughter of ranchers']],
    ['Wife Ida. Dietitian at Mercy.', ['is married to Ida']],
    ['3 kids, married to Ida, dietitian', ['has three children', 'is married to Ida']],
    ['I am from Ohio and I managed her shop for six years', ['is from Ohio']],
    ['partner handles the payroll', []],
    [
      "Sam's the son he went to Drake he was a teller for five years",
      ['attended Drake', 'was a teller for five years'],
    ],
    ['secretary of our garden club', ['is secretary of the garden club']],
  ])('gives the work in %p to the one who does it', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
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
});
