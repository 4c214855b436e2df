import { cleanLine, type BioFields } from '@brandwright/contracts';
import { mend, withoutStop } from '@brandwright/english';
import type { Kind } from '../forms';
import { verbOf } from '../words/verbs';
import { studyingFor } from './frames/schooling';
import { readWhole } from './read-words';
import type { Said } from './said';
import { spellOut } from './spell-out';

type Key = keyof BioFields;

/** By field: its kind, the heading under which it is read, and the verb before a value as it was typed. */
const FIELDS: Record<Key, [Kind, string, string]> = {
  pronouns: ['pronouns', '', ''],
  joined: ['joined', 'joined', ''],
  earlier_work: ['earlier_work', 'previously', 'was '],
  education: ['education', 'education', 'holds '],
  studying: ['studying', '', 'is studying for '],
  languages: ['languages', 'languages', ''],
  family: ['family', 'family', 'is '],
  interests: ['interest', 'hobbies', 'enjoys '],
};

function valueOf(key: Key, typed: string, names: readonly string[]): Omit<Said, 'doubt'> {
  const [kind, label, verb] = FIELDS[key];
  const text = withoutStop(spellOut(typed, names)).replace(/^(?:I|he|she) (?=\w)/i, '');
  if (key === 'pronouns') return { kind, value: typed.toLowerCase().replace(/\W.*/, '') };
  if (key === 'joined') return { kind, value: withoutStop(mend(typed)).replace(/^(?:in|since) /i, '') };
  if (key === 'studying') return { kind, value: studyingFor(text) ?? verb + text };
  const read = readWhole(text, { title: '', label, isPast: key === 'earlier_work' });
  const [first = ''] = text.split(' ');
  if (read && !read.doubt && (read.kind === kind || key !== 'languages')) return read;
  const hasVerb = /^(?:present|past)$/.test(verbOf(first)?.tense ?? '') && key !== 'interests';
  const opener = key === 'family' && !/^(?:married|engaged|single|widowed|an?|the)$/i.test(first) ? 'has ' : verb;
  return { kind, value: hasVerb ? first.toLowerCase() + text.slice(first.length) : opener + text };
}

/** The facts of the form's optional fields. What was typed in one is never put in doubt. */
export function readFields(fields: BioFields, names: readonly string[]): (Said & { quote: string })[] {
  return (Object.keys(FIELDS) as Key[]).flatMap((key) => {
    const quote = cleanLine(fields[key] ?? '');
    const found =
      /[\p{L}\d]/u.test(quote) && !/^(?:n\/?a|none|no)$/i.test(quote) ? valueOf(key, quote, names) : undefined;
    return found && (key !== 'pronouns' || /^(?:she|he|they)$/.test(found.value)) ? [{ ...found, quote }] : [];
  });
}
