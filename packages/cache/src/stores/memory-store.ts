import { Collector } from '@netweir/core';
import { LRUCache } from 'lru-cache';
import { type EntryKey, idOf } from '../rules/cache-key.js';
import type { ByteRange } from '../rules/ranges.js';
import type { StoredResponse } from '../rules/stored-response.js';
import { Budget } from './budget.js';
import { copyOf, HeldBody } from './held-body.js';
import { HitBatches } from './hit-batches.js';
import {
  type Entry,
  type EntryWriter,
  type Epoch,
  MAX_ENTRY_SHARE,
  type Store,
  type StoredBody,
} from './store.js';

/** About what the objects of an entry take on the heap, and those of each chunk or header text. */
const ENTRY_OVERHEAD_BYTES = 512;
const ITEM_OVERHEAD_BYTES = 32;
/** A response that was under way while more URLs than this were invalidated is not stored. */
const REMEMBERED_WRITES = 10_000;

export class MemoryStore implements Store {
  readonly errors = 0;
  readonly batches = new HitBatches();
  /** For the bodies that are still arriving. */
  readonly arriving: Budget;
  readonly maxEntryBytes: number;
  readonly #entries: LRUCache<string, MemoryEntry>;
  /** By URL, the ids of its entries, but for the one whose id is the URL itself. */
  readonly #variants = new Map<string, Set<string>>();
  /** The count of invalidations so far. */
  #epoch = 0;
  /** Any URL may have been invalidated as late as this. */
  #forgottenEpoch = 0;
  readonly #invalidatedAt = new LRUCache<string, number>({
    maxSize: REMEMBERED_WRITES,
    sizeCalculation: () => 1,
    dispose: (epoch, _url, reason) => void (reason === 'evict' && (this.#forgottenEpoch = epoch)),
  });

  constructor(maxBytes: number) {
    this.arriving = new Budget(maxBytes);
    this.maxEntryBytes = Math.ceil(maxBytes * MAX_ENTRY_SHARE);
    this.#entries = new LRUCache({
      maxSize: maxBytes,
      maxEntrySize: this.maxEntryBytes,
      sizeCalculation: sizeOf,
      dispose: ({ key }, id) => {
        const ids = key.variant === '' ? undefined : this.#variants.get(key.url);
        if (ids?.delete(id) && ids.size === 0) this.#variants.delete(key.url);
      },
    });
  }

  get bytes(): number {
    return this.#entries.calculatedSize;
  }

  get(key: EntryKey): Promise<Entry | undefined> {
    return Promise.resolve(this.#entries.get(idOf(key)));
  }

  epochOf(): Promise<Epoch> {
    return Promise.resolve(this.#epoch);
  }

  create(expectedBytes: number): EntryWriter {
    const writer = new MemoryWriter(this);
    if (expectedBytes > this.maxEntryBytes) writer.abort();
    return writer;
  }

  put(entry: MemoryEntry, epoch: Epoch): void {
    const { url, variant } = entry.key;
    if (epoch !== this.#epoch && +epoch < Math.max(this.#invalidatedAt.peek(url) ?? 0, this.#forgottenEpoch))
      return;
    const id = idOf(entry.key);
    this.#entries.set(id, entry);
    if (variant !== '' && this.#entries.has(id))
      this.#variants.set(url, (this.#variants.get(url) ?? new Set<string>()).add(id));
  }

  remove(key: EntryKey): void {
    this.#entries.delete(idOf(key));
  }

  invalidate(url: string): Promise<void> {
    this.#invalidatedAt.set(url, ++this.#epoch);
    for (const id of [url, ...(this.#variants.get(url) ?? [])]) this.#entries.delete(id);
    return Promise.resolve();
  }

  clear(): Promise<void> {
    this.#invalidatedAt.clear();
    this.#forgottenEpoch = ++this.#epoch;
    this.#entries.clear();
    return Promise.resolve();
  }

  flush(): Promise<void> {
    return Promise.resolve();
  }
}

class MemoryEntry implements Entry {
  constructor(
    readonly store: MemoryStore,
    readonly key: EntryKey,
    readonly response: StoredResponse,
    readonly chunks: readonly Uint8Array[],
    readonly length: number,
  ) {}

  async open(range: ByteRange): Promise<StoredBody> {
    await this.store.batches.turn(range.end - range.start);
    return new HeldBody(this.chunks, range);
  }

  update(response: StoredResponse, epoch: Epoch): void {
    this.store.put(new MemoryEntry(this.store, this.key, response, this.chunks, this.length), epoch);
  }
}

class MemoryWriter implements EntryWriter {
  readonly #store: MemoryStore;
  /** Unset once it has ended or given up. */
  #body: Collector | undefined = new Collector();

  constructor(store: MemoryStore) {
    this.#store = store;
  }

  write(chunk: Uint8Array): boolean {
    const { maxEntryBytes, arriving } = this.#store;
    const body = this.#body;
    if (body && body.length + chunk.length <= maxEntryBytes && arriving.take(chunk.length))
      return body.write(copyOf(chunk));
    this.abort();
    return false;
  }

  commit(key: EntryKey, response: StoredResponse, epoch: Epoch): void {
    const store = this.#store;
    const body = this.#body;
    this.abort();
    if (body) store.put(new MemoryEntry(store, key, response, body.chunks, body.length), epoch);
    else store.remove(key);
  }

  abort(): void {
    this.#store.arriving.giveBack(this.#body?.length ?? 0);
    this.#body = undefined;
  }
}

function sizeOf({ response, chunks, length }: MemoryEntry, id: string): number {
  let bytes = ENTRY_OVERHEAD_BYTES + id.length + length + chunks.length * ITEM_OVERHEAD_BYTES;
  for (const text of response.record.headers) bytes += ITEM_OVERHEAD_BYTES + text.length;
  return bytes;
}
