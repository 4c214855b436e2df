import { findSlide, nextNeeded, visibleSlides, type Answers, type Slide } from '@brandwright/questionnaire';
import { useEffect, useRef } from 'react';

/** Gives the key of the slide after or before this one. The short way skips what is answered, and Back retraces it. */
export function useNeighbor(answers: Answers, slide: Slide): (offset: number) => string {
  const seen = useRef(new Set<Slide>());
  useEffect(() => void seen.current.add(slide), [slide]);

  return (offset) => {
    const beside = findSlide(answers, slide.key, offset);
    if (answers.short_way !== true) return beside.key;
    if (offset > 0) return nextNeeded(answers, slide.key);
    const visible = visibleSlides(answers);
    return (visible.slice(0, visible.indexOf(slide)).findLast((one) => seen.current.has(one)) ?? beside).key;
  };
}
