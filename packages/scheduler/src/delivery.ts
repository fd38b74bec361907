import { Collector, type Flow, type NetError, toNetError } from '@netweir/core/internal';
import { tooLarge } from '@netweir/reader/internal';
import { SharedBody } from '@netweir/shared-body';
import {
  BufferedResponse,
  describeResponse,
  type Exchange,
  type ResponseHead,
} from '@netweir/transport/internal';
import type { OriginSlots } from './admission/origin-slots.js';
import type { Caller } from './caller.js';
import type { Flight } from './flight.js';
import { StreamResponse, StreamShare } from './stream-response.js';
import type { HeldStream } from './unread-streams.js';

/**
 * Hands one response to the callers of a flight. Buffered callers share a collector and streaming ones a
 * `SharedBody`; each exists only while such a caller does, and starts from the other's bytes if it comes late.
 */
export class Delivery implements Flow, HeldStream {
  readonly head: ResponseHead;
  rosterIndex = -1;
  readonly #flight: Flight;
  readonly #exchange: Exchange;
  #collector: Collector | undefined;
  #shared: SharedBody | undefined;
  #length = 0;
  #reportedWireBytes = 0;
  /** The least `maxBytes` of its callers, and whether any wants progress: most chunks need no look at them. */
  #leastMaxBytes = Infinity;
  #watched = false;
  #draining = false;
  #lastRead: { readonly readCount: number; readonly atMs: number } | undefined;

  constructor(flight: Flight, exchange: Exchange, head: ResponseHead) {
    this.#flight = flight;
    this.#exchange = exchange;
    this.head = head;
  }

  /** Whether a newcomer can be given byte 0. The shared body may have let go of it while the collector has not. */
  hasStartFor(streaming: boolean): boolean {
    if (this.#shared && (streaming || !this.#collector)) return this.#shared.startInMemory;
    return this.#length === 0 || this.#collector !== undefined;
  }

  get slots(): OriginSlots {
    return this.#flight.slots;
  }

  get crowded(): boolean {
    const { streamLimit } = this.head;
    return streamLimit > 0 && this.slots.active > streamLimit;
  }

  unreadMs(nowMs: number): number {
    const { hasWaitingReader = false, readCount = 0 } = this.#shared ?? {};
    if (hasWaitingReader || readCount !== this.#lastRead?.readCount) {
      this.#lastRead = { readCount, atMs: hasWaitingReader || readCount > 0 ? nowMs : this.head.headAtMs };
    }
    return nowMs - this.#lastRead.atMs;
  }

  /** Gives the head to a caller. One who joined since it came has the events that it missed sent by `greet`. */
  serve(caller: Caller, greet?: () => void): void {
    if (caller.ended) return;
    const { head } = this;
    const { streaming, maxBytes, truncate, acceptBody, observer, onProgress } = caller.terms;
    const tooLong = !truncate && Math.max(head.decodedBytes ?? 0, this.#length) > maxBytes;
    // Its store comes first: user code may make the other callers leave, with the bytes that they held.
    if (!streaming) this.#collect();
    else if (!tooLong) this.#stream(caller);
    this.#leastMaxBytes = Math.min(this.#leastMaxBytes, maxBytes);
    this.#watched ||= (observer ?? onProgress) !== undefined;
    greet?.();
    if (observer) caller.emit({ type: 'headers', response: describeResponse(head, caller.submittedAtMs) });
    if (acceptBody && !caller.ended && !this.#accepts(caller)) return;
    if (tooLong) return caller.abort(tooLarge(maxBytes, head));
    if (this.#length > 0) this.#afterChunk(caller);
  }

  /** A caller has left, and others stay. */
  onLeft(): void {
    if (!this.#collector || this.#flight.hasBufferedCaller) return;
    this.#collector = undefined;
    this.#shared?.setEager(this.#draining);
  }

  write(chunk: Uint8Array): boolean {
    const length = this.#length + chunk.length;
    const overCap = length > this.#leastMaxBytes;
    if (overCap) {
      for (const caller of this.#flight.callers()) {
        const { maxBytes, truncate } = caller.terms;
        if (length > maxBytes && !truncate) caller.abort(tooLarge(maxBytes, this.head));
      }
    }
    this.#length = length;
    this.#collector?.write(chunk);
    this.#shared?.write(chunk);
    if (overCap || this.#watched) for (const caller of this.#flight.callers()) this.#afterChunk(caller);
    // Asked last: user code may have read or joined, and a resume from inside this write undoes nothing.
    return this.#shared?.paused !== true;
  }

  /** The flight has been closed, so nobody joins any more. */
  end(callers: Caller[]): void {
    const endedAtMs = performance.now();
    const { head } = this;
    const { progress } = this.#exchange;
    const body = this.#collector?.bytes();
    for (const caller of callers) {
      // A coding's last bytes may decode to nothing.
      if (this.#watched && progress.receivedBytes > this.#reportedWireBytes) caller.report(progress);
      const info = describeResponse(head, caller.submittedAtMs, endedAtMs);
      if (!caller.terms.streaming) caller.answer(new BufferedResponse(info, body!, callers.length > 1));
      caller.finish(head.status, info.timings, progress);
    }
    this.#detach()?.end();
  }

  /** Fails the streaming callers, whose readers first get what did arrive. The buffered ones are left as they are. */
  failStreams(error: NetError): void {
    const shared = this.#detach();
    if (shared === undefined) return;
    for (const caller of this.#flight.callers()) if (caller.share) caller.fail(error);
    shared.fail(error);
  }

  setDraining(draining: boolean): void {
    this.#draining = draining;
    this.#shared?.setEager(draining || this.#collector !== undefined);
  }

  resume(): void {
    this.#exchange.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#exchange.setAwaited(awaited);
  }

  /** The last reader has left the shared body. Buffered callers, if there are any, go on. */
  cancel(): void {
    this.#detach();
    this.#exchange.setAwaited(true);
    this.#exchange.resume();
  }

  #detach(): SharedBody | undefined {
    const shared = this.#shared;
    if (shared) this.#flight.hub.unread.remove(this);
    this.#shared = undefined;
    return shared;
  }

  #collect(): void {
    if (this.#collector) return;
    const collector = (this.#collector = new Collector());
    if (this.#shared === undefined) return;
    for (const chunk of this.#shared.chunks()) collector.write(chunk);
    this.#shared.setEager(true);
  }

  #stream(caller: Caller): void {
    const { hub } = this.#flight;
    const isNew = this.#shared === undefined;
    const shared = (this.#shared ??= new SharedBody({ store: hub.store, upstream: this }));
    caller.share = new StreamShare(caller, shared, this.head);
    caller.answer(new StreamResponse(describeResponse(this.head, caller.submittedAtMs), caller.share));
    if (!isNew) return;
    hub.unread.add(this);
    this.setDraining(false);
    for (const chunk of this.#collector?.chunks ?? []) shared.write(chunk);
  }

  #accepts(caller: Caller): boolean {
    try {
      if (caller.terms.acceptBody?.(describeResponse(this.head, caller.submittedAtMs)) !== false) return true;
      this.#finishEarly(caller, new Uint8Array(0));
    } catch (cause) {
      caller.fail(toNetError(cause, 'INVALID_REQUEST', '`acceptBody` threw').at(this.head));
    }
    return false;
  }

  #afterChunk(caller: Caller): void {
    const { maxBytes, truncate } = caller.terms;
    const { progress } = this.#exchange;
    this.#reportedWireBytes = progress.receivedBytes;
    caller.report(progress);
    if (this.#length <= maxBytes || caller.ended) return;
    if (truncate) this.#finishEarly(caller, this.#collector!.bytes(maxBytes));
    else caller.abort(tooLarge(maxBytes, this.head));
  }

  #finishEarly(caller: Caller, body: Uint8Array): void {
    const info = describeResponse(this.head, caller.submittedAtMs, performance.now());
    caller.answer(new BufferedResponse(info, body, false, this.head.decodedBytes !== 0));
    caller.finish(info.status, info.timings, this.#exchange.progress);
  }
}
