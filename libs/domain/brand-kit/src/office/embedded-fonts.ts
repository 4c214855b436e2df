import { buffer } from 'node:stream/consumers';
import type { Fonts } from '@brandwright/contracts';
import { streamZip } from '@brandwright/zip';
import { Document, Packer, type IPropertiesOptions } from 'docx';
import { unzipSync } from 'fflate';
import type { Context } from '../producer';
import { readFace, type BrandFonts } from '../typesetting/brand-fonts';

/** Word scrambles the start of an embedded font, and leaves the rest as it is. */
const SCRAMBLED_BYTES = 32;

interface Family {
  name: string;
  data: Buffer;
  bold?: Buffer;
}

/** The regular and bold faces of the brand's fonts, so that a letter looks right where they are not installed. */
function embeddedFonts({ brand, fonts }: Context<{ fonts: Fonts }>): Family[] {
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

/**
 * A Word file with those fonts in it. `docx` compresses in JavaScript, which for fonts takes longer than all else in the
 * file, so it is given only the bytes that it scrambles, and the rest is put behind them here.
 */
export async function packWithFonts(options: IPropertiesOptions, context: Context<{ fonts: Fonts }>): Promise<Buffer> {
  const families = embeddedFonts(context);
  const start = (face: Buffer): Buffer => face.subarray(0, SCRAMBLED_BYTES);
  const fonts = families.map(({ name, data, bold }) => ({ name, data: start(data), bold: bold && start(bold) }));
  const packed = await Packer.toBuffer(new Document({ ...options, fonts }));
  const faces = families.flatMap(({ data, bold }) => (bold ? [data, bold] : [data]));
  const rests = new Map(
    faces.map((face, index) => [`word/fonts/font${index + 1}.odttf`, face.subarray(SCRAMBLED_BYTES)]),
  );
  const parts = Object.entries(unzipSync(packed)).map(([path, bytes]) => {
    return { path, content: Buffer.concat([bytes, rests.get(path) ?? Buffer.alloc(0)]) };
  });
  return buffer(streamZip(parts));
}

/** Word takes Chinese and Korean from a font that is named for them. It finds any other missing letter by itself. */
export function eastAsianFamilies({ fallbacks }: BrandFonts): string[] {
  const faces = fallbacks.filter(({ letters }) =>
    /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}]/u.test(letters.join('')),
  );
  return [...new Set(faces.map(({ family }) => family))];
}
