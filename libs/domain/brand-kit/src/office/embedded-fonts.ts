import type { IPropertiesOptions } from 'docx';
import type { ContextOf } from '../producer';
import { readFace, type BrandFonts } from '../typesetting/brand-fonts';

/** The regular and bold faces of the brand's fonts, so that a letter looks right where they are not installed. */
export function embeddedFonts({ brand, fonts }: ContextOf<'letter'>): IPropertiesOptions['fonts'] {
  const { heading, body } = brand.fonts;
  const faceOf = (name: string, wanted: number): Buffer | undefined => {
    const faces = [heading, body].flatMap((font) => (font.family === name ? font.faces : []));
    const face = faces.find(({ weight, style }) => weight === wanted && style !== 'italic');
    if (face) return readFace(name, face.file);
    return fonts.fallbacks.find(({ family, weight }) => family === name && weight === wanted)?.content;
  };
  return [...new Set([heading.family, body.family, ...eastAsianFamilies(fonts)])].flatMap((name) => {
    const data = faceOf(name, 400);
    return data ? [{ name, data, bold: faceOf(name, 700) }] : [];
  });
}

/** Word takes Chinese and Korean from a font that is named for them. It finds any other missing letter by itself. */
export function eastAsianFamilies({ fallbacks }: BrandFonts): string[] {
  const faces = fallbacks.filter(({ letters }) =>
    /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}]/u.test(letters.join('')),
  );
  return [...new Set(faces.map(({ family }) => family))];
}
