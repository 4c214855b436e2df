import { list, mend, tag, withoutStop, wordCount } from '@brandwright/english';
import { isDisowned, openPieces, refusal, type Context } from './context';
import { countFinite, isClean, isPolished } from '../facts/grammar';
import {
  asNounPhrase,
  asQuestion,
  asSubject,
  inSentence,
  spellSmallNumbers,
  upToHead,
  withoutTitleCase,
} from '../facts/phrases';
import type { Piece } from '../facts/pieces';
import { toFact, type Reading } from '../facts/reading';
import { isOfTheTrade, subjectsIn } from '../facts/subjects';

const GETTING =
  /^(?:(?:you|they|clients?|(?:each|every) \w+)(?:’ll| will)? (?:also )?(?:gets?|receives?)|(?:we|I) (?:also )?(?:provide|deliver|prepare|offer)|there’s|(?:it|that|the fee) includes) /i;
const TALKING =
  /^(?:we|I) (?:could|can|love to|like to) (?:\w+ly )?(?:talk (?:about|for \w+ \w+ about)|discuss) |^\p{L}+(?: \p{L}+){0,2}: /iu;
const GENERAL: Record<string, RegExp> = {
  'pension benefits': /pension/,
  'tax bills': /tax/,
  'student loans': /loan/,
  succession: /succession|selling a/,
};
/** Fees, products and the client's own choices; and a note's traces: a numbered item, a second item, a verb at the end. */
const NO_OFFERING =
  /\b(?:fees?|price|billed|retainer)$|\bfee (?:billed|paid)|^(?:an? )?(?:flat|fixed)\b|\b(?:the|funds|stocks|bonds|annuities|IRAs?|ETFs|gifts|plans|elections|donations)\b|^(?:five|six|seven|eight|nine|\d+) |^(?:two|three|four) .*[^s]$| (?:with|for) .* and | own |\bboth\b|(?:ed|over|out|up|saving|income|insurance|coverage|statements)$/i;
/** One person's income, or what clients lack, is no subject that the firm advises on. */
const IN_PASSING =
  /\b(?:her|his|no|without(?: an?)?|n’t have(?: an?)?) (?:Social Security|pensions?|401\(k\)s?|Medicare)/gi;
const MOST = { topics: 8, offerings: 8, questions: 4 };

/** The items of a list on one line. Without commas, only "and" before an article surely parts two. */
function itemsOf({ text, manner }: Piece, leadIn: RegExp): string[] {
  const rest = withoutStop(text).replace(leadIn, '');
  const items = rest.includes(';')
    ? rest.split(/; (?:and )?/)
    : rest.split(manner === 'spoken' ? /, (?:and )?| and (?=(?:a|an|two|three|four) )/ : /, (?:and |or )?(?!\d{3})/);
  return items.map((item) => item.trim());
}

/** A comma may as well begin a remark on the item before it, so a list is taken only up to its first odd item. */
function leading<Item>(items: string[], read: (item: string) => Item | undefined): Item[] {
  const values = items.map(read);
  const end = values.indexOf(undefined);
  return values.slice(0, end < 0 ? undefined : end).filter((value) => value !== undefined);
}

function gather(context: Context, kind: string, most: number, found: { piece: Piece; value: string }[]): Reading {
  const reading: Reading = { facts: [], leftOut: [] };
  for (const { piece, value } of found) {
    if (reading.facts.length === most || reading.facts.some((fact) => fact.value.toLowerCase() === value.toLowerCase()))
      continue;
    const refused = refusal(context, piece, value, kind);
    if (refused) reading.leftOut.push(refused);
    else if (!piece.nearPrivate) reading.facts.push(toFact({ kind, value, quote: piece.quote, slide: piece.slide }));
  }
  return reading;
}

/** The subjects that the firm says anywhere that it does not take on. */
function declinedSubjects(context: Context): Set<string> {
  const denials = Object.values(context.pieces)
    .flat()
    .flatMap(({ text }) => /(?:^|\b(?:we|I) )(?:also )?(?:don’t|do not|never|won’t|no) .*/i.exec(text)?.[0] ?? []);
  return new Set(denials.flatMap(subjectsIn));
}

/** The title of a talk, "money for seniors", and a word such as "payments" are nothing that a client asks about. */
function isTopic(value: string): boolean {
  const isClause = /^(?:how|when|whether|where|what) to |^\p{Ll}+ing (?:a|an|the|your) /u.test(value);
  return (
    !/^an? | (?:for|and|with|without|among)\b|\b(?:updates?|basics|101|tips|money|news)\b|\b\p{Lu}{2}\b/u.test(value) &&
    wordCount(value) <= (isClause ? 7 : 4) &&
    (value.includes(' ') || subjectsIn(value).length > 0)
  );
}

/** What others push on the firm's clients is nothing that it invites questions about. */
const SOLD_BY_OTHERS = /\b(?:sell(?:s|ing)?|pitch(?:es|ing)?) (?:you|them) [^,.;]*/gi;

/** What clients ask about: the firm's own list where it is clean, and else the subjects of the trade that it touches on. */
export function readTopics(context: Context): Reading {
  const declined = declinedSubjects(context);
  const pieces = openPieces(context, 'team_topics', 'client_solutions');
  const own = pieces.flatMap((piece) => {
    const isList = piece.slide === 'team_topics' ? piece.manner !== 'spoken' : piece.isItem;
    return (isList ? itemsOf(piece, TALKING) : []).flatMap((item) => {
      const text = inSentence(item);
      const isComparison =
        !/\b\p{Lu}{2}\b/u.test(text) &&
        /^\S+(?: \S+){0,2} versus \S+(?: \S+){0,2}$/.test(text) &&
        isPolished(text) &&
        countFinite(tag(text)) === 0;
      const isTitle = /“|\p{Lu}\p{Ll}+ .*\p{Lu}\p{Ll}/u.test(
        item.replace(/Social Security|Roth|Medicare|Medicaid/g, ''),
      );
      const isSlanted =
        isTitle ||
        /\b(?:compared|bad|wrong|myths?|traps?|scams?|mistakes?|fail\w*|broke|too|excessive|low|late|problems?|errors?|why)\b/i.test(
          text,
        );
      const value = /^\p{Lu}{2,6}$/u.test(text)
        ? subjectsIn(text)[0]
        : isComparison
          ? text
          : (asSubject(text) ?? asNounPhrase(text));
      return value && isOfTheTrade(value) && !isSlanted && isTopic(value) ? { piece, value } : [];
    });
  });
  const covered = new Set(own.flatMap(({ value }) => [value, ...subjectsIn(value)]));
  const touched = pieces.flatMap((piece) =>
    subjectsIn(piece.text.replace(IN_PASSING, '').replace(SOLD_BY_OTHERS, '')).flatMap((value) =>
      covered.has(value) || declined.has(value) ? [] : { piece, value },
    ),
  );
  // "Student loans" adds nothing beside "student loan forgiveness", nor "pension benefits" beside "pension elections".
  const isCovered = (value: string): boolean =>
    [...own, ...touched].some((other) => other.value !== value && GENERAL[value]?.test(other.value));
  const distinct = touched.filter(({ value }) => !isCovered(value));
  return gather(context, 'topic', MOST.topics, [...own, ...distinct]);
}

/** The service that the firm named itself, beside those that it chose. */
export function readSpecialty({ brief, guard, names }: Context): Reading {
  const quote = brief.services.find(({ key }) => key === 'other')?.label ?? '';
  const typed = inSentence(withoutTitleCase(mend(quote, names)));
  const parts = typed.split(/, (?:and )?/).map((part) => asNounPhrase(part));
  const value = parts.every(Boolean) ? list(parts.map(String)) : undefined;
  const doubt = value ? undefined : 'Does this read well in the sentence?';
  const isFit = isClean(typed) && guard.trusts(typed);
  return {
    facts: isFit
      ? [toFact({ kind: 'specialty', slide: 'services', single: true, value: value ?? typed, quote, doubt })]
      : [],
    leftOut: [],
  };
}

export function readQuestions(context: Context): Reading {
  const found = openPieces(context, 'client_solutions').flatMap((piece) => {
    const value = piece.manner === 'spoken' ? undefined : asQuestion(piece.text, piece.manner === 'written');
    return value && (isOfTheTrade(value) || wordCount(value) > 5) ? { piece, value } : [];
  });
  return gather(context, 'question', MOST.questions, found);
}

/** What a client gets, where the firm lists it. A written sentence that lists it is kept whole, as a statement. */
export function readOfferings(context: Context): Reading {
  const found = openPieces(context, 'key_features').flatMap((piece) => {
    // A list with its commas is no less a list for a filler word at its end.
    const isSpoken = piece.manner === 'spoken' && piece.text.split(', ').length < 4;
    const isSentence = isSpoken ? !GETTING.test(piece.text) : piece.manner === 'written' && GETTING.test(piece.text);
    const isQualified =
      /\b(?:optional|extra|add-on|separate|coming|soon|planned|for (?:bigger|larger|some|top)|only (?:for|if))\b/i.test(
        piece.quote,
      );
    if (isSentence || isQualified || isDisowned(piece.text, Math.min(4, piece.text.length))) return [];
    // The commas after "covering" belong to that item.
    const values = leading(itemsOf(piece, GETTING), (item) =>
      / (?:covering|including|showing|listing) |^including | of \S+$/.test(item)
        ? undefined
        : asNounPhrase(isSpoken ? (upToHead(item) ?? '') : inSentence(withoutTitleCase(item))),
    );
    return values
      .filter(
        (value) => !NO_OFFERING.test(value) && isOfTheTrade(value) && wordCount(value) >= 2 && wordCount(value) <= 7,
      )
      .map((value) => ({ piece, value }));
  });
  return gather(context, 'offering', MOST.offerings, found);
}

/** The steps of a process, only where every one can be read, since one missing would misstate it. */
export function readSteps(context: Context): Reading {
  const pieces = context.pieces.process ?? [];
  const items = pieces.flatMap((piece) =>
    withoutStop(piece.text)
      .split(/ ?(?:-?>|→) ?|,? (?:and )?then |[,;] (?:and )?/)
      .map((item) => ({ piece, item: item.replace(/^(?:then|first|next|finally),? /i, '') })),
  );
  const isNumbered = items.every(({ item }, index) => item.startsWith(`${index + 1} `));
  const steps = items.flatMap(({ piece, item: typed }) => {
    const item = isNumbered ? typed.slice(2) : typed;
    const lowered = /^(?:\p{Lu}\p{Ll}+ ?)+$|^\P{Ll}{8,}(?: \p{Ll}+)?$/u.test(item)
      ? item.toLowerCase()
      : inSentence(item);
    const value = piece.barred ? undefined : asNounPhrase(spellSmallNumbers(lowered));
    return value && context.guard.trusts(value) ? { piece, value } : [];
  });
  return gather(
    context,
    'step',
    steps.length,
    steps.length === items.length && steps.length >= 2 && steps.length <= 7 ? steps : [],
  );
}
