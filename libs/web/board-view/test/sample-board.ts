import { COLOR_KEYS, type Board, type Font, type Logo, type Styleguide } from '@brandwright/contracts';
import { SAMPLE_MESSAGING } from '@brandwright/copy-editor/test';

const link = (file: string) => ({ url: `/drawings/${file}`, file });
const files = (name: string) => ({ svg: link(`${name}.svg`), png: link(`${name}.png`), jpg: link(`${name}.jpg`) });

const SIZES = {
  horizontal: { width: 600, height: 150 },
  stacked: { width: 400, height: 300 },
  mark: { width: 100, height: 100 },
};

/** A drawn logo whose main arrangement is the stacked one. */
export function drawnLogo(name = 'pine'): Logo {
  return {
    label: name,
    layout: 'symbol',
    construction: 'roundel',
    symbol: 'tree',
    ground: 'light',
    ...files(`${name}-stacked-color`),
    ...SIZES.stacked,
    variants: (['horizontal', 'stacked', 'mark'] as const).flatMap((arrangement) =>
      (['color', 'reversed', 'black', 'white'] as const).map((coloring) => ({
        arrangement,
        coloring,
        ...files(`${name}-${arrangement}-${coloring}`),
        ...SIZES[arrangement],
      })),
    ),
  };
}

export function uploadedLogo(ground: Logo['ground']): Logo {
  return { ...drawnLogo(), ...files('upload'), svg: null, layout: 'uploaded', ground, variants: [] };
}

function font(family: string, category: Font['category']): Font {
  return { family, category, weight: 400, faces: [{ ...link(`${category}.ttf`), weight: 400, style: 'normal' }] };
}

const HEXES = {
  primaryColor: '#14283f',
  complementaryColor1: '#3d5a73',
  complementaryColor2: '#4a6355',
  accentColor1: '#7a5c22',
  accentColor2: '#8a3b2a',
};
const NAMES = ['Deep Harbor', 'Slate', 'Pine', 'Brass', 'Brick'];

const STYLEGUIDE: Styleguide = {
  attribute: 'elegant',
  style: 'traditional',
  rationale: 'You chose navy and a traditional office.',
  about: {
    firm_name: 'Harbor & Pine',
    address: '12 Wharf Street\nPortland, ME',
    website: 'pine.example',
    websiteUrl: 'https://pine.example',
    phone: '555-0100',
  },
  nameParts: { core: 'Harbor & Pine', descriptor: '' },
  people: [
    {
      id: 'lucja',
      name: 'Łucja van Erdős',
      title: 'Founder',
      designations: 'CFP®',
      email: 'lucja@pine.example',
      phone: '555-0101',
      address: 'Suite 4\n12 Wharf Street',
      socials: [],
      bio: '',
      image: null,
    },
  ],
  socials: [{ key: 'twitter', value: '@pine', url: 'https://x.example/pine' }],
  logos: [drawnLogo(), drawnLogo('anchor')],
  logoLayout: 'symbol',
  disclosure: 'Investing involves risk.',
  oneToMany: false,
  colors: HEXES,
  palette: {
    paper: '#faf8f4',
    ink: '#161c24',
    swatches: COLOR_KEYS.map((key, index) => ({
      key,
      name: NAMES[index] ?? key,
      role: 'Supporting',
      hex: HEXES[key],
      onColor: '#ffffff',
      textSafe: HEXES[key],
      textOnPrimary: '#e8dcc0',
      tints: ['#eeeeee'],
    })),
  },
  paletteName: 'Evening Tide',
  fonts: {
    set: 'set_1',
    pairing: 'classic',
    heading: font('Source Serif 4', 'serif'),
    body: font('Inter', 'sans-serif'),
    scale: [
      { name: 'Display', font: 'heading', size: 56, lineHeight: 1.1, weight: 400, tracking: -0.01 },
      { name: 'Body', font: 'body', size: 16, lineHeight: 1.5, weight: 400, tracking: 0 },
    ],
  },
  images: Array.from({ length: 9 }, (_item, index) => ({
    ...link(`art-${index}.svg`),
    kind: 'artwork',
    alt: `Artwork ${index + 1}`,
    width: 1200,
    height: 800,
    credit: null,
  })),
  photographyBrief: 'Low sun on working harbors.',
  icons: [{ ...link('tax.svg'), key: 'tax', label: 'Tax planning' }],
  buttonStyle: {
    name: 'Tailored',
    radius: 2,
    uppercase: true,
    tracking: 0.08,
    weight: 600,
    primary: { background: '#14283f', text: '#ffffff', border: '#14283f' },
    secondary: { background: null, text: '#14283f', border: '#14283f' },
  },
  patterns: [
    {
      key: 3,
      name: 'Herringbone',
      link: '/drawings/tile.svg',
      file: 'tile.svg',
      ground: 'light',
      width: 48,
      height: 48,
    },
  ],
};

/** A small board for component tests, which cannot load the engine. */
export function sampleBoard(changes: Partial<Styleguide> = {}): Board {
  return {
    id: 'board',
    brandId: 'own',
    parentId: null,
    previousId: null,
    clashes: [],
    attribute: 'elegant',
    styleguide: { ...STYLEGUIDE, ...changes },
    messaging: SAMPLE_MESSAGING,
  };
}
