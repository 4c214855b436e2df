import type { Fact } from '@brandwright/contracts';
import { asSentence, splitSentences, stemsOf, wordCount } from '@brandwright/english';
import type { Pen } from './pen';

/** A sentence that only says what the firm does not do, or concedes what it does, needs a heading that calls for it. */
const ONLY_DENIES =
  /^(?:\S+ ){1,2}(?:(?:do|does|will|are|am) not|don’t|doesn’t|won’t|aren’t|never|have no)\b|^(?:I’m|We’re) not\b|^(?:I|We) do (?:sell|earn|take|receive|charge)\b[^,]*$/;
/** Words that any two of a firm's sentences may share without being on one subject. */
const COMMON = stemsOf(
  'plan planning client clients money financial family families work people firm help year years every first know make time advice need want take give keep one never always',
);

/** Whether a line that may be only a heading is a whole sentence about the firm. */
export function isStatement(line: string): boolean {
  return /^(?:We|I|You|Every \S+ (?:has|gets|is|includes|starts|ends))\b/.test(line) && wordCount(line) >= 4;
}

/** A passage's first "they" is the clients. */
function introduced(text: string, { material }: Pen): string {
  const clients = `${material.isOne ? 'My' : 'Our'} ${material.address.plural}`;
  return text
    .replace(/^They(?:’(re|ve))?\b/, (_, short?: string) =>
      short ? `${clients} ${short === 're' ? 'are' : 'have'}` : clients,
    )
    .replace(/^Their\b/, `${clients}’`);
}

interface Wanted {
  count?: number;
  longest?: number;
}

function quoteAll(pen: Pen, facts: Fact[], { count = 1, longest = 260 }: Wanted): string | undefined {
  let text = '';
  for (const fact of facts.slice(0, count)) {
    if (text.length + fact.value.length > longest) break;
    text = `${text} ${asSentence(pen.quote(fact))}`.trim();
  }
  return introduced(text, pen) || undefined;
}

/** Sentences of the firm's own, of the first of these kinds that has any left. */
export function ownWords(pen: Pen, kinds: string[], wanted: Wanted = {}): string | undefined {
  const fits = ({ value }: Fact): boolean => !ONLY_DENIES.test(value) && value.length <= (wanted.longest ?? 260);
  const { all } = pen.material;
  const facts = kinds.map((kind) => pen.unquoted(all(kind)).filter(fits)).find(({ length }) => length > 0) ?? [];
  const order = all(...kinds);
  return quoteAll(
    pen,
    facts.slice(0, wanted.count ?? 1).sort((first, second) => order.indexOf(first) - order.indexOf(second)),
    wanted,
  );
}

/** An answer's sentences from its beginning, since later ones may rest on earlier ones in ways that do not show. */
export function ownOpening(pen: Pen, kind: string, wanted: Wanted = {}): string | undefined {
  const facts = pen.material.all(kind).filter(({ value }) => !ONLY_DENIES.test(value));
  return pen.unquoted(facts).length === facts.length ? quoteAll(pen, facts, wanted) : undefined;
}

/** The firm's sentence that says most about a heading and does not merely repeat it. */
export function ownEvidence(pen: Pen, heading: string, theme?: RegExp): string | undefined {
  const stems = [...stemsOf(heading)].filter((stem) => !COMMON.has(stem));
  const scored = pen.unquoted(pen.material.all('practice', 'service', 'skill')).map((fact) => {
    const own = stemsOf(splitSentences(fact.value)[0] ?? '');
    const shared = stems.filter((stem) => own.has(stem)).length;
    // The theme counts only where other words than the heading's own show it.
    const themed = [...stemsOf(theme?.exec(fact.value)?.[0] ?? '')].some((stem) => !stems.includes(stem));
    return {
      fact,
      score: [...own].filter((stem) => !stemsOf(heading).has(stem)).length < 3 ? 0 : shared + Number(themed),
    };
  });
  const [best] = scored.sort((first, second) => second.score - first.score);
  return best && best.score >= 2 ? quoteAll(pen, [best.fact], { longest: 420 }) : undefined;
}
