import { type ByteSource, NetError, type Redirect } from '@netweir/core';
import { checkHeader, type HeaderList, isConnectionHeader, trimmed } from './request-headers.js';

/** A hop that is about to be sent, as `beforeSend` sees it. Only its headers can be changed. */
export interface SendingHop {
  readonly url: string;
  readonly method: string;
  /** With its cookies. `Host` and `Content-Length` are added afterwards. */
  readonly headers: MutableHeaders;
  /** The exact bytes: a `Blob` for a Blob or a form. A stream is given as it is, and must not be read. */
  readonly body: Buffer | Blob | ByteSource | undefined;
  /** 0 at first, and counts retries. */
  readonly attempt: number;
  readonly redirects: readonly Redirect[];
}

/** Is called for each hop and each try at the request's own origin, once it has its slot. */
export type BeforeSend = (hop: SendingHop) => unknown;

/** A request's headers, with the methods of `Headers`. Names match in any letter case. */
export class MutableHeaders implements Iterable<[string, string]> {
  readonly #list: string[];
  #spellings: Map<string, string> | undefined;

  /** A copy of the headers as they are now, and of the names that were written with capitals. */
  static snapshot(headers: MutableHeaders): {
    list: HeaderList;
    spellings: Map<string, string> | undefined;
  } {
    return { list: headers.#list.slice(), spellings: headers.#spellings };
  }

  constructor(list: HeaderList) {
    this.#list = list.slice();
    // So that `headers.name = value` throws, where it would otherwise send the hop unsigned.
    Object.preventExtensions(this);
  }

  get(name: string): string | null {
    const at = this.#indexOf(name);
    return at < 0 ? null : this.#list[at + 1]!;
  }

  has(name: string): boolean {
    return this.#indexOf(name) >= 0;
  }

  /** Throws `INVALID_REQUEST` for a header that cannot be sent. */
  set(name: string, value: string | number): void {
    if (typeof value !== 'string' && typeof value !== 'number')
      throw new NetError(
        'INVALID_REQUEST',
        `A header's value must be a string or a number, not ${typeof value}`,
      );
    const key = name.toLowerCase();
    const text = trimmed(String(value));
    checkHeader(key, text);
    if (isConnectionHeader(key)) return;
    const at = this.#indexOf(key);
    if (at < 0) this.#list.push(key, text);
    else this.#list[at + 1] = text;
    if (name !== key) (this.#spellings ??= new Map()).set(key, name);
  }

  append(name: string, value: string | number): void {
    const before = this.get(name);
    this.set(name, value);
    const separator = name.toLowerCase() === 'cookie' ? '; ' : ', ';
    if (before !== null) this.set(name, `${before}${separator}${value}`);
  }

  delete(name: string): void {
    const at = this.#indexOf(name);
    if (at >= 0) this.#list.splice(at, 2);
  }

  /** `[name, value]` pairs, with lower-case names. */
  *entries(): IterableIterator<[string, string]> {
    for (let i = 0; i < this.#list.length; i += 2) yield [this.#list[i]!, this.#list[i + 1]!];
  }

  *keys(): IterableIterator<string> {
    for (const [name] of this) yield name;
  }

  forEach(visit: (value: string, name: string) => void): void {
    for (const [name, value] of this) visit(value, name);
  }

  [Symbol.iterator](): IterableIterator<[string, string]> {
    return this.entries();
  }

  #indexOf(name: string): number {
    const key = name.toLowerCase();
    for (let i = 0; i < this.#list.length; i += 2) if (this.#list[i] === key) return i;
    return -1;
  }
}
