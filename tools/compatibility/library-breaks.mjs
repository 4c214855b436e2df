import ts from 'typescript';

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  types: [],
  jsx: ts.JsxEmit.ReactJSX,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
};

/**
 * Compares the earlier and the present entry file of each library, and gives what each has broken and added. The
 * compiler is the judge: an export still fits if it could be assigned to the earlier one.
 */
export function compareLibraries(libraries) {
  const program = ts.createProgram(
    libraries.flatMap(({ before, now }) => [before, now]),
    OPTIONS,
  );
  const checker = program.getTypeChecker();

  /** Values only, since a built remote holds no types. */
  function exportsOf(file) {
    const module = checker.getTypeOfSymbol(checker.getSymbolAtLocation(program.getSourceFile(file)));
    return new Map(module.getProperties().map((symbol) => [symbol.name, checker.getTypeOfSymbol(symbol)]));
  }

  return libraries.map((library) => {
    const [before, now] = [exportsOf(library.before), exportsOf(library.now)];
    const breaks = [...before].flatMap(([name, type]) => {
      if (!now.has(name)) return `${name} is gone`;
      return checker.isTypeAssignableTo(now.get(name), type) ? [] : `${name} no longer fits its earlier type`;
    });
    return { ...library, breaks, added: [...now.keys()].filter((name) => !before.has(name)) };
  });
}
