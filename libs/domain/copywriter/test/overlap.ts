import { sequencesOf } from '@brandwright/english';

/** Every run of four words within a passage, without case or punctuation. */
function fourWordSequences(copy) {
  return new Set(copy.flatMap(({ text }) => sequencesOf(text, 4)));
}

/** For each pair, the sequences that both hold, as a share of the smaller copy's. Ascending. */
export function overlaps(copies) {
  const sets = copies.map(fourWordSequences);
  return sets
    .flatMap((first, index) =>
      sets
        .slice(0, index)
        .map((second) => [...first].filter((words) => second.has(words)).length / Math.min(first.size, second.size)),
    )
    .sort((first, second) => first - second);
}
