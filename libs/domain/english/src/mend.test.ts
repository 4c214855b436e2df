import { expect, it } from '@jest/globals';
import { mend, readLines, splitSentences, withArticle, withoutFiller } from '.';

it.each([
  ['18 yrs in mgmt w/o a break', '18 years in management without a break'],
  ['i dont do 401ks or iras', 'I don’t do 401(k)s or IRAs'],
  ['annuitys and retirment in english', 'annuities and retirement in English'],
  ['2x a yr, 20 min call, in 10 min', 'twice a year, 20-minute call, in 10 minutes'],
  ['a wirehouse in north carolina, Baird & Co.', 'a wirehouse in North Carolina, Baird & Co.'],
  ['our HR team is NOT for sale', 'our HR team is not for sale'],
  ['he pastored a church with his heeler', 'he pastored a church with his heeler'],
  ['lets just start, no asset min', 'let’s just start, no asset minimum'],
  ['they depend on its going well, in real $', 'they depend on its going well, in real dollars'],
  ['she outshoots him', 'she outshoots him'],
  ['a flurbish plan', 'a flurbish plan'],
])('mends %p', (typed, meant) => {
  expect(mend(typed)).toBe(meant);
});

it.each([
  [
    'She holds a degree in eco-\nnomics and gives long-\nterm advice to the county food\nbank.',
    ['She holds a degree in economics and gives long-term advice to the county food bank.'],
  ],
  ['roth conversions\nmedicare\nwills', ['roth conversions', 'medicare', 'wills']],
  ['\uf0b7 Taxes\n» Wills\n3.1 Trusts', ['Taxes', 'Wills', 'Trusts']],
  ['short- and long-term eco- nomics', ['short- and long-term economics']],
])('finds the lines of %p', (typed, lines) => {
  expect(readLines(typed).map(({ text }) => text)).toEqual(lines);
});

it.each([
  ['so yeah I was there for like ten years', 'I was there for ten years'],
  ['we um we like to teach', 'we like to teach'],
  ['until you know what you own in Walla Walla', 'until you know what you own in Walla Walla'],
])('takes the filler out of %p', (spoken, meant) => {
  expect(withoutFiller(spoken)).toBe(meant);
});

it('does not end a sentence at a title or a company’s name', () => {
  expect(splitSentences('Dr. Pruitt worked at Baird & Co. for years. He left.')).toEqual([
    'Dr. Pruitt worked at Baird & Co. for years.',
    'He left.',
  ]);
});

it('chooses an article by sound', () => {
  expect(['hour', 'MBA', 'unit', 'uncle', 'ugly', 'USDA loan', 'one-page plan'].map(withArticle)).toEqual([
    'an hour',
    'an MBA',
    'a unit',
    'an uncle',
    'an ugly',
    'a USDA loan',
    'a one-page plan',
  ]);
});
