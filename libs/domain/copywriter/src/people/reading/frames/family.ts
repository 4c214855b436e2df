import { withArticle } from '@brandwright/english';
import { KIN, PET, SPOUSE } from '../../words/life';
import { DURATION, NUMBER, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { isJob } from '../../words/work';
import { asName, inWords, leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { dependants, givenName, written } from './dependants';
import { post } from './jobs';

export const household: Frame = (text) => {
  const [, girl, count] = pattern`^(girl|boy) (?:dad|mom)(?: (?:x ?|of |times )(${NUMBER}))?$`.exec(text) ?? [];
  if (girl && count) return said('family', `has ${inWords(count)} ${/girl/i.test(girl) ? 'daughters' : 'sons'}`);
  const [, parent = '', brood] =
    /^(?:is )?(?:(?:an?|the) )?(?:proud |single )?(mom|dad|mother|father|parent|grandma|grandpa|grandmother|grandfather) (?:of|to) (.+)$/i.exec(
      text,
    ) ?? [];
  const children = brood && (pattern`^${NUMBER}$`.test(brood) ? inWords(brood) : dependants(brood));
  const [young, animals] = children?.split(pattern` and (?=\S+ (?:\S+ )?${PET}\b)`) ?? [];
  if (animals) return { kind: 'family', value: `has ${young} and ${animals}` };
  if (children && pattern`\b${PET}\b`.test(children)) return said('family', `has ${children}`);
  if (children) return said('family', `is the ${written(parent.toLowerCase())} of ${children}`);
  const [, others] = /^(?:has an? )?(?:wife|husband),? (?:and )?(.+)$/i.exec(text) ?? [];
  if (others && dependants(others))
    return { kind: 'family', value: 'is married', more: [{ kind: 'family', value: `has ${dependants(others)}` }] };
  return said('family', after('has', dependants(text.replace(/^(?:has got|has|have|got|with) /i, ''))));
};

const MARRIED = pattern`^(?:is |has been |been |got )?(?:happily )?married(?: (?:for )?(${DURATION}))?(?: to (?:(?:my|his|her) (?:${SPOUSE},? |((?:high school|college) sweetheart),? ?))?([^ ,]+(?: [A-Z]\w+(?<=[a-z]))??)?)?(?:,? (?:for )?(${DURATION}|since ${YEAR}))?(?:, (an? [^,]+?))?(?:,? for (${DURATION}))?(?:,? with (.+))?$`;
const WED = pattern`^(?:(?:my|his|her) )?${SPOUSE}(?:’s name is|,| is| named)? (\S+)$`;

export const marriage: Frame = (text) => {
  const [, spouse = ''] = WED.exec(text) ?? [];
  if (givenName(spouse) && !/partner|fianc/i.test(text)) return said('family', `is married to ${givenName(spouse)}`);
  const [, job = ''] = /^(?:is )?married to (an? .+)$/i.exec(text) ?? [];
  if (job) return said('family', after('is married to', post(job, true)));
  const [found, first, sweetheart, typed, last, work, later, brood] = MARRIED.exec(text) ?? [];
  const [name, time] = [typed && (givenName(typed) ?? asName(typed)), first ?? last ?? later];
  const [calling, children] = [work && namesJob(work) ? phrase(work) : undefined, brood && dependants(brood)];
  if (!found || (typed && !name) || (work && !calling) || (brood && !children) || (sweetheart && !name))
    return undefined;
  const span = time ? ` ${time.startsWith('since') ? '' : 'for '}${inWords(time)}` : '';
  const whom = name ? ` to ${name}${calling ? `, ${calling}${span || children ? ',' : ''}` : ''}` : '';
  return said('family', `${time ? 'has been' : 'is'} married${whom}${span}${children ? ` and has ${children}` : ''}`);
};

const WHO = String.raw`^(?:(?:my|his|her|their) )?(both )?((?:(?:older|younger|oldest|youngest|twin|late) )?(?:family|${KIN}s?)(?: and (?:both |my |his |her )?${KIN}s?)?)`;
const RELATIVE = pattern`${WHO}(?:,? (\S+?),?)??(’s(?= an? | the )|,(?= an? )| is| was| are| were| both| (?:work|teach|run|own|farm|manage|practice|serve|coach|raise|grow|build|sell|start|found)(?:e?s|e?d)| taught| ran| drove| drives| flew| cleaned)(?: also| still)?(?: (.+)|(?<=farms|farmed|teaches|taught))$`;
const RELATIVE_AND_JOB = pattern`${WHO}()() (.+)$`;

/** Says what a relative is or does, and is never about the person. */
export const relative: Frame = (text) => {
  const [, both, kin = '', typed, link = '', rest = ''] = RELATIVE.exec(text) ?? RELATIVE_AND_JOB.exec(text) ?? [];
  const name = typed && givenName(typed);
  const isMany = /s$| and /.test(kin);
  const verb = /^(?:’s|,| both|)$/.test(link) ? (isMany ? 'are' : 'is') : link.trim();
  const isCopula = /^(?:is|was|are|were)$/.test(verb);
  if (
    !kin ||
    (typed && !name) ||
    (!isCopula && !/^(?:present|past)$/.test(verbOf(verb)?.tense ?? '')) ||
    (!isCopula && verbOf(verb)?.sense === 'vague' && !/^r[au]n/.test(verb))
  )
    return undefined;
  const head = leadingNouns(rest.replace(/^both /, '')).at(-1) ?? '';
  if (
    isCopula &&
    !isJob(isMany ? head.replace(/s$/, '') : head) &&
    !/^(?:an?|the) .*\b[A-Z]{2,4}$|^in the (?:Army|Navy|Air)|^in (?:medical|law|nursing) school$/.test(rest)
  )
    return undefined;
  const subject = kin
    .toLowerCase()
    .split(' ')
    .filter((word) => !/^(?:my|his|her|both)$/.test(word))
    .map(written)
    .join(' ');
  const isUntimed = link === '' && !/wife|husband|spouse/.test(subject);
  const what = phrase(rest.replace(/\bFO\b/, 'first officer'), verb);
  if (what && verb === 'is' && /^(?:wife|husband|spouse)$/.test(subject) && /^(?:an?|the) /.test(what))
    return said(
      'family',
      `is married to ${name ? `${name}, ` : ''}${what.replace(/^the (\S+)$/, (_, job: string) => withArticle(job.toLowerCase()))}`,
    );
  const told = said(
    'relative',
    after(`${subject}${name ? `, ${name},` : ''} ${verb}${both && isCopula ? ' both' : ''}`, what),
    isUntimed && !both && DOUBTS.when,
  );
  const isWed = name && /^(?:wife|husband|spouse)$/.test(subject) && verb !== 'was';
  return told && isWed ? { kind: 'family', value: `is married to ${name}`, more: [told] } : told;
};

export const descent: Frame = (text) => {
  const [, child, parent = ''] =
    /^(?:is )?(?:(?:the|an?) )?((?:grand)?(?:daughter|son)|child) of (.+)$/i.exec(text) ?? [];
  const isCalling = namesJob(parent.replace(/s$/, '')) || /immigrants$/.test(parent);
  if (child) return said('family', isCalling && after(`is the ${child.toLowerCase()} of`, phrase(parent, 'of')));
  const [, whose = '', kid] = /^(?:is )?(?:an? )?(\w+)’s (daughter|son)$/i.exec(text) ?? [];
  return said(
    'family',
    isJob(whose) && !/owner|founder|president/i.test(whose) && `is ${withArticle(whose.toLowerCase())}’s ${kid}`,
  );
};
