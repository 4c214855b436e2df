import { darkGround, PACKET_ID, type KitProgress, type MissingFile } from '@brandwright/contracts';
import { zipSize } from '@brandwright/zip';
import type { Kept, KitContent, Outcome } from '../kit';
import { WHITE } from '../pictures/brand-pictures';
import { packetTask } from '../plan/folders/compliance';
import { toKitBrand, type KitBrand } from '../plan/kit-brand';
import { planKit, type PlannedFile } from '../plan/plan-kit';
import { task, type Task } from '../plan/task';
import { fileStem } from '../text';
import { generatedFile, ownFile, unpackedFiles, type KitFile } from './kit-files';
import { MANIFEST_ID, writeManifest } from './manifest';
import { placeOwnFiles, type OwnFile, type PlacedFile } from './own-files';
import { writeReadMe } from './read-me';
import { runWithArtwork, type Run } from './run-with-artwork';

/** Where a kit's files are made and kept. */
export interface Workshop {
  run: Run;
  keep(text: string): Promise<Kept>;
}

export interface KitOrder {
  kitId: string;
  version: number;
  createdAt: Date;
  content: KitContent;
  ownFiles: OwnFile[];
}

export interface Kit {
  /** The manifest is the last. */
  files: KitFile[];
  manifestHash: string;
  /** The zip of them all, which is made when it is downloaded. */
  bundle: { path: string; size: number };
  missing: MissingFile[];
  /** The causes, for the operator alone. */
  faults: string[];
}

const NOTHING: Outcome = { parts: {}, unprintable: [], faults: [] };
const READ_ME = { id: 'read-me', label: 'Read me', path: 'read-me.txt', format: 'txt', replaceable: false } as const;
const MANIFEST = { ...READ_ME, id: MANIFEST_ID, label: 'Manifest', path: 'manifest.json', format: 'json' } as const;

/** The plan, with a packet that says what the kit holds. */
function withPacket(brand: KitBrand, plan: PlannedFile[], own: PlacedFile[], missing: MissingFile[]): PlannedFile[] {
  const generated = plan
    .filter(({ id }) => [...own, ...missing].every((file) => file.id !== id))
    .map(({ id, label }) => ({ id, label, origin: 'generated' as const }));
  const packet = packetTask(brand, [...generated, ...own], missing);
  return plan.map((file) => (file.id === PACKET_ID ? { ...file, task: packet } : file));
}

function thumbnailTasks(brand: KitBrand, own: PlacedFile[]): Map<PlacedFile, Task> {
  const tasks = new Map<PlacedFile, Task>();
  for (const file of own) {
    if (!file.picture) continue;
    const ground = file.picture.ground === 'dark' ? darkGround(brand) : WHITE;
    tasks.set(file, task('uploadThumbnail', brand, { url: file.picture.url, ground }));
  }
  return tasks;
}

/** Lists a version's files and the firm's own as one kit. A file that cannot be made is left out, and named. */
export async function assembleKit(
  { kitId, version, createdAt, content, ownFiles }: KitOrder,
  workshop: Workshop,
  onProgress?: (progress: KitProgress) => void,
): Promise<Kit> {
  const brand = toKitBrand(content);
  const bare = planKit(brand);
  const own = placeOwnFiles(bare, ownFiles);
  const thumbnails = thumbnailTasks(brand, own);
  let plan = withPacket(brand, bare, own, []);

  const steps = new Map<Task, string>();
  for (const file of plan)
    for (const each of [file.task, file.thumbnail ?? file.task]) steps.set(each, file.folder.step);
  const outcomes = await runWithArtwork(workshop.run, [...steps.keys(), ...thumbnails.values()], (begun, share) =>
    onProgress?.({ percent: Math.round(100 * share), step: steps.get(begun) ?? 'Adding your own files' }),
  );
  const outcomeOf = (made?: Task): Outcome => (made && outcomes.get(made)) ?? NOTHING;
  const findMissing = (): MissingFile[] =>
    plan.filter((file) => !outcomeOf(file.task).parts[file.format]).map(({ id, label, path }) => ({ id, label, path }));

  if (findMissing().length > 0) {
    plan = withPacket(brand, bare, own, findMissing());
    const packet = plan.filter(({ id }) => id === PACKET_ID).map((file) => file.task);
    for (const [made, outcome] of await workshop.run(packet)) outcomes.set(made, outcome);
  }
  const missing = findMissing();

  const thumbnailOf = (made?: Task): string | null => outcomeOf(made).parts.thumbnail?.key ?? null;
  const listOwn = (file: PlacedFile): KitFile => ownFile(file, thumbnailOf(thumbnails.get(file)));
  const files = plan.flatMap((file) => {
    const [outcome, thumbnail] = [outcomeOf(file.task), thumbnailOf(file.thumbnail ?? file.task)];
    const [replacement, kept] = [own.find(({ id }) => id === file.id), outcome.parts[file.format]];
    const listed = replacement ? listOwn(replacement) : kept && generatedFile(file, kept, thumbnail);
    return [...(listed ? [listed] : []), ...unpackedFiles(file, outcome, thumbnail)];
  });
  const unprintable = [...new Set(plan.flatMap((file) => outcomeOf(file.task).unprintable))];
  files.push(generatedFile(READ_ME, await workshop.keep(writeReadMe(brand, { missing, unprintable }))));
  files.push(...own.filter(({ origin }) => origin === 'added').map(listOwn));
  const named = { firm: brand.about.firm_name, kit: kitId, version, created: createdAt };
  const manifest = generatedFile(MANIFEST, await workshop.keep(writeManifest(named, files)));
  files.push(manifest);

  const faults = plan.flatMap((file) =>
    [...outcomeOf(file.task).faults, ...outcomeOf(file.thumbnail).faults].map((fault) => `${file.path}: ${fault}`),
  );
  const bundle = { path: `${fileStem(brand)}-brand-kit.zip`, size: await zipSize(files) };
  return { files, manifestHash: manifest.sha256, bundle, missing, faults: [...new Set(faults)] };
}
