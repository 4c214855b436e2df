import { STYLES } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { composePassages, isUsable, readFacts } from '../src';

export const inputs = (...values) => values.map((value, index) => ({ key: String(index + 1), value }));
const briefOf = ({ name = 'Alder Street Planning', address = '', ...answers }) =>
  toBrief({
    about: { firm_name: { value: name }, address: { value: address } },
    operating_model: [{ key: 'ria' }],
    current_messaging_opinion: [{ key: 'like' }],
    ...answers,
  });
export const sheetOf = (answers) => readFacts(briefOf(answers));
export const known = (answers, kind) =>
  sheetOf(answers).facts.flatMap((fact) => (fact.kind === kind && isUsable(fact) ? fact.value : []));
export const copyOf = (answers) =>
  STYLES.flatMap((style) => composePassages(briefOf(answers), { style, websiteCopy: true }));
export const textOf = (answers) =>
  copyOf(answers)
    .map(({ text }) => text)
    .join('\n');

/** The answers with the firm's word on its first fact of a kind. */
export const correct = (answers, kind, change) => {
  const { id, state, doubt, ...fact } = sheetOf(answers).facts.find((each) => each.kind === kind);
  return { ...answers, facts: { ...answers.facts, [id]: { ...fact, use: true, ...change } } };
};
