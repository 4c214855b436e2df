import type { Font, Fonts } from '@brandwright/contracts';
import { faceFile } from './face-files';
import type { Face, Family, Weight } from './families';
import { pairingName, setOf, type Pairing } from './pairings';

const BODY_SIZE = 17;

const HEADINGS = [
  { name: 'Display', step: 4.2, lineHeight: 1.08 },
  { name: 'Heading 1', step: 3, lineHeight: 1.15 },
  { name: 'Heading 2', step: 2, lineHeight: 1.2 },
  { name: 'Heading 3', step: 1, lineHeight: 1.3 },
];

function describeFont(family: Family, weight: Weight, others: Weight[]): Font {
  const faces: Face[] = [...new Set([weight, ...others])].sort().map((each) => ({ family, weight: each }));
  if (family.hasItalic) faces.push({ family, weight: 400, italic: true });
  return {
    family: family.name,
    category: family.category,
    weight,
    faces: faces.map((face) => ({
      url: `/v1/fonts/${faceFile(face)}`,
      file: faceFile(face),
      weight: face.weight,
      style: face.italic ? 'italic' : 'normal',
    })),
  };
}

/** The pairing as a styleguide states it: its faces, and a type scale. */
export function describeFonts(pairing: Pairing): Fonts {
  const { heading, weight, body, tracking } = pairing;
  const { key, ratio } = setOf(pairing);
  return {
    set: key,
    pairing: pairingName(pairing),
    heading: describeFont(heading, weight, [400, 700]),
    body: describeFont(body, 400, [600, 700]),
    scale: [
      ...HEADINGS.map(({ name, step, lineHeight }) => ({
        name,
        font: 'heading' as const,
        size: Math.round(BODY_SIZE * ratio ** step),
        lineHeight,
        weight,
        tracking: step > 1 ? tracking : 0,
      })),
      { name: 'Body', font: 'body', size: BODY_SIZE, lineHeight: 1.6, weight: 400, tracking: 0 },
      { name: 'Caption', font: 'body', size: 13, lineHeight: 1.45, weight: 600, tracking: 0.02 },
    ],
  };
}
