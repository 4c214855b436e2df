import { designBoards } from '@brandwright/brand-engine';
import type { Brief } from '@brandwright/contracts';
import { sheetBriefs } from './firms';
import { caption, picture, plate, type Sheet } from './grid';

const PLACES = [
  'Portland, ME',
  'Tucson, AZ',
  'Wichita, KS',
  'Boulder, CO',
  'Chicago, IL',
  'Duluth, MN',
  'Macon, GA',
  '',
];
const [WIDTH, HEIGHT] = [140, 105];

/** The logo, pictures and patterns of a firm's first board in one row, over its rationale. */
export function boardRow(brief: Brief, seed: string): string {
  const {
    styleguides: [look],
    drawings,
  } = designBoards(brief, { seed, drawingBase: '' });
  if (!look) throw new Error(`${brief.about.firm_name} has no board.`);
  const svgOf = (url = ''): string => drawings[url] ?? '';
  const tiles = look.patterns.filter(({ ground }) => ground === 'dark');
  return [
    plate([0, 0, WIDTH * 13, HEIGHT + 16], look.palette.paper),
    picture(svgOf(look.logos[0]?.svg?.url), [16, 8, WIDTH * 2 - 32, HEIGHT - 16]),
    ...look.images.map(({ url }, place) => picture(svgOf(url), [WIDTH * (place + 2), 0, WIDTH, HEIGHT])),
    ...tiles.map(({ link, width, height }, place) => {
      const tile = `<pattern id="tile${place}" width="${width}" height="${height}" patternUnits="userSpaceOnUse" patternTransform="scale(.5)">`;
      return `${tile}${svgOf(link)}</pattern>${plate([WIDTH * (place + 11), 0, WIDTH, HEIGHT], `url(#tile${place})`)}`;
    }),
    caption(`${brief.about.address} · ${look.rationale}`, 6, HEIGHT + 12, '#333333'),
  ].join('');
}

/** Each firm's first board, with the firms spread over the country. */
export function boardSheet(seed: string): Sheet {
  const cells = sheetBriefs('symbol').map((brief, index) =>
    boardRow({ ...brief, about: { ...brief.about, address: PLACES[index % PLACES.length] ?? '' } }, seed),
  );
  return { columns: 1, width: WIDTH * 13, height: HEIGHT + 16, cells };
}
