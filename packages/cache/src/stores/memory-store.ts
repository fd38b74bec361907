import { LRUCache } from 'lru-cache';
import { type EntryKey, idOf } from '../rules/cache-key.js';
import type { ByteRange } from '../rules/ranges.js';
import type { StoredResponse } from '../rules/stored-response.js';
import { BlockPool, BlockWriter } from './block-pool.js';
import { Budget } from './budget.js';
import { HeldBody } from './held-body.js';
import { HitBatches } from './hit-batches.js';
import {
  type Entry,
  type EntryWriter,
  type Epoch,
  MAX_ENTRY_SHARE,
  type Store,
  type StoredBody,
} from './store.js';

/** About what the objects of an entry take on the heap, and those of each block. */
const ENTRY_OVERHEAD_BYTES = 896;
const BLOCK_OVERHEAD_BYTES = 192;
/** An entry that has been looked up may keep its headers parsed, at about this much for each. */
const PARSED_LINE_BYTES = 200;
/** A response that was under way while more URLs than this were invalidated is not stored. */
const REMEMBERED_WRITES = 10_000;

export class MemoryStore implements Store {
  readonly errors = 0;
  readonly pool = new BlockPool();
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
      sizeCalculation: sizeOf,
      dispose: ({ key, blocks, mayBeHeld }, id) => {
        if (!mayBeHeld) this.pool.giveBack(blocks);
        const ids = key.variant === '' ? undefined : this.#variants.get(key.url);
        if (ids?.delete(id) && ids.size === 0) this.#variants.delete(key.url);
      },
    });
  }

  get bytes(): number {
    return this.#entries.calculatedSize;
  }

  get(key: EntryKey): Promise<Entry | undefined> {
    const entry = this.#entries.get(idOf(key));
    if (entry?.mayBeHeld === false) {
      entry.mayBeHeld = true;
      // It now counts for more, and the LRU measures only an entry that is new to it.
      this.remove(key);
      this.#set(entry);
    }
    return Promise.resolve(entry);
  }

  epochOf(): Promise<Epoch> {
    return Promise.resolve(this.#epoch);
  }

  create(expectedBytes: number): EntryWriter {
    return new MemoryWriter(this, expectedBytes);
  }

  put(entry: MemoryEntry, epoch: Epoch): void {
    const { url } = entry.key;
    if (epoch !== this.#epoch && +epoch < Math.max(this.#invalidatedAt.peek(url) ?? 0, this.#forgottenEpoch))
      return;
    this.#set(entry);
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

  #set(entry: MemoryEntry): void {
    const { url, variant } = entry.key;
    const id = idOf(entry.key);
    this.#entries.set(id, entry);
    if (variant !== '' && this.#entries.has(id))
      this.#variants.set(url, (this.#variants.get(url) ?? new Set<string>()).add(id));
  }
}

class MemoryEntry implements Entry {
  /** Once it has been looked up, a reader or a renewed entry may hold its blocks, so they are not used again. */
  mayBeHeld = false;

  constructor(
    readonly store: MemoryStore,
    readonly key: EntryKey,
    readonly response: StoredResponse,
    readonly blocks: readonly Uint8Array[],
    readonly length: number,
  ) {}

  async open(range: ByteRange): Promise<StoredBody> {
    await this.store.batches.turn(range.end - range.start);
    return new HeldBody(this.blocks, range);
  }

  update(response: StoredResponse, epoch: Epoch): void {
    const renewed = new MemoryEntry(this.store, this.key, response, this.blocks, this.length);
    renewed.mayBeHeld = true;
    this.store.put(renewed, epoch);
  }
}

class MemoryWriter implements EntryWriter {
  readonly #store: MemoryStore;
  /** Unset once it has ended or given up. */
  #body: BlockWriter | undefined;

  constructor(store: MemoryStore, expectedBytes: number) {
    this.#store = store;
    if (expectedBytes <= store.maxEntryBytes) this.#body = new BlockWriter(store.pool, expectedBytes);
  }

  write(chunk: Uint8Array): boolean {
    const { maxEntryBytes, arriving } = this.#store;
    const body = this.#body;
    if (body && body.length + chunk.length <= maxEntryBytes && arriving.take(chunk.length)) body.write(chunk);
    else this.abort();
    return this.#body !== undefined;
  }

  commit(key: EntryKey, response: StoredResponse, epoch: Epoch): void {
    const store = this.#store;
    const body = this.#end();
    if (body) store.put(new MemoryEntry(store, key, response, body.finish(), body.length), epoch);
    else store.remove(key);
  }

  abort(): void {
    this.#end()?.discard();
  }

  #end(): BlockWriter | undefined {
    const body = this.#body;
    this.#body = undefined;
    this.#store.arriving.giveBack(body?.length ?? 0);
    return body;
  }
}

function sizeOf({ response, blocks, mayBeHeld }: MemoryEntry, id: string): number {
  let bytes = ENTRY_OVERHEAD_BYTES + id.length + response.record.headers.length;
  if (mayBeHeld) bytes += response.record.headers.split('\n').length * PARSED_LINE_BYTES;
  for (const block of blocks) bytes += BLOCK_OVERHEAD_BYTES + block.length;
  return bytes;
}
