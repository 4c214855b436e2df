import { runInContext } from 'node:vm';

/** The language's own, which no test replaces. `Date` is missing because fake timers do. */
const BUILT_IN =
  `Array Boolean Error Float32Array Float64Array Int32Array Intl JSON Map Math Number Object Promise Reflect
  RegExp Set String Symbol Uint8Array Uint16Array Uint32Array WeakMap WeakSet isFinite isNaN parseFloat parseInt`.split(
    /\s+/,
  );

/**
 * In Jest's sandbox each use of a global such as `Math` is a call into Node, which makes drawing, composing and
 * rendering several times slower than in the product. A constant of the same name is found first, at no cost.
 */
export function withQuickGlobals(Environment) {
  return class extends Environment {
    async setup() {
      await super.setup();
      runInContext(`const { ${BUILT_IN.join(', ')} } = globalThis;`, this.getVmContext());
    }
  };
}
