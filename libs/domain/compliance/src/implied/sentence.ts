import type { Span } from '../text/plain-text';
import { Sieve } from '../text/sieve';
import { phrase } from '../text/words';

/** The many ways to say one thing, such as "money that the client has at stake". */
export type Concept = RegExp;

const CONCEPTS = new Sieve();
const NOWHERE: readonly Span[] = [];

/** Written as for `phrase`, in lower case. */
export function concept(template: TemplateStringsArray, ...parts: string[]): Concept {
  return CONCEPTS.add(new RegExp(phrase(template, ...parts).source, 'g'));
}

/** Regular verbs in every form, for use in a concept: `verbs('drop erode')` covers "dropped" and "eroding". */
export function verbs(plainForms: string): string {
  const forms = plainForms
    .trim()
    .split(/\s+/)
    .map((verb) => {
      if (verb.endsWith('e')) return `${verb.slice(0, -1)}(e[sd]?|e?ing)`;
      if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}(y|ie[sd]|ying)`;
      return `${verb}(e?s|${verb.slice(-1)}?(ed|ing))?`;
    });
  return `(${forms.join('|')})`;
}

/** One sentence of plain text. Frames share concepts, so each is looked for once, and only when a frame asks. */
export class Sentence {
  readonly text: string;
  private readonly found = new Map<Concept, Span[]>();

  private constructor(
    readonly typed: string,
    private readonly candidates: readonly ReadonlySet<Concept>[],
  ) {
    this.text = typed.toLowerCase();
  }

  static of(typed: string): Sentence {
    return new Sentence(typed, [CONCEPTS.candidatesFor(typed)]);
  }

  /** The two as clauses of one sentence. */
  followedBy(next: Sentence): Sentence {
    return new Sentence(`${this.typed}; ${next.typed}`, [...this.candidates, ...next.candidates]);
  }

  mentions(wanted: Concept): readonly Span[] {
    if (!this.candidates.some((candidates) => candidates.has(wanted))) return NOWHERE;
    let spans = this.found.get(wanted);
    if (!spans) {
      spans = [];
      for (let match = wanted.exec(this.text); match; match = wanted.exec(this.text)) {
        spans.push({ start: match.index, end: wanted.lastIndex });
      }
      this.found.set(wanted, spans);
    }
    return spans;
  }
}
