import { needlesOf } from './needles';

interface Branch {
  next?: Map<number, Branch>;
  patterns?: Set<RegExp>;
}

/** Longer needles would sift little better, and take longer to index. */
const NEEDLE_LENGTH = 8;

/**
 * Tells in one pass over a text which of many patterns could match it. Few can match any one sentence, and the rest
 * are then neither run nor compiled.
 */
export class Sieve {
  private readonly root: Branch = {};
  private readonly unsifted: RegExp[] = [];
  /** Indexed at the first check, so that importing the library stays cheap. */
  private readonly waiting: RegExp[] = [];

  add(pattern: RegExp): RegExp {
    this.waiting.push(pattern);
    return pattern;
  }

  candidatesFor(text: string): ReadonlySet<RegExp> {
    for (const pattern of this.waiting.splice(0)) this.index(pattern);
    const lowerCase = text.toLowerCase();
    const candidates = new Set(this.unsifted);
    for (let start = 0; start < lowerCase.length; start++) {
      let branch = this.root.next?.get(lowerCase.charCodeAt(start));
      for (let at = start + 1; branch; at++) {
        if (branch.patterns) for (const pattern of branch.patterns) candidates.add(pattern);
        branch = at < lowerCase.length ? branch.next?.get(lowerCase.charCodeAt(at)) : undefined;
      }
    }
    return candidates;
  }

  private index(pattern: RegExp): void {
    const needles = needlesOf(pattern);
    if (!needles) this.unsifted.push(pattern);
    for (const needle of needles ?? []) {
      let branch = this.root;
      for (let at = 0; at < Math.min(needle.length, NEEDLE_LENGTH); at++) {
        const next = (branch.next ??= new Map<number, Branch>());
        branch = next.get(needle.charCodeAt(at)) ?? {};
        next.set(needle.charCodeAt(at), branch);
      }
      (branch.patterns ??= new Set()).add(pattern);
    }
  }
}
