import { STYLES } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { describe, expect, it } from '@jest/globals';
import { composePassages } from '../src';
import { choicesOf, FIRMS } from './firms';
import { overlaps } from './overlap';

const copyOf = (answers, style, websiteCopy = true) => composePassages(toBrief(answers), { style, websiteCopy });

it.each(STYLES)('five different firms share under 15%% of their four-word sequences (%s)', (style) => {
  expect(overlaps(Object.values(FIRMS).map((answers) => copyOf(answers, style))).at(-1)).toBeLessThan(0.15);
});

it.each(STYLES)('so do they when they all make the same choices (%s)', (style) => {
  const copies = Object.values(FIRMS).map((answers) =>
    copyOf({ ...answers, ...choicesOf(FIRMS.harborAndPine) }, style),
  );
  expect(overlaps(copies).at(-1)).toBeLessThan(0.15);
});

describe.each(STYLES)('and when they choose alike and write nothing (%s)', (style) => {
  const names = ['Alder Row', 'Bluestem', 'Cormorant', 'Dunmore & Vale', 'Eastgate', 'Foxglove', 'Halyard'];
  const choices = { tallgrass: choicesOf(FIRMS.tallgrass), aldermoor: choicesOf(FIRMS.aldermoor), nothing: {} };

  it.each(Object.keys(choices))('with the choices of %s, on either plan', (firm) => {
    for (const websiteCopy of [false, true]) {
      const answers = names.map((value) => ({ ...choices[firm], about: { firm_name: { value } } }));
      expect(overlaps(answers.map((each) => copyOf(each, style, websiteCopy))).at(-1)).toBeLessThan(0.15);
    }
  });
});

it('counts a copy as wholly shared with itself', () => {
  expect(overlaps([copyOf(FIRMS.tallgrass, 'modern'), copyOf(FIRMS.tallgrass, 'modern')])).toEqual([1]);
});
