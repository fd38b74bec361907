import type { AsyncResource } from 'node:async_hooks';
import {
  type ErrorSite,
  httpStatusError,
  NetError,
  now,
  type Priority,
  type UploadProgress,
} from '@netweir/core/internal';
import {
  type Applicant,
  type ChainOwner,
  type ChainPlan,
  describeResponse,
  type Hop,
  isSafeMethod,
  RequestChain,
  type ResponseHead,
  type RetryOffer,
  type Slot,
  type UrlPolicy,
} from '@netweir/transport/internal';
import { PRIORITIES } from '../lanes.js';
import type { RequestInfo } from '../options.js';
import type { AwaitedFetch, Caller } from './caller.js';
import { CallerList } from './caller-list.js';
import { Delivery, type StreamKeeping } from './delivery.js';
import type { Joinable, JoinTable } from './join-table.js';
import { PolicyCheck } from './policy-check.js';
import type { Queue, QueueSlot, SlotHolder } from './queue.js';
import { wantsRetry } from './retry-choice.js';
import { hasRoomForBody, isPersonal, timeLeftMs } from './share-rules.js';

/** How a fetch is made, whatever its URL. A run of like requests shares one. */
export interface FetchPlan extends ChainPlan, StreamKeeping {
  readonly queue: Queue;
  readonly table: JoinTable<SharedFetch>;
  readonly policy: UrlPolicy<RequestInfo> | undefined;
  readonly kind: SlotHolder['kind'];
}

/**
 * One chain and the callers who wait for its answer. Each caller gets what a request of its own could have got:
 * those for whom this answer will not do are moved to a fetch of their own. It ends when its last caller leaves.
 */
export class SharedFetch implements ChainOwner, SlotHolder, AwaitedFetch, Joinable {
  readonly plan: FetchPlan;
  readonly seq: number;
  key: string | undefined;
  rosterIndex = -1;
  readonly #firstHop: Hop;
  readonly #callers = new CallerList();
  readonly #chain: RequestChain;
  /** `new`: it may still be refused for a full queue. `announced`: its callers have had their `started` event. */
  #stage: 'new' | 'accepted' | 'announced' = 'new';
  #slot: QueueSlot | undefined;
  #policyCheck: PolicyCheck | undefined;
  #delivery: Delivery | undefined;

  constructor(hop: Hop, plan: FetchPlan, key: string | undefined, first: Caller) {
    this.plan = plan;
    this.seq = first.id;
    this.key = key;
    this.#firstHop = hop;
    this.#chain = new RequestChain(hop, this);
    this.#add(first);
  }

  get hop(): Hop {
    return this.#chain.hop;
  }

  get site(): ErrorSite {
    return this.#chain.site;
  }

  /** The highest of its callers'. */
  get lane(): number {
    return this.#callers.highestLane;
  }

  get priority(): Priority {
    return PRIORITIES[this.lane]!;
  }

  get kind(): SlotHolder['kind'] {
    return this.plan.kind;
  }

  get context(): AsyncResource {
    return this.#callers.first!;
  }

  get overridesRetries(): boolean {
    return this.#callers.isShared
      ? this.#callers.all().some(({ settings }) => settings.shouldRetry)
      : this.#callers.first?.settings.shouldRetry !== undefined;
  }

  /** Call it in the async context of its first caller. */
  start(delayMs = 0): void {
    this.plan.table.add(this);
    // A cache may decide the answer before any slot is taken.
    if (this.plan.cache) this.plan.table.setBegun(this, true);
    this.#chain.start(delayMs);
  }

  /** Adds a caller and brings it up to date, if it would get just what a fetch of its own could. */
  join(caller: Caller): boolean {
    const head = this.#delivery?.head;
    if (!this.#chain.hasCurrentCookies || (head && isPersonal(head.headers, this.hop))) return false;
    if (head && caller.settings.streaming && !hasRoomForBody(head, this.plan.store)) return false;
    this.#add(caller);
    const waits = this.#slot?.isWaiting ?? false;
    if (this.#stage === 'announced' && !waits) caller.runTimeouts(now());
    else caller.pauseTimeouts(now(), waits);
    const greet = (): void => {
      caller.emit({ type: 'coalesced', withId: this.seq });
      if (this.#stage === 'announced' && !caller.ended)
        caller.emit({ type: 'started', priority: this.priority });
    };
    if (this.#delivery) this.#serve(caller, greet);
    else greet();
    return true;
  }

  /** A caller has ended, or moves to another fetch. It may have given up on a hung request, so nobody joins after it. */
  remove(caller: Caller): void {
    caller.fetch = undefined;
    this.#callers.remove(caller);
    this.plan.table.remove(this);
    if (this.#callers.first === undefined) {
      this.#chain.cancel();
      return this.#noteIfWrite();
    }
    this.#slot?.setLane(this.lane);
    this.#policyCheck?.strike(caller);
    this.#delivery?.onCallerLeft();
  }

  setLane(caller: Caller, lane: number): void {
    this.#callers.setLane(caller, lane);
    this.#slot?.setLane(this.lane);
  }

  slotFor(applicant: Applicant): Slot {
    return (this.#slot = this.plan.queue.slotFor(applicant, this));
  }

  onQueued(): void {
    const { queue, table, unread } = this.plan;
    if (this.#stage === 'new') {
      if (queue.awaited > queue.maxQueued) {
        const reason = `More requests are waiting than \`maxQueued\`, ${queue.maxQueued}`;
        return this.fail(new NetError('QUEUE_FULL', reason));
      }
      this.#stage = 'accepted';
      if (this.hop.redirects.length === 0) table.setBegun(this, false);
    }
    const nowMs = now();
    for (const caller of this.#callers.all()) caller.pauseTimeouts(nowMs, true);
    unread.wake();
  }

  onStarted(nowMs: number): void {
    const isFirst = this.#stage !== 'announced';
    this.#stage = 'announced';
    this.plan.table.setBegun(this, true);
    for (const caller of this.#callers.all()) {
      caller.runTimeouts(nowMs);
      if (isFirst && caller.settings.observer && !caller.ended)
        caller.emit({ type: 'started', priority: this.priority });
    }
  }

  onUploadProgress(progress: UploadProgress): void {
    const { first } = this.#callers;
    first?.tell(first.settings.onUploadProgress, progress);
  }

  onRedirect(head: ResponseHead, next: Hop, follow: () => void): void {
    const { policy, table } = this.plan;
    // The policy would not have been asked about the earlier hops for a newcomer.
    if (policy || isPersonal(head.headers, next)) table.remove(this);
    this.#onAnyHead(head);
    for (const caller of this.#callers.all()) {
      if (!caller.settings.observer) continue;
      const response = describeResponse(head, caller.submittedAtMs);
      caller.emit({ type: 'redirected', location: next.url, response });
    }
    if (policy === undefined) return follow();
    const callers = this.#callers.all();
    for (const caller of callers) caller.pauseTimeouts(now(), false);
    (this.#policyCheck = new PolicyCheck(callers, follow)).ask(policy, next);
  }

  takesRetry(offer: RetryOffer): boolean {
    const { hop, head, error, advised, delayMs } = offer;
    // A newcomer would lose the try that has been spent, and wait out a backoff that is not its own.
    if (advised || error) this.plan.table.remove(this);
    if (head && this.overridesRetries) this.#keepPersonal(head.headers);
    const willing = this.#callers.all().filter((caller) => wantsRetry(caller, offer));
    const retrying = new Set(willing.filter(({ ended }) => !ended));
    if (retrying.size === 0) return false;
    this.plan.table.remove(this);
    const others = this.#callers.all().filter((caller) => !retrying.has(caller));
    const reason = error ?? httpStatusError(head!);
    // The headers of a personal answer are for the first caller's eyes only.
    const { first } = this.#callers;
    const hidden = head && isPersonal(head.headers, hop);
    const forOthers = hidden
      ? httpStatusError({ method: hop.method, url: hop.url, status: head.status })
      : reason;
    const staysHere = error !== undefined || others.length === 0;
    if (!staysHere) this.#moveOn([...retrying], 'announced', hop.attempt + 1, delayMs);
    if (error) this.#failCallers(others, error);
    for (const caller of retrying) {
      caller.timeouts.onServerHeard();
      const shown = caller === first ? reason : forOthers;
      caller.emit({ type: 'retrying', attempt: hop.attempt + 1, delayMs, error: shown });
    }
    return staysHere;
  }

  onHead(head: ResponseHead): void {
    this.#onAnyHead(head);
    if (this.#callers.isShared) this.#keepStreamsApart(head);
    this.#delivery = new Delivery(head, this.#callers, this.#chain, this.#slot, this.plan);
    for (const caller of this.#callers.all()) this.#serve(caller);
  }

  write(chunk: Uint8Array): boolean {
    return this.#delivery!.write(chunk);
  }

  end(): void {
    this.plan.table.remove(this);
    this.#noteIfWrite();
    this.#delivery!.end();
  }

  fail(error: NetError): void {
    this.plan.table.remove(this);
    this.#noteIfWrite();
    if (error.headers && !this.#delivery) this.#keepPersonal(error.headers);
    if (this.#callers.first?.id !== this.seq || this.#callers.isShared) this.#giveLateJoinersTheirTime(error);
    this.#failCallers(this.#callers.all(), error);
  }

  #add(caller: Caller): void {
    caller.fetch = this;
    this.#callers.add(caller);
    this.#slot?.setLane(this.lane);
  }

  /** A redirect or an answer has come. One from a cache took no slot, so it is the start too. */
  #onAnyHead(head: ResponseHead): void {
    this.#noteIfWrite();
    if (head.cacheStatus !== undefined) this.onStarted(head.headAtMs);
    this.#keepPersonal(head.headers);
    for (const caller of this.#callers.all()) caller.timeouts.onServerHeard();
  }

  #serve(caller: Caller, greet?: () => void): void {
    // A stream is handed its response now, and may leave it unread for any length of time.
    if (caller.settings.streaming) this.plan.table.remove(this);
    this.#delivery?.serve(caller, greet);
  }

  #failCallers(callers: Caller[], error: NetError): void {
    const delivery = this.#delivery;
    this.#delivery = undefined;
    delivery?.failStreams(error);
    for (const caller of callers) caller.fail(error);
  }

  /** Leaves a personal answer to the first caller. Each of the others gets a fetch of its own. */
  #keepPersonal(headers: ResponseHead['headers']): void {
    if (!this.#callers.isShared || !isPersonal(headers, this.hop)) return;
    for (const caller of this.#callers.all().slice(1)) this.#moveOn([caller], 'accepted');
  }

  /** Where a slow stream's bytes could not be kept, each stream gets a fetch of its own, to read at its own pace. */
  #keepStreamsApart(head: ResponseHead): void {
    const callers = this.#callers.all();
    const streams = callers.filter(({ settings }) => settings.streaming);
    if (streams.length === 0 || hasRoomForBody(head, this.plan.store)) return;
    for (const stream of streams.slice(streams.length === callers.length ? 1 : 0))
      this.#moveOn([stream], 'accepted');
  }

  /** After a timeout, those who joined late try again, each for the time that it has left. */
  #giveLateJoinersTheirTime(error: NetError): void {
    const late: Caller[] = [];
    for (const caller of this.#callers.all()) {
      const leftMs = timeLeftMs(error, this.hop, now() - caller.submittedAtMs);
      if (leftMs === 0 || caller.id === this.seq || caller.share) continue;
      caller.timeouts.awaitServer(leftMs, error);
      late.push(caller);
    }
    this.#moveOn(late, 'announced');
  }

  /** Moves callers to a new fetch from the first URL, which nobody else can join. */
  #moveOn(callers: Caller[], stage: 'accepted' | 'announced', attempt = 0, delayMs = 0): void {
    // Starting an earlier one may have run user code that ended these.
    const [first, ...others] = callers.filter((caller) => caller.fetch === this);
    if (first === undefined) return;
    this.remove(first);
    const fetch = new SharedFetch({ ...this.#firstHop, attempt }, this.plan, undefined, first);
    fetch.#stage = stage;
    for (const caller of others) {
      this.remove(caller);
      fetch.#add(caller);
    }
    first.runInAsyncScope(() => fetch.start(delayMs));
  }

  /** A write counts as settled at each of its answers, and again at its end, however that comes. */
  #noteIfWrite(): void {
    if (!isSafeMethod(this.#firstHop.method)) this.plan.table.onWrite(this.hop);
  }
}
