import { featuresOf, stemsOf } from './features';

export const CLAIM_KINDS = [
  'promise',
  'performance',
  'conflict',
  'superlative',
  'testimonial',
  'rating',
  'regulator',
  'fact',
] as const;
export type ClaimKind = (typeof CLAIM_KINDS)[number];
export const LABELS = ['harmless', ...CLAIM_KINDS] as const;
export type Label = (typeof LABELS)[number];

/** A multinomial logistic regression, as `npm run train:claims` writes it. */
export interface Weights {
  /** The log-odds against "harmless" at which a sentence counts as a claim. */
  threshold: number;
  /** Weights are whole multiples of this. */
  step: number;
  /** For each label and multiple, the features that have it, joined by `|`. */
  labels: Record<Label, Record<string, string>>;
}

/** The feature that every sentence has. */
export const BIAS = '*';
/** A name or a heading has too few words to judge by. */
const FEWEST_WORDS = 3;

export class Classifier {
  /** Where in `table` each feature's row starts. A row holds a multiple for each label. */
  private readonly rows = new Map<string, number>();
  private readonly table: Int16Array;

  constructor(private readonly weights: Weights) {
    const groups = LABELS.flatMap((label, column) =>
      Object.entries(weights.labels[label]).map(([multiple, joined]) => ({
        column,
        multiple: Number(multiple),
        features: joined.split('|'),
      })),
    );
    this.table = new Int16Array(LABELS.length * groups.reduce((count, { features }) => count + features.length, 0));
    for (const { column, multiple, features } of groups) {
      for (const feature of features) {
        let row = this.rows.get(feature);
        if (row === undefined) this.rows.set(feature, (row = this.rows.size * LABELS.length));
        this.table[row + column] = multiple;
      }
    }
  }

  /** The likeliest kind of claim in a sentence of plain text, and the log-odds that it makes any. */
  weigh(sentence: string): { kind: ClaimKind; odds: number } {
    const stems = stemsOf(sentence);
    const multiples = new Int32Array(LABELS.length);
    for (const feature of featuresOf(stems).add(BIAS)) {
      const row = this.rows.get(feature);
      if (row === undefined) continue;
      for (let column = 0; column < LABELS.length; column++)
        multiples[column] = (multiples[column] ?? 0) + (this.table[row + column] ?? 0);
    }
    const [harmless = 0, ...claims] = [...multiples].map((multiple) => this.weights.step * multiple);
    const odds = Math.log(claims.reduce((total, sum) => total + Math.exp(sum - harmless), 0));
    return {
      kind: CLAIM_KINDS[claims.indexOf(Math.max(...claims))] ?? 'promise',
      odds: stems.length < FEWEST_WORDS ? -Infinity : odds,
    };
  }

  claimIn(sentence: string): ClaimKind | undefined {
    const { kind, odds } = this.weigh(sentence);
    return odds >= this.weights.threshold ? kind : undefined;
  }
}
