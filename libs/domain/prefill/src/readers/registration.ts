import type { OperatingModel, PrefillSuggestion } from '@brandwright/contracts';
import { sentencesOf, suggest, whole, type Excerpt, type Line } from '../outline';
import { affirms } from './affirms';

const ADVISES =
  /\b(?:is|are|am|as|’re),? (?:an? )(?:[\w®-]+,? ){0,4}(?:(?:SEC-|state-)?registered investment advis[oe]r|RIA\b|investment advis[oe]ry? (?:firm )?registered)|\bregistered (?:with [^.]{3,70} )?as an investment advis[oe]r|advis(?:ory services|e|ce)(?: and [\w ]{3,30})? (?:are |is )?(?:offered|provided) (?:through|by)|investment advice (?:is )?offered through/i;
const BROKERS =
  /\bsecurities(?:,? (?:and )?[\w ]{3,40}?)? (?:are )?offered through|\b(?:is|are|am|as) (?:also )?(?:an? )?registered rep(?:resentative)?s? (?:of|with)|\b(?:we are|firm is) (?:also )?(?:registered as )?a (?:registered )?broker[-/ ]dealer/i;
const DISCLOSING =
  /offered (?:through|by)|member (?:of )?FINRA|SIPC|registered investment advis[oe]r|investment advis[oe]r registered|registration (?:\w+ ){0,8}(?:does )?not imply/i;
const SMALL_PRINT =
  /not (?:affiliated|intended|a guarantee|an offer|FDIC|constitute)|separate(?:ly owned)? (?:and unaffiliated )?entit|unaffiliated|involves? risk|past performance|informational purposes|only (?:conduct|transact|offered)|(?:tax|legal) advice|insurance (?:products|services)/i;
const COPYRIGHT = /^(?:©|copyright)[^.]*\.(?: all rights reserved\.)? (?=\p{Lu})/iu;
/** What a site's builder says of its own articles is untrue of anything else that the firm prints. */
const OF_THE_BUILDER =
  /content is developed from sources|(?:developed|produced) by .{3,40} to provide|material was developed and produced by|not affiliated with the named/i;
const LONGEST_DISCLOSURE = 2500;

function affirming(sentences: Excerpt[], claim: RegExp): Excerpt | undefined {
  return sentences.find(({ text }) => affirms(text, claim));
}

/** How the firm is registered. A custodian that is a broker-dealer does not make the firm one. */
export function readOperatingModel(lines: Line[]): PrefillSuggestion[] {
  const sentences = sentencesOf(lines.filter(({ topic }) => topic !== 'refused'));
  const brochure = sentences.find(
    ({ text, line }) => line.part && /brochure provides information about the qualif|^Form ADV,? Part 2/i.test(text),
  );
  const advises = affirming(sentences, ADVISES) ?? brochure;
  const brokers = affirming(sentences, BROKERS);
  const from = [...new Set([brokers, advises])].flatMap((excerpt) => excerpt ?? []);
  if (from.length === 0) return [];
  // A site that carries these words has a broker-dealer, though it is worded in a way that we do not know.
  if (!brokers && lines.some(({ text, part }) => !part && /member (?:of )?FINRA|FINRA\/SIPC/i.test(text))) return [];
  const model: OperatingModel = !brokers
    ? 'ria'
    : advises || /advis[oe]r/i.test(brokers.text)
      ? 'hybrid'
      : 'broker_dealer';
  return [suggest('operating_model', model, ...from)];
}

/** The small print, word for word and whole. */
export function readDisclosure(all: Line[]): PrefillSuggestion[] {
  // A copyright line between two paragraphs does not end the small print.
  const isAside = ({ text }: Line): boolean => /^(?:©|copyright)/i.test(text) && !SMALL_PRINT.test(text);
  const lines = all.filter((line) =>
    OF_THE_BUILDER.test(line.text)
      ? /offered (?:through|by)/i.test(line.text)
      : !isAside(line) || DISCLOSING.test(line.text),
  );
  const isSmallPrint = ({ text, role }: Line): boolean =>
    role !== 'heading' && (DISCLOSING.test(text) || SMALL_PRINT.test(text));
  const opens = ({ text, zone, part }: Line): boolean =>
    !part && DISCLOSING.test(text) && (zone === 'footer' || /offered (?:through|by)|not imply/i.test(text));
  const first = lines.find((line) => line.zone === 'footer' && opens(line)) ?? lines.find(opens);
  if (!first) return readCoverNotice(lines);

  let [start, end] = [lines.indexOf(first), lines.indexOf(first) + 1];
  const belongs = (line?: Line): boolean =>
    !!line && line.page === first.page && line.zone === first.zone && isSmallPrint(line);
  while (first.zone && belongs(lines[start - 1])) start--;
  // Small print that is cut short is not what was approved, so in a footer every further paragraph comes along.
  const goesOn = (line?: Line): boolean =>
    belongs(line) || (line?.zone === 'footer' && line.page === first.page && /^.{60,}\.$/i.test(line.text));
  while (goesOn(lines[end])) end++;
  const run = lines.slice(start, end);
  const text = run.map((line) => line.text.replace(COPYRIGHT, '')).join('\n');
  return text.length <= LONGEST_DISCLOSURE ? [suggest('disclosure', text, ...run.map(whole))] : [];
}

/** A brochure's cover has the two sentences that a firm with no broker-dealer puts on its materials. */
function readCoverNotice(lines: Line[]): PrefillSuggestion[] {
  if (affirming(sentencesOf(lines), BROKERS)) return [];
  const cover = sentencesOf(lines.filter(({ part }) => part === 'cover'));
  const registered = affirming(cover, ADVISES);
  const caution = cover.find(({ text }) => /^Registration\b.*not imply/.test(text));
  if (!registered || !caution) return [];
  const both = [...new Set([registered, caution])];
  return [suggest('disclosure', both.map(({ text }) => text).join(' '), ...both)];
}
