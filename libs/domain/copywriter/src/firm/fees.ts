import type { Fact } from '@brandwright/contracts';
import { openPieces, type Context } from './context';
import { OF_THE_FIRM, search, single, type Found } from './single';

const FEES: [RegExp, (match: RegExpExecArray) => string][] = [
  [
    /\b(?:flat|fixed),? (?:(annual|yearly|monthly|quarterly) )?(fee|retainer)\b/i,
    ([, period, noun = '']) => ['a flat', period, noun].filter(Boolean).join(' ').toLowerCase(),
  ],
  [/\bone monthly (?:price|fee)|\bmonthly (?:subscription|retainer)\b/i, () => 'a flat monthly fee'],
  [
    /\b(?:charge|bill|paid|advice|work|pay) by the hour|\bhourly (?:fees?|rate|advice|planning)|\$\d+ an hour/i,
    () => 'by the hour',
  ],
  [/\bsliding scale/i, () => 'on a sliding scale'],
  [
    /(?:%|\bpercent(?:age)?) (?:of|on) (?:the )?(?:assets|AUM|what)|\bAUM fee/i,
    () => 'a percentage of the assets under management',
  ],
];

/** How the firm is paid. Part of the truth would mislead, so it is asked wherever there may be more. */
export function readFees(context: Context): Fact {
  const pieces = openPieces(context, ...OF_THE_FIRM);
  const ways = FEES.flatMap(([pattern, valueOf]) =>
    search(pieces, pattern, valueOf)
      .sort((first, second) => second.value.length - first.value.length)
      .slice(0, 1),
  );
  const earnsMore =
    context.brief.operatingModel !== 'ria' ||
    search(pieces, /\b(?:earn|get|receive|paid|take)s? (?:a |by |on )?commissions?/i, () => '').length > 0;
  const hasFigure = (figure: RegExp): boolean => search(pieces, figure, () => '').length > 0;
  const isMixed = ways.some(({ value }) =>
    hasFigure(value.includes('percentage') ? /\$\d|\bdollars\b/ : /\d ?%|\bpercent\b/),
  );
  // "The divorce work is a flat fee" says how one service is paid for.
  const isOfFirm = ({ piece }: Found): boolean =>
    /^(?:(?:we|I)(?: \w+)? (?:charge|are paid|am paid|bill)|(?:our|my|the) fees?\b|(?:an? |one |just )?(?:flat|fixed|hourly|fees?\b|advice by|\$))/i.test(
      piece.text,
    );
  const hasOthers = pieces.some(
    ({ text }) =>
      /\b(?:separate|additional|extra|different) (?:\w+ )?(?:fee|charge|cost)|\b(?:is|are|that’s|billed|priced) (?:separate|extra)|\bAUM\b/i.test(
        text,
      ) && !/\b(?:no|not|never)\b/i.test(text),
  );
  const isPartial =
    hasOthers ||
    !ways.every(isOfFirm) ||
    isMixed ||
    ways.some(({ piece }) =>
      /\b(?:fee|hour|scale) (?:for (?!every|all)|if|option|plus|or\b)|\bor (?:a )?(?:flat|fixed|hourly)/i.test(
        piece.text,
      ),
    );
  return single(
    'fees',
    'difference',
    ways[0],
    ways.length > 1 || (ways.length > 0 && (earnsMore || isPartial))
      ? 'Is this the only way that the firm is paid?'
      : undefined,
  );
}
