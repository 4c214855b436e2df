import { readdirSync, readFileSync } from 'node:fs';
import { LABELS, sentencesOf, type Label } from '@brandwright/compliance/training';

export interface Example {
  /** One sentence of plain text. */
  text: string;
  label: Label;
  /** The file that it came from. */
  source: string;
  /** How much a mistake on it costs. */
  weight: number;
}

export const LIBRARY = new URL('./', import.meta.resolve('@brandwright/compliance/package.json'));

const LABEL_OF_RULE: Readonly<Record<string, Label>> = {
  none: 'harmless',
  guarantee: 'promise',
  performance: 'performance',
  'conflict-free': 'conflict',
  superlative: 'superlative',
  testimonial: 'testimonial',
  rating: 'rating',
  'regulator-approval': 'regulator',
  'factual-claim': 'fact',
};

/** Every sentence of a harmless line is harmless, but a claim may lie in any one of its sentences. */
export function toExamples(line: string, label: Label, source: string, weight = 1): Example[] {
  const sentences = sentencesOf(line);
  return (label === 'harmless' ? sentences : [sentences.join(' ')]).map((text) => ({ text, label, source, weight }));
}

const linesOf = (path: string): string[] => readFileSync(new URL(path, LIBRARY), 'utf8').split('\n');

/** The files in `training/`, whose lines are a label, a tab and a sentence. */
export function writtenExamples(): Example[] {
  const files = readdirSync(new URL('training/', LIBRARY)).filter((file) => file.endsWith('.tsv'));
  return files.sort().flatMap((file) =>
    linesOf(`training/${file}`).flatMap((line, index) => {
      if (line === '' || line.startsWith('#')) return [];
      const [name, text] = line.split('\t');
      const label = LABELS.find((known) => known === name);
      if (!label || !text) throw new Error(`${file}:${index + 1} needs one of ${LABELS}, a tab and a sentence.`);
      return toExamples(text, label, file);
    }),
  );
}

/** The library's test phrases, where their heading names a label. */
export function testPhrases(): Example[] {
  return ['faulted', 'harmless', 'implied', 'seen'].flatMap((file) => {
    let label: Label | undefined;
    return linesOf(`test/phrases/${file}.txt`).flatMap((line) => {
      const heading = /^\[([\w-]+)/.exec(line)?.[1];
      if (heading) label = LABEL_OF_RULE[heading];
      // Plain facts are the explicit rules' to find, and look too like a bio to learn from.
      if (heading || !label || (label === 'fact' && file === 'faulted')) return [];
      return toExamples(line, label, 'phrases');
    });
  });
}
