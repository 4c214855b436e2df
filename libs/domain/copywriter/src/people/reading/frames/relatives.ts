import { withArticle } from '@brandwright/english';
import { KIN } from '../../words/life';
import { NUMBER, pattern } from '../../words/lists';
import { anyVerb, verbOf } from '../../words/verbs';
import { DUTY, MILITARY } from '../../words/work';
import { phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { givenName, written } from './dependants';
import { post } from './jobs';

const WHO = pattern`^(?:(?:my|his|her|their|our) )?(?:(both|all ${NUMBER})(?: of)? (?:my |his |her )?)?((?:(?:older|younger|oldest|youngest|twin|late) )?(?:family|partner|${KIN}s?)(?: and (?:both |my |his |her )?${KIN}s?)?)(?=’s |,? )(.+)$`;
const IS_SPOUSE = /^(?:wife|husband|spouse)$/;
/** Verbs that tell a trade with no object. */
const TRADE_ALONE = /^(?:farm|ranch|teach|preach)$/;
/** Verbs that are vague of the person, and tell a trade when a relative is their subject. */
const OF_A_TRADE = /^(?:run|fix|make|keep)$/;
const OCCUPIED = pattern`^(?:retired(?: (?:from|off) .+)?|in (?:the ${MILITARY}|(?:medical|law|nursing|dental) school|(?:real estate|construction|sales|insurance|IT)))$`;

/** "A nurse" of "nurse", "teachers" of "both teachers". */
function callingOf(words: string, isMany: boolean): string | undefined {
  if (OCCUPIED.test(words)) return phrase(words.replace(' off ', ' from '));
  if (!isMany)
    return post(
      words.replace(/\bFO\b/, 'first officer').replace(/^retired /, 'a $&'),
      /^an? \S+ \S/.test(words) && !/^an? (?:real|good|great|big|total|hard|heavy|terrible) /.test(words),
    );
  return post(words.replace(/s\b(?= (?:in|at|for|with)\b|$)/, '')) && phrase(words);
}

/** What a relative is or does, with its verb. */
function doing(words: string, isMany: boolean): string | undefined {
  const [, typed = '', rest = ''] = /^(\S+) ?(.*)$/.exec(words.replace(/^(?:also|still) /, '')) ?? [];
  if (/^(?:is|was|are|were)$/.test(typed)) return after(typed, callingOf(rest.replace(/^(?:both|also) /, ''), isMany));
  if (
    /^ha[ds]$/.test(typed) &&
    /^an? (?:\w+ ){0,2}(?:diner|bodega|deli|cleaner|motel|salon|dairy|pharmacy|store|shop|farm|ranch|restaurant|business|bakery)\b/.test(
      rest,
    )
  )
    return after(typed === 'had' ? 'owned' : 'owns', phrase(rest, 'owned'));
  const verb = verbOf(typed) ?? (/s$/.test(typed) && /^\p{Ll}+s$/u.test(rest) ? anyVerb(typed) : undefined);
  if (!verb || verb.tense === 'gerund' || (verb.tense === 'base' && !isMany)) return undefined;
  if (/^(?:retire|work)$/.test(verb.base) && !/^(?:from|as|after|in|at|for|on|with|nights)\b/.test(rest))
    return undefined;
  const isTrade =
    verb.sense === 'work' ||
    !verbOf(typed) ||
    OF_A_TRADE.test(verb.base) ||
    /^(?:teach|own|farm|ranch|preach|pastor|serve|coach|raise|grow|build|drive|fly|start|retire|repair|lead)$/.test(
      verb.base,
    ) ||
    /^as /.test(rest);
  return isTrade && (rest || TRADE_ALONE.test(verb.base)) ? after(typed, phrase(rest, typed)) : undefined;
}

/** The ways to part a relative's name from what is said of them, the shortest name first. */
function partings(typed: string, copula: string): [name: string | undefined, words: string][] {
  const words = typed
    .replace(/’s(?= (?:an?|the|retired|in)\b)/, ` ${copula}`)
    .replace(/^,? ?((?:\p{Lu}\S*? ?){1,2}),/u, '$1')
    .replace(/^,? /, '')
    .split(' ');
  return [0, 1, 2].flatMap((length) => {
    const name = givenName(words.slice(0, length).join(' '));
    return (length === 0 || name) && words.length > length ? [[name, words.slice(length).join(' ')] as const] : [];
  }) as [string | undefined, string][];
}

/** Says what a relative is or does, and is never about the person. */
export const relative: Frame = (text) => {
  const [, all, kin, typed = ''] = WHO.exec(text) ?? [];
  // A second comma begins another item of a list.
  if (!kin || /,/.test(typed.replace(/^,? ?(?:\p{Lu}[^ ,]* ?){0,2},?/u, ''))) return undefined;
  const subject = kin
    .toLowerCase()
    .split(' ')
    .filter((word) => !/^(?:my|his|her|both)$/.test(word))
    .map(written)
    .join(' ');
  const isMany = /s$| and /.test(subject);
  const [isSpouse, copula] = [IS_SPOUSE.test(subject), isMany ? 'are' : 'is'];
  const ways = partings(typed, copula);
  const told = ways.map(([name, words]) => ({ name, what: doing(words, isMany), hasVerb: true }));
  // With no verb the words may as well be the person's next fact, unless a comma or an article ties them on.
  const apposed = ways.toReversed().map(([name, words]) => ({
    name,
    what: !(/^,/.test(typed) && !name) && doing(`${copula} ${words.replace(/^both /, '')}`, isMany),
    hasVerb: false,
  }));
  const { name, what, hasVerb } = [...told, ...apposed].find((each) => each.what) ?? {};
  // In an advisory firm a partner who does the firm's work is a colleague.
  if (!what || (subject === 'partner' && DUTY.test(what))) return undefined;
  // A name in small letters would be taken for part of the job.
  if (!hasVerb && / (?:former|retired) /.test(what.replace(/^\w+ an? /, ''))) return undefined;
  if (isSpouse && /^is (?:an?|the) /.test(what))
    return said(
      'family',
      `is married to ${name ? `${name}, ` : ''}${what.slice(3).replace(/^the (.+)$/, (found, job: string) => (/ (?:of|at|for|in) /.test(job) ? found : withArticle(job)))}`,
    );
  const isUntimed = !hasVerb && !isSpouse && subject !== 'partner' && !all && !typed.startsWith(' both');
  // A parent's trade with no tense is told with none.
  if (isUntimed && /^(?:father|mother)$/.test(subject) && what.startsWith('is a'))
    return said('family', `is the child of ${what.slice(3)}`);
  const whose = `${subject}${name ? `, ${name},` : ''}`;
  const fact = said('relative', `${whose} ${what}`, isUntimed && DOUBTS.when);
  return name && isSpouse && !what.startsWith('was ') && fact
    ? { kind: 'family', value: `is married to ${name}`, more: [fact] }
    : fact;
};
