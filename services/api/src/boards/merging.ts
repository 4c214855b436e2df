import type { BoardRecipe, Decision, Look } from '@brandwright/brand-engine';
import { differing, isColor } from '@brandwright/brand-engine/decisions';
import type { Passage } from '@brandwright/contracts';
import { conflict, type ApiError } from '../http/api-error';

// Two lines of work on one board are compared with the board that both began from: by decision, and by passage id.

type StoredLook = Pick<Look, 'styleguide'> & { recipe: object };

export function lookOf({ recipe, styleguide }: StoredLook): Look {
  return { recipe: recipe as BoardRecipe, styleguide };
}

export function changedDecisions(first: StoredLook, second: StoredLook): Decision[] {
  return differing(lookOf(first).recipe, lookOf(second).recipe);
}

/** What a person has to do with: their own wording, and one that waits for their yes. */
function ownWordings({ kept, text, other }: Passage): string {
  return [kept ? text : '', other?.doubts.length ? other.text : ''].join('\0');
}

/** The ids of the passages that a person changed, or changed back. A writer's new wording is nobody's edit. */
export function editedPassages(first: Passage[], second: Passage[]): string[] {
  const [before, after] = [first, second].map(
    (passages) =>
      new Map(
        passages
          .filter(({ kept, other }) => kept || other?.doubts.length)
          .map((passage) => [passage.id, ownWordings(passage)]),
      ),
  );
  return [...new Set([...first, ...second].map(({ id }) => id))].filter((id) => before?.get(id) !== after?.get(id));
}

/** The passages, with those of these ids as `from` has them. */
export function takePassages(passages: Passage[], from: Passage[], ids: string[]): Passage[] {
  const taken = from.filter(({ id }) => ids.includes(id));
  const added = taken.filter(({ id }) => passages.every((passage) => passage.id !== id));
  return [...passages.map((passage) => taken.find(({ id }) => id === passage.id) ?? passage), ...added];
}

function describe(decisions: Decision[], { styleguide }: StoredLook): string {
  const [first = 'logos'] = decisions;
  if (isColor(first)) {
    const isOne = decisions.filter(isColor).length === 1;
    return isOne ? `a color to ${styleguide.colors[first].toUpperCase()}` : `the palette to ${styleguide.paletteName}`;
  }
  return {
    logos: 'the logo',
    pairing: `the fonts to ${styleguide.fonts.pairing}`,
    pattern: `the pattern to ${styleguide.patterns[0]?.name}`,
    artwork: 'the images',
    ownImages: 'the photos',
  }[first];
}

const clash = (what: string, advice: string): ApiError =>
  conflict('board_changed', `Someone has changed ${what} since you opened this board. ${advice}`);

export function lookClash(decisions: Decision[], offered: StoredLook): ApiError {
  return clash(describe(decisions, offered), 'Look it over, and try again if you still want to.');
}

export function passageClash(text: string): ApiError {
  return clash('this passage', `It now reads: “${text}”`);
}
