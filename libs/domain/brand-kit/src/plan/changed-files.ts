import { isDeepStrictEqual } from 'node:util';
import type { MissingFile } from '@brandwright/contracts';
import type { KitContent } from '../kit';
import { toKitBrand } from './kit-brand';
import { planKit, type PlannedFile } from './plan-kit';
import type { Task } from './task';

export interface FileChange extends MissingFile {
  /** As people call it. */
  folder: string;
  change: 'added' | 'changed' | 'removed';
  /** For a changed file, what differs in it: "phone number", "colors". */
  causes: string[];
}

/** What people call the inputs. Any other is a matter of design. */
const CAUSES = {
  'firm name': ['firm_name', 'nameParts'],
  address: ['address'],
  offices: ['offices'],
  'phone number': ['phone'],
  website: ['website', 'websiteUrl'],
  links: ['socials', 'links'],
  'personal details': ['people', 'checkedPeople'],
  disclosure: ['disclosure', 'smallPrint', 'inFull'],
  wording: ['copy', 'messaging', 'headline', 'text', 'sections', 'reasons'],
  services: ['services', 'practice'],
  colors: ['colors', 'palette', 'paletteName'],
  fonts: ['fonts'],
};

/** The parts of these are told apart, so that a person's new phone is a `phone number`. */
const RECORDS = ['about', 'offices', 'people'];

type Inputs = Record<string, unknown>;

function causesIn(old: Inputs, now: Inputs, otherwise: string): string[] {
  return Object.keys({ ...old, ...now }).flatMap((input) => {
    if (isDeepStrictEqual(old[input], now[input])) return [];
    const cause = Object.entries(CAUSES).find(([, inputs]) => inputs.includes(input))?.[0] ?? otherwise;
    const [before, after] = [old, now].map((inputs) => [inputs[input]].flat() as Inputs[]);
    if (!RECORDS.includes(input) || !before || before.length !== after?.length) return [cause];
    return before.flatMap((record, index) => causesIn(record, after[index] ?? {}, cause));
  });
}

function causesOf(before: Task, after: Task): string[] {
  const inputsOf = ({ brand, subject }: Task): Inputs => ({ ...brand, ...subject });
  return [...new Set(causesIn(inputsOf(before), inputsOf(after), 'design'))];
}

function describe({ id, label, path, folder }: PlannedFile): Omit<FileChange, 'change' | 'causes'> {
  return { id, label, path, folder: folder.title };
}

/** The files that differ between two versions' kits, in the kit's order, and then those that go. It renders nothing. */
export function changedFiles(before: KitContent, after: KitContent): FileChange[] {
  const earlier = new Map(planKit(toKitBrand(before)).map((file) => [file.id, file]));
  const changes: FileChange[] = [];
  for (const file of planKit(toKitBrand(after))) {
    const old = earlier.get(file.id);
    earlier.delete(file.id);
    const causes = old ? causesOf(old.task, file.task) : [];
    if (!old || causes.length > 0) changes.push({ ...describe(file), change: old ? 'changed' : 'added', causes });
  }
  for (const file of earlier.values()) changes.push({ ...describe(file), change: 'removed', causes: [] });
  return changes;
}
