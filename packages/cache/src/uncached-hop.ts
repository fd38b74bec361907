import type { Flow, NetError, NetErrorCode } from '@netweir/core';
import {
  escapeHeaderBytes,
  type Hop,
  type HopHead,
  type HopSource,
  isSafeMethod,
  parseTarget,
  type Receiver,
} from '@netweir/transport/internal';
import type { CacheOwner } from './cached-hop.js';
import { missHead } from './stored-answer.js';

/** After one of these the server cannot have had the request. */
const UNSENT: readonly NetErrorCode[] = [
  'DNS',
  'CONNECT',
  'CONNECT_TIMEOUT',
  'TLS',
  'BLOCKED',
  'INVALID_REQUEST',
  'NOT_CACHED',
];

/** With these a gateway says that it got no answer itself, so the server behind it may have acted. */
const UNANSWERED: readonly number[] = [502, 504];

/** A hop that is neither answered from the cache nor stored. If it is a write, it invalidates (RFC 9111, section 4.4). */
export class UncachedHop implements Flow, Receiver {
  readonly #hop: Hop;
  readonly #cache: CacheOwner;
  readonly #flow: Flow;
  /** Unset once it has been cancelled. */
  #to: Receiver | undefined;
  /** A write that has no answer yet. If it never gets one, the server may still have acted on it. */
  #isInDoubt: boolean;
  #invalidation: Promise<unknown> | undefined;

  constructor(hop: Hop, to: Receiver, cache: CacheOwner, next: HopSource) {
    this.#hop = hop;
    this.#to = to;
    this.#cache = cache;
    this.#isInDoubt = !isSafeMethod(hop.method);
    this.#flow = next.start(hop, this);
  }

  resume(): void {
    this.#flow.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#flow.setAwaited?.(awaited);
  }

  cancel(error?: NetError): void {
    this.#to = undefined;
    this.#flow.cancel(error);
    if (this.#isInDoubt) this.#invalidate([this.#hop.url]);
  }

  onHead(head: HopHead): void {
    if (this.#isInDoubt && (head.status < 400 || UNANSWERED.includes(head.status)))
      this.#invalidate(urlsChangedBy(head));
    this.#isInDoubt = false;
    this.#cache.count('miss');
    this.#to?.onHead(missHead(head, undefined));
  }

  write(chunk: Uint8Array): boolean {
    return this.#to?.write(chunk) ?? true;
  }

  /** A write ends only once the other processes on the cache's folder can no longer get what it has outdated. */
  end(): void {
    if (this.#invalidation) void this.#invalidation.then(() => this.#to?.end());
    else this.#to?.end();
  }

  fail(error: NetError): void {
    if (UNSENT.includes(error.code)) this.#isInDoubt = false;
    this.#to?.fail(error);
  }

  #invalidate(urls: Iterable<string>): void {
    this.#isInDoubt = false;
    this.#invalidation = Promise.allSettled([...urls].map((url) => this.#cache.store.invalidate(url)));
  }
}

function urlsChangedBy({ hop, headers }: HopHead): Set<string> {
  const urls = new Set([hop.url]);
  for (const location of [...headers.getAll('location'), ...headers.getAll('content-location')]) {
    const url = URL.parse(escapeHeaderBytes(location), hop.url);
    if (url?.href.startsWith(`${hop.origin}/`)) urls.add(parseTarget(url).url);
  }
  return urls;
}
