// npm run train:claims [-- --validate]: fits the checker's classifier of implied claims, or scores the method.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { Classifier, type Weights } from '@brandwright/compliance/training';
import { LIBRARY, testPhrases, writtenExamples, type Example } from './examples';
import { fit, type Settings } from './fit';
import { stockWording } from './stock-wording';

const SETTINGS: Settings = { epochs: 16, rate: 0.1, dropout: 0.15, size: 15_500, step: 0.05, threshold: 0.5 };
const MOST_ROUNDS = 6;
/** Stock wording is kept this far below the threshold, since a firm's words in its slots move it a little. */
const MARGIN = 0.5;

/** The composer's wording and the tests' harmless phrases must draw no finding. */
const mustPass = ({ label, source }: Example): boolean => label === 'harmless' && !source.endsWith('.tsv');

/** Fits again, with more weight on each sentence that must pass and came near to failing. */
function train(given: readonly Example[]): Weights {
  let examples = given;
  for (let round = 1; ; round++) {
    const weights = fit(examples, SETTINGS);
    const classifier = new Classifier(weights);
    const near = new Set(
      examples.filter((one) => mustPass(one) && classifier.weigh(one.text).odds >= SETTINGS.threshold - MARGIN),
    );
    const isClear = ![...near].some(({ text }) => classifier.claimIn(text));
    if (isClear || round === MOST_ROUNDS) return weights;
    examples = examples.map((one) => (near.has(one) ? { ...one, weight: Math.min(4, one.weight * 2 + 0.25) } : one));
  }
}

/** Scores the classifier alone on each writer's sentences, after training on all the rest. */
function validate(examples: readonly Example[]): void {
  const writers = new Set(examples.map(({ source }) => source).filter((source) => source.startsWith('writer')));
  for (const writer of writers) {
    const classifier = new Classifier(train(examples.filter(({ source }) => source !== writer)));
    const found = (isHarmless: boolean): string => {
      const held = examples.filter(({ source, label }) => source === writer && (label === 'harmless') === isHarmless);
      return `${held.filter(({ text }) => classifier.claimIn(text)).length} of ${held.length}`;
    };
    console.log(`${writer}: finds ${found(false)} claims, and remarks on ${found(true)} harmless sentences`);
  }
}

function save(examples: readonly Example[]): void {
  const weights = train(examples);
  const json = `${JSON.stringify(weights, undefined, 2)}\n`;
  writeFileSync(new URL('src/implied/weights.json', LIBRARY), json);
  console.log(`Fitted to ${examples.length} sentences: ${Math.round(gzipSync(json).length / 1000)} KB gzipped.`);
  const classifier = new Classifier(weights);
  for (const { text, source } of examples.filter((one) => mustPass(one) && classifier.claimIn(one.text))) {
    console.error(`Still read as a claim (${source}): ${text}`);
    process.exitCode = 1;
  }
}

const { values } = parseArgs({ options: { validate: { type: 'boolean' } } });
(values.validate ? validate : save)([...writtenExamples(), ...testPhrases(), ...(await stockWording())]);
