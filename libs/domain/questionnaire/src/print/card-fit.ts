import { inCapitals, printedPhones, type About, type Person } from '@brandwright/contracts';

// The tightest layout of brand-kit's card.typ, in points. Its tests hold the two together.
const CARD = { width: 222, height: 110 };
const NAME = { size: 8, pitch: 10, tracking: 0 };
const DETAIL = { size: 6, pitch: 7.5, tracking: 0 };
const TITLE = { ...DETAIL, tracking: 0.12 };

/** In em, and never less than the widest of our fonts takes. */
const WIDTHS: [characters: RegExp, width: number][] = [
  [/\p{M}/u, 0],
  [/[ ijlI.,:;'’|!]/, 0.36],
  [/[frt()/-]/, 0.5],
  [/[a-ln-vx-z\d]/, 0.7],
  [/[A-LN-VX-Z&#]/, 0.85],
];
const WIDEST = 1.2;

/** The lines that a text takes at most, in a column that is `column` em wide. */
export function countLines(text: string, column: number, tracking = 0): number {
  const widthOf = (word: string): number =>
    [...word.normalize('NFD').replace(/[\u1160-\u11ff]/g, '')].reduce(
      (sum, character) => sum + tracking + (WIDTHS.find(([characters]) => characters.test(character))?.[1] ?? WIDEST),
      0,
    );
  let lines = 0;
  for (const line of text ? text.split('\n') : []) {
    let used = Infinity;
    for (const width of line.split(' ').map(widthOf)) {
      used += widthOf(' ') + width;
      if (used <= column) continue;
      // A word that is wider than the column runs on, and may leave a letter's room on each line.
      const taken = width <= column ? 1 : Math.ceil(width / (column - WIDEST));
      lines += taken;
      used = width - (taken - 1) * (column - WIDEST);
    }
  }
  return lines;
}

export type CardDetails = Pick<
  Person,
  'name' | 'designations' | 'title' | 'phone' | 'phone_label' | 'phones' | 'email' | 'address'
>;

/** How many lines too long the details are for a business card in any style, with no type below 6 points. */
export function excessLines(person: CardDetails, about: Pick<About, 'address' | 'website'>): number {
  const heightOf = (text: string, { size, pitch, tracking }: typeof NAME): number =>
    countLines(text, CARD.width / size, tracking) * pitch;
  const details = [...printedPhones(person), person.email, about.website, person.address || about.address];
  const height =
    heightOf([person.name, person.designations].filter(Boolean).join(', '), NAME) +
    heightOf(inCapitals(person.title), TITLE) +
    details.reduce((sum, text) => sum + heightOf(text, DETAIL), 0);
  return Math.max(0, Math.ceil((height - CARD.height) / DETAIL.pitch));
}
