import { cleanText, type Styleguide } from '@brandwright/contracts';

/** Letters that Unicode does not decompose into a plain one and an accent. */
const PLAIN: Record<string, string> = { ł: 'l', đ: 'd', ø: 'o', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i', '&': ' and ' };

/** ASCII words and hyphens for a file's or a variable's name, short enough for any file system. May be empty. */
export function slugOf(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^a-z0-9]/gu, (character) => PLAIN[character] ?? ' ')
    .slice(0, 40)
    .trim()
    .replace(/ +/g, '-');
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** What leads the names of a brand's files. */
export function fileStem({ nameParts }: Pick<Styleguide, 'nameParts'>): string {
  return slugOf(nameParts.core) || 'brand';
}

/** Takes the first free name of `stem`, `stem-2` and so on, each followed by `ending`. */
export function uniqueIn(taken: Set<string>, stem: string, ending = ''): string {
  let name = stem + ending;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}${ending}`;
  taken.add(name);
  return name;
}

/** The same data with every text in it cleaned, since a control character would corrupt an Office file. */
export function cleanTexts<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_key, value) => (typeof value === 'string' ? cleanText(value) : value));
}

/** Every text in the data, each on lines of its own. */
export function textsIn(data: unknown): string {
  if (typeof data === 'string') return data;
  return typeof data === 'object' && data !== null ? Object.values(data).map(textsIn).join('\n') : '';
}
