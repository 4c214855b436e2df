import { withArticle } from '@brandwright/english';
import { COMMUNITY } from '../../words/community';
import { SCHOOLS } from '../../words/learning';
import { LEISURE } from '../../words/leisure';
import { COUNTRY } from '../../words/life';
import { DURATION, NUMBER, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { BRANDS, EMPLOYERS, FIELD, MILITARY, OWN_TRADE, WORKPLACES } from '../../words/work';
import { inWords, leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame, type Setting } from '../said';
import { post, spentHow } from './jobs';
import { HERE, joined, since, tenure } from './tenure';

const TELLS_TIME = /year|season|decade|month|summer|winter|term|\d{4}/i;
const YEARS_FIRST = pattern`^(?:(spent|did|served|worked|was|has|had|has spent|brings|put in|after) )?(${DURATION})(?:’? (?:of )?(experience))?,? (.+)$`;
const YEARS_LAST = pattern`^(?:was )?(.+?),? (?:for )?(${DURATION}|(?:from )?${YEAR}(?:-| to )${YEAR})((?: (?:before|until|in|at|with) .+)?)$`;
const IS_MILITARY = pattern`^(?:(?:in|with) )?(?:the )?(${MILITARY}|Army Guard|Air Guard)((?: as .+)?)$`;
const VETERAN = pattern`^(?:is )?(?:an? )?(?:proud )?(?:(${MILITARY}) vet(?:eran)?|(?:former|retired(?: from the)?|was(?: in)?(?: the)?) (${MILITARY})|(${MILITARY}))(?: for (${DURATION}))?$`;
const BEFORE_THIS =
  / (?:before (?:this|that|here|us)|prior(?: to (?:this|that))?|previously|before|after(?: that)?|first|in a (?:past|former|previous) life)$/i;

/** Nouns that name a job in some notes, and a pastime, a rank or a trait in others. */
const NO_TRADE =
  /^(?:student|member|major|leader|lead|head|partner|owner|founder|intern|host|boss|chair\w*|pro|fellow|resident|player|athlete|runner|swimmer|golfer|maker|worker|mate|guard|vet|chief|\w+ist|\w+arian|\w+keeper)$/;

function years(duration: string, where: string, { title, isPast }: Setting, goesOn = false): ReturnType<Frame> {
  const [time, [, force, rank = ''] = []] = [inWords(duration.toLowerCase()), IS_MILITARY.exec(where) ?? undefined];
  const school = where.replace(/^(?:at|of) /, '');
  if (
    (SCHOOLS.includes(school) || /^(?:\p{Lu}\S+ )+(?:College|University)$/u.test(school)) &&
    /^(?:two|three|four|a|one) year/.test(time)
  )
    return said('education', `attended ${school}`, DOUBTS.wording);
  if (force) return said('earlier_work', after(`served ${time} in the ${force}`, phrase(rank)));
  const how = spentHow(where.replace(/^(?:doing this|at this|at it)$/, 'in the profession'));
  // "Six in Brickell" says where, and has left what to the words before it.
  if (!how || /^in \p{Lu}\p{Ll}+$/u.test(how)) return undefined;
  const isTitle = how.startsWith('as ') && title.includes(leadingNouns(how.slice(3)).at(-1) ?? '?');
  const isOwnTrade =
    (OWN_TRADE.test(how) ||
      isTitle ||
      (/^in (?!\p{Lu}|the |an? )/u.test(how) && !/ in /.test(how) && !/ (?:seasons|summers)/.test(time)) ||
      /\b(?:agent|CPA|accountant|bookkeeper|preparer|broker|attorney)\b/.test(how)) &&
    !/\b(?:at|before|with) /.test(how);
  if (time.startsWith('the ') && !isPast) return said('experience', `has spent ${time} ${how}`);
  if (!isPast && (goesOn || isOwnTrade)) return said('experience', `has ${time} of experience ${how}`);
  const isPastime =
    !isPast &&
    !/^(?:as|at) /.test(how) &&
    (COMMUNITY.test(how) || LEISURE.test(how)) &&
    !FIELD.test(how) &&
    !/school|college|pro\b|production/.test(how);
  return isPastime ? said('detail', `has spent ${time} ${how}`) : said('earlier_work', `spent ${time} ${how}`);
}

const timed: Frame = (text, setting) => {
  if (!TELLS_TIME.test(text)) return undefined;
  const [, total, field = ''] =
    pattern`^(?:has |brings )?(${DURATION})’? (?:of )?(?:(.+) )?experience$`.exec(text) ?? [];
  if (total && !/^(?:in|as|at) /.test(field))
    return said('experience', after(`has ${inWords(total.toLowerCase())} of`, phrase(`${field} experience`)));
  const [, seasons] = pattern`^(${NUMBER}) tax seasons\b`.exec(text) ?? [];
  if (seasons) return said('experience', `has worked ${inWords(seasons.toLowerCase())} tax seasons`);
  const bare = text.replace(BEFORE_THIS, '');
  const known = { ...setting, isPast: setting.isPast === true || bare !== text };
  const [, verb = '', duration, experience, where] = YEARS_FIRST.exec(bare) ?? [];
  if (duration && where)
    return years(
      duration,
      where,
      { ...known, isPast: known.isPast || /^(?:spent|did|was|after)$/i.test(verb) || / before /.test(where) },
      Boolean(experience) || /^(?:has|brings)/.test(verb),
    );
  const [, what = '', time, rest = ''] = YEARS_LAST.exec(bare) ?? [];
  const opener = verbOf(what.split(' ')[0] ?? '');
  if (
    !time ||
    /^(?:former|retired|is)\b/i.test(what) ||
    (opener && /^(?:present|past)$/.test(opener.tense)) ||
    (COMMUNITY.test(what) && !/pastor|minister|chaplain|nurse|director|librarian|worker|secretary/.test(what))
  )
    return undefined;
  const isOver = known.isPast || /^was /.test(bare) || /\d{4}/.test(time) || /^ (?:before|until)/.test(rest);
  const job = IS_MILITARY.test(what) ? undefined : post(what, true);
  const period = phrase(/\d{4}/.test(time) ? time + rest : `for ${time}${rest}`);
  if (job && isOver) return said('earlier_work', after(`was ${job}`, period));
  if (
    job &&
    (!namesJob(what) ||
      (!OWN_TRADE.test(job) && !setting.title.includes(leadingNouns(job).at(-1) ?? '?') && !/ (?:at|with) /.test(job)))
  )
    return said('earlier_work', after(`spent ${inWords(time)} as ${job}`, phrase(rest)));
  if (/\d{4}/.test(time))
    return said(
      'earlier_work',
      after(
        IS_MILITARY.test(what) ? 'served' : 'worked',
        spentHow(what.replace(IS_MILITARY, 'in the $1$2')) &&
          after(spentHow(what.replace(IS_MILITARY, 'in the $1$2')) ?? '', period),
      ),
    );
  const found = years(time, what, { ...known, isPast: isOver });
  return (
    found && said(found.kind, !(/^ at/.test(rest) && found.value.includes(' at ')) && after(found.value, phrase(rest)))
  );
};

const veteran: Frame = (text) => {
  if (pattern`^(?:is )?(?:an? )?${MILITARY} (?:spouse|wife|husband)$`.test(text))
    return said('family', `is ${withArticle(text.replace(/^(?:is )?(?:an? )?/, '').replace(/^Mil/, 'mil'))}`);
  const [, war] =
    /^(?:is )?(?:an? )?(Vietnam|Gulf War|Iraq|Iraq War|Afghanistan|Desert Storm|combat) vet(?:eran)?$/i.exec(text) ??
    [];
  if (war) return said('earlier_work', `is ${withArticle(`${war} veteran`)}`);
  const [, tours] =
    pattern`^(?:did |served )?(${NUMBER} (?:combat )?(?:tours|deployments) (?:in|to) .+)$`.exec(text) ?? [];
  if (tours)
    return said('earlier_work', after('served', phrase(tours.replace(/^\w+ /, (count) => count.toLowerCase()))));
  const [, vet, former, bare, time] = VETERAN.exec(text.replace(/\bmarine(?= vet|$| for)/i, 'Marine Corps')) ?? [];
  if (time && /^retired/i.test(text)) return said('earlier_work', `retired from the ${former} after ${inWords(time)}`);
  if (time) return said('earlier_work', `served ${inWords(time)} in the ${vet ?? former ?? bare}`);
  if (vet) return said('earlier_work', `is ${withArticle(`${vet.replace('Marines', 'Marine Corps')} veteran`)}`);
  const force = former ?? bare;
  return said('earlier_work', force && `${/^retired/i.test(text) ? 'is retired from' : 'served in'} the ${force}`);
};

const formerly: Frame = (text, { isPast, listKind }) => {
  const bare = text.replace(BEFORE_THIS, '');
  const [, word = '', what = ''] =
    /^(?:is )?(?:an? )?(former|retired|past|previous|prior|used to be|was|came (?:over )?from|comes from|background in|worked) (.+)$/i.exec(
      bare,
    ) ?? (isPast || bare !== text ? ['', '', bare] : []);
  const how = word.toLowerCase();
  if (pattern`^(?!is ).+ until ${YEAR}$|^(?:Division I+|college|collegiate) \w+$`.test(text) && post(text))
    return said('earlier_work', `was ${post(text)}`);
  const [, field = ''] = /^did (.+)$/.exec(text) ?? [];
  if (
    /^(?:\w+ )?(?:sales|marketing|consulting|construction|recruiting|lending|accounting)(?: for .+ years)?$/.test(field)
  )
    return said('earlier_work', after('worked', phrase(`in ${field}`)));
  if (EMPLOYERS.includes(text) || (isPast && listKind === 'earlier_work' && BRANDS.includes(text)))
    return said('earlier_work', `worked at ${text}`);
  if (/^(?:started|began)(?: out| (?:my|his|her) career)? (?:at|as|in|with) (?!\d)/.test(text))
    return said('earlier_work', after('started out', phrase(text.replace(/^.*? (?=at |as |in |with )/, ''))));
  if (how === 'past')
    return said(COMMUNITY.test(what) ? 'community' : 'detail', namesJob(what) && after('is a past', phrase(what, 'a')));
  if (!what || (how === 'retired' && !namesJob(what))) return undefined;
  const job = post(what, /^(?:former|retired|used to be)$/.test(how));
  const [, calling, length] = pattern`^(.+) for (${DURATION})$`.exec(job ?? '') ?? [];
  if (how === 'retired' && length) return said('earlier_work', `retired after ${length} as ${calling}`);
  if (job && /^(?:former|retired)$/.test(how) && !length && !/ from \d/.test(job))
    return said('earlier_work', `is a ${how} ${job.replace(/^(?:an?|the) /, '')}`);
  if (job && !/^(?:worked|came|comes|background)/.test(how))
    return said(COMMUNITY.test(job) ? 'detail' : 'earlier_work', `${how === 'retired' ? 'worked as' : 'was'} ${job}`);
  if (how === 'background in') return said('experience', after('has a background', phrase(`in ${what}`)));
  if (/^c[ao]me/.test(how) && pattern`^(?:the )?${COUNTRY}\b|\bat (?:age )?${NUMBER}$`.test(what))
    return said('home', after('came from', phrase(what.replace(pattern`at (?=${NUMBER}$)`, 'at age '))));
  if (/^c[ao]me/.test(how))
    return spentHow(what.replace(/^(?:an?|the) /, ''))
      ? said('experience', after('came to the firm from', phrase(what, 'from')))
      : undefined;
  if (
    (verbOf(what.split(' ')[0] ?? '') && (!FIELD.test(what) || verbOf(what.split(' ')[0] ?? '')?.tense === 'past')) ||
    (/^(?:was|used to be)$/.test(how) && !/^(?:at|with|in) /.test(what))
  )
    return undefined;
  // "Ex-Minnesotan" names a people, and no employer.
  if (/^(?:New )?\p{Lu}\S*(?:an|er|ite)$/u.test(what) && how === 'former' && !EMPLOYERS.includes(what))
    return undefined;
  // A bare name may be a school, a town or a firm.
  if (
    how === '' &&
    /^(?:\p{Lu}\S* ?)+$/u.test(what) &&
    !EMPLOYERS.includes(what) &&
    !BRANDS.includes(what) &&
    !FIELD.test(what) &&
    !WORKPLACES.has(what.split(' ').at(-1)?.toLowerCase() ?? '')
  )
    return undefined;
  const where = spentHow(what);
  const isWork =
    where &&
    (how === 'worked' ||
      !/^(?:in|on|for) /.test(where) ||
      FIELD.test(where) ||
      where.split(' ').some((word) => WORKPLACES.has(word)));
  return said(
    'earlier_work',
    isWork && !pattern`${HERE}`.test(what) && `worked ${where.replace(/^with (?=\p{Lu})/u, 'at ')}`,
  );
};

/** A job with no tense may be today's or yesterday's, so it is told in the perfect, which is true of both. */
const untimed: Frame = (text, { title, listKind }) => {
  const bare = text.replace(/ (?:at|until) \d\d$/, '');
  const job = post(bare);
  if (!job) return undefined;
  if (/ until /.test(text)) return said('earlier_work', `was ${job}`);
  if (/^an? (?:licensed|certified|trained|ordained|published|accredited|student) | by (?:training|trade)$/.test(job))
    return said('detail', `is ${job}`);
  if (/^an? (?:future|aspiring|honorary|unofficial|armchair|resident|born|natural) /.test(job)) return undefined;
  if (/^an? (?:amateur|home|weekend) | on (?:weekends|\w+days)$/.test(job)) return said('interest', `is ${job}`);
  const head = leadingNouns(job).at(-1) ?? '';
  const isLoose =
    listKind === 'interest' ||
    title.includes(head.toLowerCase()) ||
    NO_TRADE.test(head) ||
    !/^an? /.test(job) ||
    / to |generation/.test(job) ||
    /^an? /i.test(text);
  return isLoose
    ? said('earlier_work', `was ${job}`, DOUBTS.when)
    : COMMUNITY.test(job)
      ? said('community', `has served as ${job}`)
      : said('experience', `has worked as ${job}`);
};

export const bareJob: Frame = (text, setting) =>
  / on the side$| in an? (?:\w+ )?band$|^(?:second|third|fourth|fifth)[ -]generation (?:farmer|rancher|advis[eo]r|planner|CPA)$/.test(
    text,
  )
    ? said('detail', after('is', post(text.replace(' generation', '-generation'))))
    : untimed(text, setting);

const author: Frame = (text) => {
  const [, title] =
    /^(?:is )?(?:the )?(?:author of|wrote(?: (?:a|the) book)?(?: called)?),? “([^”]+?)[.,]?”$/i.exec(text) ?? [];
  const [, books] = pattern`^(?:is )?(?:the )?author of (${NUMBER} books|a book)$`.exec(text) ?? [];
  if (books) return said('detail', `is the author of ${inWords(books)}`);
  return said('detail', title && `is the author of “${title}”`);
};

export const CAREER_FRAMES: Frame[] = [author, tenure, joined, veteran, since, timed, formerly];
