import { withArticle } from '@brandwright/english';
import { credentialsIn } from '../../words/learning';
import { COMMUNITY, COUNTRY, LEISURE, STATE } from '../../words/life';
import { DURATION, MONTH, NUMBER, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { DUTY, EMPLOYERS, FIELD, isJob, MILITARY, OWN_TRADE, WORKPLACES } from '../../words/work';
import { inWords, leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame, type Setting } from '../said';

const HERE = String.raw`(?:here|with (?:us|me|the (?:firm|team|company|practice))|at (?:the|this|our) firm|on (?:the|our) team)`;
const WHEN = String.raw`(?:${MONTH}(?! (?:of )?\d)|(?:(?:${MONTH}|early|late) (?:of )?)?${YEAR})`;
const TENURE = pattern`^(?:(?:has |have )?(?:been|worked) |is )?(?:${HERE}(?: forever)?,? (?:for )?(${DURATION}|since (?:${WHEN}|day one|the (?:start|beginning)|(?:our|the|its) first day))|(${DURATION}) ${HERE})(?: now)?$`;
const JOINED = pattern`^(joined|came (?:on board|aboard|on|over|to us|to the firm|here)|(?:was )?hired|started(?: working)?)(?: (?:us|me|the (?:firm|team|practice|company)|our (?:firm|team)|${HERE}))?(?:,? (?:back )?(?:in )?(${WHEN}|last \w+|this \w+|${DURATION} ago))?(?: ((?:from|after|as|out of|straight|right) .+))?$`;
const FOUNDED = pattern`^(founded|co-founded|started|opened|launched|bought|took over)(?: (?:(?:the|this|my|his|her|our) )?(?:own )?(?:firm|practice|company|business)| it| this)?(?: in)? (${YEAR})(?: (after .+))?$`;
const YEARS_FIRST = pattern`^(?:(spent|did|served|worked|was|has|had|has spent|brings|put in) )?(${DURATION})(?:’? (?:of )?(experience))?,? (.+)$`;
const YEARS_LAST = pattern`^(?:was )?(.+?),? (?:for )?(${DURATION}|(?:from )?${YEAR}(?:-| to )${YEAR})((?: (?:before|until|in|at|with) .+)?)$`;
const IS_MILITARY = pattern`^(?:(?:in|with) )?(?:the )?(${MILITARY})((?: as .+)?)$`;
const VETERAN = pattern`^(?:is )?(?:an? )?(?:proud )?(?:(${MILITARY}) vet(?:eran)?|(?:former|retired(?: from the)?|was(?: in)?(?: the)?) (${MILITARY})|(${MILITARY}))(?: for (${DURATION}))?$`;
const IS_STATE = pattern`^${STATE}$`;
const BEFORE_THIS =
  / (?:before (?:this|that|here|us)|prior(?: to (?:this|that))?|previously|before|first|in a (?:past|former|previous) life)$/i;

const lowered = (text: string): string =>
  text.replace(/^(?:\p{Lu}\p{Ll}+ ?)+?(?=$|,| (?:at|for|with|in|of)\b)|^\p{Lu}\p{Ll}+(?= \p{Ll})/u, (found) =>
    namesJob(found) && !/^(?:Marine|Army|Navy|Air|Eagle|Division)/.test(found) ? found.toLowerCase() : found,
  );

/** "Analyst, Fidelity" and "teller Wells Fargo" name a job and where it was. */
function post(text: string): string | undefined {
  const [, job = '', employer] =
    /^([^,]+), (\p{Lu}\S*(?: (?:[\p{Lu}&]\S*|of))*)$/u.exec(text) ??
    /^((?:\S+ )?\p{Ll}+) (\p{Lu}\S*(?: \p{Lu}\S*)*)$/u.exec(text) ??
    [];
  const [, first, second = ''] = /^(\p{Lu}\S*(?: [\p{Lu}&]\S*)*), (?!an? |the )([^,]+)$/u.exec(text) ?? [];
  const whole =
    employer && isJob(job.split(' ').at(-1) ?? '') && credentialsIn(employer).length === 0
      ? `${job} at ${employer}`
      : first && namesJob(second)
        ? `${lowered(second)} at ${first}`
        : text;
  return namesJob(whole) ? phrase(lowered(whole), 'was') : undefined;
}

/** Where or how some years were spent: "as a nurse", "at Fidelity", "in banking", "teaching math". */
function spentHow(text: string): string | undefined {
  const nouns = leadingNouns(text);
  const [first = '', head = ''] = [text.split(' ')[0], nouns.at(-1)];
  if (/^(?:as|at|in|with|on|for|over)$/.test(first))
    return phrase(text.replace(/\bBig Four$/, 'a Big Four firm').replace(/^in a Big/, 'at a Big'));
  if (first === 'of') return spentHow(text.slice(3));
  if (text === 'Big Four') return 'at a Big Four firm';
  if (text === 'police') return 'in law enforcement';
  if (namesJob(text) || post(text)) return after('as', post(text));
  if (verbOf(first)?.tense === 'gerund' && !/^(?:accounting|banking|trading|planning|marketing)$/.test(first))
    return phrase(text, 'spent');
  const [, employer, unit = ''] = /^(\p{Lu}\S*(?: (?:of )?\p{Lu}\S*)*) (\p{Ll}.*)$/u.exec(text) ?? [];
  if (employer && (EMPLOYERS.includes(employer) || employer.includes(' of ')) && !/^(?:in|as|at|on|with) /.test(unit))
    return after(phrase(`in ${unit.replace(/^(?=.*department$)/, 'the ')}`) ?? '', phrase(`at ${employer}`))?.match(
      /^in .*/,
    )?.[0];
  if (head === 'desk') return phrase(`on ${withArticle(text)}`);
  if (WORKPLACES.has(head)) return phrase(`at ${text}`);
  if (FIELD.exec(head)?.[0] === head) return phrase(`in ${text}`);
  return nouns.every((word) => /^[\p{Lu}&]/u.test(word)) && !IS_STATE.test(text) ? phrase(`at ${text}`) : undefined;
}

function years(duration: string, where: string, { title, isPast }: Setting, goesOn = false): ReturnType<Frame> {
  const [time, [, force, rank = ''] = []] = [inWords(duration.toLowerCase()), IS_MILITARY.exec(where) ?? undefined];
  if (force) return said('earlier_work', after(`served ${time} in the ${force}`, phrase(rank)));
  const how = spentHow(where);
  if (!how) return undefined;
  const isTitle = how.startsWith('as ') && title.includes(leadingNouns(how.slice(3)).at(-1) ?? '?');
  const isOwnTrade =
    (OWN_TRADE.test(how) ||
      isTitle ||
      /^in (?!\p{Lu}|the \w+ department)/u.test(how) ||
      /\b(?:agent|CPA|accountant|bookkeeper|preparer|broker|attorney)\b/.test(how)) &&
    !/\b(?:at|before|with) /.test(how);
  if (time.startsWith('the ') && !isPast) return said('experience', `has spent ${time} ${how}`);
  if (!isPast && (goesOn || isOwnTrade)) return said('experience', `has ${time} of experience ${how}`);
  const isPastime =
    !isPast &&
    !/^(?:as|at) /.test(how) &&
    (COMMUNITY.test(how) || LEISURE.test(how)) &&
    !/school|college|pro\b/.test(how);
  return isPastime ? said('detail', `has spent ${time} ${how}`) : said('earlier_work', `spent ${time} ${how}`);
}

const tenure: Frame = (text) => {
  const [, long, first] = TENURE.exec(text) ?? [];
  const time = long ?? first;
  if (!time) return said('joined', pattern`^since (${YEAR}) ${HERE}$`.exec(text)?.[1]);
  const since = time.replace(/day one|the (?:start|beginning)|\w+ first day/, 'its first day');
  return said(
    'experience',
    `has been with the firm ${since.startsWith('since') ? since : `for ${inWords(since.toLowerCase())}`}`,
  );
};

const joined: Frame = (text, { title }) => {
  const isFounder = /founder|owner/.test(title);
  const [, how = '', founded, earlier = ''] = FOUNDED.exec(text.replace(/^left to start/i, 'started')) ?? [];
  if (founded && (/found|firm|practice/.test(text) || isFounder)) {
    const isThisFirm = !/company|business/.test(text) || isFounder;
    return said(
      'experience',
      after(`${how.toLowerCase()} the firm in ${founded}`, phrase(earlier)),
      (!isThisFirm || /^started (?:in )?\d/.test(text)) && DOUBTS.wording,
    );
  }
  const [found, verb = '', when, rest] = JOINED.exec(text) ?? [];
  if (!found || !(when ?? rest) || (/^started (?:as|out|after)/i.test(text) && !isFounder)) return undefined;
  if (/^started/i.test(verb) && !when && !pattern`${HERE}`.test(text)) return undefined;
  // "Came here" may be said of the town or the country.
  if (/^came here/i.test(text) && !spentHow((rest ?? '').replace(/^from (?:an? )?/, '')))
    return said('joined', when?.slice(-4), DOUBTS.wording);
  if (when && /^\d+$/.test(when) && !rest) return said('joined', when);
  const time = when ? ` ${/^last|^this|ago$/.test(when) ? '' : 'in '}${inWords(when)}` : '';
  return said(
    'experience',
    after(`joined the firm${time}`, phrase((rest ?? '').replace(/^(?:straight|right) (?:out of|from)/, 'from'))),
  );
};

const timed: Frame = (text, setting) => {
  const [, total, field = ''] =
    pattern`^(?:has |brings )?(${DURATION})’? (?:of )?(?:(.+) )?experience$`.exec(text) ?? [];
  if (total && !/^(?:in|as|at) /.test(field))
    return said('experience', after(`has ${inWords(total.toLowerCase())} of`, phrase(`${field} experience`)));
  const bare = text.replace(BEFORE_THIS, '');
  const known = { ...setting, isPast: setting.isPast === true || bare !== text };
  const [, verb = '', duration, experience, where] = YEARS_FIRST.exec(bare) ?? [];
  if (duration && where)
    return years(
      duration,
      where,
      { ...known, isPast: known.isPast || /^(?:spent|did|was)$/.test(verb) },
      Boolean(experience) || /^(?:has|brings)/.test(verb),
    );
  const [, what = '', time, rest = ''] = YEARS_LAST.exec(bare) ?? [];
  const opener = verbOf(what.split(' ')[0] ?? '');
  if (
    !time ||
    /^(?:former|retired|is)\b/i.test(what) ||
    (opener && /^(?:present|past)$/.test(opener.tense)) ||
    COMMUNITY.test(what)
  )
    return undefined;
  const isOver = known.isPast || /^was /.test(bare) || /\d{4}/.test(time) || /^ (?:before|until)/.test(rest);
  const job = post(what);
  const period = phrase(/\d{4}/.test(time) ? time + rest : `for ${time}${rest}`);
  if (job && isOver) return said('earlier_work', after(`was ${job}`, period));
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

const formerly: Frame = (text, { isPast }) => {
  const bare = text.replace(BEFORE_THIS, '');
  const [, word = '', what = ''] =
    /^(?:is )?(?:an? )?(former|retired|past|previous|prior|used to be|was|came (?:over )?from|comes from|background in|worked) (.+)$/i.exec(
      bare,
    ) ?? (isPast || bare !== text ? ['', '', bare] : []);
  const how = word.toLowerCase();
  if (EMPLOYERS.includes(text)) return said('earlier_work', `worked at ${text}`);
  if (/^(?:started|began)(?: out| (?:my|his|her) career)? (?:at|as|in|with) (?!\d)/.test(text))
    return said('earlier_work', after('started out', phrase(text.replace(/^.*? (?=at |as |in |with )/, ''))));
  if (how === 'past')
    return said(COMMUNITY.test(what) ? 'community' : 'detail', namesJob(what) && after('is a past', phrase(what, 'a')));
  if (!what || (how === 'retired' && !namesJob(what))) return undefined;
  const job = post(what);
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
    (verbOf(what.split(' ')[0] ?? '') && !FIELD.test(what)) ||
    (/^(?:was|used to be)$/.test(how) && !/^(?:at|with|in) /.test(what))
  )
    return undefined;
  const where = spentHow(what);
  const isWork = where && (how === 'worked' || !/^(?:in|on|for) /.test(where) || FIELD.test(where));
  return said(
    'earlier_work',
    isWork && !pattern`${HERE}`.test(what) && `worked ${where.replace(/^with (?=\p{Lu})/u, 'at ')}`,
  );
};

/** "EA since 2017", "in the business since 1998". */
const since: Frame = (text) => {
  const [, what = '', time] =
    pattern`^(?:(?:has )?been |is )?(.+?) (since ${YEAR}|(?<=been .+)(?:for )?${DURATION})$`.exec(text) ?? [];
  if (!time || verbOf(what.split(' ')[0] ?? '')?.tense === 'present') return undefined;
  if (FIELD.exec(what)?.[0] === what) return said('experience', `has worked in ${what} ${time}`);
  const how = /^(?:licensed|registered|doing this|at this|at it)$/i.test(what)
    ? what.toLowerCase().replace(/doing this|at this|at it/, 'in the profession')
    : /^in /.test(what)
      ? phrase(what)
      : /^(?:an? )?[A-Z]{2,4}$/.test(what)
        ? withArticle(what.replace(/^an? /, ''))
        : post(what);
  return said(
    COMMUNITY.test(what) ? 'community' : 'experience',
    how && `has been ${how} ${inWords(time.replace(/^(?!since|for )/, 'for '))}`,
  );
};

/** A bare list of duties: "paperwork and transfers". */
const duties: Frame = (text, { label = '', isPast }) => {
  const [, field] =
    /^(?:is )?(?:(?:our|the|an?) )?(?:resident |go-to )?(.+) (?:guru|specialist|expert|whiz|person|guy|gal)$/i.exec(
      text,
    ) ?? [];
  if (field && DUTY.test(field))
    return said(
      'role',
      after('specializes in', phrase(field.toLowerCase().replace(/\b(loan|plan|pension|trust)$/, '$1s'))),
    );
  const items = text
    .replace(/^\p{Lu}(?=\p{Ll})(?!oth|edicare|ocial)/u, (letter) => letter.toLowerCase())
    .split(/,? and |, /);
  const isDuty = (item: string): boolean => {
    const head = leadingNouns(item).at(-1) ?? '';
    return (
      DUTY.test(head) &&
      !item.split(' ').some((word) => WORKPLACES.has(word) && word !== 'office' && word !== 'business') &&
      /(?:s|ing|work|admin|tion|ance|ment|roll|prep|media|service|research|Medicare|Security)$/.test(head) &&
      !/\d{4}|years/.test(item) &&
      !verbOf(item.split(' ')[0] ?? '')?.tense.match(/pr|pa/)
    );
  };
  const isListed = /^(?:role|duties|responsibilities|specialt|focus)/.test(label);
  if (
    isPast ||
    (label && !isListed) ||
    !(items.every(isDuty) || (isListed && !namesJob(text) && !verbOf(text.split(' ')[0] ?? '')))
  )
    return undefined;
  const listed = items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
  return said(
    'role',
    after(/^(?:specialt|focus)/.test(label) ? 'focuses on' : 'handles', phrase(listed)),
    items.length === 1 && !isListed && !listed.includes(' ') && DOUBTS.wording,
  );
};

/** A job with no tense may be today's, yesterday's or a relative's. */
export const bareJob: Frame = (text) =>
  / on the side$/.test(text)
    ? said('detail', after('is', post(text)))
    : said('earlier_work', after('was', post(text)), DOUBTS.when);

const author: Frame = (text) => {
  const [, title] =
    /^(?:is )?(?:the )?(?:author of|wrote(?: (?:a|the) book)?(?: called)?),? “([^”]+?)[.,]?”$/i.exec(text) ?? [];
  const [, books] = pattern`^(?:is )?(?:the )?author of (${NUMBER} books|a book)$`.exec(text) ?? [];
  if (books) return said('detail', `is the author of ${inWords(books)}`);
  return said('detail', title && `is the author of “${title}”`);
};

export const CAREER_FRAMES: Frame[] = [author, tenure, joined, veteran, since, timed, formerly];
export const DUTY_FRAME: Frame = duties;
