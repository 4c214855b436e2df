import semver from 'semver';

/**
 * Breaks pass under a new major version of a shared library, because the server then sets every older release aside.
 * Each library has its `versions`, earlier and present, and what it has broken and added.
 */
export function judge(apiBreaks, libraries) {
  const breaks = [...apiBreaks, ...libraries.flatMap(({ name, breaks }) => breaks.map((what) => `${name}: ${what}`))];
  if (libraries.some(({ versions: [before, now] }) => semver.major(now) > semver.major(before))) {
    return { passes: true, lines: [...breaks, 'A new major version: older releases of remotes will be set aside.'] };
  }

  const unannounced = libraries
    .filter(({ added, versions: [before, now] }) => added.length > 0 && semver.minor(now) <= semver.minor(before))
    .map(({ name, added }) => `${name} now exports ${added.join(', ')}, so raise its minor version.`);
  const advice = 'Undo these, or raise the major version of the shared libraries and give the steps in CHANGELOG.md.';
  const faults = [...breaks, ...(breaks.length > 0 ? [advice] : []), ...unannounced];
  return faults.length > 0 ? { passes: false, lines: faults } : { passes: true, lines: ['Live remotes keep working.'] };
}
