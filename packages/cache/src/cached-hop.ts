import { type CacheStatus, type Flow, NetError } from '@netweir/core';
import type { Hop, HopHead, HopSource, Receiver } from '@netweir/transport/internal';
import { EntryLookup, type Storage } from './entry-lookup.js';
import type { EntryKey } from './rules/cache-key.js';
import type { RequestPolicy } from './rules/request-policy.js';
import { conditionsFor, isOtherVersion, isOutage, isOutageStatus } from './rules/validation.js';
import { confirmedHead, missHead, type Portion, portionFor, storedHead } from './stored-answer.js';
import type { Entry, StoredBody } from './stores/store.js';

/** What a `CachedHop` needs of its cache. */
export interface CacheOwner extends Storage {
  count(status: CacheStatus): void;
  /** Renews a stale entry in the background. */
  refresh(hop: Hop, key: EntryKey, background: HopSource): void;
}

export interface Sources {
  readonly next: HopSource;
  readonly background: HopSource;
}

/**
 * One GET or HEAD on its way through the cache:
 *
 *     find → usable as it is → serve
 *          → otherwise send  → 304, or an outage that `stale-if-error` covers → serve
 *                            → any other answer → pass it on, and store it
 *
 * An entry may vanish or prove damaged at any of these steps. The request is then sent as if there had been none.
 */
export class CachedHop implements Flow, Receiver {
  readonly #hop: Hop;
  readonly #policy: RequestPolicy;
  readonly #cache: CacheOwner;
  readonly #sources: Sources;
  readonly #lookup: EntryLookup;
  /** Unset once it has been cancelled. */
  #to: Receiver | undefined;
  /** The request to the server, or the stored body. */
  #flow: Flow | undefined;
  /** While the server is asked about an entry: the part of that entry that would answer the hop. */
  #candidate: Portion | undefined;
  #isStoring = false;
  #awaited = true;

  constructor(hop: Hop, to: Receiver, policy: RequestPolicy, cache: CacheOwner, sources: Sources) {
    this.#hop = policy.headers === hop.headers ? hop : { ...hop, headers: policy.headers };
    this.#to = to;
    this.#policy = policy;
    this.#cache = cache;
    this.#sources = sources;
    this.#lookup = new EntryLookup(cache, hop);
    void this.#begin();
  }

  resume(): void {
    this.#flow?.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#awaited = awaited;
    this.#flow?.setAwaited?.(awaited);
  }

  cancel(error?: NetError): void {
    this.#to = undefined;
    this.#flow?.cancel(error);
  }

  onHead(head: HopHead): void {
    if (head.status === 304 && this.#candidate) return void this.#serveFound(head);
    if (isOutageStatus(head.status) && this.#mayStandIn()) return void this.#serveFound(undefined);
    this.#candidate = undefined;
    this.#cache.count('miss');
    const copyTo = this.#lookup.store(head);
    this.#isStoring = copyTo !== undefined;
    this.#to?.onHead(missHead(head, copyTo));
  }

  write(chunk: Uint8Array): boolean {
    if (this.#to?.write(chunk) === false) return false;
    const hold = this.#hold;
    void hold?.then(() => this.resume());
    return hold === undefined;
  }

  end(): void {
    const hold = this.#hold;
    if (hold) void hold.then(() => this.#to?.end());
    else this.#to?.end();
  }

  fail(error: NetError): void {
    if (isOutage(error) && this.#mayStandIn()) void this.#serveFound(undefined);
    else this.#to?.fail(error);
  }

  get #hold(): Promise<void> | undefined {
    return this.#isStoring && this.#to ? this.#cache.store.hold : undefined;
  }

  async #begin(): Promise<void> {
    const hop = this.#hop;
    const entry = await this.#lookup.find();
    if (this.#to === undefined) return;
    const portion = entry && this.#policy.mayReuse ? portionFor(hop, entry) : undefined;
    if (entry === undefined || portion === undefined) return this.#send(undefined);
    const reuse = this.#policy.reuseOf(entry.response.freshness, Date.now());
    if (reuse === 'validate') return this.#send(hop.method === 'GET' ? portion : undefined);
    const body = await entry.open(portion);
    if (body === undefined) return this.#send(undefined);
    if (reuse === 'refresh' && this.#to) this.#cache.refresh(hop, entry.key, this.#sources.background);
    this.#serve(this.#headOf(entry, portion, reuse === 'hit' ? 'hit' : 'stale'), body);
  }

  async #send(candidate: Portion | undefined): Promise<void> {
    if (!this.#policy.maySend) return this.#to?.fail(notCached());
    await this.#lookup.prepareToStore();
    if (this.#to === undefined) return;
    const hop = this.#hop;
    const conditions = candidate ? conditionsFor(this.#lookup.found!.response.headers) : [];
    const sent = conditions.length === 0 ? hop : { ...hop, headers: [...hop.headers, ...conditions] };
    this.#candidate = candidate;
    this.#flow = this.#sources.next.start(sent, this);
    if (!this.#awaited) this.#flow.setAwaited?.(false);
  }

  #mayStandIn(): boolean {
    if (this.#candidate === undefined) return false;
    return this.#policy.acceptsOnError(this.#lookup.found!.response.freshness, Date.now());
  }

  /** Answers from the entry that the server was asked about: it has confirmed it, or has failed. */
  async #serveFound(notModified: HopHead | undefined): Promise<void> {
    const portion = this.#candidate!;
    this.#flow!.cancel();
    this.#flow = this.#candidate = undefined;
    const entry = await this.#lookup.findAgain();
    if (entry === undefined || (notModified && isOtherVersion(entry.response.headers, notModified.headers)))
      return this.#send(undefined);
    const renewed = notModified && entry.response.renewedBy(notModified);
    const body = await entry.open(portion);
    if (body === undefined) return this.#send(undefined);
    if (renewed === undefined) return this.#serve(this.#headOf(entry, portion, 'stale'), body);
    this.#lookup.update(entry, renewed, notModified!);
    this.#serve(confirmedHead(notModified!, renewed, entry.length, portion), body);
  }

  #headOf(entry: Entry, portion: Portion, status: CacheStatus): HopHead {
    return storedHead(this.#hop, entry, portion, status, this.#lookup.startedAtMs);
  }

  #serve(head: HopHead, body: StoredBody): void {
    if (this.#to === undefined) return body.cancel();
    this.#flow = body;
    this.#cache.count(head.cacheStatus!);
    this.#to.onHead(head);
    if (this.#to) body.sendTo(this.#to);
  }
}

export function notCached(): NetError {
  return new NetError('NOT_CACHED', 'The request is `only-if-cached`, and the cache has no answer for it');
}
