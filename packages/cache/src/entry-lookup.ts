import { now, type Sink } from '@netweir/core/internal';
import type { Hop, HopHead } from '@netweir/transport/internal';
import type { LRUCache } from 'lru-cache';
import {
  type EntryKey,
  idOf,
  privateKeyOf,
  selectionOf,
  sharedKeyOf,
  variantKeyOf,
} from './rules/cache-key.js';
import { PARTIAL_STATUSES, type ResponseRecord, StoredResponse } from './rules/stored-response.js';
import { isOtherVersion } from './rules/validation.js';
import type { Entry, EntryWriter, Epoch, Store } from './stores/store.js';

/** What was stored under a key of late. Times are on the clock of `now()`. */
export interface Commit {
  readonly record: ResponseRecord;
  readonly sentAtMs: number;
  readonly atMs: number;
}

/** A store, and the latest commits to it by the id of their key. They settle races between responses. */
export interface Storage {
  readonly store: Store;
  readonly commits: LRUCache<string, Commit>;
}

/**
 * Finds the entry for one hop, and later puts the server's answer in its place.
 *
 * The first variant of a response is kept under the plain key, so most hits take one read. Its `Vary` tells a request
 * that it does not match where the other variants are.
 */
export class EntryLookup {
  readonly startedAtMs = now();
  /** What `find` found, without its body. */
  found: Pick<Entry, 'key' | 'response'> | undefined;
  readonly #storage: Storage;
  readonly #hop: Hop;
  readonly #sharedKey: EntryKey;
  /** By the variant of their key, the entries that were for other request headers. */
  #others: Map<string, ResponseRecord> | undefined;
  #epoch: Epoch = 0;

  constructor(storage: Storage, hop: Hop) {
    this.#storage = storage;
    this.#hop = hop;
    this.#sharedKey = sharedKeyOf(hop);
  }

  /** The entry for the hop's own credentials, or else a public one. */
  async find(): Promise<Entry | undefined> {
    const own = privateKeyOf(this.#hop, this.#sharedKey);
    let entry = await this.#select(own);
    if (entry === undefined && own !== this.#sharedKey) {
      entry = await this.#select(this.#sharedKey);
      if (!entry?.response.record.isPublic) return undefined;
    }
    this.found = entry && { key: entry.key, response: entry.response };
    return entry;
  }

  /** The entry that was found, unless it has been removed or replaced since. */
  async findAgain(): Promise<Entry | undefined> {
    const { key, response } = this.found!;
    const entry = await this.#storage.store.get(key);
    const { bodyId, receivedAtMs } = response.record;
    const record = entry?.response.record;
    return record?.bodyId === bodyId && (bodyId ?? record?.receivedAtMs === receivedAtMs) ? entry : undefined;
  }

  /** Call it before each request is sent. */
  async prepareToStore(): Promise<void> {
    this.#epoch = await this.#storage.store.epochOf(this.#hop.url);
  }

  /** Takes the server's answer. Gives the sink for its decoded body, if that is to be stored. */
  store(head: HopHead): Sink | undefined {
    const response = head.hop.method === 'GET' ? StoredResponse.of(head) : undefined;
    if (response === undefined) return void (this.#isOutdatedBy(head) && this.#removeFound());
    const { store } = this.#storage;
    // The body of a redirect that is followed is never read.
    if (response.record.bodyId === undefined) return void this.#commit(store.create(0), head, response);
    const writer = store.create(Number(head.headers.get('content-length')) || 0);
    return {
      write: (chunk) => writer.write(chunk) || this.#removeFound(),
      end: () => this.#commit(writer, head, response),
      fail: () => writer.abort(),
    };
  }

  /** Stores the headers that a 304 has renewed, unless they are no longer for the same requests. */
  update(entry: Entry, renewed: StoredResponse, notModified: HopHead): void {
    const key = this.#keyFor(notModified.hop, renewed.record);
    if (!renewed.isStorable || key.variant !== entry.key.variant) this.#removeFound();
    else if (this.#claim(key, renewed.record, notModified)) entry.update(renewed, this.#epoch);
  }

  async #select(key: EntryKey): Promise<Entry | undefined> {
    const first = await this.#storage.store.get(key);
    if (first === undefined) return undefined;
    const { record } = first.response;
    const selection = selectionOf(this.#hop.headers, record.vary);
    if (selection === record.selection) return first;
    (this.#others ??= new Map()).set(key.variant, record);
    return this.#storage.store.get(variantKeyOf(key, selection));
  }

  #commit(writer: EntryWriter, head: HopHead, response: StoredResponse): void {
    const key = this.#keyFor(head.hop, response.record);
    if (!this.#claim(key, response.record, head)) return writer.abort();
    if (this.found?.key.variant !== key.variant) this.#removeFound();
    writer.commit(key, response, this.#epoch);
  }

  /** `sent` is the hop as it went out, so an answer is filed under the credentials that really got it. */
  #keyFor(sent: Hop, record: ResponseRecord): EntryKey {
    const key = record.isPublic ? this.#sharedKey : privateKeyOf(sent, this.#sharedKey);
    if (record.selection === '') return key;
    const commit = this.#storage.commits.peek(idOf(key));
    const first = commit && commit.atMs > this.startedAtMs ? commit.record : this.#others?.get(key.variant);
    const isFurtherVariant =
      first?.selection !== record.selection && first?.vary.join() === record.vary.join();
    return isFurtherVariant ? variantKeyOf(key, record.selection) : key;
  }

  /** False if the answer to a later request has been stored there meanwhile. */
  #claim(key: EntryKey, record: ResponseRecord, { sentAtMs }: HopHead): boolean {
    const { commits } = this.#storage;
    const id = idOf(key);
    if (sentAtMs < (commits.peek(id)?.sentAtMs ?? 0)) return false;
    commits.set(id, { record, sentAtMs, atMs: now() });
    return true;
  }

  /** Whether an answer that is not stored shows that the entry no longer holds. The server's own troubles do not. */
  #isOutdatedBy({ hop, status, headers }: HopHead): boolean {
    if (this.found === undefined || status >= 500 || status === 408 || status === 429) return false;
    if (hop.method === 'GET' && !PARTIAL_STATUSES.has(status)) return true;
    return isOtherVersion(this.found.response.headers, headers);
  }

  #removeFound(): false {
    if (this.found) this.#storage.store.remove(this.found.key);
    this.found = undefined;
    return false;
  }
}
