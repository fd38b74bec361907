/** Header values by lower-case name; a repeated header is an array. */
export type HeaderRecord = Readonly<Record<string, string | readonly string[] | undefined>>;

/** Read-only, case-insensitive response headers. */
export class NetHeaders implements Iterable<[string, string]> {
  readonly #record: HeaderRecord;

  /** Adopts a record whose names are lower-case already, without a copy. */
  constructor(record?: HeaderRecord, lowerCase?: true);
  /** Copies a record or `[name, value]` pairs, with names in any case. */
  constructor(headers: HeaderRecord | Iterable<readonly [string, string]>);
  constructor(headers: HeaderRecord | Iterable<readonly [string, string]> = {}, lowerCase?: true) {
    this.#record = lowerCase ? (headers as HeaderRecord) : collect(headers);
  }

  /** Copies flat `name, value` pairs with lower-case names, from the index `start` on. */
  static fromList(list: readonly string[], start = 0): NetHeaders {
    const record = emptyRecord();
    for (let i = start; i < list.length; i += 2) append(record, list[i]!, list[i + 1]!);
    return new NetHeaders(record, true);
  }

  /** The value, with repeats joined by commas; `null` when absent. */
  get(name: string): string | null {
    const value = this.#lookUp(name);
    if (value === undefined) return null;
    return typeof value === 'string' ? value : value.join(', ');
  }

  /** Each value of a header, unjoined. */
  getAll(name: string): string[] {
    const value = this.#lookUp(name) ?? [];
    return typeof value === 'string' ? [value] : [...value];
  }

  getSetCookie(): string[] {
    return this.getAll('set-cookie');
  }

  has(name: string): boolean {
    return this.#lookUp(name) !== undefined;
  }

  /** One `[name, value]` pair for each header line. */
  *[Symbol.iterator](): IterableIterator<[string, string]> {
    for (const name of Object.keys(this.#record)) {
      for (const value of this.getAll(name)) yield [name, value];
    }
  }

  toJSON(): HeaderRecord {
    return structuredClone(this.#record);
  }

  [Symbol.for('nodejs.util.inspect.custom')](): HeaderRecord {
    return this.toJSON();
  }

  #lookUp(name: string): string | readonly string[] | undefined {
    const key = name.toLowerCase();
    return Object.hasOwn(this.#record, key) ? this.#record[key] : undefined;
  }
}

type MutableRecord = Record<string, string | string[]>;

function emptyRecord(): MutableRecord {
  return Object.create(null) as MutableRecord;
}

function append(record: MutableRecord, name: string, value: string): void {
  const before = record[name];
  if (Array.isArray(before)) before.push(value);
  else record[name] = before === undefined ? value : [before, value];
}

function collect(headers: HeaderRecord | Iterable<readonly [string, string]>): HeaderRecord {
  const record = emptyRecord();
  for (const [name, values] of Symbol.iterator in headers ? headers : Object.entries(headers)) {
    for (const value of typeof values === 'string' ? [values] : (values ?? []))
      append(record, name.toLowerCase(), value);
  }
  return record;
}
