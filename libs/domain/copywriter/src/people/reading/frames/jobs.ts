import { isWord, withArticle } from '@brandwright/english';
import { credentialsIn } from '../../words/learning';
import { STATE } from '../../words/life';
import { pattern } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { BRANDS, EMPLOYERS, FIELD, isJob, WORKPLACES } from '../../words/work';
import { leadingNouns, namesJob, phrase } from '../phrase';
import { after } from '../said';

const DOER =
  /^(?!summer|winter|career|semester|quarter|member|chamber|center|sector|together|sober|cancer|labor|water|soccer|power|paper|computer|smoker|drinker|coffee|degree|committee|refugee|retiree|divorcee)(?:[a-z]{3,}(?:er|or|ant|ee)|mom)$/;
const IS_STATE = pattern`^${STATE}$`;
const lowered = (text: string): string =>
  text
    .replace(/^An? (?=\p{Ll})/u, (article) => article.toLowerCase())
    .replace(/^(?:\p{Lu}\p{Ll}+ ?)+?(?=$|,| (?:at|for|with|in|of)\b)|^\p{Lu}\p{Ll}+(?= \p{Ll})/u, (found) =>
      namesJob(found) && !/^(?:Marine|Army|Navy|Air|Eagle|Division)/.test(found) ? found.toLowerCase() : found,
    );

/** "Agricultural Lending" is a line of work, however it is capitalized. */
const isDepartment = (name: string): boolean =>
  /(?:ing|Operations|Sales|Finance|Compliance|Tax|Research)$/.test(name) &&
  FIELD.test(name) &&
  name.split(' ').every((word) => isWord(word.toLowerCase()));

/** "Analyst, Fidelity" and "teller Wells Fargo" name a job and where it was. */
export function post(text: string, isExpected = false): string | undefined {
  const [, job = '', employer] =
    /^([^,]+), (\p{Lu}\S*(?: (?:[\p{Lu}&]\S*|of))*)$/u.exec(text) ??
    /^((?:\S+ )?\p{Ll}+) (\p{Lu}\S*(?: \p{Lu}\S*)*)$/u.exec(text) ??
    [];
  const [, first, second = ''] = /^(\p{Lu}\S*(?: [\p{Lu}&]\S*)*), (?!an? |the )([^,]+)$/u.exec(text) ?? [];
  const [, listed = '', place = ''] = /^([^,]+), ((?:\p{Ll}+ ){0,2}\p{Ll}+)$/u.exec(text) ?? [];
  if (namesJob(listed) && WORKPLACES.has(place.split(' ').at(-1) ?? '') && !/^(?:an?|the|at|in) /.test(place))
    return phrase(`${lowered(listed)} at ${place}`, 'was');
  const whole =
    employer && isJob(job.split(' ').at(-1) ?? '') && credentialsIn(employer).length === 0
      ? isDepartment(employer)
        ? `${job} in ${employer.toLowerCase()}`
        : `${job} at ${employer}`
      : first && namesJob(second)
        ? `${lowered(second)} at ${first}`
        : text;
  if (namesJob(whole)) return phrase(lowered(whole), 'was');
  // Where a job is expected, a noun for one who does something is a job.
  const isDoer =
    isExpected &&
    DOER.test(leadingNouns(whole).at(-1) ?? '') &&
    !/^(?:in|at|on|with|for|of|the|his|her|my) /.test(whole);
  return isDoer ? phrase(/^an? /.test(whole) ? whole : withArticle(whole), 'was') : undefined;
}

/** Where or how some years were spent: "as a nurse", "at Fidelity", "in banking", "teaching math". */
export function spentHow(text: string): string | undefined {
  const nouns = leadingNouns(text);
  const [first = '', head = ''] = [text.split(' ')[0], nouns.at(-1)];
  if (/^(?:as|at|in|with|on|for|over)$/.test(first))
    return phrase(text.replace(/\bBig Four$/, 'a Big Four firm').replace(/^in a Big/, 'at a Big'));
  // Years of college are spent as a student.
  if (/^(?:of )?(?:\w+ )?(?:college|school)$/.test(text)) return undefined;
  if (
    first === 'same' ||
    /^(?:committee|board|council)$/.test(head) ||
    (first === 'the' && credentialsIn(text).length > 0)
  )
    return undefined;
  if (text === 'business') return 'in business';
  if (
    /^an? (?:[a-z]+ ){0,2}[a-z]+$/.test(text) &&
    !WORKPLACES.has(head) &&
    !/^(?:while|time|row)$/.test(head) &&
    nouns.length > 1
  )
    return phrase(`as ${text}`);
  if (first === 'of') return spentHow(text.slice(3));
  if (text === 'Big Four') return 'at a Big Four firm';
  if (/^offshore$/i.test(text)) return 'working offshore';
  if (text === 'police') return 'in law enforcement';
  if (namesJob(text) || post(text)) return after('as', post(text));
  if (/^\p{Lu}?\p{Ll}+ed$/u.test(text)) return undefined;
  if (
    (verbOf(first)?.tense === 'gerund' ||
      (/^[a-z]{3,}ing$/.test(first) && nouns.length > 1 && !FIELD.test(first) && !WORKPLACES.has(head))) &&
    !/^(?:accounting|banking|trading|planning|marketing)$/.test(first)
  )
    return phrase(text, 'spent');
  const [, employer, unit = ''] = /^(\p{Lu}\S*(?: (?:of )?\p{Lu}\S*)*) (\p{Ll}.*)$/u.exec(text) ?? [];
  if (employer && (EMPLOYERS.includes(employer) || employer.includes(' of ')) && !/^(?:in|as|at|on|with) /.test(unit))
    return after(phrase(`in ${unit.replace(/^(?=.*department$)/, 'the ')}`) ?? '', phrase(`at ${employer}`))?.match(
      /^in .*/,
    )?.[0];
  if (head === 'desk') return phrase(`on ${withArticle(text)}`);
  if (WORKPLACES.has(head)) return phrase(`at ${text}`);
  if (FIELD.exec(head)?.[0] === head) return phrase(`in ${text}`);
  // An everyday word alone has its capital for standing first.
  if (!text.includes(' ') && isWord(text.toLowerCase()) && !EMPLOYERS.includes(text) && !BRANDS.includes(text))
    return undefined;
  return nouns.every((word) => /^[\p{Lu}&]/u.test(word)) && !IS_STATE.test(text) ? phrase(`at ${text}`) : undefined;
}
