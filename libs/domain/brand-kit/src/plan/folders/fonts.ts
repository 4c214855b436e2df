import { slugOf } from '../../text';
import type { Folder } from '../folder';
import { task } from '../task';

export const fonts: Folder = {
  path: 'fonts',
  title: 'Fonts',
  step: 'Gathering the fonts',

  describe: () =>
    'Install these before you open the PowerPoint file, or make new ones: open each one and choose Install. They are free ' +
    'for any use under the SIL Open Font License, which must go with them if you pass them on.',

  *list(brand) {
    const { heading, body } = brand.fonts;
    // One family may serve for both.
    for (const family of new Set([heading.family, body.family])) {
      const subfolder = slugOf(family);
      const faces = [heading, body].filter((font) => font.family === family).flatMap((font) => font.faces);
      for (const [file, { weight, style }] of new Map(faces.map((face) => [face.file, face]))) {
        const face = style === 'italic' ? `${weight} italic` : `${weight}`;
        const naming = { name: `font-${subfolder}-${slugOf(face)}`, label: `${family} ${face}`, filename: file };
        yield { ...naming, subfolder, format: 'ttf', task: task('font', brand, { family, file }) };
      }
      const naming = { name: `font-${subfolder}-license`, label: `${family} license`, filename: 'license.txt' };
      const license = task('fontLicense', brand, { family, file: faces[0]?.file ?? '' });
      yield { ...naming, subfolder, format: 'txt', task: license, replaceable: false };
    }
  },
};
