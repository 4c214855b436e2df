import { verbOf } from '../../words/verbs';
import { DUTY, isJob, WORKPLACES } from '../../words/work';
import { leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';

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
  const items = text
    .replace(/^\p{Lu}(?=\p{Ll})(?!oth|edicare|ocial)/u, (letter) => letter.toLowerCase())
    .split(/,? and (?!\w+ (?:returns|plans|accounts|insurance)$)|, /);
  const isAmongDuties = items.length > 1 || listKind === 'role';
  const isDuty = (item: string): boolean => {
    const head = leadingNouns(item.replace(/^\w+ and /, '')).at(-1) ?? '';
    return (
      (DUTY.test(head) || (isAmongDuties && DUTY.exec(item)?.[0] === item)) &&
      !isJob(head) &&
      !item.split(' ').some((word) => WORKPLACES.has(word) && word !== 'office' && word !== 'business') &&
      (isAmongDuties ||
        /(?:s|ing|work|admin|tion|ance|ment|roll|prep|media|service|research|Medicare|Security)$/.test(head)) &&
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
