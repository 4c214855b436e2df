import { list, withArticle } from '@brandwright/english';
import { COMMUNITY, COMMUNITY_POST, ENTHUSIAST, PASTIME, PASTIME_KIND, TEAM } from '../../words/life';
import { DURATION, NUMBER, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { OFFICE, TAKES_THE } from '../../words/work';
import { inWords, phrase } from '../phrase';
import { after, said, type Frame } from '../said';

const ONE = new RegExp(
  String.raw`(?:the )?(?:${PASTIME_KIND} )?${PASTIME}(?: (?:music|novels|cars|baking|dancing|photography))?(?![\w’-])`,
  'gi',
);
/** One pastime with a word of its own before it or a day after it: "Irish dancing", "soccer on Sundays". */
const VARIETY = pattern`^((?:(?:\w+(?:ish|ic|an|ese) )(?:\w+ )?(?=music|danc|cook|bak|film))?(?:${PASTIME_KIND} )?${PASTIME})( on (?:the )?(?:\w+days|weekends))?$`;
const LIKES =
  /^(?:is )?(?:(enjoys?|loves?|likes?)|(?:really |big )?into|big on|hobbies (?:are|include)|(?:his|her|my) hobb(?:y is|ies are|ies include)|hobby is|all about|lots of) (.+)$/i;
const AS_PASTIME: Record<string, string> = {
  ski: 'skiing',
  outdoors: 'the outdoors',
  synths: 'synthesizers',
  BBQ: 'barbecue',
  bbq: 'barbecue',
  lifting: 'weightlifting',
  scuba: 'scuba diving',
  sourdough: 'baking sourdough',
};
const lower = (text: string): string =>
  text.replace(/^\p{Lu}(?=\p{Ll})(?!rossFit|ilates|ego|ivil|merican|talian|eloton)/u, (letter) => letter.toLowerCase());

/** The pastimes of a list, which may have lost its commas. Nothing, if it holds anything else. */
function pastimesIn(text: string): string[] | undefined {
  const plain = text
    .replace(/\bski\b/, 'skiing')
    .replace(/\bmountain bikes\b/, 'mountain biking')
    .replace(/\bhomebrew\b/, 'homebrewing');
  const found = plain.match(ONE) ?? [];
  const isAll = found.length > 0 && /^(?:[ ,/]|and)*$/.test(plain.replace(ONE, ''));
  return isAll ? found.map(lower).map((name) => AS_PASTIME[name] ?? name) : undefined;
}

const pastimes: Frame = (text, { label = '', isPast }) => {
  const [, verb, liked] = LIKES.exec(text) ?? [];
  const isListed = /^(?:hobb|interests|likes|loves|enjoys|fun$|for fun|outside)/.test(label);
  const known = pastimesIn(liked ?? text);
  if (isPast || (label && !isListed && !/personal|fun/.test(label) && !liked)) return undefined;
  if (known) return said('interest', `enjoys ${list(known)}`);
  const [, variety = '', time = ''] = VARIETY.exec(text) ?? [];
  if (variety && !verbOf(variety.split(' ')[0] ?? '')?.tense.match(/^p/))
    return said('interest', after('enjoys', phrase(variety + time, 'enjoys')));
  const [, group] = /^(?:(?:is )?in )?(?:an? )?((?:[a-z]+ )?(?:quartet|book club|band|\w+ league))$/i.exec(text) ?? [];
  if (group && !/^(?:\w+ed|taught|former|\w+s|arena|minor|major|little|ivy|junior|urban) /i.test(group))
    return said('interest', group !== 'band' && `is in ${withArticle(group.toLowerCase())}`);
  const [, team] = /^(?:has )?(\p{Lu}\S+) season tickets$/u.exec(text) ?? [];
  if (team) return said('interest', `has ${team} season tickets`);
  const [, played = ''] = /^plays? (.+)$/i.exec(text) ?? [];
  const [, cause] = /^(?:is )?passionate about (.+)$/i.exec(text) ?? [];
  if (cause) return said('detail', after('is passionate about', phrase(cause, 'enjoys')));
  const games = pastimesIn(played);
  if (games) return said('interest', !games.some((game) => game.endsWith('ing')) && `plays ${list(games)}`);
  const typed = liked ?? (isListed && !/^\w+s /.test(text) ? text : undefined);
  if (!typed || (/^to /.test(typed) && !/^to \w+(?:,? (?:and )?\w+)*$/.test(typed))) return undefined;
  const items = typed
    .split(/,? and |, /)
    .map((item) =>
      phrase(
        isListed && !liked ? lower(item).replace(/^(\w+)$/, (word) => (ONE.test(word) ? word : item)) : item,
        'enjoys',
      ),
    );
  ONE.lastIndex = 0;
  if (
    items.includes(undefined) ||
    (/\b(?:job|people|work|clients?|spreadsheets?|numbers|naps?|long walks|helping|wife|husband)\b/.test(typed) &&
      !/time with|with (?:his|her|my)/.test(typed))
  )
    return undefined;
  const isTeamOrKin = /^(?:to |the \p{Lu}|his |her |my )/u.test(typed) || /^love/i.test(verb ?? '');
  return said(
    'interest',
    `${isTeamOrKin ? 'loves' : 'enjoys'} ${typed.includes(',') ? list(items as string[]) : items.join(' and ')}`.replace(
      /^loves to/,
      /^like/i.test(verb ?? '') ? 'likes to' : 'loves to',
    ),
  );
};

const KEEN = pattern`^(?:is )?(?:an? )?(?:(avid|keen|big|huge|die-?hard|lifelong|amateur|competitive|serious|devoted|passionate|rabid|massive) )?((?:[\w’&.-]+ ){0,3}?${ENTHUSIAST})(?: x ?(${NUMBER}))?$`;

function enthusiast(text: string): string | undefined {
  const [, how = '', what, times] = KEEN.exec(text) ?? [];
  const name = what && phrase(what.replace(/eagle scout/i, 'Eagle Scout').replace(/^\S+$/, lower), 'a');
  if (
    !name ||
    /^(?:former|was|not|college|pro|professional|Division|\w+s (?!fan))/i.test(name) ||
    (/(?:player|holder|lover|rider|cook)$/.test(name) && !name.includes(' ') && !how)
  )
    return undefined;
  const degree = how.toLowerCase().replace(/big|huge|die-?hard|rabid|massive/, 'devoted');
  return withArticle(
    [times && `${inWords(times)}-time`, degree, name.replace(/^(?:an?|the) /, '')].filter(Boolean).join(' '),
  );
}

const enthusiasm: Frame = (text, { isPast }) => {
  const [, count, race] = pattern`^(${NUMBER}) ((?:half )?marathons|triathlons|Ironmans|ultras)$`.exec(text) ?? [];
  if (count) return said('interest', `has completed ${inWords(count)} ${race}`);
  if (pattern`^${TEAM}$`.test(text) && /^\p{Lu}/u.test(text)) return said('interest', `is ${withArticle(text)} fan`);
  const each = text.split(/,? and |, /).map(enthusiast);
  return isPast || each.includes(undefined)
    ? undefined
    : said(/Eagle Scout/.test(each.join()) ? 'detail' : 'interest', `is ${list(each as string[])}`);
};

const SPAN = String.raw`(?:,? (?:for )?(${DURATION}|since ${YEAR}))?`;
const BOARD = pattern`^(?:is |sits? |serves? )?(?:(?:an? )?(?:on (?:the )?)?board(?: member| of directors)?(?:,| of| at| for)? (.+?)|(?:an? )?(?:on )?(.+?) board(?: member)?)${SPAN}$`;
const POST_FIRST = pattern`^(?:is )?(?:(?:an?|the) )?((?:(?:past|active|volunteer|assistant|vice|board|longtime) )?${COMMUNITY_POST})(?: (of|at|for|with|in) (.+?))?${SPAN}$`;
const POST_LAST = pattern`^(?:is )?(?:(?:an?|the) )?((?:[\w’-]+ ){1,4}?${COMMUNITY_POST}(?: (?:at|for|with) .+?)?)${SPAN}$`;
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
  const [, of, before, time] = BOARD.exec(text) ?? [];
  if (of && !/^(?:games?|operator|certified|president|chair|treasurer|secretary)/.test(of))
    return said('community', lasting('serves', 'has served', after('on the board of', phrase(of, 'of')), time));
  const [, office, council] =
    /^(?:is )?(?:the )?(chair(?:man|woman)?|president|treasurer|secretary) of (.+ board)$/i.exec(text) ?? [];
  if (office) return said('community', after(`is ${office.toLowerCase()} of`, phrase(council ?? '', 'of')));
  if (
    before &&
    !/ (?:of|on|for|to) (?:the|an?) /.test(before) &&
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
    (/^(?:\w+ )?(?:member|treasurer|trustee|elder|mentor)/i.test(post) && Boolean(body));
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
