import { readFileSync } from 'node:fs';
import path from 'node:path';
import { tsImport } from 'tsx/esm/api';

const QUESTIONNAIRE = '@brandwright/questionnaire';

const libraries = {};
const importLibrary = (name) => (libraries[name] ??= tsImport(name, import.meta.url));

const declarationFile = (folder) => path.join(folder, 'src/declaration.json');

export function readDeclaration(folder) {
  try {
    return JSON.parse(readFileSync(declarationFile(folder), 'utf8'));
  } catch (error) {
    throw new Error(`${declarationFile(folder)} cannot be read: ${error.message}`, { cause: error });
  }
}

/** What a remote's release says of itself: its declaration, and the versions that it needs. */
export async function describeRemote(folder, singletons) {
  const declaration = readDeclaration(folder);
  const faults = (await importLibrary('@brandwright/contracts')).findDeclarationFaults(declaration);
  if (faults.length > 0) throw new Error(`${declarationFile(folder)} is faulty:\n  ${faults.join('\n  ')}`);

  const shared = { ...singletons };
  if (declaration.addresses.some(({ flow }) => flow)) {
    shared[QUESTIONNAIRE] = (await importLibrary(QUESTIONNAIRE)).questionnaireVersion();
  }
  return { shared, declaration };
}
