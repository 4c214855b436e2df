import { hash } from 'node:crypto';
import type { Brief } from '@brandwright/contracts';
import { leadingStyle } from '../passages/taglines';

/** Changes with anything that copy is written from, and not with a color or a logo, which would waste a model's work. */
export function draftKey(brief: Brief, websiteCopy: boolean): string {
  const { colorTones, logoLayout, uploadedLogo, attributes, attributeReasons, disclosure, people, ...words } = brief;
  const { logo_ideas, ...texts } = brief.texts;
  const inputs = [{ ...words, texts }, people.map(({ image, ...person }) => person), leadingStyle(brief), websiteCopy];
  return hash('sha256', JSON.stringify(inputs));
}
