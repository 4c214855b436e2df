import { cleanLine, type BioFields } from '@brandwright/contracts';
import { mend, withArticle, withoutStop } from '@brandwright/english';
import type { Kind } from '../forms';
import { isPastOrPresent, verbOf } from '../words/verbs';
import { readClauses } from './clauses';
import { studyingFor } from './frames/credentials';
import type { Notes } from './notes';
import { phrase } from './phrase';
import { readNotes } from './read-notes';
import { DOUBTS, type Said } from './said';
import { spellOut } from './spell-out';
import { inThirdPerson } from './third-person';

type Key = Exclude<keyof BioFields, 'pronouns'>;

/** By field: its kind, the heading under which it is read, and the verb before words that are used as they were typed. */
const FIELDS: Record<Key, [Kind, string, string]> = {
  joined: ['joined', 'joined', ''],
  earlier_work: ['earlier_work', 'previously', 'was'],
  education: ['education', 'education', 'holds'],
  studying: ['studying', '', 'is studying for'],
  languages: ['languages', 'languages', ''],
  family: ['family', 'family', 'has'],
  interests: ['interest', 'hobbies', 'enjoys'],
};

/** A field that no frame reads, after its verb. It is asked only where that may not make a sentence. */
function asTyped(key: Key, text: string, { speaker }: Notes): Said {
  const [kind, , verb] = FIELDS[key];
  const [first = ''] = text.split(' ');
  const isState = key === 'family' && /^(?:married|engaged|single|widowed|divorced|the)\b/i.test(first);
  const hasVerb = isPastOrPresent(verbOf(first)) && key !== 'interests';
  const isCounted = key === 'education' && /^[\w’ ]*(?:diploma|certificate|degree)\b/.test(text) && !/^an? /.test(text);
  const words = isCounted
    ? withArticle(text)
    : isState || hasVerb
      ? first.toLowerCase() + text.slice(first.length)
      : text;
  const tidy = hasVerb ? undefined : phrase(words, verb);
  const { value, isSure } = inThirdPerson(
    [!hasVerb && (isState ? 'is' : verb), tidy ?? words].filter(Boolean).join(' '),
    { ...speaker, isByOther: false },
  );
  const isWhole =
    key === 'languages' ||
    hasVerb ||
    /^an? /.test(words) ||
    (tidy !== undefined && key !== 'earlier_work') ||
    key === 'interests';
  return { kind, value, doubt: !isSure ? DOUBTS.pronoun : isWhole ? undefined : DOUBTS.wording };
}

function readField(key: Key, typed: string, notes: Notes, names: readonly string[]): Said[] {
  const [kind, label] = FIELDS[key];
  const text = withoutStop(spellOut(typed, names)).replace(/^(?:I|he|she) (?=\w)/i, '');
  if (key === 'joined')
    return [
      {
        kind,
        value: withoutStop(mend(typed)).replace(/^(?:in|since) /i, ''),
        doubt: /\d{4}/.test(typed) ? undefined : DOUBTS.wording,
      },
    ];
  if (key === 'studying') return [{ kind, value: studyingFor(text) ?? `is studying for ${text}` }];
  const speaker = { ...notes.speaker, isByOther: false, isFirstPerson: true };
  const found = readNotes(readClauses(`${label}: ${typed}`, [], names), {
    ...notes,
    speaker,
    standings: new Map(),
    isStudent: false,
  }).map(({ said }) => said);
  return found.length > 0 && found.every((each) => each && !each.doubt)
    ? (found as Said[])
    : [asTyped(key, text, notes)];
}

/** The facts of the form's optional fields, other than the pronouns. */
export function readFields(fields: BioFields, notes: Notes, names: readonly string[]): (Said & { quote: string })[] {
  return (Object.keys(FIELDS) as Key[]).flatMap((key) => {
    const quote = cleanLine(fields[key] ?? '');
    const isFilled = /[\p{L}\d]/u.test(quote) && !/^(?:n\/?a|none|no)$/i.test(quote);
    return isFilled ? readField(key, quote, notes, names).map((found) => ({ ...found, quote })) : [];
  });
}
