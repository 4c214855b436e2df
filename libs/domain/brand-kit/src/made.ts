/** A value, or how to make it. What is made only once its file has a name can fail without taking others with it. */
export type Made<Value> = Value | (() => Value | Promise<Value>);

export async function make<Value>(made: Made<Value>): Promise<Value> {
  return made instanceof Function ? made() : made;
}

/** Makes a value when it is first asked for, however many files share it. */
export function shared<Value>(made: () => Value | Promise<Value>): () => Promise<Value> {
  let value: Promise<Value> | undefined;
  return () => (value ??= make(made));
}
