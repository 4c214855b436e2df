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
  address: ['address', 'offices'],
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

function inputsOf({ brand: { about, ...brand }, subject }: Task): Record<string, unknown> {
  return { ...brand, ...(about as object | undefined), ...subject };
}

function causesOf(before: Task, after: Task): string[] {
  const [old, now] = [inputsOf(before), inputsOf(after)];
  const causes = Object.keys({ ...old, ...now })
    .filter((input) => !isDeepStrictEqual(old[input], now[input]))
    .map((input) => Object.entries(CAUSES).find(([, inputs]) => inputs.includes(input))?.[0] ?? 'design');
  return [...new Set(causes)];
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
