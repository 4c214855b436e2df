import { ATTRIBUTES, styleOf, STYLES, type Brief, type Style } from '@brandwright/contracts';
import { capitalize } from '@brandwright/english';
import type { Pen } from '../composing/pen';
import { TAGLINES } from '../phrasing/headlines';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import { VALUES } from '../phrasing/values/all';

const OPTIONS = [1, 2, 3, 4];
const LONGEST_TAGLINE = 60;

/** The style of the firm's first board. */
export function leadingStyle({ attributes }: Pick<Brief, 'attributes'>): Style {
  return styleOf(ATTRIBUTES.reduce((best, next) => (attributes[next] > attributes[best] ? next : best)));
}

/** A third of the lines, so that no two of a firm's boards lead with the same one. */
function shareOf({ style }: Pen, phrasing = ''): string {
  const lines = phrasing.trim().split('\n');
  return lines.filter((line, index) => /^\s*[tmp]:/.test(line) || STYLES[index % STYLES.length] === style).join('\n');
}

/** Each option starts at the next source along, the most particular first. */
function newTagline(pen: Pen, turn: number): string | undefined {
  const { services, values, niche, one } = pen.material;
  const ofNiche: [string | undefined, string | undefined] = [one('niche')?.id, niche?.taglines];
  const sources: (typeof ofNiche)[] = [
    ofNiche,
    ['services', (services[0] ?? GENERAL_SERVICE).taglines],
    ['values', values.map(({ key }) => VALUES[key]?.tagline ?? '').join('\n')],
    ofNiche,
    [undefined, TAGLINES],
  ];
  // A line on a service or a value can jar beside clients in a hard place, as a niche's never does.
  const first = niche && !niche.broad && turn < OPTIONS.length ? [ofNiche] : [];
  for (const [fact, phrasing] of [...first, ...sources.slice(turn), ...sources]) {
    const text = pen.line(turn === 0 ? shareOf(pen, phrasing) : phrasing, {}, LONGEST_TAGLINE);
    if (!text) continue;
    pen.credit(fact);
    return text;
  }
  return undefined;
}

/** A slogan that the firm keeps is the tagline. A saying leads the first board of a firm that wants little change. */
export function writeTaglines(pen: Pen, isFirstBoard: boolean): void {
  const { all, one, deviation } = pen.material;
  const mottoes = all('slogan', 'saying')
    .filter(({ value }) => value.length <= 100)
    .slice(0, 3);
  const nextMotto = (): string | undefined => {
    const motto = mottoes.shift();
    return motto && (pen.hasSaid(motto.value) ? nextMotto() : capitalize(pen.quote(motto)));
  };
  const isKept = one('slogan') !== undefined || (deviation === 'a_little' && isFirstBoard);
  pen.passage('tagline', () => (isKept && nextMotto()) || newTagline(pen, 0), 'line');
  for (const option of OPTIONS)
    pen.passage(`taglineOptions.${option}`, () => nextMotto() ?? newTagline(pen, option), 'line');
}
