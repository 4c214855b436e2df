import { verbOf } from '../../words/verbs';
import { DUTY, isJob, WORKPLACES } from '../../words/work';
import { leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { isContent, isPlural } from '../word-classes';

/** People named with no verb are those whom the person works with. */
const CLIENTS =
  /^(?:mostly |mainly )?(?!(?:my|his|her|our|the|no|both|all|former|\w+s|\w+ed) )(?:[a-z-]+ ){1,2}(?:retirees|business owners|executives)$/i;
/** What is done to things in an office, whatever the things: "stock screening", "address changes". */
const OFFICE_DOING =
  /^(?:[\w-]+ ){1,2}(?:calculations?|screening|changes|drafts|entry|access|processing|testing|tracking|modeling|setup|checks|questions|logistics|coordination|coverage|recapture)$|^checks$/;

/** A word of the trade with a plural or an activity after it: "intake calls", "pension math". */
function isOfficeMatter(item: string): boolean {
  const words = item.split(' ');
  const head = words.at(-1) ?? '';
  return (
    words.length > 1 &&
    words.length < 4 &&
    words.every((word) => isContent(word) && !/^(?:firm|office|client|money|model|old)s?$/.test(word)) &&
    DUTY.test(words.at(-2) ?? '') &&
    !isPlural(words.at(-2) ?? '') &&
    /^(?:\p{Ll}+(?:s|tion|ment)|math|work|support)$/u.test(head) &&
    !isJob(head.replace(/s$/, '')) &&
    !/^(?:people|nerds|fans|jokes|years|days)$/.test(head)
  );
}

/** A bare list of duties: "paperwork and transfers". */
export const duties: Frame = (text, { label = '', isPast, listKind }) => {
  const [, field] =
    /^(?:is )?(?:(?:our|the|an?) )?(?:resident |go-to )?(.+) (?:guru|specialist|expert|whiz|person|guy|gal)$/i.exec(
      text,
    ) ?? [];
  if (field && DUTY.test(field) && !/ (?:as|at|in|for) /.test(field))
    return said(
      'role',
      after(
        'specializes in',
        phrase(
          field
            .replace(/^(?!Medicare|Social|Roth)\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())
            .replace(/\b(loan|plan|pension|trust)$/, '$1s'),
        ),
      ),
    );
  const [, served = ''] =
    /^(?:(?:most|his|her|my) )?clients are (?:mostly |all )?(.+)$|^mostly (.+?)(?: now)?$/i
      .exec(text)
      ?.filter(Boolean) ?? [];
  if (served.split(/,? and |, /).every((each) => each.endsWith('s') && namesJob(each.slice(0, -1))))
    return said('role', after('works with', phrase(served)));
  if (!isPast && !label && CLIENTS.test(text))
    return said(
      'role',
      after(
        'works with',
        phrase(
          text.replace(/^(?:mostly|mainly) /i, '').replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase()),
        ),
      ),
    );
  const items = text
    .replace(/^\p{Lu}(?=\p{Ll})(?!oth|edicare|ocial)/u, (letter) => letter.toLowerCase())
    .split(/,? and (?!\w+ (?:returns|plans|accounts|insurance)$)|, /);
  const isAmongDuties = items.length > 1 || listKind === 'role';
  const isDuty = (item: string): boolean => {
    const head = leadingNouns(item.replace(/^\w+ and /, '')).at(-1) ?? '';
    return (
      (DUTY.test(head) ||
        (isAmongDuties && DUTY.exec(item)?.[0] === item) ||
        OFFICE_DOING.test(item) ||
        isOfficeMatter(item)) &&
      !isJob(head) &&
      !item.split(' ').some((word) => WORKPLACES.has(word) && word !== 'office' && word !== 'business') &&
      (isAmongDuties ||
        /(?:s|ing|work|admin|tion|ance|ment|roll|prep|math|support|entry|access|setup|media|service|research|Medicare|Security)$/.test(
          head,
        )) &&
      !/\d{4}|years| as |^(?:former|retired|past|previous|prior) /.test(item) &&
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
    !isAmongDuties && !isListed && !listed.includes(' ') && DOUBTS.wording,
  );
};
