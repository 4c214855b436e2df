import { answerLength, problemWith } from '../answers/problems';
import { asArray, type Answers } from '../answers/read';
import { visibleSlides } from '../answers/visibility';
import { SLIDES } from '../slides/sections';
import type { Slide } from '../slides/slide';

/** Forty words a minute, and the seconds that it takes to read a question and think. */
const PACE = { charactersAMinute: 200, secondsToChoose: 15, secondsToBegin: 20 };

/** What a firm has still to do. */
export interface WorkLeft {
  slides: Slide[];
  /** That it must type to reach every minimum. */
  characters: number;
  minutes: number;
}

/** A brand is allowed to have no people, but the firm should not get there without being asked. */
function needsFirm(answers: Answers, slide: Slide): boolean {
  return problemWith(answers, slide) !== null || (slide.kind === 'about' && asArray(answers.people).length === 0);
}

/** The slides that still need the firm, and an estimate of the time that they take. */
export function workLeft(answers: Answers): WorkLeft {
  const slides = visibleSlides(answers).filter((slide) => needsFirm(answers, slide));
  let [characters, seconds] = [0, 0];
  for (const slide of slides) {
    if (slide.kind === 'text' || slide.kind === 'inputs')
      characters += Math.max(0, slide.minLength - answerLength(answers, slide));
    seconds += slide.kind === 'choice' ? PACE.secondsToChoose : PACE.secondsToBegin;
  }
  return { slides, characters, minutes: Math.ceil(seconds / 60 + characters / PACE.charactersAMinute) };
}

/** The key of the first slide after this one that needs the firm, or else of the summary. */
export function nextNeeded(answers: Answers, key: string): string {
  const at = SLIDES.findIndex((slide) => slide.key === key);
  return (
    visibleSlides(answers).find((slide) => SLIDES.indexOf(slide) > at && needsFirm(answers, slide))?.key ?? 'finalize'
  );
}
