import type { AsyncResource } from 'node:async_hooks';
import { defer, type Flow, type NetError, now, type Priority } from '@netweir/core/internal';
import { socketSource } from '../exchange.js';
import type { Hop, HopHead, HopSource, Loss, Receiver, Sender, SendWaiter } from '../hop.js';
import { networkSource } from '../network/network-source.js';
import { isSafeMethod } from '../request/methods.js';
import { originOf } from '../request/target.js';
import { runBeforeSend } from './before-send.js';
import type { Applicant, HopOwner, Slot } from './chain-owner.js';
import type { ChainCookies } from './cookies.js';
import { resentHop } from './resends.js';
import { WaitLimit } from './wait-limit.js';

/** After a longer wait for the origin's rate, a hop is signed again. */
const MAX_SIGNED_WAIT_MS = 100;
/** The same for the wait for a connection. An ordinary handshake takes less, also with a distant server. */
const MAX_SIGNED_CONNECT_MS = 1000;

/**
 * One hop on its way out: queue → slot → `beforeSend` → source. A hop that the source lost takes that whole way
 * again, so it obeys the origin's rate and gets a new signature. It holds its slot until it is cancelled.
 */
export class OutboundHop implements Applicant, Sender, Flow {
  hop: Hop;
  /** Unset once it has been cancelled. */
  #to: Receiver | undefined;
  readonly #owner: HopOwner;
  readonly #cookies: ChainCookies | undefined;
  readonly #slot: Slot;
  /** What it waits for once it has its slot: user code, and then the source. */
  #flow: Flow | undefined;
  #resends = 0;
  #awaited = true;
  #signedAtMs = 0;
  /** Whether it has had a connection since it got its slot. Only the wait for the first can renew its signature. */
  #hasConnected = false;
  /** When that wait began, if it did renew the signature. The response's timings count from then. */
  #slowConnectAtMs: number | undefined;

  /** The way out as a `HopSource`, for a cache to stand in front of. */
  static asSource(owner: HopOwner, cookies?: ChainCookies): HopSource {
    return {
      start: (hop, to) => {
        const outbound = new OutboundHop(hop, to, owner, cookies);
        defer(() => outbound.start());
        return outbound;
      },
    };
  }

  constructor(hop: Hop, to: Receiver, owner: HopOwner, cookies: ChainCookies | undefined) {
    this.hop = hop;
    this.#to = to;
    this.#owner = owner;
    this.#cookies = cookies;
    this.#slot = owner.slotFor(this);
  }

  get cancelled(): boolean {
    return this.#to === undefined;
  }

  get priority(): Priority {
    return this.#owner.priority;
  }

  get context(): AsyncResource {
    return this.#owner.context;
  }

  /** The hop may have been sent, or have failed, when this returns. */
  start(): void {
    if (!this.cancelled) this.#slot.request();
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
    this.#slot.release();
  }

  onAdmitted(nowMs: number): void {
    this.#hasConnected = false;
    this.#slowConnectAtMs = undefined;
    if (!this.cancelled) this.context.runInAsyncScope(() => this.#renewCookies(nowMs));
  }

  clearToSend(waiter: SendWaiter, streamLimit = 0): boolean {
    if (!isSigned(this.hop)) return this.#slot.clearToSend(waiter, streamLimit);
    const isStale = !this.#hasConnected && now() - this.#signedAtMs >= MAX_SIGNED_CONNECT_MS;
    this.#hasConnected = true;
    if (!isStale) return this.#slot.clearToSend(this.#resigning(waiter), streamLimit);
    this.#slowConnectAtMs = this.#signedAtMs;
    defer(() => this.#signAgain());
    return false;
  }

  onUploaded(sentBytes: number): void {
    if (!this.cancelled) this.#owner.onUploadProgress({ sentBytes, totalBytes: this.hop.body?.length });
  }

  onLost(error: NetError, how: Loss): void {
    if (!this.#resend(how)) this.fail(error);
  }

  onHead(head: HopHead): void {
    if (this.#slowConnectAtMs !== undefined) head = { ...head, startedAtMs: this.#slowConnectAtMs };
    this.#slot.onHead(head);
    if (head.status !== 421 || !this.#resend('misdirected')) this.#to?.onHead(head);
  }

  write(chunk: Uint8Array): boolean {
    return this.#to?.write(chunk) ?? true;
  }

  end(): void {
    this.#to?.end();
  }

  fail(error: NetError): void {
    this.#to?.fail(error);
  }

  #renewCookies(nowMs: number): void {
    const reloading = this.#cookies?.reloadIfStale(this.hop, nowMs);
    if (reloading === undefined) return this.#sign();
    reloading.then(
      (hop) => {
        this.hop = hop;
        this.#sign();
      },
      (error: NetError) => this.fail(error),
    );
  }

  #sign(hop = this.hop): void {
    if (this.cancelled) return;
    if (!isSigned(hop)) return this.#send(hop);
    const onSigned = (signed: Hop): void => {
      this.#slot.reclaim(signed, () => {
        this.#signedAtMs = now();
        if (!this.cancelled) this.context.runInAsyncScope(() => this.#send(signed));
      });
    };
    let result: Hop | Promise<Hop>;
    try {
      result = this.#slot.lend(() => runBeforeSend(hop));
    } catch (error) {
      return this.fail(error as NetError);
    }
    if (!('then' in result)) return onSigned(result);
    const limit = new WaitLimit('beforeSend', hop);
    this.#waitFor(limit);
    limit.race(result).then(onSigned, (error: NetError) => this.fail(error));
  }

  /**
   * After a long wait for the origin's rate, the hop is signed again. Not if its hook fetches: that would use up the
   * rate once more, and the hop would never get its turn.
   */
  #resigning(waiter: SendWaiter): SendWaiter {
    const sinceMs = now();
    return {
      onMaySend: () => {
        if (now() - sinceMs < MAX_SIGNED_WAIT_MS || this.#slot.hookFetched) return waiter.onMaySend();
        this.#signAgain();
      },
    };
  }

  /** Its connection waits in the pool meanwhile, so a hop that needed a new one does not dial another. */
  #signAgain(): void {
    this.#flow?.cancel();
    this.context.runInAsyncScope(() => this.#sign({ ...this.hop, newConnection: false }));
  }

  #send(hop: Hop): void {
    if (this.cancelled) return;
    const { network } = hop.settings.values;
    const source = network ? networkSource(network) : socketSource(this.#owner.plan.pool);
    this.#waitFor(source.start(hop, this));
  }

  #waitFor(flow: Flow): void {
    this.#flow = flow;
    if (this.cancelled) flow.cancel();
    else if (!this.#awaited) flow.setAwaited?.(false);
  }

  /** False if the hop may not be sent again. */
  #resend(why: Loss | 'misdirected'): boolean {
    const again = this.cancelled ? undefined : resentHop(this.hop, why, this.#resends++);
    if (again === undefined) return false;
    this.hop = again;
    this.#flow?.cancel();
    this.#slot.release();
    this.#slot.request();
    return true;
  }
}

/** `beforeSend` runs only at the request's own origin, and not for a write that another origin has sent back there. */
function isSigned({ redirects, origin, method, settings }: Hop): boolean {
  if (settings.values.beforeSend.length === 0) return false;
  const earlier = isSafeMethod(method) ? redirects.slice(0, 1) : redirects;
  return earlier.every(({ url }) => originOf(url) === origin);
}
