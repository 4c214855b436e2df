import { hash } from 'node:crypto';
import { checkText } from '@brandwright/compliance';
import type { Brief, Finding } from '@brandwright/contracts';
import { LRUCache } from 'lru-cache';
import { soundsLikeClaim } from './claims';

/** A fact such as a fee is the firm's to prove. Every other finding keeps a text out. */
const PROVABLE_RULES = new Set(['factual-claim', 'fee-only']);

const LEFTOVER_SPEECH = /\b(u+m+|u+h+|erm|hmm+|basically|i mean|i guess|gonna|wanna|kinda|sorta|lol|idk)\b/i;

/** A firm's answers are read again at each correction and for its boards, and few of their sentences have changed. */
const verdicts = new LRUCache<string, boolean>({ max: 20_000 });

/** Decides what may be written for one firm. */
export class Guard {
  private readonly key: string;

  constructor(private readonly rules: Pick<Brief, 'operatingModel' | 'avoidedTerms'>) {
    this.key = hash('sha256', JSON.stringify([rules.operatingModel, rules.avoidedTerms]));
  }

  /** The checker's findings that keep a text out of generated copy. */
  objections(text: string): Finding[] {
    return checkText(text, this.rules).filter(
      ({ rule, severity }) => severity === 'block' || !PROVABLE_RULES.has(rule),
    );
  }

  /** For our own phrasing. */
  allows(text: string): boolean {
    const key = hash('sha256', this.key + text);
    const verdict = verdicts.get(key) ?? this.objections(text).length === 0;
    verdicts.set(key, verdict);
    return verdict;
  }

  /** For wording that we have not read beforehand: the firm's sentences and a model's. */
  trusts(text: string): boolean {
    return !soundsLikeClaim(text) && !LEFTOVER_SPEECH.test(text) && this.allows(text);
  }

  /** What may never be generated, even from words that the firm chose or confirmed. */
  prohibitions(text: string, kind?: 'name' | 'title' | 'designations'): Finding[] {
    return checkText(text, { ...this.rules, kind }).filter(
      ({ rule, severity }) => severity === 'block' || rule === 'avoided-language',
    );
  }

  tolerates(text: string, kind?: 'name' | 'title' | 'designations'): boolean {
    return this.prohibitions(text, kind).length === 0;
  }
}
