import type { Fact } from '@brandwright/contracts';
import { asSentence } from '@brandwright/english';
import type { Pen } from './pen';

/** A sentence that only says what the firm does not do, or concedes what it does, needs a heading that calls for it. */
const ONLY_DENIES =
  /^(?:\S+ ){1,2}(?:(?:do|does|will|are|am) not|don’t|doesn’t|won’t|aren’t|never|have no)\b.{0,160}$|^(?:I’m|We’re) not\b|^(?:I|We) (?:do (?:sell|earn|take|receive|charge)\b[^,]*$|(?:receive|earn|are paid|am paid) (?:a )?commission)/;

/** A passage's first "they" is the clients. */
function introduced(text: string, { material }: Pen): string {
  const clients = `${material.isOne ? 'My' : 'Our'} ${material.address.plural}`;
  return text
    .replace(/^They(?:’(re|ve))?\b/, (_, short?: string) =>
      short ? `${clients} ${short === 're' ? 'are' : 'have'}` : clients,
    )
    .replace(/^Their\b/, `${clients}’`);
}

/**
 * Facts of the firm's own wording that this place has not quoted yet, up to `count` of them in `longest` characters.
 * One that holds the words `without` is passed over.
 */
export function ownWords(pen: Pen, kind: string, { count = 1, longest = 260, without = '' } = {}): string | undefined {
  const order = pen.material.all(kind);
  const chosen: Fact[] = [];
  let room = longest;
  for (const fact of pen.unquoted(order)) {
    if (without && fact.value.includes(without)) continue;
    if (chosen.length === count || fact.value.length > room || ONLY_DENIES.test(fact.value)) continue;
    chosen.push(fact);
    room -= fact.value.length + 1;
  }
  const texts = order.filter((fact) => chosen.includes(fact)).map((fact) => asSentence(pen.quote(fact)));
  return introduced(texts.join(' '), pen) || undefined;
}
