import type { Piece } from '../facts/pieces';
import { openPieces, WANTING, type Context } from './context';
import { groupsIn } from './groups';
import { labelOf } from './niches';

/** The place where a firm names its clients. */
export interface Naming {
  piece?: Piece;
  groups: string[];
  /** Whether it says in so many words that it is for them alone. */
  isDeclared: boolean;
  /** Whether they begin what it says of its clients. A group from the middle of a list would misstate the whole. */
  isFirst: boolean;
  /** Whether the groups are all of the list, with all that narrows them. */
  isWhole: boolean;
}

const SERVING = '(?:work with|serve|advise|take(?: on)?|do|help)';
/** "Only forty families" and "only those who ask" name no kind of client. */
const A_NUMBER = String.raw`\d|(?:an?|about|those|one|two|ten|\w+ty|\w+teen|people|families|clients)\b`;
const CONTRAST = /^unlike [^,]+, /i;
const DECLARATIONS = [
  new RegExp(
    String.raw`^(?:we|I) (?:work with|serve|advise|help) (?:only|exclusively) (?!with |for |${A_NUMBER})([^,.]+)`,
    'i',
  ),
  new RegExp(String.raw`^(?:we|I) (?:only|exclusively) ${SERVING} ([^,.]+)`, 'i'),
  /^(?:(?:we|I) (?:work|serve) |built )?(?:only|exclusively) (?:with|for) ([^,.]+)/i,
  new RegExp(
    String.raw`^(?:(?:we|I) ${SERVING} )?([^,.]+?),? (?:only|exclusively|and no(?:body| one) else)(?:$|[,.])`,
    'i',
  ),
];
const OTHERS_VIEW = /\b(?:assum\w+|thinks?|thought|not|\w+n’t|used to)\b/i;
const COUNT = /\b(?:about|around|some|roughly|nearly|over|more than|approximately) \d[\d,]*\+? (?=\p{L})/giu;
const LEAD_IN =
  /^(?:\W|(?:our|my|we|I|they|they’re|the|firm|most|of|them|clients?|clientele|are|is|include|serves?|advises?|work|with|help|focus|on|specialize|in|tend|to|be|it’s|mostly|mainly|primarily|typically|usually|generally|largely|almost|all|just|only|really|a|lots?|ideal|typical|current|and|new|general|career|little|small)\b)*$/i;
/** After a list, these narrow each of its items: "directors and scientists at drug companies". */
const NARROWED = /^ (?:at|of|for) (?:the |a )?\p{Ll}/u;
/** What follows a list's last item. */
const REMARK =
  /(?:,? (?:mostly|mainly|typically|usually|most|aged?|all|who|in|from|around|across|throughout|and their|plus|with|lots?)\b|,? \d|,? \p{Lu}\p{Ll}).*/u;

function findDeclaration(context: Context): Naming | undefined {
  const declared = openPieces(context, 'standout', 'difference').flatMap((piece) => {
    const who = DECLARATIONS.map((pattern) => pattern.exec(piece.text.replace(CONTRAST, ''))?.[1]).find(Boolean) ?? '';
    return OTHERS_VIEW.test(who) ? [] : { piece, groups: groupsIn(who) };
  });
  const own = declared.find(({ groups }) => groups.length > 0);
  return own && { ...own, isDeclared: true, isFirst: true, isWhole: true };
}

function startOf(group: string, text: string): number {
  const initials = [...text.matchAll(/\b\p{Lu}{2,4}s\b/gu)].find(([typed]) => labelOf(typed) === group);
  return initials?.index ?? text.toLowerCase().indexOf(group.toLowerCase());
}

/** Whether a list has no items but these groups, of which a headline holds three. */
function isAllOf(groups: string[], who: string): boolean {
  const last = groups.at(-1) ?? '';
  const at = startOf(last, who);
  const after = at < 0 ? '' : who.slice(at + last.length);
  if (groups.length === 1 && !/^(?:,| and) /.test(after)) return true;
  const others = after
    .replace(REMARK, '')
    .split(/,| and /)
    .filter((item) => /\p{L}/u.test(item));
  const items = who.slice(Math.max(0, startOf(groups[0] ?? '', who)), Math.max(0, at)).split(/,(?! and )|,? and /);
  const hasGap = items.length > groups.join(' and ').split(' and ').length;
  const goesOn = others.length > (after.startsWith(' and ') ? 0 : 1);
  return groups.length <= 3 && !hasGap && !goesOn && !(groups.length > 1 && NARROWED.test(after));
}

/** A declaration outweighs any list of clients. Else it is the groups named first, less the examples after a dash or a colon. */
export function findNaming(context: Context): Naming {
  const pieces = openPieces(context, 'client_desires').filter(({ text }) => !/^(?:no|not|never)\b/i.test(text));
  // Where the real opening is barred, what follows it only describes clients who were named there.
  const isOpeningLost = /^(?:private|client|aside)$/.test(context.pieces.client_desires?.[0]?.barred ?? '');
  const named = pieces.slice(0, WANTING.test(pieces[0]?.text ?? '') ? 1 : 2).map((piece, index): Naming => {
    const [whole = ''] = piece.text
      .replace(COUNT, '')
      .replace(/^\S+-based /, '')
      .split(WANTING);
    const [lead = ''] = whole.split(/ [-–—] |: | (?:like|such as|including|and their) /);
    const who = groupsIn(lead).length > 0 ? lead : whole;
    const groups = [...new Set(groupsIn(who))];
    const before = who.slice(0, Math.max(0, startOf(groups[0] ?? '', who)));
    const isFirst = index === 0 && !isOpeningLost && LEAD_IN.test(before.replace(/^.*?\b(?:serves?|are)\b/, ''));
    return { piece, groups, isDeclared: false, isFirst, isWhole: isAllOf(groups, who) };
  });
  const none = { groups: [], isDeclared: false, isFirst: false, isWhole: false };
  return findDeclaration(context) ?? named.find(({ groups }) => groups.length > 0) ?? none;
}
