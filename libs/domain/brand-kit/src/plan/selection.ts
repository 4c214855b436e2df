type Item<Value> = Value extends (infer Each)[] ? Each : Value;

/** Names fields of a record: `true` takes one whole, and a list takes those parts of it, or of each of its items. */
export type Selection<Source> = { [Key in keyof Source]?: true | readonly (keyof Item<Source[Key]>)[] };

type Narrowed<Value, Keys> = Value extends (infer Each)[]
  ? Pick<Each, Keys & keyof Each>[]
  : Pick<Value, Keys & keyof Value>;

export type Selected<Source, Chosen> = {
  [Key in keyof Chosen & keyof Source]: Chosen[Key] extends readonly (infer Keys)[]
    ? Narrowed<Source[Key], Keys>
    : Source[Key];
};

function narrow(value: unknown, keys: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => narrow(item, keys));
  return Object.fromEntries(keys.map((key) => [key, (value as Record<string, unknown>)[key]]));
}

export function select<Source, Chosen extends Selection<Source>>(
  source: Source,
  chosen: Chosen,
): Selected<Source, Chosen> {
  const entries = Object.entries(chosen).map(([key, parts]) => {
    const value = source[key as keyof Source];
    return [key, Array.isArray(parts) ? narrow(value, parts) : value];
  });
  return Object.fromEntries(entries) as Selected<Source, Chosen>;
}
