import type { AsyncResource } from 'node:async_hooks';
import type { Flow, NetError, Priority, Sink, UploadProgress } from '@netweir/core/internal';
import type { ConnectionPool } from '../connect/connection-pool.js';
import type { Hop, HopHead, HopSource, Receiver, SendWaiter } from '../hop.js';
import type { ResponseHead } from '../response/response-head.js';

/** How a chain works, whatever its URL. Any number of chains share one. */
export interface ChainPlan {
  readonly pool: ConnectionPool;
  readonly retries: number;
  /** A response that asks for a longer wait than this is not retried. */
  readonly maxRetryAfterMs: number;
  /** Answers a hop from a cache, or through `next`, which queues and sends it. It is bound as a `HopSource` is. */
  readonly cache: ((hop: Hop, to: Receiver, next: HopSource) => Flow) | undefined;
}

/** A hop that asks for a slot. */
export interface Applicant {
  readonly hop: Hop;
  onAdmitted(nowMs: number): void;
  /** Admission could not decide, because a callback of the user's failed. */
  fail(error: NetError): void;
}

/** A hop's place in the queue, and then its leave to be sent. */
export interface Slot {
  /** Joins the queue. The applicant may be admitted before this returns. */
  request(): void;
  /** Leaves the queue, or gives the slot back. Harmless at any other time. */
  release(): void;
  /** As `Sender.clearToSend`. */
  clearToSend(waiter: SendWaiter, streamLimit: number): boolean;
  onHead(head: HopHead): void;
  /** Runs user code that may itself fetch. Until `reclaim`, what it fetches can use this slot. */
  lend<T>(hook: () => T): T;
  /** Whether the code that `lend` ran last has fetched. */
  readonly hookFetched?: boolean;
  /** Calls `send` once the slot is back. If the credentials that `signed` has are paused, it queues the hop again. */
  reclaim(signed: Hop, send: () => void): void;
}

/** A failed try, or a response, that another try could replace. */
export interface RetryOffer {
  readonly hop: Hop;
  /** The response, if that is the reason. */
  readonly head: ResponseHead | undefined;
  /** The failure, if that is the reason. */
  readonly error: NetError | undefined;
  /** Whether the built-in rules would retry. */
  readonly advised: boolean;
  readonly delayMs: number;
}

/** What a hop on its way out needs of the request that it belongs to. */
export interface HopOwner {
  readonly plan: ChainPlan;
  readonly priority: Priority;
  /** The async context in which hops are made and sent. */
  readonly context: AsyncResource;
  slotFor(applicant: Applicant): Slot;
  onUploadProgress(progress: UploadProgress): void;
}

/**
 * Whoever drives a chain. It gets one `onHead` and then the decoded body, or `fail`; after a retry that it took in
 * the middle of a body, a head comes again. Any of these calls may cancel the chain.
 */
export interface ChainOwner extends HopOwner, Sink {
  /** Whether to offer the retries that the built-in rules do not advise. */
  readonly overridesRetries: boolean;
  /** A redirect leads to `next`. The chain waits, with no slot, until `follow` is called. */
  onRedirect(head: ResponseHead, next: Hop, follow: () => void): void;
  /** True takes the offer: the chain waits for its delay, and tries again. */
  takesRetry(offer: RetryOffer): boolean;
  onHead(head: ResponseHead): void;
  fail(error: NetError): void;
}
