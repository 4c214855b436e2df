import { parse } from 'node:path';
import type { Colors, FileLink, Logo, UploadedImage } from '@brandwright/contracts';
import { wcagContrast } from 'culori';
import { WHITE } from '../color/color-math';
import { describePalette } from '../color/describe-palette';

/** A logo is large and solid, so it reads at less contrast than text does. */
const LEAST_CONTRAST = 2.5;

/** The grounds that a logo was made for, and any other on which every color at its edge stands out. */
function groundsFor({ ground }: UploadedImage, edgeColors: string[], colors: Colors): Logo['bareOn'] {
  const { paper, ink } = describePalette(colors);
  const grounds = { white: WHITE, paper, primary: colors.primaryColor, ink };
  const own = ground === 'light' ? ['white', 'paper'] : ['ink'];
  const shows = (hex: string): boolean =>
    edgeColors.length > 0 && edgeColors.every((edge) => wcagContrast(edge, hex) >= LEAST_CONTRAST);
  return (['white', 'paper', 'primary', 'ink'] as const).filter((name) => own.includes(name) || shows(grounds[name]));
}

/** An uploaded logo, never redrawn. Its SVG is only ever shown as the picture that the server made of it. */
export function suppliedLogo(image: UploadedImage, colors: Colors): Logo {
  const { url, file, original, width, height, ground, edgeColors, mark } = image;
  const { name, ext } = parse(file);
  const as = (extension: string): FileLink =>
    ext === extension ? { url, file } : { url: url + extension, file: name + extension };
  return {
    label: 'Your logo',
    layout: 'uploaded',
    construction: 'uploaded',
    symbol: null,
    ground,
    svg: original.file.endsWith('.svg') ? original : null,
    png: as('.png'),
    jpg: as('.jpg'),
    width,
    height,
    variants: [],
    original,
    ...(edgeColors && { bareOn: groundsFor(image, edgeColors, colors) }),
    ...(mark && { mark }),
  };
}
