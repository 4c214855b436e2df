import { uploadUrl } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { expect, test } from '@jest/globals';
import { factsOf } from './facts-of';

const sample = SAMPLE_ANSWERS.harborAndPine;
const { about, people, socials } = toBrief(sample);

function migrate(answers: object, { printed = '', inherited = [], uploads = null } = {}) {
  const styleguide = { about, people, socials, disclosure: printed };
  return factsOf({ id: '', styleguide, answers: JSON.stringify({ ...sample, ...answers }), inherited, uploads });
}

test.each([
  ['the present wording', 'Own.\n\nNew.', 'Own.', ['New.', 'Old.'], 'Own.'],
  ['an earlier wording', 'Own.\n\nOld.', 'Own.', ['', 'Old.'], 'Own.'],
  ['a wording that holds another', 'Own.\n\nA.\n\nB.', 'Own.', ['A.', 'A.\n\nB.'], 'Own.'],
  ['nothing that the firm typed', 'Own.\n\nOld.\n\nNew.', 'Own.\n\nOld.', ['New.', 'Old.'], 'Own.\n\nOld.'],
  ['nothing for a later answer', 'Printed.', 'Typed later.', [], 'Printed.'],
])('a version’s own disclosure loses %s', (_what, printed, disclosure, inherited, own) => {
  expect(migrate({ disclosure }, { printed, inherited })).toMatchObject({ disclosure: own });
});

test('the details are those that the version printed, and the rest is what its answers said', () => {
  const facts = migrate({ about: { firm_name: { value: 'Typed Later' } }, people: [] });
  expect(facts).toMatchObject({ about, people, services: toBrief(sample).services, uploadedLogo: null });
});

test('a logo counts only when it is one of the brand’s uploads', () => {
  const id = '7b0e3c52-1f0a-4c8e-9d36-5a2b8e4f6c11';
  const logo = { url: uploadUrl(id, 'file'), file: 'logo.png' };
  const uploads = { [id]: { original: { file: 'logo.svg' }, shown: { file: 'logo.png' }, picture: { width: 40 } } };
  const original = { url: uploadUrl(id, 'original'), file: 'logo.svg' };
  expect(migrate({ logo }, { uploads })).toMatchObject({ uploadedLogo: { ...logo, width: 40, original } });
  expect(migrate({ logo }, { uploads: {} })).toMatchObject({ uploadedLogo: null });
});
