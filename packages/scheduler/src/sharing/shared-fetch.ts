import type { AsyncResource } from 'node:async_hooks';
import { type ErrorSite, NetError, now, type Priority } from '@netweir/core/internal';
import {
  type Applicant,
  type ChainPlan,
  type Hop,
  isSafeMethod,
  originOf,
  type UrlPolicy,
} from '@netweir/transport/internal';
import { PRIORITIES, type TicketKind } from '../lanes.js';
import type { RequestInfo } from '../options.js';
import type { AwaitedFetch, Caller } from './caller.js';
import { CallerList } from './caller-list.js';
import { ChainListener } from './chain-listener.js';
import type { StreamKeeping } from './delivery.js';
import type { Joinable, JoinTable } from './join-table.js';
import type { Queue, QueueSlot, SlotHolder } from './queue.js';

/** How a fetch is made, whatever its URL. A run of like requests shares one. */
export interface FetchPlan extends ChainPlan, StreamKeeping {
  readonly queue: Queue;
  readonly table: JoinTable<SharedFetch>;
  readonly policy: UrlPolicy<RequestInfo> | undefined;
  readonly kind: TicketKind;
  /** The first hop of the latest fetch that had to wait. Others that differ only in their URL refer to it. */
  template: Hop | undefined;
}

/** A `new` fetch is refused if the queue is full; an `accepted` one never is. A `started` one has had a slot. */
type Stage = 'new' | 'accepted' | 'started';

/**
 * The callers who wait for one answer, and their place in the queue. It ends when its last caller leaves.
 * A million may wait, so it is kept small: its chain is made only when there is something for a chain to do.
 */
export class SharedFetch extends CallerList implements SlotHolder, Applicant, AwaitedFetch, Joinable {
  readonly plan: FetchPlan;
  /** Of the caller that began it. */
  readonly id: number;
  key: string | undefined;
  rosterIndex = -1;
  /** Of its latest hop. */
  slot: QueueSlot | undefined;
  /** Its first hop, or one like it but for the URL. */
  #template: Hop;
  #stage: Stage = 'new';
  #listener: ChainListener | undefined;

  constructor(hop: Hop, plan: FetchPlan, key: string | undefined, first: Caller) {
    super();
    this.plan = plan;
    this.id = first.id;
    this.key = key;
    this.#template = hop;
    this.#add(first);
  }

  get seq(): number {
    return this.first?.settings.registry.seq ?? this.id;
  }

  get firstHop(): Hop {
    const url = this.first?.url ?? this.#template.url;
    if (url !== this.#template.url) this.#template = { ...this.#template, url, origin: originOf(url) };
    return this.#template;
  }

  get hop(): Hop {
    return this.#listener?.chain.hop ?? this.firstHop;
  }

  get site(): ErrorSite | undefined {
    return this.#listener?.chain.site;
  }

  get priority(): Priority {
    return PRIORITIES[this.lane]!;
  }

  get kind(): TicketKind {
    return this.plan.kind;
  }

  get context(): AsyncResource {
    return this.first!;
  }

  /** Call it in the async context of its first caller. */
  start(delayMs = 0): void {
    const { table, cache, queue } = this.plan;
    table.add(this);
    // A cache may decide the answer before any slot is taken.
    if (cache) table.setBegun(this, true);
    if (cache || delayMs > 0 || this.#template.settings.values.cookieJar) this.#startChain(delayMs);
    else (this.slot = queue.slotFor(this, this)).request();
  }

  /** Adds a caller and brings it up to date, if it would get just what a fetch of its own could. */
  join(caller: Caller): boolean {
    // Asking runs the jar's code, which may end this fetch or this caller.
    if (this.#listener?.suits(caller) === false || this.key === undefined || caller.ended) return false;
    this.#add(caller);
    const waits = this.slot?.isWaiting ?? false;
    if (this.#stage === 'started' && !waits) caller.runTimeouts(now());
    else caller.pauseTimeouts(now(), waits);
    const greet = (): void => {
      const hadStarted = this.#stage === 'started';
      caller.emit({ type: 'coalesced', withId: this.id });
      if (hadStarted && !caller.ended) caller.emit({ type: 'started', priority: this.priority });
    };
    if (this.#listener) this.#listener.welcome(caller, greet);
    else greet();
    return true;
  }

  /** A caller has ended, or moves on. It may have given up on a hung request, so nobody joins after it. */
  leave(caller: Caller, error?: NetError): void {
    caller.fetch = undefined;
    this.remove(caller);
    this.closeToJoiners();
    if (this.first === undefined) return this.#stop(error);
    this.slot?.setLane(this.lane);
    this.#listener?.onCallerLeft(caller);
  }

  reprioritise(caller: Caller, lane: number): void {
    this.setLane(caller, lane);
    this.slot?.setLane(this.lane);
  }

  closeToJoiners(): void {
    this.plan.table.remove(this);
  }

  /** Moves callers to a new fetch from the first URL, which nobody else can join. */
  moveOn(callers: Caller[], stage: Stage, attempt = this.hop.attempt, delayMs = 0): void {
    // Starting an earlier one may have run user code that ended these.
    const [first, ...others] = callers.filter((caller) => caller.fetch === this);
    if (first === undefined) return;
    const hop = { ...this.firstHop, attempt };
    this.leave(first);
    const fetch = new SharedFetch(hop, this.plan, undefined, first);
    fetch.#stage = stage;
    for (const caller of others) {
      this.leave(caller);
      fetch.#add(caller);
    }
    first.runInAsyncScope(() => fetch.start(delayMs));
  }

  /** A write counts as settled at each of its answers, and again at its end, however that comes. */
  noteIfWrite(): void {
    if (!isSafeMethod(this.#template.method)) this.plan.table.onWrite(this.hop);
  }

  onQueued(): void {
    const { queue, table, unread } = this.plan;
    if (this.#stage === 'new') {
      if (queue.foregroundWaiting > queue.maxQueued && this.kind !== 'borrower') {
        const reason = `More requests are waiting than \`maxQueued\`, ${queue.maxQueued}`;
        return this.fail(new NetError('QUEUE_FULL', reason));
      }
      this.#stage = 'accepted';
      table.setBegun(this, false);
      if (this.#listener === undefined) this.#shareTemplate();
    }
    const nowMs = now();
    for (const caller of this.all()) caller.pauseTimeouts(nowMs, true);
    unread.wake();
  }

  onStarted(nowMs: number): void {
    const isFirst = this.#stage !== 'started';
    this.#stage = 'started';
    this.plan.table.setBegun(this, true);
    for (const caller of this.all()) {
      caller.runTimeouts(nowMs);
      if (isFirst && caller.settings.observer && !caller.ended)
        caller.emit({ type: 'started', priority: this.priority });
    }
  }

  /** It waited for its first slot without a chain. The chain takes that slot over. */
  onAdmitted(): void {
    this.#startChain(0);
  }

  fail(error: NetError): void {
    this.closeToJoiners();
    for (const caller of this.all()) caller.fail(error);
  }

  #startChain(delayMs: number): void {
    (this.#listener = new ChainListener(this)).chain.start(delayMs);
  }

  #add(caller: Caller): void {
    caller.fetch = this;
    this.add(caller);
    this.slot?.setLane(this.lane);
  }

  #shareTemplate(): void {
    const { template } = this.plan;
    const own = this.#template;
    if (own.body) return;
    const isAlike =
      template?.settings === own.settings &&
      template.method === own.method &&
      template.headers === own.headers;
    if (isAlike) this.#template = template;
    else this.plan.template = own;
  }

  #stop(error: NetError | undefined): void {
    if (this.#listener) this.#listener.chain.cancel(error);
    else this.#template.body?.discard();
    this.slot?.release();
    this.noteIfWrite();
    // V8 can keep a deleted entry of the join table's Map alive for long, so the fetch lets go of all that is large.
    this.#listener = this.slot = undefined;
  }
}
