/** Read-only, case-insensitive response headers. */
export class NetHeaders {
  #record;
  constructor(headers = {}, lowerCase) {
    this.#record = lowerCase ? headers : collect(headers);
  }
  /** The value, with repeats joined by commas; `null` when absent. */
  get(name) {
    const value = this.#lookUp(name);
    if (value === undefined) return null;
    return typeof value === 'string' ? value : value.join(', ');
  }
  /** Each value of a header, unjoined. */
  getAll(name) {
    const value = this.#lookUp(name) ?? [];
    return typeof value === 'string' ? [value] : [...value];
  }
  getSetCookie() {
    return this.getAll('set-cookie');
  }
  has(name) {
    return this.#lookUp(name) !== undefined;
  }
  /** One `[name, value]` pair for each header line. */
  *[Symbol.iterator]() {
    for (const name of Object.keys(this.#record)) {
      for (const value of this.getAll(name)) yield [name, value];
    }
  }
  toJSON() {
    return structuredClone(this.#record);
  }
  [Symbol.for('nodejs.util.inspect.custom')]() {
    return this.toJSON();
  }
  #lookUp(name) {
    const key = name.toLowerCase();
    return Object.hasOwn(this.#record, key) ? this.#record[key] : undefined;
  }
}
function collect(headers) {
  const record = Object.create(null);
  for (const [name, values] of Symbol.iterator in headers ? headers : Object.entries(headers)) {
    const key = name.toLowerCase();
    for (const value of typeof values === 'string' ? [values] : (values ?? [])) {
      const before = record[key];
      if (Array.isArray(before)) before.push(value);
      else record[key] = before === undefined ? value : [before, value];
    }
  }
  return record;
}
