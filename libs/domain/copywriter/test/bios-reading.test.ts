import { describe, expect, it } from '@jest/globals';
import { read } from './bios';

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
    ['retired hotel concierge', ['is a retired hotel concierge']],
    ['I have MS which I dont want on there', []],
    ['I have MS', []],
    ['nine years a controller at Denver Center Navy before that', ['spent nine years as a controller']],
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
    ['I bake for the county fair took second twice', ['bakes for the county fair']],
    ['skis big sky', ['enjoys skiing']],
    ['rescues greyhounds', ['rescues greyhounds']],
    ['I live in Ames with my wife Jo', ['lives in Ames', 'is married to Jo']],
  ])('reads %p', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it.each([
    ['radiographer x7 yrs', ['spent seven years as a radiographer']],
    ['Welder at Bobcat.', ['has worked as a welder at Bobcat']],
    ['Nine years appraising farmland at a Fargo lender.', ['spent nine years appraising farmland at a Fargo lender']],
    ['11 yrs at a bank in KC', ['spent 11 years at a bank in Kansas City']],
    ['upholstered church pews for six years', ['upholstered church pews for six years']],
    ['was an auditor at RSM', ['was an auditor at RSM']],
    ['Previous: Director, Commercial Lending (2006-2013)', ['was a director in commercial lending from 2006 to 2013']],
    ['Ex-Oregonian.', []],
    ['wannabe pilot', []],
    ['had two years of junior college', []],
  ])('reads the past work of %p', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it.each([
    ['Partway through an evening MBA.', ['is studying for an MBA']],
    ['sits for the EA in June', ['is studying for the EA exam']],
    ['taking courses toward the RICP', ['is working toward the RICP designation']],
    ['Attending Sinclair Community College nights.', ['is studying at Sinclair Community College']],
    ['Fisk 2019, biology.', ['graduated from Fisk in 2019 with a degree in biology']],
    ['B.S., Food Science, Clemson University', ['holds a B.S. in food science from Clemson University']],
    ['She read classics at Oberlin and so on', ['studied classics at Oberlin']],
    ['Enrolled agent since 2009', ['has been an enrolled agent since 2009']],
    ['working on CPA referrals', []],
    ['taking a break from the CFA', []],
    ['Emory med', ['attended medical school at Emory']],
  ])('reads the studies of %p', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it.each([
    ['Annuity questions, address changes.', ['handles annuity questions and address changes']],
    ['I work with nurses who are changing jobs.', ['works with nurses who are changing jobs']],
    ['Ice climbs.', ['enjoys ice climbing']],
    ['Snowshoes.', ['enjoys snowshoeing']],
    ['Hunts grouse.', ['hunts grouse']],
    ['reads 40 books a yr', ['reads 40 books a year']],
    ['Usher at Holy Name.', ['is an usher at Holy Name']],
    ['parish treasurer for 8 years', ['has been a parish treasurer for eight years']],
    ['tenor in a community chorus', ['sings tenor in a community chorus']],
    ['Volunteer ambulance squad.', ['volunteers with an ambulance squad']],
    ['Catalogs the church library.', ['catalogs the church library']],
    ['Duluth born.', ['is a native of Duluth']],
    ['grew up poor', []],
  ])('reads the duties and the life of %p', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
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
