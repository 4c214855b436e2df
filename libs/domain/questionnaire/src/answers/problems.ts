import { cleanLine, LIMITS } from '@brandwright/contracts';
import type { ChoiceSlide, InputsSlide, Slide, TextSlide } from '../slides/slide';
import { readAbout } from './about';
import { asRecord, type Answers } from './read';
import { blockingOption, readChosen } from './selection';
import { visibleSlides } from './visibility';
import { readWritten } from './written';

/** Why a slide's answer cannot be submitted yet. */
export interface Problem {
  slide: string;
  message: string;
}

/** The characters that count toward a slide's minimum. Space around the text does not, and an emoji is one. */
export function answerLength(answers: Answers, slide: TextSlide | InputsSlide): number {
  return [...readWritten(answers, slide).join('')].length;
}

function lengthProblem(answers: Answers, slide: TextSlide | InputsSlide): string | null {
  const length = answerLength(answers, slide);
  if (length < slide.minLength) {
    const together = slide.kind === 'inputs' ? ' across the three' : '';
    return `Write at least ${slide.minLength} characters${together} (${slide.minLength - length} to go).`;
  }
  return length === 0 && !slide.optional ? 'Write an answer to continue.' : null;
}

/** How many options a slide wants, as an instruction. */
export function selectionRule({ minimum, maximum }: ChoiceSlide): string {
  if (maximum === undefined) return 'Choose at least one';
  if (maximum === 1) return 'Choose one';
  if (minimum === maximum) return `Choose ${maximum}`;
  return `Choose ${minimum} ${maximum === minimum + 1 ? 'or' : 'to'} ${maximum}`;
}

function choiceProblem(answers: Answers, slide: ChoiceSlide): string | null {
  const chosen = readChosen(answers, slide);
  if (chosen.length < slide.minimum || chosen.length > (slide.maximum ?? Infinity)) return `${selectionRule(slide)}.`;
  for (const { key, label } of chosen) {
    const rival = blockingOption(slide, chosen, key);
    if (rival) return `${label} and ${rival.text.toLowerCase()} cannot be combined.`;
  }
  return null;
}

function nameProblem(answers: Answers): string | null {
  const { length } = [...cleanLine(readAbout(answers, 'firm_name'))];
  if (length > LIMITS.nameCharacters) return `The firm’s name can have at most ${LIMITS.nameCharacters} characters.`;
  return length === 0 ? 'Enter your firm’s name.' : null;
}

/** What keeps a firm from going on from this slide, or null. */
export function problemWith(answers: Answers, slide: Slide): string | null {
  switch (slide.kind) {
    case 'text':
    case 'inputs':
      return lengthProblem(answers, slide);
    case 'choice':
      return choiceProblem(answers, slide);
    case 'firm_name':
    case 'about':
      return nameProblem(answers);
    default:
      return null;
  }
}

/** Every visible slide whose answer keeps the brand from being submitted, in order. */
export function findProblems(answers: Answers): Problem[] {
  return visibleSlides(answers).flatMap((slide) => {
    const message = problemWith(asRecord(answers), slide);
    return message ? [{ slide: slide.key, message }] : [];
  });
}
