import type { AsyncResource } from 'node:async_hooks';
import type {
  CacheStatus,
  Flow,
  NetError,
  NetHeaders,
  Priority,
  Redirect,
  Sink,
} from '@netweir/core/internal';
import type { ReferrerPolicy } from './request/referrer.js';
import type { RequestBody } from './request/request-body.js';
import type { HeaderList } from './request/request-headers.js';
import type { Settings } from './settings.js';

/** One request as it goes to one URL. It is immutable: a redirect or a retry makes a new one. */
export interface Hop {
  /** Without credentials or fragment. */
  readonly url: string;
  readonly origin: string;
  readonly method: string;
  /** By the time a `HopSource` gets the hop, these include its cookies. */
  readonly headers: HeaderList;
  readonly body: RequestBody | undefined;
  readonly settings: Settings;
  /** Retries so far. */
  readonly attempt: number;
  readonly redirects: readonly Redirect[];
  /** After a redirect: the address that answered the first hop, or its host name if only a proxy knows that. */
  readonly firstAddress: string | undefined;
  /** After a redirect that named one: the policy that replaces the request's own. */
  readonly referrerPolicy: ReferrerPolicy | undefined;
  /** Header names as `beforeSend` wrote them, over those of `settings.headers`. */
  readonly spellings: ReadonlyMap<string, string> | undefined;
  /** Set when the hop is sent again and must not use a connection that is open already. */
  readonly newConnection: boolean;
  /** Set when the hop is sent again because HTTP/2 did not work for it. */
  readonly http1Only: boolean;
}

/** The head of the response to a hop. Times are on the clock of `performance.now()`. */
export interface HopHead {
  /** The hop that was answered, with the headers that were really sent. */
  readonly hop: Hop;
  readonly status: number;
  readonly statusText: string;
  readonly headers: NetHeaders;
  readonly httpVersion: '1.1' | '2';
  /** The origin's address, unless only a proxy knows it. */
  readonly remoteAddress: string | undefined;
  /** How many streams the server's HTTP/2 session allows; 0 without one. */
  readonly streamLimit: number;
  readonly cacheStatus: CacheStatus | undefined;
  /** Set by a cache that answers: the body comes with its content codings undone already, and has this length. */
  readonly storedBytes?: number | undefined;
  /** Set by a cache that stores: it is given the decoded body too, and `fail` unless all of it was read. */
  readonly copyTo?: Sink | undefined;
  readonly startedAtMs: number;
  readonly sentAtMs: number;
  readonly headAtMs: number;
}

/** Gets one `onHead` and then the body as it is on the wire. `fail` may come at any point. */
export interface Receiver extends Sink {
  onHead(head: HopHead): void;
  fail(error: NetError): void;
}

/**
 * Anything that can answer a hop: the connection pool, a cache, or the user's `network` function.
 *
 * The receiver gets no head, chunk or error before `start` has returned. Whoever started a hop calls `cancel` when
 * it is done with it, after `end` or `fail` too: that is what frees the hop's slot.
 */
export interface HopSource<To extends Receiver = Receiver> {
  start(hop: Hop, to: To): Flow;
}

/**
 * Why a hop got no reply, where that is no fault of the request.
 *
 * - `unsent`: the server cannot have acted on it, and is serving other requests.
 * - `refused`: the server cannot have acted on it, and served nothing else on that connection.
 * - `stale`: a connection that had served before closed without a byte, so the server may have acted on it.
 * - `http1-required`: the server has not acted on it, and will take it over HTTP/1.1 only.
 * - `http2-unreadable`: the server answered, in a way that only HTTP/1.1 tolerates.
 */
export type Loss = 'unsent' | 'refused' | 'stale' | 'http1-required' | 'http2-unreadable';

export interface SendWaiter {
  onMaySend(): void;
}

/** The receiver of a source that really sends the hop, and so has more to ask and to tell. */
export interface Sender extends Receiver {
  /** True once the hop is not wanted any more. User code that `start` calls may have brought that about. */
  readonly cancelled: boolean;
  readonly priority: Priority;
  /** The async context of the hop's caller. `start` is called in it; work that waits must enter it again. */
  readonly context: AsyncResource;
  /**
   * Asked just before the request is written. True counts it as sent. False means that the origin's rate allows
   * none just now: `waiter` is told when to ask again. `streamLimit` is that of its connection, as in `HopHead`.
   */
  clearToSend(waiter: SendWaiter, streamLimit?: number): boolean;
  /** So many bytes of the request's body have been sent. */
  onUploaded(sentBytes: number): void;
  /** Comes in place of the head. The receiver decides whether to send the hop again. */
  onLost(error: NetError, how: Loss): void;
}
