import { SCHOOLS } from '../words/learning';
import { anyVerb, isRemark, NOUN_LIKE, verbOf } from '../words/verbs';
import { bareJob, CAREER_FRAMES } from './frames/career';
import { PASTIME_FRAMES } from './frames/community';
import { SCHOOLING_FRAMES } from './frames/credentials';
import { duties } from './frames/duties';
import { fragment } from './frames/fragment';
import { HOME_FRAMES } from './frames/home-life';
import { predicate, withoutSubjects } from './frames/predicate';
import type { Frame, Said, Setting } from './said';
import { isContent } from './word-classes';

/** The narrower shapes come first. */
const FRAMES: Frame[] = [
  ...HOME_FRAMES,
  ...SCHOOLING_FRAMES,
  ...PASTIME_FRAMES,
  ...CAREER_FRAMES,
  predicate,
  duties,
  bareJob,
  fragment,
];
const MOST_WORDS = { whole: 40, toCut: 22 };
/** No frame reads these, so that no cut could leave two sides that are read. */
const IN_NO_FACT =
  /\b(?:you|your|they|them|we|not|never|what|how|if|nobody|nothing|would|will|there|stuff|thing)\b|n’t|(?<!before |after )\b(?:it|that)\b/;
const CANNOT_BEGIN =
  /^(?:and|or|by|about|through|after|when|while|until|who|where|than|out|off|up|into|every|most|\w+’s$)\b(?! (?:of college|\S+ years))/;
const CANNOT_END = /\b(?:an?|the|of|in|at|to|for|with|and|from|as|on|my|his|her|is|was|former|not|no|never)$/i;

/** A sure reading wins over one in doubt. */
function byFrames(text: string, setting: Setting): Said | undefined {
  if (text.split(' ').length > MOST_WORDS.whole) return undefined;
  const plain = withoutSubjects(text);
  let doubted: Said | undefined;
  // After its subject a remark's verb is no noun of a list.
  const isRemarked = setting.hasSubject && !plain.startsWith('used to ') && isRemark(plain.split(' ')[0] ?? '');
  for (const frame of isRemarked ? HOME_FRAMES : FRAMES) {
    const found = frame(plain, setting);
    if (found && !found.doubt) return found;
    doubted ??= found;
    if (found && frame !== predicate && frame !== bareJob) break;
  }
  return doubted;
}

/** The one fact that some words state, with no subject before them. */
export function readWhole(text: string, setting: Setting): Said | undefined {
  const { readings, isPast, label, listKind, hasSubject, isBounded, isProse, isJoking } = setting;
  const key =
    [isPast, hasSubject, isBounded, isProse, isJoking].map(Boolean).join() + [label, listKind, text].join('|');
  if (readings?.has(key)) return readings.get(key);
  const found = byFrames(text, setting);
  readings?.set(key, found);
  return found;
}

/** The same, or the facts of words that ran together. A cut counts only where both sides are read for certain. */
export function readWords(text: string, setting: Setting, cuts = 2): Said[] {
  const whole = readWhole(text, setting);
  const words = text.split(' ');
  if (whole && (!whole.doubt || IN_NO_FACT.test(text))) return [whole];
  if (IN_NO_FACT.test(text)) return [];
  for (let cut = words.length - 1; cut > 0 && cuts > 0 && words.length <= MOST_WORDS.toCut; cut--) {
    const isJoined = words[cut] === 'and';
    const [left, right] = [words.slice(0, cut).join(' '), words.slice(isJoined ? cut + 1 : cut).join(' ')];
    const isInName =
      /^\p{Lu}/u.test(words[cut - 1] ?? '') &&
      /^\p{Lu}/u.test(right) &&
      !(SCHOOLS.includes(words[cut] ?? '') && /^(?:born|grew|raised|from) /i.test(left));
    if (isInName || CANNOT_END.test(left) || left.includes(',') || /^(?:in|at|to|for|with|of|as|on|from) /.test(right))
      continue;
    // In "the parish clerks office" a plural is no verb.
    if (
      NOUN_LIKE.has(words[cut] ?? '') &&
      /^[a-z]+[^s]$/.test(words[cut - 1] ?? '') &&
      isContent(words[cut + 1] ?? 'a')
    )
      continue;
    // One teaches someone something.
    if (/^(?:teach|taught)\w* .*(?:s|children)$/.test(left) && !isJoined && !verbOf(words[cut] ?? '')) continue;
    // A count stays with its noun, and a bare word for children with the verb before it.
    if (CANNOT_BEGIN.test(right)) continue;
    if (/^(?:kids|children|boys|girls)\b/.test(right) || /^\w+ \d{1,3}$/.test(left.replace(/^Series/, ''))) continue;
    // A verb alone is a fact only as a pastime, which is too slight to cut off.
    if (cut === 1 && !isJoined && verbOf(left) && !/^(?:married|retired)$/i.test(left)) continue;
    const first = readWhole(left, { ...setting, isBounded: false });
    // One bare noun is too little to tell a thought of its own from the end of another.
    if (!first || first.doubt || (first.kind === 'relative' && !/^\w+ (?:kids|children)/.test(right))) continue;
    // "Daughter plays violin" is one thought, and about the daughter.
    if (
      first.kind === 'family' &&
      !isJoined &&
      anyVerb(words[cut] ?? '') &&
      (verbOf(words[cut] ?? '')?.tense === 'base' || !/(?:\b\p{Ll}+s|children)$/u.test(left))
    )
      continue;
    const rest = readWords(
      right,
      {
        ...setting,
        hasSubject: false,
        isBounded: false,
        isPast: setting.isPast === true || (isJoined && first.kind === 'earlier_work'),
      },
      cuts - 1,
    );
    // In "handles my calendar and travel" the verb governs both nouns.
    const sharesVerb =
      isJoined &&
      verbOf(words[0] ?? '') !== undefined &&
      /^(?:enjoys|handles|attended)/.test(rest[0]?.value ?? '') &&
      !/^(?:enjoy|like|love|handle|does|went)/.test(right);
    const isSlight =
      !isJoined &&
      (rest[0]?.kind === first.kind ||
        rest[0]?.kind === 'detail' ||
        (rest[0]?.kind === 'role' && !verbOf(words[cut] ?? '')) ||
        [first, ...rest].some(
          ({ kind }, index) =>
            /^(?:interest|role|family)$/.test(kind) && !/ |^married|^twins/.test(index === 0 ? left : right),
        ));
    if (rest.length > 0 && !isSlight && !sharesVerb && rest.every(({ doubt }) => !doubt)) return [first, ...rest];
  }
  return whole ? [whole] : [];
}
