import { expect, test } from '@jest/globals';
import { SLIDES } from './sections';
import { questionnaireVersion } from './version';

const withServices = (change) =>
  questionnaireVersion(SLIDES.map((slide) => (slide.key === 'services' ? { ...slide, ...change(slide) } : slide)));

test('the version changes with what can be stored, and not with wording or order', () => {
  expect(withServices(({ options }) => ({ title: 'Reworded', options: options.toReversed() }))).toBe(
    questionnaireVersion(SLIDES.toReversed()),
  );
  expect(withServices(({ options }) => ({ options: options.slice(1) }))).not.toBe(questionnaireVersion());
  expect(withServices(() => ({ key: 'offerings' }))).not.toBe(questionnaireVersion());
});
