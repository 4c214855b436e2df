import { describe, expect, it } from '@jest/globals';
import { REASONS } from '../src/facts/reading';
import { read } from './bios';

describe('what notes keep private', () => {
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

  it('keeps out the whole of a sentence that ends in a private mark', () => {
    const { sure, asked, leftOut } = read(
      'Auburn grad. lost my medical in 2016, thats the real reason i left, NOT for the site',
    );
    expect([...sure, ...asked]).toEqual(['is a graduate of Auburn']);
    expect(leftOut).toMatchObject([
      { quote: expect.stringContaining('lost my medical'), reason: REASONS.private, kind: null },
    ]);
  });

  it.each([
    ['partner is a pilot. golf. nothing about family', ['enjoys golf']],
    ['golf. was a bouncer, he doesnt want his past out there', ['enjoys golf']],
    ["golf. brother is a sheriff but he'd rather not be named", ['enjoys golf']],
    ["golf. husband is a roofer, we're separated", ['enjoys golf']],
    ['dad was a judge. golf. no mention of my parents', ['enjoys golf']],
    ['wife is a detective (keep that off the site). golf', ['enjoys golf']],
    ["golf. please don't put that she owns a bar", ['enjoys golf']],
  ])('tells of no relative whom %p keeps out', (notes, values) => {
    expect(read(notes).sure).toEqual(values);
  });

  it('takes "not in the brochure yet" for no ban', () => {
    expect(read('Not in the brochure yet. Joined 2024.').sure).toEqual(['2024']);
  });
});
