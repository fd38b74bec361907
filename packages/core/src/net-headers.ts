/** Header values by lower-case name; a repeated header is an array. */
export type HeaderRecord = Readonly<Record<string, string | readonly string[] | undefined>>;

const NONE: HeaderRecord = {};

/** Read-only, case-insensitive response headers. */
export class NetHeaders implements Iterable<[string, string]> {
  #parsed: HeaderRecord | undefined;
  /** An HTTP/1.1 head that has not been parsed, and the same in lower case. */
  #head = '';
  #lowerHead = '';

  /** Adopts a record whose names are lower-case already, without a copy. */
  constructor(record?: HeaderRecord, lowerCase?: true);
  /** Copies a record or `[name, value]` pairs, with names in any case. */
  constructor(headers: HeaderRecord | Iterable<readonly [string, string]>);
  constructor(headers: HeaderRecord | Iterable<readonly [string, string]> = {}, lowerCase?: true) {
    this.#parsed = lowerCase ? (headers as HeaderRecord) : collect(headers);
  }

  /** Copies flat `name, value` pairs with lower-case names, from the index `start` on. */
  static fromList(list: readonly string[], start = 0): NetHeaders {
    const record = emptyRecord();
    for (let i = start; i < list.length; i += 2) append(record, list[i]!, list[i + 1]!);
    return new NetHeaders(record, true);
  }

  /**
   * Reads a well-formed HTTP/1.1 head, whose lines all end in CRLF and in no space. Most callers want two or three
   * headers of twenty, so each is searched for in the text.
   */
  static fromHead(head: string): NetHeaders {
    const headers = new NetHeaders(NONE, true);
    headers.#parsed = undefined;
    headers.#head = head;
    headers.#lowerHead = head.toLowerCase();
    return headers;
  }

  /** Text that `fromHead` reads: an empty first line, and a line for each header, all ending in CRLF. */
  static linesOf(headers: NetHeaders): string {
    const head = headers.#head;
    if (head !== '') return head.slice(head.indexOf('\r'), head.endsWith('\r\n\r\n') ? -2 : undefined);
    let lines = '\r\n';
    for (const [name, value] of headers) lines += `${name}: ${value}\r\n`;
    return lines;
  }

  get #record(): HeaderRecord {
    return (this.#parsed ??= parseHead(this.#head));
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
    if (this.#parsed === undefined && !key.includes(':')) {
      const start = `\n${key}:`;
      const at = this.#lowerHead.indexOf(start);
      if (at < 0) return undefined;
      if (!this.#lowerHead.includes(start, at + 1)) return valueAt(this.#head, at + start.length);
    }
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

function parseHead(head: string): HeaderRecord {
  const record = emptyRecord();
  for (
    let at = head.indexOf('\n') + 1, colon;
    (colon = head.indexOf(':', at)) >= 0;
    at = head.indexOf('\n', colon) + 1
  )
    append(record, head.slice(at, colon).toLowerCase(), valueAt(head, colon + 1));
  return record;
}

/** From `start` to the end of its line, without leading spaces. `trim()` would also take the byte 0xA0. */
function valueAt(head: string, start: number): string {
  while (head[start] === ' ' || head[start] === '\t') start++;
  return head.slice(start, head.indexOf('\r', start));
}

function collect(headers: HeaderRecord | Iterable<readonly [string, string]>): HeaderRecord {
  const record = emptyRecord();
  for (const [name, values] of Symbol.iterator in headers ? headers : Object.entries(headers)) {
    for (const value of typeof values === 'string' ? [values] : (values ?? []))
      append(record, name.toLowerCase(), value);
  }
  return record;
}
