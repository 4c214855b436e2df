import { withArticle } from '@brandwright/english';
import { COMMUNITY } from '../words/community';
import { FOODS, LEISURE } from '../words/leisure';
import { KIN } from '../words/life';
import { pattern } from '../words/lists';
import { COUNTED, DEFINITE, DUTY, isJob } from '../words/work';
import { DOUBTS, type Said } from './said';
import { isContent, isPlural, isProper } from './word-classes';

/** Office words that a reader needs in full. */
const IN_FULL: [RegExp, string][] = [
  [/^(builds|writes|drafts|prepares|handles) (?:the )?plans\b/, '$1 financial plans'],
  [/^(?:runs|builds|handles) (?:the )?projections\b/, 'prepares financial projections'],
  [/(?<=^(?:handles|processes) (?:(?!account).* and |.*, )?)(?:the )?transfers\b/, 'account transfers'],
  [/^(?:runs|handles|leads) the (\w+) side$/, 'handles the firm’s $1 work'],
  [/^handles the books$/, 'keeps the firm’s books'],
  [/^handles (?:the )?forms\b/, 'handles paperwork'],
];
const OFFICE_TALK =
  /^\w+ (?:the )?(?:models|numbers|reviews|forms|data|files|updates|new|(?:most )?clients)$|\b(?:next gen|the firm’s \w+s on|together)\b|^(?:runs|handles|works) .* side\b|^lives with family$|^works at the firm$/;
/** What "the" may stand before in a bio, which has introduced nothing but the firm. */
const UNDERSTOOD = pattern`^(?:firm|family|first|last|past|same|next|local|rest|business|profession|field|chair|bench|district|post office|mail|railroad|pulpit|classroom|country|world|road|beginning|area|community|water|way|weekends?|summers?|winters?|
  mountains|coast|church|parish|garage|backyard|garden|kitchen|books|state|county|city|father|mother|parent|(?:grand)?(?:son|daughter|father|mother)|child|author|main|point|piano|organ|guitar|drums)\b|
  \b(?:exams?|designation|license|museum|shelter|pantry|hospital|library|department|fire company|festival|board|committee|zoo|symphony|center|(?:high|middle|elementary) school)$`;
const NAMED_NEXT = /^(?:of |(?:at|in|for) (?:the )?\p{Lu}|(?:at|for) (?:an?|his|her) )/u;
const NAMES_CLIENT = /\bthe \p{Lu}\p{Ll}+(?:s\b(?! \p{L}+s\b)(?!’)| (?:family|account|estate|trust)\b)/u;
/** Those whose work a bio may tell without being asked to. */
const CLOSE_KIN = pattern`^(?:\w+ )?(?:wife|husband|spouse|partner|(?:grand)?(?:father|mother|parent)|brother|sister|son|daughter)s?\b(?!-)`;
const OF_RELATIVE = pattern`^(?:His|Her|Their|\S+’s) (?:\w+ )?(?!wife|husband|spouse|father|mother|parents|(?:son|daughter) is an? )${KIN}s?(?:, \w+,)?(?:’s an?|’s the| was| are| were| \w+s)\b`;

/**
 * The words after one "the", with the article that suits a reader who has not met their noun: "the credit union" is
 * "a credit union". Nothing, where the noun means little by itself, as "the buyers" does.
 */
function introduced(after: string, isDuty: boolean): string | undefined {
  const words = after.trim().split(/,? /);
  const end = words.findIndex((word) => !isContent(word));
  const run = end < 0 ? words : words.slice(0, end);
  const [nouns, head = '', rest] = [run.join(' '), run.at(-1), words.slice(run.length).join(' ')];
  if (
    run.some(isProper) ||
    NAMED_NEXT.test(rest) ||
    UNDERSTOOD.test(nouns) ||
    DEFINITE.test(nouns) ||
    /^\d/.test(after)
  )
    return `the ${after}`;
  if (COUNTED.has(head) || isJob(head)) return isDuty ? `the ${after}` : withArticle(after);
  const isClear = isDuty && (isPlural(head) ? run.length > 1 || DUTY.test(after) : DUTY.test(after));
  if (isClear)
    return /(?:s|ing|work|roll|tion|ance|(?<!state|docu|pay|appoint)ment|tax)$/.test(head) || rest.startsWith('and')
      ? after
      : `the ${after}`;
  // Two nouns, or one with a phrase after it, say enough of themselves: "the wrestling boosters".
  if (!isDuty && (run.length > 1 || rest !== '' || LEISURE.test(head) || COMMUNITY.test(head))) return `the ${after}`;
  return (isPlural(head) && rest !== '') || FOODS.split(' ').includes(head) ? after : undefined;
}

function withoutDanglers(value: string, isDuty: boolean): string | undefined {
  const [first, ...others] = value
    .replace(/\bone of the (\p{Ll}+)s\b/u, (found, noun: string) => (COUNTED.has(noun) ? withArticle(noun) : found))
    .split(/\bthe /);
  const parts = others.map((after) => introduced(after, isDuty));
  return parts.includes(undefined) ? undefined : [first, ...parts].join('');
}

/** A true fact as a bio may print it, or in doubt where it would puzzle or mislead someone who has not read the notes. */
export function forReaders(found: Said): Said {
  const { kind } = found;
  const isAside =
    kind === 'relative' ? !CLOSE_KIN.test(found.value) : kind === 'sentence' && OF_RELATIVE.test(found.value);
  if (isAside) return { ...found, doubt: found.doubt ?? DOUBTS.relative };
  if (kind === 'sentence') return found;
  const full = IN_FULL.reduce((text, [typed, meant]) => text.replace(typed, meant), found.value);
  const value = /^(?:interest|home|education)$/.test(kind) ? full : withoutDanglers(full, kind === 'role');
  if (kind === 'role' && NAMES_CLIENT.test(full)) return { ...found, doubt: found.doubt ?? DOUBTS.sensitive };
  const isObscure = !value || OFFICE_TALK.test(value);
  return { ...found, value: value ?? full, doubt: found.doubt ?? (isObscure ? DOUBTS.obscure : undefined) };
}
