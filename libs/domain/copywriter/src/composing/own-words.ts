import { toThirdPerson } from '../english/person';
import { capitalize, join, list, stemsOf, wordCount } from '../english/words';
import { MORE_OFFERINGS, OFFERINGS, QUESTIONS_WE_ANSWER } from '../phrasing/frames';
import { THEMES } from '../phrasing/pillars';
import type { Line } from '../reading/lines';
import type { Pen } from './pen';
import { resolveThey } from './resolve-they';

interface Wanted extends Stance {
  slides: string[];
  /** How many sentences, at most. */
  count?: number;
  longest?: number;
  where?: (line: Line) => boolean;
}

interface Stance {
  /** Speaks of the clients, not to them, whatever the form of address. */
  describing?: boolean;
  /** The passage has named the clients already, so "they" may open it. */
  introduced?: boolean;
}

/** Hands out the firm's own sentences, each once. */
export class OwnWords {
  private readonly used = new Set<Line>();

  constructor(private readonly pen: Pen) {}

  /** Unused lines of one kind, in the order of `slides`. */
  free(kind: Line['kind'], ...slides: string[]): Line[] {
    const { lines } = this.pen.material;
    return slides.flatMap((slide) =>
      lines.filter((line) => line.slide === slide && line.kind === kind && !line.personal && !this.used.has(line)),
    );
  }

  use(line: Line): string {
    this.used.add(line);
    this.pen.credit(line.slide);
    return line.text;
  }

  /** Sentences in the order written. One that leans on the sentence before it comes only after that one. */
  statements({ slides, count = 1, longest = 420, where, ...stance }: Wanted): string | undefined {
    const taken: string[] = [];
    let last: Line | undefined;
    for (const line of this.free('statement', ...slides)) {
      if (taken.length === count || where?.(line) === false) continue;
      const text = this.voiced(line, last, stance);
      if (!text || join(...taken, text).length > longest || !this.pen.quote(text)) continue;
      this.use(line);
      taken.push(text);
      last = line;
    }
    return join(...taken) || undefined;
  }

  /** The unused line that says most about a subject, if any does. */
  closest(subject: string, slides: string[]): Line | undefined {
    const stems = stemsOf(subject);
    const themes = THEMES.filter(({ pattern }) => pattern.test(subject));
    const scored = [...this.free('statement', ...slides), ...this.free('thing', 'key_features')]
      .filter((line) => line.kind === 'thing' || this.voiced(line, undefined, {}))
      .map((line) => {
        const own = stemsOf(line.text);
        const shared = [...own].filter((stem) => stems.has(stem)).length;
        const score =
          shared +
          themes.filter(({ pattern }) => pattern.test(line.text)).length +
          (line.slide === 'difference' ? 0.4 : 0) -
          (line.kind === 'thing' ? 0.5 : 0);
        // A line that only repeats the subject adds nothing to it.
        return { line, score: own.size - shared < 2 ? 0 : score };
      });
    const [best] = scored.sort((first, second) => second.score - first.score);
    return best && best.score >= (stems.size < 4 ? 1.2 : 1.5) ? best.line : undefined;
  }

  say(line: Line | undefined): string | undefined {
    if (!line) return undefined;
    if (line.kind === 'thing') return this.offerings([line]);
    return this.statements({ slides: [line.slide], where: (candidate) => candidate === line });
  }

  /** List items of what a client gets, as one sentence. A long item, or one with a list of its own, stands alone. */
  offerings(lines: Line[], count = 3, further = false): string | undefined {
    const simple = lines.filter(({ text }) => !/,|\b(?:that|which|where)\b/.test(text) && wordCount(text) <= 10);
    const chosen = lines[0] && simple.includes(lines[0]) ? simple.slice(0, count) : lines.slice(0, 1);
    const { address } = this.pen.material;
    const things = list(
      chosen.flatMap((line) => resolveThey(line, address, address.direct) ?? []).map((text) => this.addressed(text)),
    );
    const text = this.pen.reusing(() => this.pen.sentence(further ? MORE_OFFERINGS : OFFERINGS, { things }));
    if (text) for (const line of chosen) this.use(line);
    return text;
  }

  /** "When to sell and how to pay the tax", as a sentence. */
  questions(): string | undefined {
    const [line] = this.free('question', 'client_solutions');
    const asked = line && this.pen.sentence(QUESTIONS_WE_ANSWER, { questions: this.addressed(line.text) });
    if (line && asked) this.use(line);
    return asked;
  }

  /** The firm's words, with its chosen form of address. */
  addressed(text: string): string {
    const { address } = this.pen.material;
    const named = address.direct ? text.replace(/\bthe client’s\b/g, 'your') : toThirdPerson(text, address);
    if (address.direct || address.plural === 'clients') return named;
    return named
      .replace(/\b([Cc])lients\b/g, (_, initial) => (initial === 'C' ? capitalize(address.plural) : address.plural))
      .replace(/(?<!\ba )\bclient\b/g, address.singular);
  }

  private voiced(line: Line, last: Line | undefined, { describing, introduced }: Stance): string | undefined {
    const { address, guard } = this.pen.material;
    const follows = last !== undefined && line.previous === last;
    if (line.leans && !follows) return undefined;
    // After "Clients come to us…", a "they" needs no help.
    const named =
      introduced || (follows && (describing || !address.direct || /\b(?:clients|people|families)\b/i.test(last.text)));
    const text = named ? line.text : resolveThey(line, address, address.direct && !describing);
    const voiced = text && capitalize(this.addressed(text));
    return voiced && (voiced === line.text || guard.trusts(voiced)) ? voiced : undefined;
  }
}

/** What each part of the composer writes with. */
export interface Desk {
  pen: Pen;
  own: OwnWords;
}
