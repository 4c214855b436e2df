import { readFileSync } from 'node:fs';
import { fontLicensePath } from '@brandwright/brand-engine/fonts';
import type { Producer } from '../producer';
import { slugOf } from '../text';
import { readFace } from '../typesetting/brand-fonts';

export const fonts: Producer = {
  folder: 'fonts',
  step: 'Gathering the fonts',

  describe: () =>
    'Install these before you open the PowerPoint file, or make new ones: open each one and choose Install. They are free ' +
    'for any use under the SIL Open Font License, which must go with them if you pass them on.',

  *produce({ styleguide }) {
    const { heading, body } = styleguide.fonts;
    // One family may serve for both.
    for (const family of new Set([heading.family, body.family])) {
      const subfolder = slugOf(family);
      const faces = [heading, body].filter((font) => font.family === family).flatMap((font) => font.faces);
      let license: string | undefined;
      for (const [file, { weight, style }] of new Map(faces.map((face) => [face.file, face]))) {
        const face = style === 'italic' ? `${weight} italic` : `${weight}`;
        const naming = { name: `font-${subfolder}-${slugOf(face)}`, label: `${family} ${face}`, filename: file };
        yield { ...naming, subfolder, format: 'ttf', content: readFace(family, file) };
        license = fontLicensePath(file);
      }
      if (!license) throw new Error(`The font ${family} has no license to go with it.`);
      const naming = { name: `font-${subfolder}-license`, label: `${family} license`, filename: 'license.txt' };
      yield { ...naming, subfolder, format: 'txt', content: readFileSync(license), replaceable: false };
    }
  },
};
