import { describe, expect, it } from '@jest/globals';
import { read } from './bios';

describe('what is kept of unclear notes', () => {
  it.each([
    ['went to Rice then MBA at SMU ten years in hotel lending', /at MBA/],
    ['born in Kodiak nineteen seasons commercial fishing', /enjoys/],
    ['he does our lunch and learns', /lunch/],
    ['20 yrs AF finance', /AF/],
    ['8 yrs big 4 global mobility tax', /at Big Four/],
    ['six seasons at a tax office enrolled agent', /office enrolled/],
    ['She has ridden every rail line with him.', /him/],
  ])('asks about %s', (notes, fault) => {
    const { asked, long } = read(notes);
    expect(asked.join('; ')).toMatch(fault);
    expect(long.text).not.toMatch(fault);
  });

  it.each([
    ['Plays fiddle at barn dances whether invited or not.', ['plays fiddle at barn dances']],
    ['Sam speaks Polish knows where everything is', ['Polish']],
    ['was a florist until the rent got silly', ['was a florist']],
    ['has three daughters all in marching band', ['has three daughters']],
    ['I sing in a choir and hike most weekends', ['sings in a choir', 'hikes most weekends']],
    ['oh and put that he kayaks', ['enjoys kayaking']],
  ])('keeps the sound part of %p', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it.each([
    ['came back in 2011', []],
    ['started law school', []],
    ['Sold the flock 2009.', []],
    ['coaches hockey until the twins age out', []],
    ['Ortiz is her married last name.', []],
    ['Sam is our secret sauce, honestly. You will see why I say so.', []],
  ])('prints nothing of %p, which needs its story', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it('takes a count from the note that corrects it', () => {
    expect(read('Sam has finished six marathons. [seven now]').sure).toEqual(['Sam has finished seven marathons.']);
  });

  it('asks about a pasted sentence that a note calls out of date', () => {
    expect(read('Sam is our spring intern. [on staff since 2023]').sure).toEqual([]);
  });

  it('prints no quip as a sentence, though it is one', () => {
    const { long } = read('Sam builds the budgets and guards the stapler, equally vital tasks. Keeps two goats.');
    expect(long.text).not.toMatch(/vital/);
  });

  it('is not misled by a heading in spaced capitals', () => {
    expect(read('O U R P R I N C I P A L\nSam leads the firm’s tax work. She went to Rice.').sure).toHaveLength(2);
  });

  it('takes ages in brackets for no second thought', () => {
    expect(read('2 kids (8, 5)').sure).toEqual(['has two children']);
  });
});

it.each(['Twenty years at the front desk.', 'senior at Rice, passed the SIE. wrestler'])(
  'makes no past job of %p',
  (notes) => {
    expect(read(notes).long.text).not.toMatch(/previously|worked as/i);
  },
);
