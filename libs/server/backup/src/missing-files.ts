import type { NamedFiles } from '@brandwright/database';

export function findMissing(named: NamedFiles, present: ReadonlySet<string>): NamedFiles {
  return new Map([...named].filter(([key]) => !present.has(key)));
}

/** A line for each file. Users choose uploads' names, so those are quoted before they reach a terminal. */
export function describeMissing(missing: NamedFiles): string {
  const lines = [...missing].map(([key, name]) => `Missing: ${key} ${JSON.stringify(name)}`);
  return [...lines, `Files that the rows name and that are missing: ${missing.size}.`].join('\n');
}
