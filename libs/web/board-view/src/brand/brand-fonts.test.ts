import { expect, it, jest } from '@jest/globals';
import { sampleBoard } from '../../test/sample-board';
import { loadBrandFonts } from './brand-fonts';
import { brandVariables } from './brand-variables';

it('registers each face once, under the name that the variables use', () => {
  // jsdom has no font loading.
  const RecordedFace = jest.fn((family: string, source: string, options: object) => ({ family, source, ...options }));
  const faces = new Set();
  Object.assign(globalThis, { FontFace: RecordedFace });
  Object.defineProperty(document, 'fonts', { value: faces });
  const { styleguide } = sampleBoard();

  loadBrandFonts(styleguide.fonts);
  loadBrandFonts(styleguide.fonts);

  const isFallback = ({ family }) => family === 'Brand-Fallback';
  expect([...faces].filter((face) => isFallback(face) && face.unicodeRange === 'U+7300-73ff')).toMatchObject([
    { source: 'url("/v1/fonts/fallback-400-73.ttf")', weight: '400' },
    { weight: '700' },
  ]);
  expect([...faces].filter((face) => !isFallback(face))).toMatchObject([
    { family: 'Brand-Source-Serif-4', source: 'url("/drawings/serif.ttf")', weight: '400' },
    { family: 'Brand-Inter' },
  ]);
  expect(brandVariables(styleguide)['--brand-heading-font']).toBe('Brand-Source-Serif-4, Brand-Fallback, serif');
});
