const ids = new WeakMap<object, number>();
let count = 0;

/** A short text that stands for one object or function in a key. */
export function identityOf(value: object): string {
  let id = ids.get(value);
  if (id === undefined) ids.set(value, (id = ++count));
  return `#${id}`;
}
