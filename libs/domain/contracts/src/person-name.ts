import { cleanLine } from './clean-text';

/** The parts of a name as it was typed. A part that it lacks is empty. */
export interface PersonName {
  /** "Dr.", "The Rev.", "Lt. Col." */
  honorific: string;
  /** With any middle names and initials. */
  given: string;
  nickname: string;
  family: string;
  /** "Jr.", "III" */
  suffix: string;
  /** "USAF (Ret.)", which follows a rank and is no designation. */
  service: string;
  /** Those typed in the name and those typed beside it, each once. */
  designations: string[];
  /** The name as it is printed, without its designations. */
  plain: string;
}

const anyOf = (words: string): string => words.trim().split(/\s+/).join('|');

const TITLES = anyOf(`mr mrs ms mx miss dr dra prof professor rev reverend fr pastor rabbi hon lic ing sr sra capt cpt
  captain col colonel lt ltc ltcol lieutenant maj gen brig sgt msgt smsgt cmsgt tsgt gysgt sfc sgm ssgt sergeant cmdr cdr lcdr commander adm admiral det
  detective chaplain coach chief atty`);
/** These are also given names, so they are titles only before two more words. */
const TITLES_OR_NAMES = anyOf('major general judge deacon sir father sister doctor doc officer bishop');
const RANK_OPENERS = anyOf('the battalion fire police deputy master staff senior rear vice very rt');
const HONORIFIC = new RegExp(
  `^(?:(?:(?:${RANK_OPENERS})\\.? )*(?:(?:${TITLES})(?:\\. ?| )(?=\\S)|(?:${TITLES_OR_NAMES}) (?=\\S+ \\S)))+`,
  'i',
);
const SUFFIX = /^(?:[js]n?r\.?|II|III|IV|VI{0,2}|2nd|3rd|4th)$/i;
const RANK = /^(?:[cs]?msgt|[stg]y?sgt|sgt|sfc|sgm|cpt|capt|maj|ltc|ltcol|lt\.? col|col|l?cdr|cw[2-5])\.?$/i;
/** Offices and licenses that are held, and never written after a name. */
const NO_POST_NOMINAL = /^(?:notary(?: public)?|veteran|realtor|licensed|retired)$/i;
const SERVICE =
  /,? (?:(?:USAFR?|USNR?|USMCR?|USCG|USAR?|(?:U\.?S\.? )?(?:Army|Navy|Air Force)),? )?(?:\(ret(?:ired|d)?\.?\)|ret(?:ired|\.)?(?=,|$))/i;
const NICKNAME = / ?(?:["“(]|(?<= )['‘])(\p{L}[\p{L} .-]*)["”)'’](?= |$)/u;
/** "Wei Wang (王伟)" gives the same name again, and no other to be called by. */
const OWN_SCRIPT = /^\P{sc=Latin}+$/u;
const PRONOUNS = / ?\(?\b(?:s?he|they) ?\/ ?(?:her|him|them|they)\w*(?:\/\w+)?\)?/i;
const PARTICLE = /^(?:d[aeiu]|de[lnr]|della|dos|l[ae]|v[ao]n|vander|vanden|ter|ten|st\.?|bin|al|el)$/i;
const NO_MARK = /^(?:n\/?a|none\b.*|no|nil|not? .*|tbd|[^\p{L}\d]*)$/iu;

const MARKS =
  `AAMS ABV ADPA AEP AFC AIF AIFA APMA AWMA BFA CAIA CAP CASL CDFA CEBS CEP CEPA CExP CFA CFP CFS ChFC ChFEBC ChSNC
  CIMA CKA CLTC CLU CMA CMFC CMT CPA CPCU CPFA CPWA CRPC CRPS CSLP CSRIC CTFA DDS DMD DVM EA EdD ERPA Esq FPQP FRM FSCP JD
  LLM LUTCF MBA MD MDiv MEd MPAS MS MSFS MST NSSA PE PFS PharmD PhD QKA RICP RLP RMA RN RSSA TPCP WMCP`.split(/\s+/);
const keyOf = (mark: string): string => mark.replace(/\(\w+\)|[^\p{L}\d/]/gu, '').toLowerCase();
const MARK_BY_KEY = new Map(MARKS.map((mark) => [keyOf(mark), mark]));

/** Whether these letters are a well-known designation or degree, however they are dotted or marked. */
export function isDesignation(word: string): boolean {
  return word.split('/').every((part) => MARK_BY_KEY.has(keyOf(part)));
}

/** Whether something that was typed as a designation may follow a name. */
export function isPostNominal(mark: string): boolean {
  return !NO_POST_NOMINAL.test(mark) && !RANK.test(mark);
}

/** With no comma before it, a word is a designation only where it cannot be a family name such as "Cap" or "Ea". */
function trailsAsMark(word: string, wordsBefore: number): boolean {
  return (
    /[®™℠]/.test(word) ||
    (isDesignation(word) && (/\p{Lu}.*\p{Lu}|^Esq/u.test(word) || (wordsBefore > 1 && word === word.toLowerCase())))
  );
}

function marksIn(typed: string): string[] {
  return cleanLine(typed)
    .replace(/[\ufe0e\ufe0f]/g, '')
    .replace(/ ?(?:\(r\)|®)+/gi, '®')
    .replace(/ ?\(tm\)/gi, '™')
    .replace(/ ?\(sm\)/gi, '℠')
    .split(/ ?[,;|•](?![^(]*\)) ?| \/ /)
    .flatMap((part) => {
      const words = part.split(/ (?:(?:and|&|\+) )?/);
      return words.every((word) => isDesignation(word) || /[®™℠]$/.test(word)) ? words : [part.replace(/^and /, '')];
    })
    .filter((mark) => !NO_MARK.test(mark))
    .map((mark) => mark.replace(/^[a-z/]+(?=[®™℠]?$)/, (letters) => spelledMark(letters)))
    .map((mark) => mark.replace(/^CFP\.?$/i, 'CFP®'));
}

function spelledMark(letters: string): string {
  return letters.replace(/[a-z]+/g, (part) => MARK_BY_KEY.get(part) ?? part);
}

/** Of two forms of one mark the fuller stays, in the place of the first: "CDFA®" for "CDFA", "CPA/PFS" for "CPA". */
function eachOnce(marks: string[]): string[] {
  const holds = (whole: string, part: string): boolean =>
    keyOf(whole) === keyOf(part) || keyOf(whole).split('/').includes(keyOf(part));
  const fullest = marks.map((mark) =>
    marks.reduce((best, other) => (holds(other, best) && other.length > best.length ? other : best), mark),
  );
  return fullest.filter((mark, index) => fullest.findIndex((other) => keyOf(other) === keyOf(mark)) === index);
}

/** A name typed wholly in small letters gets its capitals. Any other is the person's own choice. */
function withCapitals(name: string): string {
  if (/\p{Lu}/u.test(name)) return name;
  return name
    .replace(/(?<=^|[ "“(.-]|\b[od]['’]|\bmc)\p{Ll}/gu, (letter) => letter.toUpperCase())
    .replace(/ I(?:ii?|v)$/, (numeral) => numeral.toUpperCase());
}

/** Takes a typed name apart: `Capt. Russell "Rusty" Teague Jr. (Ret.), CFP®`. */
export function parseName(typed: string, designations = ''): PersonName {
  const whole = cleanLine(typed).replace(PRONOUNS, '');
  const service = SERVICE.exec(whole)?.[0] ?? '';
  const bare = whole
    .replace(service, '')
    .replace(/ \(([^)]+)\)$/, (all, mark: string) => (isDesignation(mark) ? `, ${mark}` : all));
  const [head = '', ...tail] = bare.split(/ ?, ?/);
  const words = head.split(' ');
  const marks: string[] = [];
  const listed = marksIn(designations).map(keyOf);
  const isListed = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word) && listed.includes(keyOf(word));
  const endsInMark = (last = ''): boolean =>
    trailsAsMark(last, words.length - 1) || (words.length > 2 && isListed(last));
  while (words.length > 1 && endsInMark(words.at(-1))) marks.unshift(words.pop() ?? '');
  const [afterComma = '', ...beside] = tail[0]?.split(' ') ?? [];
  const commaSuffix = SUFFIX.test(afterComma) ? afterComma : '';
  if (commaSuffix) tail[0] = beside.join(' ');
  // "Lee, Pat" is a name the other way round.
  if (words.length === 1 && /^\p{Lu}\p{Ll}+(?: \p{Lu}\.?)?$/u.test(tail[0] ?? '') && !isDesignation(tail[0] ?? ''))
    words.unshift(tail.shift() ?? '');

  // A rank that was typed after the name belongs before it.
  const rankAt = tail.findIndex((part) => RANK.test(part));
  if (rankAt >= 0 && !HONORIFIC.test(head)) words.unshift(...tail.splice(rankAt, 1));

  const name = withCapitals(words.join(' '));
  const honorific = HONORIFIC.exec(name)?.[0] ?? '';
  const parts = name.slice(honorific.length).replace(NICKNAME, '').trim().split(' ');
  const suffix = parts.length > 1 && SUFFIX.test(parts.at(-1) ?? '') ? (parts.pop() ?? '') : commaSuffix;
  let start = parts.length > 1 || honorific ? parts.length - 1 : 1;
  while (start > 1 && PARTICLE.test(parts[start - 1] ?? '')) start--;
  const retired = service.replace(/\(ret\.?\)|(?<=[A-Z] )ret$/i, '(Ret.)').replace(/^ (?=US)/, ', ');
  return {
    honorific: honorific.trim(),
    given: parts.slice(0, start).join(' '),
    nickname: NICKNAME.exec(name)?.[1]?.replace(OWN_SCRIPT, '') ?? '',
    family: parts.slice(start).join(' '),
    suffix,
    service: retired.replace(/^,? /, ''),
    designations: eachOnce([...marks, ...tail, designations].flatMap(marksIn)),
    plain:
      (name.replace(/"([^"]+)"/, '“$1”') + (commaSuffix && `, ${commaSuffix}`)).replace(/ [JS]r$/, '$&.') + retired,
  };
}

/** The first letters of the given and the family name: "WP" for "Dr. Walter Pruitt Jr., CFP®". */
export function initialsOf(name: string): string {
  const { given, family } = parseName(name);
  return [given, family.replace(/^(?:\p{Ll}+ )+/u, '')]
    .map((part) => /\p{L}/u.exec(part)?.[0] ?? '')
    .join('')
    .toUpperCase();
}

/** A person's name with their designations after it, each once. */
export function printedName(person: { name: string; designations: string }): string {
  const { plain, designations } = parseName(person.name, person.designations);
  return [plain, ...designations.filter(isPostNominal)].filter(Boolean).join(', ');
}
