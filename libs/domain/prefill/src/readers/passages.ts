import { checkText } from '@brandwright/compliance';
import type { OperatingModel, PrefillSuggestion } from '@brandwright/contracts';
import { readPieces } from '@brandwright/copywriter';
import { sentencesOf, suggest, type Excerpt, type Line } from '../outline';
import { shortName } from './firm-name';

/** What is known of the firm by the time that its prose is read. */
export interface Firm {
  name: string;
  operatingModel: OperatingModel;
  /** What a brochure calls it for short: "HPW", "the Adviser". */
  aliases: string[];
}

const LONGEST_PASSAGE = 900;
const INVITATION =
  /^(?:schedule|book|call|contact|click|download|subscribe|sign up|get (?:in touch|started|your)|reach out|let[’']s|ready to|read|learn|see|view|explore|fill out|join)\b|@|\d{3}[ .-]\d{4}/i;
const LEGALESE =
  /\b(?:pursuant|herein\w*|thereof|shall|ERISA|Advisers Act|item \d|brochure|form ADV|wrap fee|conflicts? of interest exist|under no obligation|terminat\w+|negotiable|regulatory assets|as of \w+ \d|limited liability|reserves? the right|waive\w*|offered through|not imply|past performance|(?:table|schedule|chart) (?:below|above)|see below|agreement|discretionary authority|restrictions)\b/i;

/** The names that a brochure defines for the firm, in quotation marks after its own. */
export function readAliases(lines: Line[], name: string): string[] {
  const definitions = sentencesOf(lines.filter(({ part }) => part === 'cover' || part === 'business')).filter(
    ({ text }) => /business practices of/.test(text) || (name !== '' && text.startsWith(shortName(name))),
  );
  const quoted = definitions.flatMap(({ text }) => [
    ...(
      /\([^)]*[“"][^)]*\)|, [“"]\w+[”"]/.exec(text.replace(/\([^)]*brochure[^)]*\)|\([“"]SEC[”"]\)/i, ''))?.[0] ?? ''
    ).matchAll(/[“"](?:the )?(\p{Lu}[\p{L}&]+)[,.]?[”"]/gu),
  ]);
  const isForFirm = (alias: string): boolean =>
    /^(?:Firm|Company|Advis[oe]r|Registrant)$/.test(alias) ||
    (/^[\p{Lu}&]+$/u.test(alias) && !/^(?:SEC|RIA|IAR|FINRA)$/.test(alias));
  return name
    ? [...new Set(quoted.map(([, alias = '']) => alias))].filter(
        (alias) => isForFirm(alias) && !name.split(' ').includes(alias),
      )
    : [];
}

/** A brochure's words, with the firm's name for each of its aliases. */
export function withOwnName(text: string, { name, aliases }: Firm): string {
  return aliases.reduce(
    (named, alias) =>
      named.replace(new RegExp(`\\b(?:[tT]he |(?<!\\p{Lu}\\p{Ll}+ |\\b(?:an?|our|your) ))${alias}\\b`, 'gu'), () =>
        shortName(name),
      ),
    text,
  );
}

/** Whether a sentence may stand in an answer. The reader of facts and the compliance rules have their say, as they will on the copy. */
export function isFit(text: string, { name, operatingModel }: Firm): boolean {
  return (
    text.length <= LONGEST_PASSAGE &&
    !INVITATION.test(text) &&
    !LEGALESE.test(text) &&
    readPieces(text, '', [name]).every(({ barred }) => !barred || barred === 'aside') &&
    checkText(text, { operatingModel }).every(({ severity }) => severity !== 'block')
  );
}

/** The sentences of these lines that can be used. A paragraph ends at one that cannot, since the rest may lean on it. */
export function usable(lines: Line[], firm: Firm): Excerpt[] {
  const kept: Excerpt[] = [];
  let [length, heading, isListOpen] = [0, [] as Excerpt[], true];
  for (const line of lines) {
    if (line.role === 'heading') {
      heading = line.opensTopic || !isFit(line.text, firm) ? [] : [{ text: line.text, line }];
      isListOpen = true;
      continue;
    }
    const sentences = sentencesOf([line]);
    const isWhole = (text: string): boolean => line.role === 'item' || /^\P{Ll}.{12,}[.!?:][”"’)]?$/u.test(text);
    const end = sentences.findIndex(({ text }) => !isWhole(text) || !isFit(text, firm));
    if (line.role !== 'item') isListOpen = end < 0 || !line.text.endsWith(':');
    const taken = [...heading, ...sentences.slice(0, end < 0 ? undefined : end)];
    if (taken.length === heading.length || !isListOpen || line.links.some(({ text }) => text === line.text)) continue;
    length += taken.reduce((sum, { text }) => sum + text.length, 0);
    if (length > LONGEST_PASSAGE && kept.length > 0) break;
    kept.push(...taken);
    heading = [];
  }
  // A lead-in whose list did not follow promises what is not there.
  return kept.filter(
    ({ text, line }, at) => line.role === 'heading' || !text.endsWith(':') || kept[at + 1]?.line.role === 'item',
  );
}

/** The excerpts as an answer, with their paragraphs and lists. */
export function toPassage(slide: string, excerpts: Excerpt[], firm: Firm): PrefillSuggestion[] {
  const written = excerpts.map(({ text, line }, at) => {
    const isSameLine = excerpts[at - 1]?.line === line;
    return `${at === 0 ? '' : isSameLine ? ' ' : '\n'}${line.role === 'item' && !isSameLine ? '• ' : ''}${text}`;
  });
  return excerpts.length > 0 ? [suggest(slide, withOwnName(written.join(''), firm), ...excerpts)] : [];
}
