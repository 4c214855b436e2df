import { post } from './frames/jobs';
import { relative } from './frames/relatives';
import { isOthersPronoun, type Place } from './referents';
import { DOUBTS, said, type Said } from './said';
import type { Speaker } from './speaker';
import type { Stripped } from './third-person';

const ENDS_IN_SPOUSE = /^(?:is|has been) married to (\p{Lu}\S+(?: \p{Lu}\S+)?)((?: for .+| since \d+)?)$/u;

/**
 * What a clause says of the spouse whom the fact before it named: "married to Sue, she's a nurse", "who teaches
 * math", "retired florist". A `family` fact replaces the one before.
 */
export function ofSpouse(
  { subject, text }: Stripped,
  place: Omit<Place, 'subject'>,
  speaker: Speaker,
): Said | undefined {
  const { head, last } = place;
  const marriage = last?.said?.value ?? '';
  const [, name, span = ''] = ENDS_IN_SPOUSE.exec(marriage) ?? [];
  if (!name || head.doubt || /\b(?:my|our)\b/.test(text)) return undefined;
  const isPronoun =
    isOthersPronoun({ ...place, subject }, speaker) &&
    subject !== speaker.pronouns &&
    (speaker.isFirstPerson || speaker.pronouns !== undefined || head.link !== 'start');
  const isApposed = !subject && /^(?:comma|bracket)$/.test(head.link) && last?.clauses.at(-1)?.text.endsWith(name);
  if (!isPronoun && !isApposed) return undefined;
  const words = text.replace(/^who(?:’s)? /, (who) => (who === 'who ' ? '' : 'is '));
  const hasSubject = isPronoun || words !== text;
  const job = hasSubject ? words.startsWith('is ') && post(words.slice(3)) : !/\d|years/.test(words) && post(words);
  if (job) {
    // In a list of the person's own facts, a job after the name may be one more of them.
    const isListed =
      !hasSubject && head.link === 'comma' && (last?.clauses[0]?.link !== 'start' || /^former/.test(words));
    return isListed
      ? said('relative', `spouse, ${name}, is ${job}`, DOUBTS.whose)
      : said('family', `${marriage.slice(0, marriage.length - span.length)}, ${job}${span && `,${span}`}`);
  }
  const kin = subject === 'she' ? 'wife' : subject === 'he' ? 'husband' : 'spouse';
  const told = hasSubject ? relative(`${kin} ${words}`, { title: '' }) : undefined;
  return told?.kind === 'relative' ? { ...told, value: told.value.replace(kin, `${kin}, ${name},`) } : undefined;
}
