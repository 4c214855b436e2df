/** Strings of which every match holds at least one. `undefined` when no such strings can be named. */
type Needles = readonly string[] | undefined;

const TOKEN = /\((?:\?(?:<?[=!]|:))?|\[(?:\\.|[^\]\\])*\]|\\.|[?*+]\??|\{\d+(?:,\d*)?\}\??|[^]/g;
const REPEATS = /^(?:[?*+]|\{\d)/;
const OPTIONAL = /^(?:[?*]|\{0)/;
const LITERAL = /^[a-z0-9 '"%#&,]$/;
const DIGITS = [...'0123456789'];

/** Roughly how often ordinary text holds one of them: each letter more makes a string several times rarer. */
function frequency(needles: Needles): number {
  if (!needles) return Infinity;
  return needles.reduce((sum, needle) => sum + 6 ** -(/[a-z ,']/.test(needle) ? needle.length : 5), 0);
}

/** Reads a pattern's source, and so knows only the syntax that `words` and our own patterns use. */
class Reader {
  private position = 0;

  constructor(private readonly tokens: readonly string[]) {}

  /** A match takes any one alternative, so each must give its needles. */
  alternatives(): Needles {
    const branches = [this.sequence()];
    while (this.tokens[this.position++] === '|') branches.push(this.sequence());
    return branches.every((branch) => branch !== undefined) ? branches.flat() : undefined;
  }

  /** A match holds every part that is not optional, so the rarest of them will do. */
  private sequence(): Needles {
    let rarest: Needles;
    let run = '';
    const consider = (needles: Needles): void => {
      if (needles && frequency(needles) < frequency(rarest)) rarest = needles;
    };
    const endRun = (): void => {
      if (run) consider([run]);
      run = '';
    };
    for (let token = this.peek(); token && token !== '|' && token !== ')'; token = this.peek()) {
      this.position++;
      const inner = token.startsWith('(') ? this.alternatives() : undefined;
      const repetition = REPEATS.test(this.peek()) ? (this.tokens[this.position++] ?? '') : '';
      const isRequired = !OPTIONAL.test(repetition);
      const isLiteral = LITERAL.test(token.toLowerCase());
      if (isLiteral && isRequired) run += token.toLowerCase();
      if (!isLiteral || repetition) endRun();
      if (isRequired && (token === '(' || token === '(?:')) consider(inner);
      if (isRequired && token === '\\d') consider(DIGITS);
    }
    endRun();
    return rarest;
  }

  private peek(): string {
    return this.tokens[this.position] ?? '';
  }
}

/** Lower-case strings of which any text that the pattern matches must hold one. */
export function needlesOf(pattern: RegExp): Needles {
  return new Reader(pattern.source.match(TOKEN) ?? []).alternatives();
}
