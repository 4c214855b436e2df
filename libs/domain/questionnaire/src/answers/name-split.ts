import { asRecord, asString } from './read';

function sharedLength(first: string[], second: string[]): number {
  const index = first.findIndex((character, at) => character !== second[at]);
  return index < 0 ? first.length : index;
}

/** A corrected split with an edit of the firm's name made in it too, or nothing once the name is another. */
export function editedSplit(stored: unknown, before: string, after: string): Record<string, string> | undefined {
  const [core, descriptor] = [asString(asRecord(stored).core), asString(asRecord(stored).descriptor)];
  const start = sharedLength(before.split(''), after.split(''));
  const tail = sharedLength(before.slice(start).split('').reverse(), after.slice(start).split('').reverse());
  const [end, added] = [before.length - tail, after.slice(start, after.length - tail)];

  /** A part that stands at `at` in the old name, or -1 if nowhere. Null when the edit runs over its edge. */
  function edited(part: string, at: number): string | null {
    // A comma after the name begins its legal form, which a logo leaves out.
    if (at < 0 || end < at || start > at + part.length || (start === at + part.length && added.startsWith(',')))
      return part;
    if (start >= at && end <= at + part.length) return part.slice(0, start - at) + added + part.slice(end - at);
    return after.toLowerCase().includes(part.toLowerCase()) ? part : null;
  }

  const name = before.toLowerCase();
  const coreAt = core ? name.indexOf(core.toLowerCase()) : -1;
  const afterCore = coreAt < 0 ? -1 : coreAt + core.length + 1;
  const descriptorAt = descriptor
    ? name.lastIndexOf(descriptor.toLowerCase())
    : afterCore === name.length
      ? afterCore
      : -1;
  const isReplaced = before !== after && start + tail <= 1 && before.length > 2;
  const newCore = isReplaced ? null : edited(core, coreAt);
  return newCore ? { core: newCore, descriptor: edited(descriptor, descriptorAt) ?? '' } : undefined;
}
