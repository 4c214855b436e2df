import { CALLS } from './calls';
import { DICTATION } from './calls/dictation-events';
import { declarationSchema, type Declaration } from './declaration';

const segmentsOf = (path: string): string[] => path.split('/').slice(1);
const firstSegment = (path: string): string => segmentsOf(path)[0] ?? '';

/** The first segments of the API's addresses. */
export function apiSegments(): Set<string> {
  return new Set([...Object.keys(CALLS), DICTATION.path].map(firstSegment));
}

const OTHER_OWNERS = new Map([
  ['remotes', "the releases' files"],
  ['dev', 'the development server'],
  ['register', 'the shell'],
  ['reset', 'the shell'],
  ['platform', 'the brand prefix'],
]);

/** Whether some address matches both patterns. A top-level name is never taken for a brand prefix. */
function overlap(one: string, other: string): boolean {
  if (firstSegment(one) !== firstSegment(other)) return false;
  const [left, right] = [segmentsOf(one), segmentsOf(other)];
  for (let index = 1; index < Math.max(left.length, right.length); index++) {
    const pair = [left[index], right[index]];
    if (pair.includes('*')) return true;
    if (pair.includes(undefined)) return false;
    if (pair[0] !== pair[1] && !pair.some((segment) => segment?.startsWith(':'))) return false;
  }
  return true;
}

/** One sentence for each address or modal that the server, or one of the `others` by its name, has already. */
export function findClashes(declaration: Declaration, others: [string, Declaration][]): string[] {
  const api = apiSegments();
  const clashes = declaration.addresses.flatMap(({ path }) => {
    const owner = api.has(firstSegment(path)) ? 'the API' : OTHER_OWNERS.get(firstSegment(path));
    if (owner) return `Its address ${path} belongs to ${owner}.`;
    return others.flatMap(([name, { addresses }]) => {
      const theirs = addresses.find((address) => overlap(path, address.path));
      return theirs ? `Its address ${path} clashes with ${theirs.path} of ${name}.` : [];
    });
  });
  for (const { name: modal } of declaration.modals) {
    const owner = others.find(([, { modals }]) => modals.some(({ name }) => name === modal));
    if (owner) clashes.push(`Its modal "${modal}" is one of ${owner[0]}.`);
  }
  return [...new Set(clashes)];
}

/** One line for each thing that is wrong with a declaration in itself, led by its place. */
export function findDeclarationFaults(written: unknown): string[] {
  const { data, error } = declarationSchema.safeParse(written);
  if (!data) return error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));

  const { addresses, menu } = data;
  const at = (target: string): typeof addresses => addresses.filter(({ path }) => overlap(path, target));
  // A redirect to a redirect could go round for ever.
  const isPage = (target: string): boolean => at(target).length > 0 && !at(target).some(({ redirect }) => redirect);
  return [
    ...addresses.flatMap(({ redirect }, index) =>
      redirect && !isPage(redirect) ? `addresses.${index}.redirect: must be one of the remote's own pages` : [],
    ),
    ...addresses.flatMap(({ isPublic, openTo }, index) =>
      isPublic && openTo ? `addresses.${index}.openTo: cannot narrow a public address` : [],
    ),
    ...menu.flatMap(({ to }, index) =>
      at(to).length > 0 ? [] : `menu.${index}.to: must be one of the remote's own addresses`,
    ),
  ];
}
