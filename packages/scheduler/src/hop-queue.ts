import { AsyncLocalStorage } from 'node:async_hooks';
import {
  callbackThrew,
  clearImmediate,
  ignoreRejection,
  NetError,
  now,
  setImmediate,
} from '@netweir/core/internal';
import {
  type Applicant,
  credentialsOf,
  type Hop,
  type HopHead,
  identityOf,
  retryAfterMs,
  type SendWaiter,
} from '@netweir/transport/internal';
import { Admission } from './admission/admission.js';
import type { OriginSlots, Ticket } from './admission/origin-slots.js';
import { type PacedRequest, Pacing } from './admission/pacing.js';
import type { TicketKind } from './lanes.js';
import { type FetcherConfig, isInterval } from './options.js';
import type { Queue, QueueSlot, SlotHolder } from './sharing/queue.js';

/** Set in all code that descends from a `beforeSend`. Other hooks may wait for it after that one has ended. */
const insideHook = new AsyncLocalStorage<{ fetched: boolean }>();

/** Joins the chain to admission: it makes a ticket of each hop, and tells admission what the responses say. */
export class HopQueue implements Queue {
  readonly admission: Admission;
  readonly pacing: Pacing;
  readonly maxQueued: number;
  readonly maxRetryAfterMs: number;
  readonly #h1PerOrigin: number;
  readonly #h2PerOrigin: number;
  readonly #originIntervalMs: NonNullable<FetcherConfig['originIntervalMs']>;

  /** `streamLimitOf` gives the stream limit of an origin's open HTTP/2 session, or 0. */
  constructor(config: FetcherConfig, maxConnections: number, streamLimitOf: (origin: string) => number) {
    const { globalSlots = 128, rateLimit } = config;
    this.admission = new Admission(Math.min(globalSlots, maxConnections), (origin) =>
      this.originLimit(streamLimitOf(origin)),
    );
    this.pacing = new Pacing(rateLimit && { requests: rateLimit.requests, perMs: rateLimit.perMs });
    this.maxQueued = config.maxQueued ?? 1_000_000;
    this.maxRetryAfterMs = config.maxRetryAfterMs ?? 60_000;
    this.#h1PerOrigin = config.h1PerOrigin ?? 6;
    this.#h2PerOrigin = config.h2PerOrigin ?? 32;
    this.#originIntervalMs = config.originIntervalMs ?? 0;
  }

  get foregroundWaiting(): number {
    return this.admission.foregroundWaiting;
  }

  kindOfNewRequest(): TicketKind {
    const hook = insideHook.getStore();
    if (hook === undefined) return 'normal';
    hook.fetched = true;
    return 'borrower';
  }

  slotFor(applicant: Applicant, holder: SlotHolder): QueueSlot {
    return new HopSlot(this, applicant, holder);
  }

  /** An origin's slots, by the stream limit of its HTTP/2 session, which is 0 without one. */
  originLimit(streamLimit: number): number {
    return streamLimit === 0 ? this.#h1PerOrigin : Math.min(this.#h2PerOrigin, streamLimit);
  }

  /** Throws `INVALID_REQUEST` if the user's function fails. */
  intervalMs(origin: string, holder: SlotHolder): number {
    const option = this.#originIntervalMs;
    if (typeof option === 'number') return option;
    let intervalMs: unknown;
    try {
      intervalMs = holder.context.runInAsyncScope(option, undefined, origin);
    } catch (cause) {
      throw callbackThrew('originIntervalMs', cause);
    }
    if (isInterval(intervalMs)) return intervalMs;
    ignoreRejection(intervalMs);
    throw new NetError('INVALID_REQUEST', '`originIntervalMs` must give a number of milliseconds from 0');
  }
}

class HopSlot implements QueueSlot, Ticket {
  readonly seq: number;
  lane: number;
  state: Ticket['state'] = 'idle';
  slots: OriginSlots | undefined;
  heapIndex = -1;
  before: Ticket | undefined;
  after: Ticket | undefined;
  readonly #queue: HopQueue;
  #applicant: Applicant;
  readonly #holder: SlotHolder;
  /** The hop with the credentials that `beforeSend` gave it last. */
  #signed: Hop | undefined;
  #paced: PacedRequest | undefined;
  #hook: { fetched: boolean } | undefined;
  #lending: NodeJS.Immediate | undefined;

  constructor(queue: HopQueue, applicant: Applicant, holder: SlotHolder) {
    this.seq = holder.seq;
    this.lane = holder.lane;
    this.#queue = queue;
    this.#applicant = applicant;
    this.#holder = holder;
  }

  get origin(): string {
    return this.#applicant.hop.origin;
  }

  get kind(): TicketKind {
    return this.#holder.kind;
  }

  /** Its credentials. With a jar, the jar counts and not its cookies, as a 429 may itself change those. */
  get group(): string {
    const hop = this.#signed ?? this.#applicant.hop;
    const { values, headers } = hop.settings;
    if (values.cookieJar === undefined) return credentialsOf(hop);
    return `${credentialsOf(hop, 'cookie')}\n${identityOf(values.cookieJar)} ${headers.get('cookie')}`;
  }

  get isWaiting(): boolean {
    return this.state === 'queued' || this.state === 'parked';
  }

  get hookFetched(): boolean {
    return this.#hook?.fetched === true;
  }

  isWanted(streamLimit: number): boolean {
    const { slots } = this;
    if (slots === undefined) return false;
    // Hops that started before the server's stream limit was known wait for a stream, not for a slot.
    return (streamLimit > 0 && slots.active > streamLimit) || this.#queue.admission.isWanted(slots);
  }

  passTo(applicant: Applicant, from: Applicant): boolean {
    if (this.#applicant !== from) return false;
    this.#applicant = applicant;
    return true;
  }

  request(): void {
    if (this.state === 'active') return this.#applicant.onAdmitted(now());
    this.#queue.admission.enqueue(this);
    if (this.isWaiting) this.#holder.onQueued();
  }

  release(): void {
    clearImmediate(this.#lending);
    this.#paced?.stop();
    this.#queue.admission.release(this);
  }

  setLane(lane: number): void {
    this.#queue.admission.setLane(this, lane);
  }

  start(nowMs: number): void {
    const { origin } = this;
    this.#holder.onStarted(nowMs);
    let intervalMs: number;
    try {
      intervalMs = this.slots ? this.#queue.intervalMs(origin, this.#holder) : 0;
    } catch (error) {
      return this.#applicant.fail(error as NetError);
    }
    // Both calls above run user code, which may have cancelled the hop.
    if (this.slots === undefined) return;
    this.#paced = this.#queue.pacing.start(origin, intervalMs, nowMs);
    if (this.#paced) this.#spaceNextStart(this.#paced);
    this.#applicant.onAdmitted(nowMs);
  }

  lend<T>(hook: () => T): T {
    const result = insideHook.run((this.#hook = { fetched: false }), hook);
    // Not at once: a hook that does not wait for what it fetches must keep its slot, or its signature would age.
    if (result instanceof Promise) this.#lending = setImmediate(() => this.#queue.admission.lend(this));
    return result;
  }

  reclaim(signed: Hop, send: () => void): void {
    clearImmediate(this.#lending);
    this.#signed = signed;
    let waited = false;
    this.#queue.admission.reclaim(this, () => {
      if (waited) this.#holder.onStarted(now());
      if (!this.slots?.groupPauses?.has(this.group)) return send();
      this.#paced?.withdraw();
      this.release();
      this.request();
    });
    waited = this.state === 'lent';
    if (waited) this.#holder.onQueued();
  }

  clearToSend(waiter: SendWaiter, streamLimit: number): boolean {
    // An origin gets its HTTP/2 slots as soon as the handshake is over, a round trip before the first response.
    if (streamLimit > 0 && this.slots)
      this.#queue.admission.setLimit(this.slots, this.#queue.originLimit(streamLimit));
    const paced = this.#paced;
    if (paced === undefined) return true;
    const clear = paced.clearToSend(() => waiter.onMaySend(), this.kind !== 'background');
    if (!clear) this.#spaceNextStart(paced);
    return clear;
  }

  /** Obeys `Retry-After`: a 503 speaks for the whole origin, a 429 for the credentials that got it. */
  onHead({ status, headers, streamLimit, headAtMs }: HopHead): void {
    const { slots } = this;
    if (slots === undefined) return;
    const { admission, maxRetryAfterMs } = this.#queue;
    this.#paced?.onAnswered(headAtMs);
    admission.setLimit(slots, this.#queue.originLimit(streamLimit));
    const pauseMs = Math.min(retryAfterMs(status, headers), maxRetryAfterMs);
    if (pauseMs === 0) return;
    if (status === 429) admission.pauseGroup(slots, this.group, headAtMs + pauseMs);
    else admission.pause(slots, headAtMs + pauseMs);
  }

  #spaceNextStart({ nextStartMs }: PacedRequest): void {
    if (this.slots && nextStartMs > now()) this.#queue.admission.pause(this.slots, nextStartMs);
  }
}
