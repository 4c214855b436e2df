import { describe, expect, it } from '@jest/globals';
import { read } from './bios';

describe('a person’s own words', () => {
  it.each([
    ['I stencil the signs for a harbor festival.', ['stencils the signs for a harbor festival']],
    [
      'I row for a town crew and have circled Mercer Island four times.',
      ['rows for a town crew', 'has circled Mercer Island four times'],
    ],
    ['Bakes potica for the parish.', ['bakes potica for the parish']],
    ['Translated 40 manuals between 2001 and 2009.', ['translated 40 manuals between 2001 and 2009']],
    ['I help florists and salon owners price their work.', ['helps florists and salon owners price their work']],
    ['I review the pension and cash bonus plans.', [expect.stringMatching(/^reviews .*pension and cash bonus plans$/)]],
    [
      'I help widows file FAFSA forms for their grandchildren.',
      ['helps widows file FAFSA forms for their grandchildren'],
    ],
    ['Dairy owners. Drake grad.', ['works with dairy owners', 'is a graduate of Drake']],

    ['she used to be a welder', ['was a welder']],
    ['Every morning I swim a mile.', ['swims a mile every morning']],
    ['Turf management degree from Clemson.', ['holds a degree in turf management from Clemson']],
    ['Zoning committee 2 terms.', ['served two terms on the zoning committee']],
    [
      'Twelve years at a bank, the last four as auditor.',
      ['spent twelve years at a bank, the last four as an auditor'],
    ],
    ['Tenor, town chorus.', ['sings tenor in the town chorus']],
    ['I finished my welding degree in 2004.', ['finished a welding degree in 2004']],
    ['I ran a feed truck for my uncle for nine years.', ['ran a feed truck for nine years']],
    [
      'I was a teller for six years my husband Al drives a snowplow',
      ['was a teller for six years', 'is married to Al', 'husband, Al, drives a snowplow'],
    ],
  ])('keeps %p, whatever its words', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it.each([
    ['My parrot, Ledger, greets all our clients.', /greets/],
    ['Wife Ida binds books.', /Sam binds|and binds/],
    ['speaks Polish dad runs the hardware store', /Sam runs|and runs|Polish dad/],
    ['Myself and my wife Ida operated two laundries for nine years.', /Ida, operated/],
    ['Lakeland College and then Stevens Point.', /worked/],
    ['Now doing master’s in finance online, one year is remaining.', /spent/],
    ['does all the hsa/fsa stuff', /handles/],
    ['I prepare the agendas and expect to graduate in May.', /expect/],
    ['I am going to sell the desk and move to Peru.', /Peru|desk/],
    ['I am in the van so bear with me', /van/],
    ['Sold my first policy at nine.', /policy/],
    ['Sam here, typing my own.', /typing/],
    ['Her nursing license is now inactive.', /license/],
    ['She was named Treasurer in 2010.', /Treasurer/],
    ['Ski patroller, lapsed.', /patroller/],
    ['Gus mends clocks and sings in a choir.', /choir/],
    ['Married to Jo, who weaves, teaches art at Drake.', /Sam teaches|and teaches/],
    ['Twins play cello.', /plays/],
    ['Niece graduated from Drake.', /graduate/],
    ['I battled a long infection for two years.', /infection/],
    ['I plan to sail to Bermuda in 2040.', /Bermuda/],
    ['I live at 9 Oak Lane in Ames.', /Oak/],
    ['Nine years at Chase, or was it ten.', /years/],
    ['I was cashier in bank. I make report for boss each week.', /report/],
    ['I dread client meetings.', /dread/],
    ['Son. Drake grad.', /has a son/],
  ])('makes nothing false or stray of %p', (notes, fault) => {
    expect(read(notes).long.text).not.toMatch(fault);
  });

  it('keeps the true clause of a sentence that ends in a boast', () => {
    const { text } = read('Sam has spent 30 years in banking and is the best advisor in Ohio.').long;
    expect(text).toMatch(/30 years/);
    expect(text).not.toMatch(/best/);
  });

  it('keeps the post of a title that ends in a nickname', () => {
    expect(read('', { title: 'President & "The Farm Guy"' }).short.text).toBe(
      'Sam Ortiz is the president of Alder Street.',
    );
  });
});
