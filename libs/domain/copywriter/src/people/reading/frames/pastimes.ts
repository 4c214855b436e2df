import { capitalize, list, withArticle } from '@brandwright/english';
import { ENTHUSIAST, LEISURE, PASTIME, PASTIME_KIND, TEAM } from '../../words/leisure';
import { LANGUAGE } from '../../words/life';
import { NUMBER, pattern } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { DUTY, FIELD } from '../../words/work';
import { inWords, phrase } from '../phrase';
import { after, said, type Frame } from '../said';
import { IS_PASTIME } from '../word-classes';

const ONE = new RegExp(
  String.raw`(?:the )?(?:${PASTIME_KIND} )?${PASTIME}(?: (?:music|novels|cars|baking|dancing|photography))?(?![\w’-])`,
  'gi',
);
/** One pastime with a word of its own before it or a day after it: "Irish dancing", "soccer on Sundays". */
const VARIETY = pattern`^((?:(?:\w+(?:ish|ic|an|ese|que) )(?:\w+ )?(?=music|danc|cook|bak|film))?(?:${PASTIME_KIND} )?${PASTIME})( on (?:the )?(?:\w+days|weekends)| every (?:morning|weekend|\w+day|summer|winter|fall))?$`;
const PEOPLE = pattern`^(?:${LANGUAGE}|irish|scottish|celtic|mexican|indian|african|latin)\b`;
const LIKES =
  /^(?:is )?(?:(enjoys?|loves?|likes?)|(?:really |big )?into|big on|hobbies (?:are|include)|(?:his|her|my) hobb(?:y is|ies are|ies include)|hobby is|all about|lots of) (.+)$/i;
const INSTRUMENT = /^(?:trombone|tuba|accordion|clarinet|flute|oboe|harmonica|harp|dulcimer|French horn)$/i;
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
export const lower = (text: string): string =>
  text.replace(
    /^\p{Lu}(?=\p{Ll})(?!rossFit|ilates|ego|ivil|merican|talian|eloton|ordic|umba|crabble|ungeons|ormula|rish)/u,
    (letter) => letter.toLowerCase(),
  );

/** The pastimes of a list, which may have lost its commas. Nothing, if it holds anything else. */
function pastimesIn(text: string): string[] | undefined {
  if (!text || / (?:in|at|for|with|on|of|to|an?|as|from) /.test(text)) return undefined;
  const plain = text
    .replace(/\bski\b/, 'skiing')
    .replace(/\bmountain bikes\b/, 'mountain biking')
    .replace(/\bhomebrew\b/, 'homebrewing');
  const found = plain.match(ONE) ?? [];
  const isAll = found.length > 0 && /^(?:[ ,/]|and)*$/.test(plain.replace(ONE, ''));
  return isAll ? found.map(lower).map((name) => AS_PASTIME[name] ?? name) : undefined;
}

export const pastimes: Frame = (text, { label = '', isPast, listKind }) => {
  const [, verb, liked] = LIKES.exec(text) ?? [];
  const isListed = /^(?:hobb|interests|likes|loves|enjoys|fun$|for fun|outside)/.test(label);
  // "Duck hunts" and "does woodworking" name a pastime by its verb.
  const known =
    pastimesIn(liked ?? text.replace(/^does (?=\w+ing$)/, '').replace(/ \d\.\d$/, '')) ??
    pastimesIn(
      text.replace(/(?<=^(?:(?!the )\S+ )?)[a-z-]+$/i, (does) =>
        verbOf(does)?.tense === 'past' ? does : (verbOf(does)?.gerund ?? does),
      ),
    );
  if (isPast || (label && !isListed && !/personal|fun/.test(label) && !liked)) return undefined;
  if (known) return said('interest', `enjoys ${list(known)}`);
  const [, variety = '', time = ''] = VARIETY.exec(text) ?? [];
  if (variety && !verbOf(variety.split(' ')[0] ?? '')?.tense.match(/^p/))
    return said('interest', after('enjoys', phrase(variety.replace(PEOPLE, capitalize) + time, 'enjoys')));
  const words = lower(text).split(' ');
  const doing = verbOf(words.at(-1) ?? '');
  const isBareNoun =
    words.length <= 3 &&
    words.every(
      (word, index) =>
        /^[a-z-]+$/.test(word) &&
        (index === words.length - 1 || !/(?:s|ed)$|^(?:former|hate|quit|no|some|little)$/.test(word)),
    ) &&
    !DUTY.test(text) &&
    !FIELD.test(text) &&
    !verbOf(words.length > 1 ? (words[0] ?? '') : '');
  const isListedPastime =
    listKind === 'interest' &&
    ((LEISURE.test(words.at(-1) ?? '') && /s$|ing$/.test(text)) || doing?.tense === 'gerund');
  if (
    isBareNoun &&
    doing?.tense !== 'present' &&
    (isListedPastime || (doing?.tense === 'gerund' && doing.sense === 'leisure' && doing.base !== 'volunteer'))
  )
    return said('interest', after('enjoys', phrase(words.join(' '), 'enjoys')));
  const [, group] = /^(?:(?:is )?in )?(?:an? )?((?:[a-z]+ )?(?:quartet|book club|band|\w+ league))$/i.exec(text) ?? [];
  if (group && !/^(?:\w+ed|taught|former|\w+s|arena|minor|major|little|ivy|junior|urban) /i.test(group))
    return said('interest', group !== 'band' && `is in ${withArticle(group.toLowerCase())}`);
  const [, voice, choir] =
    /^(alto|soprano|tenor|baritone) ((?:in|with) .*(?:choir|chorus|chorale|quartet))$/i.exec(
      text.replace(', ', ' in '),
    ) ?? [];
  if (voice) return said('interest', after(`sings ${voice.toLowerCase()}`, phrase(choir ?? '')));
  if (INSTRUMENT.test(text)) return said('interest', `plays the ${text.toLowerCase()}`);
  const [, team] = /^(?:has |holds )?(\p{Lu}\S+) season tickets$/u.exec(text) ?? [];
  if (team) return said('interest', `has ${team} season tickets`);
  const [, sport = '', day] = /^(\w+) (?:on )?(\p{Lu}\w+days)$/u.exec(text) ?? [];
  if (IS_PASTIME.test(sport)) return said('interest', `enjoys ${lower(sport)} on ${day}`);
  const [, played = ''] = /^plays? (.+)$/i.exec(text) ?? [];
  const [, cause] = /^(?:is )?passionate about (.+)$/i.exec(text) ?? [];
  if (cause) return said('detail', after('is passionate about', phrase(cause, 'enjoys')));
  const games = pastimesIn(played);
  if (games) return said('interest', !games.some((game) => game.endsWith('ing')) && `plays ${list(games)}`);
  const typed = liked ?? (isListed && !/^\w+s /.test(text) ? text : undefined);
  if (!typed || /^like an? /.test(text) || (/^to /.test(typed) && !/^to \w+(?:,? (?:and )?\w+)*$/.test(typed)))
    return undefined;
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

const TEAM_NAME = pattern`\b${TEAM}(?= fan| season|$)`;
const KEEN = pattern`^(?:is )?(?:an? )?(?:(avid|keen|big|huge|die-?hard|lifelong|amateur|competitive|serious|devoted|passionate|rabid|massive|long[ -]suffering) )?((?:[\w’&.-]+ ){0,3}?${ENTHUSIAST})(?: x ?(${NUMBER}))?$`;

function enthusiast(text: string): string | undefined {
  const [, how = '', what, times] = KEEN.exec(text) ?? [];
  const name = what && phrase(what.replace(/eagle scout/i, 'Eagle Scout').replace(/^\S+$/, lower), 'a');
  if (
    !name ||
    /^(?:former|was|not|college|pro|professional|Division|\w+s (?!fan))/i.test(name) ||
    (/(?:player|holder|lover|rider|cook)$/.test(name) && !name.includes(' ') && !how)
  )
    return undefined;
  const degree = how.toLowerCase().replace(/big|huge|die-?hard|rabid|massive|long.suffering/, 'devoted');
  return withArticle(
    [times && `${inWords(times)}-time`, degree, name.replace(/^(?:an?|the) /, '')].filter(Boolean).join(' '),
  );
}

export const enthusiasm: Frame = (typed, { isPast, listKind }) => {
  const text = typed.replace(TEAM_NAME, (name) => name.replace(/\b\w/g, (letter) => letter.toUpperCase()));
  const [, count, race] = pattern`^(${NUMBER}) ((?:half )?marathons|triathlons|Ironmans|ultras)$`.exec(text) ?? [];
  if (count) return said('interest', `has completed ${inWords(count)} ${race}`);
  if (pattern`^${TEAM}$`.test(text) && (/^\p{Lu}/u.test(typed) || listKind === 'interest'))
    return said('interest', `is ${withArticle(text)} fan`);
  const each = text.split(/,? and |, /).map(enthusiast);
  return isPast || each.includes(undefined)
    ? undefined
    : said(/Eagle Scout/.test(each.join()) ? 'detail' : 'interest', `is ${list(each as string[])}`);
};
