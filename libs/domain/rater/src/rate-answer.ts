import { findJumble } from './coherence';
import { findQuestion } from './find-question';
import { measure, toLowerPlain, type Measures } from './measure';

export interface Assessment {
  /** A whole number from 0 to 10. */
  rating: number;
  /** The most useful first. There is always some below `GOOD_RATING`. */
  feedback: string[];
}

/** From here up, the questionnaire says "Perfect". */
export const GOOD_RATING = 7;

const MOST_FEEDBACK = 4;
/** A specific answer has a particular word about this often. */
const CHARACTERS_A_PARTICULAR = 20;
/** The share of particular words in an answer that says nothing, and in one that could not say more. */
const DENSITY = { empty: 0.06, full: 0.26 };
const WEIGHTS = { density: 0.62, facts: 0.14, aspects: 0.24 };
const WORDING_WEIGHTS = { density: 0.3, facts: 0, aspects: 0.7 };
/** Ordinary prose repeats a phrase now and then. */
const FAIR_REPETITION = 0.1;

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

function remarksOnStyle({ repetition, cliches, fillers }: Measures): (string | false)[] {
  const quoted = cliches.slice(0, 3).map((cliche) => `“${cliche}”`);
  return [
    repetition > 2 * FAIR_REPETITION &&
      'Much of this repeats itself. Say each thing once, and use the room for something new.',
    quoted.length > 0 &&
      `Most firms say ${new Intl.ListFormat('en').format(quoted)}. Replace ${quoted.length > 1 ? 'each' : 'it'} with what you do that shows it.`,
    fillers > 2 && 'Take out filler such as “um”, “kind of” and “basically”.',
  ];
}

/** Rates how much an answer gives a writer to work with. `asked` is a slide's key or any wording of a question. */
export function rateAnswer(asked: string, text: string): Assessment {
  const question = findQuestion(asked);
  const measures = measure(text);
  const advice = question.aspects.map((aspect) => aspect.advice);
  if (measures.words === 0) return { rating: 0, feedback: ['There is nothing to rate yet.', ...advice] };
  if (measures.isNonsense) {
    return {
      rating: 0,
      feedback: ['We couldn’t read this as English. A few plain sentences are all we need.', ...advice],
    };
  }

  if (question.asksFor === 'terms') return { rating: 10, feedback: [] };

  const jumble = findJumble(text, question);
  const plain = toLowerPlain(text);
  const missing = question.aspects.filter(({ shownBy }) => !shownBy.test(plain));
  const wanted = question.characters / CHARACTERS_A_PARTICULAR;
  const fullness = clamp(measures.particulars / wanted);
  // A long answer cannot keep finding new words at the rate of a short one.
  const length = Math.min(measures.words, 12 * Math.sqrt(measures.words));
  const density = clamp((measures.particulars / length - DENSITY.empty) / (DENSITY.full - DENSITY.empty));
  const weights = question.asksFor === 'wording' ? WORDING_WEIGHTS : WEIGHTS;
  const quality =
    weights.density * density +
    weights.facts * clamp(measures.facts / Math.max(1, wanted / 8)) +
    weights.aspects * (1 - missing.length / question.aspects.length);
  const padding =
    1.8 * Math.max(0, measures.repetition - FAIR_REPETITION) +
    (6 * measures.cliches.length + measures.fillers) / measures.words;
  const earned = Math.round(1 + 9 * quality * Math.sqrt(fullness) * clamp(1 - padding));
  const rating = Math.min(earned, jumble?.ceiling ?? earned);

  const isWeak = rating < GOOD_RATING;
  const lacking = missing.map((aspect) => aspect.advice);
  const feedback = [
    rating < earned && (jumble?.advice ?? false),
    ...lacking.slice(0, 1),
    ...remarksOnStyle(measures),
    ...lacking.slice(1),
    isWeak &&
      density < 0.7 &&
      'Any firm could have written this. Add what only you could say: a name, a place, a number or something that happened.',
    isWeak && text.length < question.characters && 'This is a start. Add two or three sentences of detail.',
  ].filter((remark) => remark !== false);
  return {
    rating,
    feedback: (isWeak && feedback.length === 0 ? [...advice, 'Add one more real detail.'] : feedback).slice(
      0,
      MOST_FEEDBACK,
    ),
  };
}
