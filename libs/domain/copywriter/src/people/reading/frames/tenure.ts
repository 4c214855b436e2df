import { withArticle } from '@brandwright/english';
import { COMMUNITY } from '../../words/community';
import { DURATION, MONTH, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { EMPLOYERS, FIELD } from '../../words/work';
import { inWords, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { givenName } from './dependants';
import { post, spentHow } from './jobs';

export const HERE = String.raw`(?:here|with (?:us|me|(?:the )?firm|the (?:team|company|practice))|at (?:the|this|our) firm|on (?:the|our) team)`;
const WHEN = String.raw`(?:${MONTH}(?! (?:of )?\d)|(?:(?:${MONTH}|early|late) (?:of )?)?${YEAR})`;
const TENURE = pattern`^(?:(?:has |have )?(?:been|worked) |is )?(?:${HERE}(?: forever)?,? (?:for )?(${DURATION}|since (?:${WHEN}|day one|the (?:start|beginning)|(?:our|the|its) first day))|(${DURATION}) ${HERE})(?: now)?$`;
const JOINED = pattern`^(joined|came (?:on board|aboard|on|over|to us|to the firm|here)|came(?= in ${YEAR})|(?:was )?hired|started(?: working)?)(?: (?:us|me|the (?:firm|team|practice|company)|our (?:firm|team)|${HERE}))?(?:,? (?:back )?(?:in )?(${WHEN}|(?:last|this) [a-z]+|${DURATION} ago))?(?: ((?:from|after|following|as|out of|straight|right) .+))?$`;
const ON_THEIR_OWN = pattern`^(?:(?:went out |struck out |has been |been )?on (?:my|his|her) own|(?:opened |started )?(?:my |his |her )?own (?:firm|shop|practice)(?: in \D+)?|hung (?:out )?(?:an?|my|his|her) (?:own )?shingle|went (?:independent|solo)|opened up(?: here| shop)?|(?:opened|set up) shop|left(?= \d+ to start)) (?:in |since )?(${YEAR})(?: to start this)?$`;
const DATED_LAST = pattern`( from .+?)( in ${YEAR}| ${DURATION} ago)$`;
const FOUNDED = pattern`^(founded|co-founded|started|opened|launched|bought|took over)(?: (?:(?:the|this|my|his|her|our) )?(?:own )?(?:firm|practice|company|business)| it| this)?(?: in)? (${YEAR})(?: (after .+))?$`;
export const tenure: Frame = (text) => {
  const [, long, first] = TENURE.exec(text) ?? [];
  const time = long ?? first;
  const [, colleague = '', start] =
    pattern`^(?:(?:has )?been )?with (\w+) (since (?:${YEAR}|day one))$`.exec(text) ?? [];
  if (!time && givenName(colleague) && !EMPLOYERS.includes(colleague))
    return said('experience', `has worked with ${givenName(colleague)} ${start?.replace('day one', 'the beginning')}`);
  if (!time)
    return said(
      'joined',
      pattern`^(?:since |(?:has )?been ${HERE} forever )(${YEAR})(?:(?<=since \d+) ${HERE}|(?<=forever \d+))$`.exec(
        text,
      )?.[1],
    );
  const since = time.replace(/day one|the (?:start|beginning)|\w+ first day/, 'its first day');
  return said(
    'experience',
    `has been with the firm ${since.startsWith('since') ? since : `for ${inWords(since.toLowerCase())}`}`,
  );
};

export const joined: Frame = (text, { title, listKind }) => {
  const isSentence = !listKind && /^S/.test(text);
  const [, bare] = pattern`^since (${YEAR})$`.exec(text) ?? [];
  if (bare)
    return said('joined', isSentence && !/found|owner|propri|principal|president|partner|ceo/.test(title) && bare);
  if (/^co-?founder$/i.test(text)) return said('experience', !/found/.test(title) && 'co-founded the firm');
  const isFounder = /found|owner|proprietor/.test(title);
  const [, arrival, arrived] =
    pattern`^(?:before|prior to) (join|found|start|open)ing (?:the firm|us) in (${YEAR})$`.exec(text) ?? [];
  if (arrival)
    return arrival === 'join' ? said('joined', arrived) : said('experience', `${arrival}ed the firm in ${arrived}`);
  const [, alone] = ON_THEIR_OWN.exec(text) ?? [];
  if (alone && /found|owner|proprietor|principal|president/.test(title))
    return said('experience', `started the firm in ${alone}`);
  const [, how = '', founded, earlier = ''] = FOUNDED.exec(text.replace(/^left to start/i, 'started')) ?? [];
  if (founded && (/found|firm|practice|this/.test(text) || isFounder)) {
    const isThisFirm = !/company|business/.test(text) || isFounder;
    return said(
      'experience',
      after(`${how.toLowerCase()} the firm in ${founded}`, phrase(earlier)),
      (!isThisFirm || /^started (?:in )?\d/.test(text)) && DOUBTS.wording,
    );
  }
  const [, predecessor, year] =
    pattern`^took over (?:the firm )?from (?:my |his |her )?(dad|father|mom|mother) in (${YEAR})$`.exec(text) ?? [];
  if (predecessor) return said('experience', `took over the family firm in ${year}`);
  const [found, verb = '', when, rest] = JOINED.exec(text.replace(DATED_LAST, '$2$1')) ?? [];
  if (!found || !(when ?? rest) || (/^started (?:as|out|after)/i.test(text) && !isFounder)) return undefined;
  if (/^started/i.test(verb) && !when && !pattern`${HERE}`.test(text)) return undefined;
  // "Came here" may be said of the town or the country.
  const tellsOfYouth = /\bat (?:age )?\d\d?$|\b(?:student|child|kid|teen\w*|immigrant|refugee)\b/.test(text);
  const origin = (rest ?? '').replace(/^from (?:an? )?/, '');
  const isPlace = /^\p{Lu}\S*(?: \p{Lu}\S*)*(?:$| as )/u.test(origin) && !EMPLOYERS.includes(origin);
  if (
    (/^came here/i.test(text) && (tellsOfYouth || isPlace || !spentHow(origin))) ||
    (/^came from/i.test(text) && isPlace && origin.includes(' as '))
  )
    return said('joined', when?.slice(-4), DOUBTS.wording);
  if (when && /^\d+$/.test(when) && !rest) return said('joined', when);
  const time = when ? ` ${/^last|^this|ago$/.test(when) ? '' : 'in '}${inWords(when)}` : '';
  return said(
    'experience',
    after(
      `joined the firm${time}`,
      phrase(
        (rest ?? '')
          .replace(/^(?:(?:straight|right) )?(?:out of|from)(?= (?:college|school)$)/, 'after')
          .replace(/^(?:(?:straight|right) (?:out of|from)|out of)/, 'from')
          .replace(/^following/, 'after'),
      ),
    ),
  );
};

/** "EA since 2017", "in the business since 1998". */
export const since: Frame = (text) => {
  const [, what = '', time] =
    pattern`^(?:(?:has )?been |is )?(.+?) (since ${YEAR}|(?<=been .+)(?:for )?${DURATION})(?: now)?$`.exec(text) ?? [];
  if (!time || verbOf(what.split(' ')[0] ?? '')?.tense === 'present') return undefined;
  if (FIELD.exec(what)?.[0] === what) return said('experience', `has worked in ${what} ${time}`);
  const how = /^(?:licensed|registered|(?:doing |at |in )?this|at it)$/i.test(what)
    ? what.toLowerCase().replace(/.*this|at it/, 'in the profession')
    : /^(?:in |at the front desk$)/.test(what)
      ? phrase(what)
      : /^(?:an? )?(?!RIA)[A-Z]{2,4}$/.test(what)
        ? withArticle(what.replace(/^an? /, ''))
        : post(what);
  return said(
    COMMUNITY.test(what) ? 'community' : 'experience',
    how && `has been ${how} ${inWords(time.replace(/^(?!since|for )/, 'for '))}`,
  );
};
