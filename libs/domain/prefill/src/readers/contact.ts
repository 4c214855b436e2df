import type { PrefillSuggestion } from '@brandwright/contracts';
import { websiteUrl } from '@brandwright/questionnaire';
import { suggest, whole, type Excerpt, type Line } from '../outline';

const PHONE =
  /(?<![\d#/-])(?:\+?1[ .-]?)?(?:\([2-9]\d\d\) ?|[2-9]\d\d[ .-])\d{3}(?:[ .]|- ?)\d{4}(?![\d-])(?:,? ?(?:x|ext\.?|extension) ?\d{1,5}\b)?/gi;
const FAX_BEFORE = /\b(?:fax|facsimile|fx?)\b(?: (?:us|it|them|number|no|line|is|at|to|documents|forms))*[^\w|•·,;]*$/i;
/** "Fax" between two numbers belongs to the second, unless that has a label behind it too. */
const FAX_AFTER =
  /^ ?(?:\((?:fax|f)\)|[–-]? ?(?:fax|facsimile|f)\b(?! us| number|[ .:#]*[(+\d](?![\d ().-]+(?:office|phone|tel|main|voice)\W*$)))/i;
const BOTH = /\b(?:phone|tel) ?(?:\/|and|&) ?fax\W*$/i;
/** A line that gives how to reach somebody else, or where the firm no longer is. */
const ELSEWHERE =
  /offered through|member (?:of )?FINRA|SIPC|custodian|\bOSJ\b|supervis|home office|\b(?:SEC|FINRA|Commission|Division|Department)\b[^.]*\d{4}|\bmedia\b.{0,20}(?:inquir|contact)|\bpress\b|formerly|previous|moved from|old (?:address|number)/i;

const STREET = String.raw`(?:(?:\b\d{1,6}[A-Z]?|\bOne|\bTwo)(?: (?:[\p{Lu}\d][\p{L}\d.’'-]*|de|la|del|of|the)){1,6}?|P\.? ?O\.? Box \d+)`;
const UNIT = String.raw`(?:,?\s(?:(?:Suite|Ste\.?|Unit|Floor|Building|Bldg\.?|PMB|P\.? ?O\.? Box) [\w-]+|# ?[\w-]+|\w+ Floor)){1,2}`;
const BREAK = String.raw`(?:,? ?\n|, | [|•·] )`;
const TOWN = String.raw`\p{Lu}[\p{L}.’'-]+(?: \p{Lu}[\p{L}.’'-]+){0,3},? (?:[A-Z]{2}|\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?),? \d{5}(?:-\d{4})?(?!\d)`;
const ADDRESS = new RegExp(
  String.raw`(?<![\d#.,/-]|© |Copyright |Suite )(${STREET}(?:${UNIT}(?=[, \n])|(?=${BREAK})))(?:${BREAK}| )(${TOWN})`,
  'u',
);
const ROWS_OF_AN_ADDRESS = 3;
const ROWS_OF_AN_OFFICE = 5;
const WEBSITE =
  /(?<![@\w.-])(?:https?:\/\/|www\.|(?<=^|web(?:site)?: |\| )(?=\S{6,}$))((?:[a-z\d-]+\.)+[a-z]{2,})(?![\w@])/gi;
const NOT_ITS_OWN = /\.gov$|finra|sipc|cfp\.net|linkedin|facebook|twitter|youtube|instagram|calendly|^x\.com/i;

/** The first number in a line that is for calling. `above` may be its label. */
export function phoneIn(text: string, above = ''): string | undefined {
  return [...text.matchAll(PHONE)]
    .find(({ 0: number, index }) => {
      const before = index === 0 && !/\d/.test(above) ? above : text.slice(0, index);
      return BOTH.test(before) || !(FAX_BEFORE.test(before) || FAX_AFTER.test(text.slice(index + number.length)));
    })?.[0]
    .replace('- ', '-');
}

function readPhone(lines: Line[]): PrefillSuggestion[] {
  return lines.flatMap((line, at) => {
    const phone = phoneIn(line.text, lines[at - 1]?.text);
    const isPersonal = /\b(?:cell|mobile|direct)\b/i.test(line.text.slice(0, line.text.indexOf(phone ?? '')));
    return phone && !isPersonal ? suggest('about.phone', phone, around(line, phone.slice(-4))) : [];
  });
}

/** A long line is quoted only near what was found in it. */
function around(line: Line, found: string): Excerpt {
  const at = line.text.indexOf(found);
  const text = line.text.slice(Math.max(0, at - 110), at + found.length);
  return line.text.length <= 160 ? whole(line) : { text: at > 110 ? text.replace(/^\S* /, '') : text, line };
}

function findAddresses(lines: Line[]): { address: string; from: Excerpt }[] {
  return lines.flatMap((line, at) => {
    const rows = lines.slice(at, at + ROWS_OF_AN_ADDRESS).filter(({ index }, offset) => index === line.index + offset);
    const found = ADDRESS.exec(rows.map(({ text }) => text).join('\n'));
    if (!found || found.index >= line.text.length) return [];
    const [text, street = '', town = ''] = found;
    return { address: `${street.replace(/,?\n/, ', ')}\n${town}`, from: { text, line } };
  });
}

/** The main address, and each street address in another ZIP code that a cover, a footer or a contact page lists. */
function readOffices(lines: Line[]): PrefillSuggestion[] {
  const found = findAddresses(lines);
  const [main] = found;
  if (!main) return [];
  const zipOf = (address: string): string | undefined => /(\d{5})(?:-\d{4})?$/.exec(address)?.[1];
  function phoneUnder({ line, text }: Excerpt): Excerpt | undefined {
    const next = found.find(({ from }) => from.line.index >= line.index + text.split('\n').length)?.from.line;
    const end = Math.min(line.index + ROWS_OF_AN_OFFICE, next?.index ?? Infinity);
    const under = lines.filter(({ index, page }) => page === line.page && index >= line.index && index < end);
    return under.flatMap((row, at) => {
      const phone = phoneIn(row.text, under[at - 1]?.text);
      return phone ? { text: phone, line: row } : [];
    })[0];
  }
  const others = found.filter(
    ({ address, from: { line } }, at) =>
      (line.part === 'cover' || line.zone === 'footer' || line.topic === 'contact') &&
      !/^P\.? ?O/.test(address) &&
      found.findIndex((other) => zipOf(other.address) === zipOf(address)) === at &&
      at > 0,
  );
  return [
    suggest('about.address', main.address, main.from),
    ...others.map(({ address, from }) => {
      // Where phones stand above their addresses, the one below is the next office's.
      const phone = phoneUnder(main.from) && phoneUnder(from);
      return phone
        ? suggest('about.offices', `${address}\n${phone.text}`, from, phone)
        : suggest('about.offices', address, from);
    }),
  ];
}

function readWebsite(lines: Line[]): PrefillSuggestion[] {
  return lines.flatMap((line) => {
    // A site is read from its address. Elsewhere, one in the middle of prose is as likely to be somebody else's.
    const isOffered =
      line.text.length < 120 || /www\.\S+$/.test(line.text) || /\b(?:our|my) web ?site|visit us/i.test(line.text);
    const [found] = [...line.text.matchAll(WEBSITE)].filter(([, host = '']) => !NOT_ITS_OWN.test(host));
    const isPage = found && /^\/\w/.test(line.text.slice(found.index + found[0].length));
    if (!found || !isOffered || isPage) return [];
    return suggest('about.website', found[0].replace(/^https?:\/\//i, ''), around(line, found[0]));
  });
}

/** The firm's offices, main phone and website, from the lines that are about no one person. */
export function readContact(lines: Line[]): PrefillSuggestion[] {
  const rank = ({ zone, topic, text }: Line): number => (zone || topic === 'contact' ? 0 : text.length < 160 ? 1 : 2);
  const hasCover = lines.some(({ part, text }) => part === 'cover' && /business practices/.test(text));
  const own = lines
    .filter(({ part }) => !part || part === 'cover' || (!hasCover && part === 'supplement'))
    .filter(({ text, topic }) => topic !== 'legal' && !ELSEWHERE.test(text))
    .sort((first, second) => rank(first) - rank(second));
  const [first] = lines;
  const host = URL.parse(first?.page ?? '')?.hostname;
  const website =
    first && host && websiteUrl(host)
      ? [suggest('about.website', host, { text: first.page, line: first })]
      : host
        ? []
        : readWebsite(own);
  return [...readOffices(own), ...readPhone(own).slice(0, 1), ...website.slice(0, 1)];
}
