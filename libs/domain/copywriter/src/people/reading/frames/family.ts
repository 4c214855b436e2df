import { withArticle } from '@brandwright/english';
import { PET, SPOUSE } from '../../words/life';
import { DURATION, NUMBER, pattern, YEAR } from '../../words/lists';
import { asName, inWords, namesJob, phrase } from '../phrase';
import { after, said, type Frame } from '../said';
import { dependants, givenName, written } from './dependants';
import { post } from './jobs';

export const household: Frame = (text) => {
  const [, girl, count] = pattern`^(girl|boy) (?:dad|mom)(?: (?:x ?|of |times )(${NUMBER}))?$`.exec(text) ?? [];
  if (girl && count) return said('family', `has ${inWords(count)} ${/girl/i.test(girl) ? 'daughters' : 'sons'}`);
  const [, parent = '', brood] =
    /^(?:is )?(?:(?:an?|the) )?(?:proud |single )?((?:step)?(?:mom|dad|mother|father)|parent|grandma|grandpa|grandmother|grandfather) (?:of|to) (.+)$/i.exec(
      text,
    ) ?? [];
  const children = brood && (pattern`^${NUMBER}$`.test(brood) ? inWords(brood) : dependants(brood));
  const [young, animals] = children?.split(pattern` and (?=\S+ (?:\S+ )?${PET}\b)`) ?? [];
  if (animals) return { kind: 'family', value: `has ${young} and ${animals}` };
  if (children && pattern`\b${PET}\b`.test(children)) return said('family', `has ${children}`);
  if (children) return said('family', `is the ${written(parent.toLowerCase())} of ${children}`);
  // Alone, the word says whose child the person is.
  if (/^(?:daughter|son)$/i.test(text)) return undefined;
  if (/^(?:is )?(?:an? )?new (?:dad|mom)$/i.test(text))
    return said('family', `is a new ${written(text.slice(-3).toLowerCase())}`);
  const [, others] = /^(?:has an? )?(?:wife|husband),? (?:and )?(.+)$/i.exec(text) ?? [];
  if (others && dependants(others))
    return { kind: 'family', value: 'is married', more: [{ kind: 'family', value: `has ${dependants(others)}` }] };
  return said('family', after('has', dependants(text.replace(/^(?:has got|has|have|got|with) /i, ''))));
};

const MARRIED = pattern`^(?:is |has been |been |got )?(?:happily )?married(?: late| young)?(?: (?:for )?(${DURATION}))?(?: to (?:(?:my|his|her) (?:${SPOUSE},? |((?:high school|college) sweetheart),? ?))?([^ ,]+(?: [A-Z]\w+(?<=[a-z]))??)?)?(?:,? (?:for )?(${DURATION}|since ${YEAR}))?(?:, ((?:an?|retired) [^,]+?))?(?:,? (?:for )?(${DURATION}|since ${YEAR}))?(?:,? with (.+))?$`;
const WED = pattern`^(?:(?:my|his|her) )?${SPOUSE}(?:’s name is|,| is| named)? (\S+)$`;

export const marriage: Frame = (text) => {
  const [, spouse = ''] = WED.exec(text) ?? [];
  if (givenName(spouse) && !/partner|fianc/i.test(text)) return said('family', `is married to ${givenName(spouse)}`);
  const [, long, job = ''] = pattern`^(?:is )?married (?:(?:for )?(${DURATION}) )?to (an? .+)$`.exec(text) ?? [];
  if (job)
    return said('family', after(long ? `has been married for ${inWords(long)} to` : 'is married to', post(job, true)));
  const [found, first, sweetheart, typed, last, work, later, brood] = MARRIED.exec(text) ?? [];
  const [name, time] = [typed && (givenName(typed) ?? asName(typed)), first ?? last ?? later];
  const [calling, children] = [work && post(work, true), brood && dependants(brood)];
  if (!found || (typed && !name) || (work && !calling) || (brood && !children) || (sweetheart && !name))
    return undefined;
  const span = time ? ` ${time.startsWith('since') ? '' : 'for '}${inWords(time)}` : '';
  const whom = name ? ` to ${name}${calling ? `, ${calling}${span || children ? ',' : ''}` : ''}` : '';
  return said('family', `${time ? 'has been' : 'is'} married${whom}${span}${children ? ` and has ${children}` : ''}`);
};

export const descent: Frame = (text) => {
  const [, child, parent = ''] =
    /^(?:is )?(?:(?:the|an?) )?((?:grand)?(?:daughter|son)(?: and grand(?:daughter|son))?|child) of (.+)$/i.exec(
      text,
    ) ?? [];
  const isCalling = namesJob(parent.replace(/s$/, '')) || /immigrants$/.test(parent);
  if (child) return said('family', isCalling && after(`is the ${child.toLowerCase()} of`, phrase(parent, 'of')));
  const [, whose = '', kid] = /^(?:is )?(?:an? )?((?:[a-z]+ )??\w+)’s (daughter|son)$/i.exec(text) ?? [];
  return said(
    'family',
    namesJob(whose) && !/owner|founder|president/i.test(whose) && `is ${withArticle(whose.toLowerCase())}’s ${kid}`,
  );
};
