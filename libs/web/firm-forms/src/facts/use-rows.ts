import type { Fact } from '@brandwright/contracts';
import type { Answers } from '@brandwright/questionnaire';
import { useState } from 'react';
import { typedCorrections } from './corrections';
import { firstPlace, toRows, type Place, type Reading, type Row } from './rows';

export interface PlacedRows {
  all: Row[];
  at: (place: Place) => Row[];
  /** Shows a field for a fact that is not stored yet. */
  open: (fact: Fact, place: Place) => void;
  /** The one opened last, which takes the focus. */
  newest: string | undefined;
}

/** The rows, each staying where and in the order in which it was first seen, so that none moves from under the hand. */
export function useRows(reading: Reading, answers: Answers, proposals: Fact[]): PlacedRows {
  const [opened, setOpened] = useState<Fact[]>([]);
  const [places, setPlaces] = useState<ReadonlyMap<string, Place>>(new Map());
  const all = toRows({ reading, corrections: typedCorrections(answers), proposals, opened });
  const unseen = all.filter(({ fact }) => !places.has(fact.id));
  if (unseen.length > 0)
    setPlaces(
      new Map([...places, ...unseen.map((row) => [row.fact.id, firstPlace(row, reading.sheet.forms)] as const)]),
    );

  const byId = new Map(all.map((row) => [row.fact.id, row]));
  return {
    all,
    at: (place) => [...places].flatMap(([id, placed]) => (placed === place && byId.get(id)) || []),
    open(fact, place) {
      setOpened([...opened, fact]);
      setPlaces(new Map(places).set(fact.id, place));
    },
    newest: opened.at(-1)?.id,
  };
}
