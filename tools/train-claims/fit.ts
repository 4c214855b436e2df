import { BIAS, featuresOf, LABELS, stemsOf, type Weights } from '@brandwright/compliance/training';
import type { Example } from './examples';

export interface Settings {
  epochs: number;
  rate: number;
  /** The share of a sentence's features hidden at each reading, so that no verdict rests on one of them. */
  dropout: number;
  /** How many weights are kept. */
  size: number;
  step: number;
  threshold: number;
}

interface Row {
  features: number[];
  label: number;
  weight: number;
}

const SEED = 1;
const WIDTH = LABELS.length;
/** Keeps a rare feature's first steps small. */
const DAMPING = 1;
const LEAST_PACE = 0.3;
const SMOOTHING = 2;

function seededRandom(): () => number {
  let state = SEED;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Numbers the features, leaving out those that only one sentence has. */
function toRows(examples: readonly Example[]): { names: string[]; rows: Row[] } {
  const sets = examples.map(({ text }) => [...featuresOf(stemsOf(text)).add(BIAS)]);
  const counts = new Map<string, number>();
  for (const set of sets) for (const feature of set) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const names = [...counts.keys()].filter((feature) => counts.get(feature) !== 1).sort();
  const numbers = new Map(names.map((name, number) => [name, number]));
  const rows = examples.map(({ label, weight }, at) => ({
    features: (sets[at] ?? []).flatMap((feature) => numbers.get(feature) ?? []),
    label: LABELS.indexOf(label),
    weight,
  }));
  return { names, rows };
}

/** How fast each weight learns: faster where the counts alone tie its feature to its label, as in naive Bayes. */
function pacesOf(rows: readonly Row[], featureCount: number): Float64Array {
  const counts = new Float64Array(featureCount * WIDTH);
  const byFeature = new Float64Array(featureCount);
  const byLabel = new Float64Array(WIDTH);
  const add = (tally: Float64Array, at: number, weight: number): number => (tally[at] = (tally[at] ?? 0) + weight);
  for (const { features, label, weight } of rows) {
    for (const feature of features) {
      add(counts, feature * WIDTH + label, weight);
      add(byFeature, feature, weight);
      add(byLabel, label, weight);
    }
  }
  const total = byLabel.reduce((sum, count) => sum + count);
  return counts.map((count, at) => {
    const share = (byLabel[at % WIDTH] ?? 0) / total;
    const elsewhere = (byFeature[Math.floor(at / WIDTH)] ?? 0) - count;
    return LEAST_PACE + Math.abs(Math.log((count / share + SMOOTHING) / (elsewhere / (1 - share) + SMOOTHING)));
  });
}

/** AdaGrad on the softmax loss. A weight whose pace is zero stays at zero. */
function descend(rows: readonly Row[], paces: Float64Array, { epochs, rate, dropout }: Settings) {
  const random = seededRandom();
  const weights = new Float64Array(paces.length);
  const squares = new Float64Array(paces.length).fill(DAMPING);
  const scale = 1 / (1 - dropout);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = rows.map((row) => ({ row, place: random() })).sort((first, second) => first.place - second.place);
    for (const { row } of order) {
      // A light example is read seldom rather than faintly, which is quicker.
      if (random() > row.weight) continue;
      const features = row.features.filter(() => random() >= dropout);
      const odds = LABELS.map((_, label) =>
        Math.exp(scale * features.reduce((sum, feature) => sum + (weights[feature * WIDTH + label] ?? 0), 0)),
      );
      const total = odds.reduce((sum, value) => sum + value);
      odds.forEach((value, label) => {
        const slope = (value / total - Number(label === row.label)) * Math.max(1, row.weight);
        if (Math.abs(slope) < 0.001) return;
        for (const feature of features) {
          const at = feature * WIDTH + label;
          const pace = paces[at];
          if (!pace) continue;
          const square = (squares[at] = (squares[at] ?? 0) + slope * slope);
          weights[at] = (weights[at] ?? 0) - (rate * pace * slope) / Math.sqrt(square);
        }
      });
    }
  }
  return weights;
}

/** Fits every weight, keeps the largest, fits those again and rounds them. The same examples give the same result. */
export function fit(examples: readonly Example[], settings: Settings): Weights {
  const { size, step, threshold } = settings;
  const { names, rows } = toRows(examples);
  const paces = pacesOf(rows, names.length);
  const sizes = descend(rows, paces, settings).map(Math.abs);
  const least = sizes.toSorted().at(-size) ?? 0;
  const pruned = paces.map((pace, at) => ((sizes[at] ?? 0) >= least ? pace : 0));
  const weights = descend(rows, pruned, settings);

  const tableOf = (label: number): Record<string, string> => {
    const table: Record<string, string> = {};
    names.forEach((name, feature) => {
      const multiple = Math.round((weights[feature * WIDTH + label] ?? 0) / step);
      if (multiple !== 0) table[multiple] = table[multiple] ? `${table[multiple]}|${name}` : name;
    });
    return table;
  };
  const labels = Object.fromEntries(LABELS.map((label, index) => [label, tableOf(index)])) as Weights['labels'];
  return { threshold, step, labels };
}
