import { Script } from 'node:vm';
import { declarationSchema, findDeclarationFaults, type Declaration } from '@brandwright/contracts';
import { z } from 'zod';
import { invalid } from '../http/api-error';

export const SHELL = 'shell';
export const ENTRY = 'remoteEntry.js';
export const MANIFEST = 'release.json';

/** A build's files, by path. */
export type Build = Map<string, Buffer>;

const manifestSchema = z.object({
  name: z.string(),
  shared: z.record(z.string(), z.string()),
  files: z.array(z.string()),
  declaration: z.unknown().optional(),
});

export type Manifest = Omit<z.output<typeof manifestSchema>, 'declaration'> & { declaration: Declaration | null };

function parseManifest(build: Build): z.output<typeof manifestSchema> {
  try {
    return manifestSchema.parse(JSON.parse(String(build.get(MANIFEST))));
  } catch {
    throw invalid('release', `has no readable ${MANIFEST}. Publish the folder that the remote's build wrote.`);
  }
}

/** What the build wrote about itself. */
export function readManifest(build: Build): Manifest {
  const { declaration, ...manifest } = parseManifest(build);
  if (declaration === undefined) return { ...manifest, declaration: null };
  const faults = findDeclarationFaults(declaration);
  if (faults.length > 0) throw invalid('release', `has a faulty declaration. ${faults.join('; ')}`);
  return { ...manifest, declaration: declarationSchema.parse(declaration) };
}

/** Refuses a build that is another remote's, lacks a file, or holds a script that was cut short or is no script. */
export function requireWhole(name: string, build: Build): void {
  const manifest = readManifest(build);
  if (manifest.name !== name) throw invalid('release', `is a build of ${manifest.name}, not of ${name}`);
  const missing = [ENTRY, ...manifest.files].find((path) => !build.get(path)?.length);
  if (missing) throw invalid('release', `lacks the file ${missing}, or has it empty`);

  for (const [path, bytes] of build) {
    try {
      // Compiled, never run.
      if (path.endsWith('.js')) new Script(bytes.toString());
    } catch (error) {
      throw invalid('release', `has a broken script, ${path} (${String(error)})`);
    }
  }
}
