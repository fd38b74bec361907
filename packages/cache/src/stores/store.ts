import type { Flow } from '@netweir/core';
import type { Receiver } from '@netweir/transport/internal';
import type { EntryKey } from '../rules/cache-key.js';
import type { ByteRange } from '../rules/ranges.js';
import type { StoredResponse } from '../rules/stored-response.js';

/** The largest share of a store that one entry may take. */
export const MAX_ENTRY_SHARE = 0.5;

/** Taken before a request is sent. By it a store tells, later, whether the URL has been invalidated since. */
export type Epoch = number | string;

/** Keeps entries within a size, dropping the least recently used. Only `invalidate` and `clear` ever reject. */
export interface Store {
  readonly bytes: number;
  /** Reads and writes that failed. */
  readonly errors: number;
  /** Set while the store is far behind with its writes. It resolves when bodies may be read on. */
  readonly hold?: Promise<void> | undefined;
  /** It sees every change that was asked for before it, and counts as a use. */
  get(key: EntryKey): Promise<Entry | undefined>;
  epochOf(url: string): Promise<Epoch>;
  /** `expectedBytes` is 0 if the length of the body is not known. */
  create(expectedBytes: number): EntryWriter;
  remove(key: EntryKey): void;
  /** Removes all the entries of a URL, and bars those whose epoch was taken before. */
  invalidate(url: string): Promise<void>;
  clear(): Promise<void>;
  /** Resolves once the changes that were asked for so far have been made. */
  flush(): Promise<void>;
}

/** It may hold its body in memory, so it must not be kept while a request waits for the server. */
export interface Entry {
  readonly key: EntryKey;
  readonly response: StoredResponse;
  /** Of its body. */
  readonly length: number;
  /** `undefined` if those bytes are damaged or gone. Many calls at once are answered a few at a time. */
  open(range: ByteRange): Promise<StoredBody | undefined>;
  /** Gives the same body a new head. */
  update(response: StoredResponse, epoch: Epoch): void;
}

/** It must be read to its end or cancelled. */
export interface StoredBody extends Flow {
  sendTo(to: Receiver): void;
}

/** Takes a body as it arrives. One of `commit` and `abort` ends it. */
export interface EntryWriter {
  /** Copies the chunk. False means that the body will not be stored: it is too large, or the store cannot keep up. */
  write(chunk: Uint8Array): boolean;
  /** If the entry cannot be stored, the one that it was to replace is removed. */
  commit(key: EntryKey, response: StoredResponse, epoch: Epoch): void;
  abort(): void;
}
