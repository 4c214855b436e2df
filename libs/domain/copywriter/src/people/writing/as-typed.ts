import type { Fact } from '@brandwright/contracts';
import { withoutStop } from '@brandwright/english';
import { readWhole } from '../reading/read-words';
import { IS_PASTIME } from '../reading/word-classes';
import { isPastOrPresent, verbOf } from '../words/verbs';
import { isFirmsWording } from './statements';

/** By kind: the heading under which words with no verb are read, and what stands before them if they cannot be. */
const WITHOUT_VERB: Record<string, [string, string]> = {
  role: ['role', 'handles'],
  experience: ['experience', 'has experience that includes'],
  earlier_work: ['previously', 'has a background that includes'],
  education: ['education', 'has an education that includes'],
  credential: ['', 'holds'],
  studying: ['', 'is studying for'],
  home: ['hometown', 'is from'],
  family: ['family', 'has'],
  community: ['community', 'is involved with'],
  interest: ['hobbies', 'enjoys'],
  detail: ['', 'is'],
};
/** Words of the form that a firm may type again. */
const REPEATED: Record<string, RegExp> = {
  joined: /^(?:joined(?: the firm)? )?(?:in |since )?/i,
  languages: /^(?:speaks |(?:is )?fluent in )/i,
  lapsed: /^(?:formerly )?held /i,
  relative: /^(?:his|her|their|my) /i,
};

/** A fact that the firm worded, fitted to its form's sentence: with no subject of its own, and with a verb. */
export function fitted(fact: Fact, name: string): Fact {
  if (!isFirmsWording(fact) || fact.kind === 'sentence') return fact;
  const [subject = '', ...others] = fact.value.trim().split(' ');
  const hasSubject = others.length > 0 && (/^s?he$/i.test(subject) || subject.replace(/’s$/, '') === name);
  const words = (hasSubject ? others.join(' ') : fact.value.trim()).replace(REPEATED[fact.kind] ?? /^/, '');
  const [first = ''] = words.split(' ');
  const small = first.toLowerCase() + words.slice(first.length);
  const [label, verb] = WITHOUT_VERB[fact.kind] ?? [];
  if (!verb) return { ...fact, value: fact.kind === 'relative' ? small : words };
  const isState =
    /^(?:married|engaged|born|fluent|licensed|certified|studying|working|pursuing|active|from|originally from)\b/i.test(
      words,
    );
  const hasVerb =
    isPastOrPresent(verbOf(first)) ||
    (!IS_PASTIME.test(first) &&
      /^(?:[a-z-]+(?:s|ed|ly)|also|now|once|still|often|can|will|won|set|read) (?!and )/.test(words));
  if (hasVerb && !isState) return { ...fact, value: small };
  const read = readWhole(withoutStop(words), { title: '', label, isPast: fact.kind === 'earlier_work' });
  if (read?.kind === fact.kind && !read.doubt) return { ...fact, value: read.value };
  if (isState) return { ...fact, value: `${/^born/.test(small) ? 'was' : 'is'} ${small}` };
  // A verb that we do not know is still the firm's own.
  const isNoun =
    /^(?:an?|the|\d\S*|\p{Lu}.*|\w+ing)$/u.test(first) || !/ (?:an?|the|for|to|with|in|at|on) /.test(words);
  return { ...fact, value: isNoun ? `${verb} ${words}` : words };
}
