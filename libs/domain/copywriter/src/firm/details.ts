import type { Fact } from '@brandwright/contracts';
import { isWord, list, withArticle } from '@brandwright/english';
import { openPieces, type Context } from './context';
import { readFees } from './fees';
import { OF_THE_FIRM, search, single, type Found } from './single';
import { isPolished } from '../facts/grammar';
import type { Piece } from '../facts/pieces';
import { toFact } from '../facts/reading';
import { readTown } from './town';

const ALONE =
  /\b(?:(?:it’s|it is) (?:just|only) me|just me\b|no team|team (?:=|is|of) (?:just )?(?:me|myself|one)|I(?:’m| am) (?:the (?:whole |entire )?(?:team|firm|staff)|on my own)|I work alone|solo (?:shop|practice|advis|planner)|one[- ](?:man|woman|person) (?:shop|firm|show|band|practice))/i;
const TOGETHER =
  /\b(?:our (?:team|staff|partners|planners|advis[oe]rs)|my (?:business )?partner and I|between us|(?:whole|the|a small) team(?! is| of one| =)|we both|we are both|both of us|each of us|(?:two|three|four|five|six) of us)\b/i;

/** A sentence on the team's skills whose subject is somebody who is not among the firm's people. */
function findColleague({ pieces, names }: Context): Piece | undefined {
  return pieces.team_skills?.find(({ text }) => {
    const [, name] = /^(\p{Lu}\p{Ll}+) (?:is|has|does|can|spent|knows|handles|runs|keeps)\b/u.exec(text) ?? [];
    return (
      name !== undefined && !isWord(name.toLowerCase()) && !names.some((known) => known.includes(name.slice(0, 3)))
    );
  });
}

function readVoice(context: Context): Fact {
  const pieces = Object.values(context.pieces).flat();
  const alone = pieces.find(({ text }) => ALONE.test(text));
  const together =
    pieces.find(({ text, slide }) => slide !== 'inspiration' && TOGETHER.test(text)) ?? findColleague(context);
  const count = (pattern: RegExp): number =>
    openPieces(context, ...OF_THE_FIRM).filter(({ text }) => pattern.test(text)).length;
  const { length } = context.brief.people;
  const saysI = length === 0 ? count(/\bI\b/) > 0 && count(/\bwe\b/i) === 0 : length === 1;
  const isOne = length <= 1 && (alone !== undefined || (saysI && !together));
  const witness = isOne ? alone : together;
  const fact = toFact({
    kind: 'voice',
    slide: 'about',
    single: true,
    value: isOne ? 'I' : 'we',
    quote: witness && !witness.barred ? witness.quote : '',
  });
  return { ...fact, slide: witness?.slide ?? 'about' };
}

const YEAR = String.raw`((?:19[5-9]|20[0-4])\d)\b`;
const THE_FIRM = String.raw`(?:this(?: firm| place| practice)?|(?:the|my|our) (?:own )?(?:firm|practice|doors|shop)|up(?: shop)?|shop)`;
const FOUNDINGS = [
  new RegExp(
    String.raw`(?:^|\bso |\b(?:I|we) |\bwas )(?:opened|launched|founded|established)(?: ${THE_FIRM})? (?:in )?${YEAR}`,
    'i',
  ),
  new RegExp(
    String.raw`(?:^|\b(?:I|we|so|and) )(?:started ${THE_FIRM}|went (?:independent|out on (?:my|our) own)) (?:in )?${YEAR}`,
    'i',
  ),
  new RegExp(
    String.raw`\b${YEAR},? (?:I|we) (?:finally )?(?:opened|launched|founded|started ${THE_FIRM}|hung (?:out )?(?:a|my|our) (?:sign|shingle)|went out on (?:my|our) own)`,
    'i',
  ),
];

function readFounding(context: Context): Fact {
  const pieces = openPieces(context, 'inspiration');
  const found = FOUNDINGS.flatMap((pattern) => search(pieces, pattern, ([, year = '']) => year));
  const isOfAnother = ({ piece }: Found): boolean =>
    /\b(?:opened|launched|founded) (?:a|an|his|her|their)\b|\b(?:my|our) (?:dad|father|mom|mother|grand\w+|parents)\b|\d{4},? (?:no|or|actually|sorry)\b/i.test(
      piece.text,
    );
  const isUnsure = new Set(found.map(({ value }) => value)).size > 1 || found.some(isOfAnother);
  return single('founded', 'inspiration', found[0], isUnsure ? 'Is this the year in which the firm began?' : undefined);
}

const YEARS = String.raw`(?:about |almost |nearly |over )?(?:\d{1,2}|[a-z]+(?:-[a-z]+)?) years`;
const EARLIER_WORK = new RegExp(
  String.raw`^(?:I )?(?:was|worked as|spent (${YEARS}) as) an? ((?:[\p{L}-]+ ){0,3}?[\p{L}-]+)(?: for (${YEARS}))(?=$|[.,]| (?:and|before|until|in|at)\b)|^(?:I )?spent (${YEARS}) as an? ((?:[\p{L}-]+ ){0,2}[\p{L}-]+)(?=$|[.,]| (?:and|before|in|at)\b)`,
  'iu',
);

/** What whoever tells the story did before, with its length, since without one "I was a mess" reads the same. */
function readBackground(context: Context): Fact {
  const found = search(
    openPieces(context, 'inspiration'),
    EARLIER_WORK,
    ([, , work, years, spent, spentAs]) => `${withArticle(work ?? spentAs ?? '')} for ${years ?? spent}`,
  );
  const fit = found.find(
    ({ value }) =>
      isPolished(value) &&
      !/\b(?:regular|normal|typical|client|customer|patient|widow|mess|kid|child|student|caregiver|single)\b/i.test(
        value,
      ),
  );
  return single('background', 'inspiration', fit);
}

const LANGUAGE =
  'Spanish|Portuguese|French|German|Italian|Russian|Polish|Ukrainian|Mandarin|Cantonese|Korean|Japanese|Vietnamese|Tagalog|Hindi|Punjabi|Gujarati|Urdu|Arabic|Farsi|Hebrew|Hmong|Somali|ASL';
const WORKING_LANGUAGE = new RegExp(
  `\\bin (?:both )?(?:English,? (?:or|and) (?:in )?)?((?:${LANGUAGE})(?:,? (?:or|and) (?:${LANGUAGE}))?)`,
);

function readLanguages(context: Context): Fact {
  const found = search(openPieces(context, ...OF_THE_FIRM), WORKING_LANGUAGE, ([, others = '']) =>
    list(['English', ...others.split(/,? (?:or|and) /)]).replace(' and ', ' or '),
  );
  const spoken = found.find(({ piece }) => !/\b(?:degree|major|minor|learning|lessons)\b/i.test(piece.text));
  // One colleague's language, or one service in it, is not the whole firm's.
  const isOffered = !spoken || spoken.piece.slide === 'standout' || /\bEnglish or\b/.test(spoken.piece.text);
  return single('languages', 'team_skills', spoken, isOffered ? undefined : 'Is all of your work offered in these?');
}

/** A firm can tick investments, and yet only advise on them. */
function readInvesting(context: Context): Fact {
  const denial =
    /(?:^|\b(?:I|we) )(?:don’t|do not|never|won’t) (?:manage|take custody of) (?:your |any |client )?(?:money|assets|investments|portfolios)|\badvice-only\b|\bno (?:asset|investment|money) management\b/i;
  const piece = openPieces(context, ...OF_THE_FIRM).find(({ text }) => denial.test(text));
  return single('investing', 'services', piece && { piece, value: 'advice' });
}

function readPlace({ brief }: Context): Fact {
  const { town = '', isSure = true } = readTown(brief.about.address) ?? {};
  const doubt = isSure ? undefined : 'Is this where the firm is based?';
  return {
    ...toFact({ kind: 'town', slide: 'about', single: true, value: town, quote: brief.about.address, doubt }),
    ...(!town && { state: 'asked' }),
  };
}

/** The facts of which a firm has one each. One that the answers do not give is there too, empty, to be filled in. */
export function readDetails(context: Context): Fact[] {
  return [readVoice, readPlace, readFees, readFounding, readBackground, readLanguages, readInvesting].map((read) =>
    read(context),
  );
}
