import { cleanLine, cleanText } from '@brandwright/contracts';
import type { InputsSlide, TextSlide } from '../slides/slide';
import { asString, readEntries, storedKey, type Answers, type Entry } from './read';

/** One entry for each input of the slide, as typed. */
export function readInputs(answers: Answers, slide: InputsSlide): Entry[] {
  const stored = readEntries(answers[slide.key]);
  return slide.inputs.map((_, index) => ({ key: String(index + 1), value: stored[index]?.value ?? '' }));
}

/** The cleaned texts of a slide's fields, without the empty ones. */
export function readWritten(answers: Answers, slide: TextSlide | InputsSlide): string[] {
  const texts =
    slide.kind === 'text'
      ? [cleanText(asString(answers[storedKey(slide)]))]
      : readInputs(answers, slide).map(({ value }) => cleanLine(value));
  return texts.filter(Boolean);
}
