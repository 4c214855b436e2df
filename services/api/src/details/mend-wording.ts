import { PASSAGE_LIMITS, printedName, type Passage } from '@brandwright/contracts';
import { splitSentences, stemsOf } from '@brandwright/english';
import { rename, type Renaming } from '../boards/renamings';
import { isOfTeam, restsOn, subjectOf, type ChangedFact, type Telling } from './copy-shift';
import { namesOf, type Turnover } from './turnover';

export interface Shift {
  before: Telling;
  after: Telling;
  changed: ChangedFact[];
  turnover: Turnover;
}

const NOT_THE_OFFICE =
  /\b(?:founded|began|started|opened|grew|born|raised|native|moved|was|were|since|lives?|home|school|college|university)\b/i;

function mapSentences(text: string, map: (sentence: string) => string): string {
  const mapped = text.replace(/.+/g, (line) => {
    const sentences = splitSentences(line);
    const results = sentences.map(map);
    return results.every((result, at) => result === sentences[at]) ? line : results.filter(Boolean).join(' ');
  });
  return mapped.replace(/\n{3,}/g, '\n\n').trim();
}

/** Whether a sentence says a fact, in its words or most of them. */
function says(sentence: string, value: string): boolean {
  const [stems, own] = [[...stemsOf(value)], stemsOf(sentence)];
  return stems.length > 0 && stems.filter((stem) => own.has(stem)).length >= Math.ceil(stems.length * 0.7);
}

function renamingsFor(passage: Passage, { before, after, changed }: Shift): Renaming[] {
  const subject = subjectOf(passage);
  const [was, is] = [before, after].map(({ brief }) => brief.people.find(({ id }) => id === subject));
  const ofPerson =
    was && is
      ? [
          { from: was.designations && printedName(was), to: printedName(is) },
          { from: was.title, to: is.title },
          { from: was.title.toLowerCase(), to: is.title.toLowerCase() },
        ]
      : [];
  const ofFacts = changed.flatMap((fact): Renaming[] => {
    const { kind, from, to, isChoice } = fact;
    if (kind !== 'town') return !isChoice && restsOn(passage, fact) ? [{ from, to }] : [];
    // Where someone lives or grew up, or the firm began, does not move with it.
    const fits = (lead: string): boolean => !NOT_THE_OFFICE.test(splitSentences(lead).at(-1) ?? '');
    const towns = [
      { from, to },
      { from: from?.split(',')[0], to: to?.split(',')[0] },
    ];
    return towns.map((town) => ({ ...town, fits }));
  });
  return [...ofPerson, ...ofFacts];
}

/**
 * A wording that a person or a model wrote, with only what is no longer so changed or taken out. It is empty if
 * nothing of it is left.
 */
export function mendWording(passage: Passage, shift: Shift): string {
  const { before, after, changed, turnover } = shift;
  const subject = subjectOf(passage);
  const composed = ({ passages }: Telling): string[] =>
    splitSentences(passages.find(({ id }) => id === passage.id)?.text ?? '');
  const lists = (sentence: string, { brief: { people } }: Telling): boolean =>
    people.length > 0 && people.every((person) => namesOf(person).single.some((name) => sentence.includes(name)));
  const withdrawn = changed.filter((fact) => {
    const { from, to, isChoice } = fact;
    return from && !isChoice && restsOn(passage, fact) && !(to && passage.text.includes(from));
  });

  const kept = mapSentences(passage.text, (sentence) => {
    const isOldTeam = isOfTeam(passage) && lists(sentence, before) && !lists(sentence, after);
    if (isOldTeam || (isOfTeam(passage) && turnover.isOutdated(sentence)))
      return (lists(sentence, before) && composed(after).find((fresh) => lists(fresh, after))) || '';
    const isWithdrawn = withdrawn.some(({ kind, from = '' }) => kind !== 'town' && says(sentence, from));
    return isWithdrawn || turnover.isOutdated(sentence, subject) ? '' : sentence;
  });
  const text = rename(kept, renamingsFor(passage, shift));
  if (!text || !passage.id.endsWith('.long')) return text;

  const news = changed.filter(
    ({ personId, to, isChoice }) => personId === subject && to && !isChoice && !says(text, to),
  );
  const added = composed(after).filter((sentence) => news.some(({ to = '' }) => says(sentence, to)));
  const longer = [text, ...added].join(' ');
  return longer.length <= PASSAGE_LIMITS.body ? longer : text;
}
