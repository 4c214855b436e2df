import { describe, expect, it } from '@jest/globals';
import { read } from './bios';

describe('a later note that takes something back', () => {
  it.each([
    'take Piet out please',
    'pls take piet out',
    'Drop Piet.',
    '(lose the husband)',
    'They split up last spring.',
    'He’s my ex now.',
    'Piet should not be in there.',
    'Piet moved to Oslo for good, sadly for all',
  ])('reaches every sentence about the spouse: %p', (note) => {
    const { long } = read(
      `Sam lives in Kent with her husband Piet. Her husband teaches math. Sam went to Rice. Sam golfs.\n\n${note}`,
    );
    expect(long.text).not.toMatch(/Piet|husband|married/);
    expect(long.text).toMatch(/Rice/);
  });

  it.each([
    ['Has a beagle.', 'The dog passed last month.', /beagle/],
    ['Sings in a choir.', 'The choir should come out.', /choir/],
    ['Spent six years at Fidelity.', 'Leave Fidelity off.', /Fidelity/],
    ['married to piet.', 'piet and i split', /Piet/],
    ['She hikes with Piet on weekends.', '[no Piet]', /Piet/],
  ])('withdraws %p on %p', (told, note, subject) => {
    expect(read(`${told} Went to Rice. Golf.`).long.text).toMatch(subject);
    expect(read(`${told} Went to Rice. Golf. ${note}`).long.text).not.toMatch(subject);
  });

  it.each(['Helps divorced women.', 'Separated from the Navy in 2010.'])('ends no marriage on %p', (note) => {
    expect(read(`Married to Piet. ${note}`).sure).toContain('is married to Piet');
  });
});

describe('a reading that cannot be made sure', () => {
  it.each([
    ['Married to Nora, retired speech and language teacher, who hates boats.', /teacher/],
    ['Proud of my brother, a Marine, served two tours in Iraq', /Marine|Iraq/],
    ['he went to Rice his girlfriend does pottery', /pottery/],
    ['runs all the quarterly recs + the widget desk', /running/],
    ['I film and caption our webinars', /films/],
    ['reads and sorts the mail', /reading/],
    ['20 years as a wife and bookkeeper', /wife/],
    ['30 hour grief counseling training', /training/],
    ['Worked at a bank in Troy. Ran its loan desk for six years.', /its loan/],
    ['I volunteer at a shelter and chair their gala.', /their gala/],
    ['Everyone assumes she is a certified appraiser.', /certified/],
    ['Certified mediator, though the certificate expired in 2020.', /certified/],
    ['Twelve years as a nurse, counting school.', /twelve/],
    ['12 years as a teacher, 4 of those were subbing', /12/],
    ['Ten years as an auditor. Actually it was eight.', /ten years/],
    ['came over from billing at a hospital five years', /five years/],
    ['Sam joined the firm in 2015 after six years', /after six/],
    ['Volunteer ambulance.', /ambulance/],
    ['Two years of Lorain County College.', /Lorain/],
  ])('is asked and not printed: %p', (notes, fault) => {
    const { asked, long } = read(notes);
    expect(asked.join('; ')).toMatch(fault);
    expect(long.text).not.toMatch(fault);
  });

  it.each([
    ['runs, reads, bakes', 'enjoys running, reading and baking'],
    ['Handles staff training.', 'handles staff training'],
    ['Volunteers at a co-op in Kent.', 'at a co-op in Kent'],
    ['did tax prep 3 seasons', 'handled tax prep'],
    ['I was raised on my family’s dairy in Troy.', 'on the family’s dairy'],
    ['Sam did twenty years at the county clerk’s office.', 'spent twenty years'],
    ['Six years as an analyst for a bank. Born in Graz.', 'Sam was born in Graz'],
  ])('leaves %p to be told', (notes, words) => {
    expect(read(notes).long.text).toContain(words);
  });
});
