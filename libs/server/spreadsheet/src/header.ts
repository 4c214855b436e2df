import { UnreadableTable, type Headings, type Line } from './table';

/** How many title and empty lines may stand above the header. */
export const HEADER_WITHIN = 50;
const HEADING_CHARACTERS = 200;

export function toWords(heading = ''): string {
  const spaced = heading
    .slice(0, HEADING_CHARACTERS)
    .normalize('NFKC')
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return (
    spaced
      .toLowerCase()
      .replace(/\be[- ]mail/, 'email')
      .replace(/['’]s\b/, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ');
}

/** The first line that names the most fields. If none names any, the first that is wider than a title and its date. */
export function pickHeader<Candidate extends Line>(candidates: Candidate[], known: Headings): Candidate {
  const scored = candidates.map((candidate) => {
    const words = candidate.cells.filter(Boolean).map(toWords);
    const named = Object.values(known).filter((spellings) => spellings.some((one) => words.includes(one))).length;
    return { candidate, width: words.length, named: words.length > 1 ? named : 0 };
  });
  const most = scored.reduce((count, { named }) => Math.max(count, named), 0);
  const best = scored.find(({ named, width }) => (most > 0 ? named === most : width > 2))?.candidate;
  // A line with an address is somebody's row, which must not be lost as a header.
  if (!best || best.cells.some((cell) => /\w@\w/.test(cell))) {
    throw new UnreadableTable(`No header was found. One line must name the columns ${Object.keys(known).join(', ')}.`);
  }
  return { ...best, cells: best.cells.slice(0, best.cells.findLastIndex(Boolean) + 1) };
}
