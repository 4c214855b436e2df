import { readFile } from 'node:fs/promises';
import { fontLicensePath } from '@brandwright/brand-engine/fonts';
import type { Producer } from '../producer';
import { readFace } from '../typesetting/brand-fonts';

export const font: Producer<'font'> = (_context, { family, file }) => ({ ttf: readFace(family, file) });

export const fontLicense: Producer<'fontLicense'> = (_context, { family, file }) => {
  const path = fontLicensePath(file);
  if (!path) throw new Error(`The font ${family} has no license to go with it.`);
  return { txt: () => readFile(path) };
};
