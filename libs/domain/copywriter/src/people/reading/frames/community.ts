import { withArticle } from '@brandwright/english';
import { COMMUNITY, COMMUNITY_POST } from '../../words/community';
import { DURATION, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { OFFICE, TAKES_THE } from '../../words/work';
import { inWords, namesJob, phrase } from '../phrase';
import { after, said, type Frame } from '../said';
import { enthusiasm, lower, pastimes } from './pastimes';

const SPAN = String.raw`(?:,? (?:for )?(${DURATION}|since ${YEAR}))?`;
const BOARD = pattern`^(?:is |sits? |serves? )?(?:(?:an? )?(?:on (?:the )?)?board(?: member| of directors)?(?:,| of| at| for)? (.+?)|(?:an? )?(?:on )?(.+?) board(?: member)?)${SPAN}$`;
const POST_FIRST = pattern`^(?:is )?(?:(?:an?|the) )?((?:(?:past|active|volunteer|assistant|vice|board|longtime) )?${COMMUNITY_POST})(?: (of|at|for|with|in) (.+?))?${SPAN}$`;
const POST_LAST = pattern`^(?:is )?(?:(?:an?|the) )?((?:[\w’-]+ ){1,4}?${COMMUNITY_POST}(?: (?:at|for(?! ${DURATION})|with) .+?)?)${SPAN}$`;
const CLUB = pattern`^(?:is )?(?:(?:very )?(active|involved) (?:in|with|at) (.+?)|(?:in )?(?:the )?(Rotary|Kiwanis|Lions Club|Rotary Club|Toastmasters|Knights of Columbus|Junior League|American Legion))${SPAN}$`;

function lasting(
  present: string,
  perfect: string,
  rest: string | undefined,
  span: string | undefined,
): string | undefined {
  return rest && (span ? `${perfect} ${rest} ${inWords(span.replace(/^(?!since)/, 'for '))}` : `${present} ${rest}`);
}

const service: Frame = (text, { label = '', isPast }) => {
  const isListed = /^(?:community|volunteer)/.test(label);
  if (isPast) return undefined;
  if (/^(?:is )?(?:an? )?foster (?:parent|mom|dad)$/i.test(text)) return said('community', 'is a foster parent');
  const [, of, before, time] = BOARD.exec(text) ?? [];
  if (of && !/^(?:games?|operator|certified|president|chair|treasurer|secretary)/.test(of))
    return said('community', lasting('serves', 'has served', after('on the board of', phrase(of, 'of')), time));
  const [, office, council] =
    /^(?:is )?(?:the )?(chair(?:man|woman)?|president|treasurer|secretary) of (.+ board)$/i.exec(text) ?? [];
  if (office) return said('community', after(`is ${office.toLowerCase()} of`, phrase(council ?? '', 'of')));
  if (
    before &&
    !/ (?:of|on|for|to) (?:the|an?) | (?:in|and|at|with) /.test(before) &&
    !verbOf(before.split(' ')[0] ?? '')?.tense.startsWith('p') &&
    !/^(?:\w+ed|sat|was|former|past|chairs|leads|runs|serves)\b/i.test(before)
  )
    return said(
      'community',
      lasting(
        'serves',
        'has served',
        phrase(
          `on ${/^(?:the|an?|his|her|my) /i.test(before) ? '' : 'the '}${before.replace(/^\p{Lu}(?=\p{Ll}+(?: \p{Ll}|$))(?!otary|iwanis|abitat|hamber)/u, (letter) => letter.toLowerCase())} board`,
        ),
        time,
      ),
    );
  const [, post = '', preposition, body, span] =
    POST_FIRST.exec(
      text.replace(/^(trustee|treasurer|volunteer|member), /i, '$1 of ').replace(/^volunteer of/i, 'volunteer with'),
    ) ?? [];
  const isCivic =
    COMMUNITY.test(text) ||
    /referee|umpire/.test(text) ||
    isListed ||
    (/^(?:\w+ )?(?:member|treasurer|trustee|elder|mentor|usher|greeter|cantor|organist)/i.test(post) && Boolean(body));
  if (post && isCivic) {
    const name = post
      .toLowerCase()
      .replace(/rotarian|big \w+/, (word) => word.replace(/\b\w/g, (letter) => letter.toUpperCase()))
      .replace('emt', 'EMT');
    const title = body && pattern`^(?!past)${OFFICE}$`.test(name) ? name : withArticle(name);
    return said(
      COMMUNITY.test(text) || isListed ? 'community' : 'detail',
      name === 'volunteer' && body
        ? lasting('volunteers', 'has volunteered', phrase(`${preposition} ${body}`), span)
        : lasting('is', 'has been', after(title, phrase(body ? `${preposition} ${body}` : '')), span),
    );
  }
  if (
    /^volunteer (?!at|for|with|in)/i.test(text) &&
    namesJob(text.slice(10)) &&
    !/ (?:years|until|from)\b|\d/.test(text)
  )
    return said('community', after('is', phrase(lower(text), 'is')));
  const [, former = '', term] =
    pattern`^(?:was )?(.+? ${COMMUNITY_POST}),? ((?:from )?${YEAR}(?:-| to )${YEAR})$`.exec(text) ?? [];
  if (term && COMMUNITY.test(former)) return said('community', after('served as', phrase(`${former} ${term}`)));
  const [, held = '', long] = POST_LAST.exec(text) ?? [];
  if (
    held &&
    (COMMUNITY.test(held.replace(/ (?:at|for|with) .*/, '')) ||
      /referee|umpire|coach .*youth/.test(held) ||
      isListed) &&
    !/\b(?:hospice|library|youth) (?:director|teacher|secretary)/.test(held) &&
    !/^(?:former|was|\w+ed|\w+s(?<!Kiwanis|Lions)) /i.test(held)
  )
    return said(
      'community',
      lasting(
        'is',
        'has been',
        phrase(withArticle(/^(?:Church|Youth|Volunteer|Past|Hospice)/.test(held) ? lower(held) : held)),
        long,
      ),
    );
  const [, how, where, club, years] = CLUB.exec(text) ?? [];
  if (how && where)
    return said('community', lasting('is', 'has been', phrase(`${how.toLowerCase()} in ${where}`), years));
  if (club)
    return said(
      'community',
      lasting(
        'is',
        'has been',
        `a member of ${TAKES_THE.test(club) || club === 'Junior League' ? 'the ' : ''}${club}`,
        years,
      ),
    );
  if (/^(?:sings? in )?(?:the )?(?:church choir|choir at church)$/i.test(text))
    return said('community', 'sings in a church choir');
  return isListed && !/^\w+s /.test(text)
    ? said('community', after(label.startsWith('v') ? 'volunteers with' : 'is involved with', phrase(text, 'with')))
    : undefined;
};

export const PASTIME_FRAMES: Frame[] = [service, pastimes, enthusiasm];
