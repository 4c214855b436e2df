import { isWord, list } from '@brandwright/english';
import { COMMUNITY } from '../../words/community';
import { LEISURE } from '../../words/leisure';
import { KIN, OFFSPRING, PET } from '../../words/life';
import { DURATION, pattern, YEAR } from '../../words/lists';
import { isFiniteVerb, isPastOrPresent, verbOf } from '../../words/verbs';
import { DUTY, FIELD, isJob, WORKPLACES } from '../../words/work';
import { inWords, leadingNouns, namesJob, phrase } from '../phrase';
import { after, said, type Frame, type Said } from '../said';
import { IS_NUMBER, isContent, isPlural, isProper } from '../word-classes';
import { post } from './jobs';
import { lower } from './pastimes';

const TIME_FIRST = pattern`^(${DURATION}),? (?:of )?(.+)$`;
const TIME_LAST = pattern`^(.+?),? (?:for )?(${DURATION})$`;
const DATES_FIRST = pattern`^(?:from )?(${YEAR}(?:-| to )${YEAR}):? (.+)$`;
const BODY = /\b(?:committee|board|council|commission)$/i;

const small = (text: string): string =>
  isWord(text.split(' ')[0]?.toLowerCase() ?? '') && !/^\S+ \p{Lu}/u.test(text) ? lower(text) : text;

/** Nouns with no verb, no owner and no count among them. */
function isNounPhrase(text: string): boolean {
  const words = text.split(/,? /);
  const [first = ''] = words;
  return (
    words.length <= 7 &&
    isContent(first) &&
    !/^(?:former|retired|past|new|same|\w+ed)$/i.test(first) &&
    !isPastOrPresent(verbOf(first)) &&
    !words.some((word) => IS_NUMBER.test(word) || isFiniteVerb(word)) &&
    !pattern`\b(?:${KIN}|${OFFSPRING}|${PET})\b`.test(text)
  );
}

/** Years with what filled them. "Experience in" is true whether or not they are over. */
function spell(text: string): Said | undefined {
  const [, leading, later] = TIME_FIRST.exec(text) ?? [];
  const [, earlier, trailing] = TIME_LAST.exec(text) ?? [];
  const [time, what] = [inWords((leading ?? trailing ?? '').toLowerCase()), small(later ?? earlier ?? '')];
  if (time && /^(?:behind|on|in|at) the \w+$/i.test(what))
    return said('earlier_work', `spent ${time} ${what.toLowerCase()}`);
  if (!time || !isNounPhrase(what)) return undefined;
  if (BODY.test(what)) return said('detail', after(`served ${time} on`, phrase(`the ${what}`)));
  const head = leadingNouns(what).at(-1) ?? '';
  const isWork =
    !/ from | without /.test(what) &&
    (FIELD.test(what) || DUTY.test(what) || / seasons$/.test(time)) &&
    !isJob(head) &&
    !isProper(head) &&
    !/school|college/.test(head);
  return said('experience', isWork && after(`has ${time} of experience`, phrase(`in ${what}`)));
}

/** Words with no verb, which a length of time, an office or the list that they stand in makes a fact. */
export const fragment: Frame = (text, { isPast, isBounded, isJoking, label, listKind, title }) => {
  const [, dates, job = ''] = DATES_FIRST.exec(text) ?? [];
  if (dates) return said('earlier_work', post(job) && after(`was ${post(job)}`, phrase(dates)));
  if (!isBounded) return undefined;
  const timed = spell(text);
  const words = small(text);
  if (timed || isPast || label || !isNounPhrase(words)) return timed;
  const nouns = leadingNouns(words);
  const head = nouns.at(-1) ?? '';
  // People named in the plural, in a sentence of their own, are those whom the person works with.
  const isPeople = (item: string): boolean =>
    isPlural(item.split(' ').at(-1) ?? '') &&
    (namesJob(item.slice(0, -1)) || / (?:owners|renters|families)$/.test(item));
  const items = words.split(/,? and |, /);
  if (!listKind && words.includes(' ') && !/\b(?:both|all|of)\b/.test(words) && items.every(isPeople))
    return said('role', after('works with', phrase(list(items))));
  // An office with the place where it is held is told in the perfect, which is true of today and of yesterday.
  if (isJob(head))
    return said(
      'detail',
      !title.includes(head) &&
        / (?:at|in|for|of|with) (?:an?|the|\p{Lu})/u.test(words) &&
        !/^(?:student|major|partner|owner|founder|intern)$/.test(head) &&
        after('has been', post(words)),
    );
  if (COMMUNITY.test(words) && nouns.length > 1 && /^(?:guild|squad|patrol|committee|choir)$/.test(head))
    return said('community', after('is involved with', phrase(words, 'with')));
  if (isJoking || isProper(head) || WORKPLACES.has(head) || (nouns.length < 2 && !listKind)) return undefined;
  const isActivity = isPlural(head) || /(?:ing|tion|ment|age|ance)$/.test(head);
  if (
    isActivity &&
    (DUTY.test(nouns.filter((noun) => !noun.includes('-')).join(' ')) ||
      (listKind === 'role' && isPlural(head) && !LEISURE.test(words) && nouns.length > 1))
  )
    return said('role', after('handles', phrase(words)));
  return said(
    'interest',
    head.endsWith('ing') && (LEISURE.test(head) || listKind === 'interest') && after('enjoys', phrase(words, 'enjoys')),
  );
};
