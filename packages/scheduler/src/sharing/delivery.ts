import { isPromise } from 'node:util/types';
import { Collector, type Flow, ignoreRejection, NetError, now, toNetError } from '@netweir/core/internal';
import { tooLarge } from '@netweir/reader/internal';
import { type BodyStore, SharedBody } from '@netweir/shared-body';
import {
  BufferedResponse,
  describeResponse,
  type RequestChain,
  type ResponseHead,
} from '@netweir/transport/internal';
import type { Caller } from './caller.js';
import type { CallerList } from './caller-list.js';
import type { QueueSlot } from './queue.js';
import { hasRoomForBody } from './share-rules.js';
import { StreamResponse, StreamShare } from './stream-response.js';
import type { HeldStream, UnreadStreams } from './unread-streams.js';

/** A stream counts as abandoned when its reader has stopped for this long, */
const STALLED_MS = 1000;
/** or when nobody has begun to read it this long after its headers, as with a caller who wanted only the status. */
const NEVER_READ_MS = 10;

/** Where a Fetcher keeps what its streams have not read yet. */
export interface StreamKeeping {
  readonly store: BodyStore;
  readonly unread: UnreadStreams;
}

/**
 * Hands one response to the callers of a fetch. Buffered callers share a collector and streaming ones a
 * `SharedBody`; each exists only while such a caller does. A stream that joins late starts from the collector's bytes.
 */
export class Delivery implements Flow, HeldStream {
  readonly head: ResponseHead;
  rosterIndex = -1;
  readonly #callers: CallerList;
  readonly #chain: RequestChain;
  readonly #slot: QueueSlot | undefined;
  readonly #keeping: StreamKeeping;
  #collector: Collector | undefined;
  #shared: SharedBody | undefined;
  #length = 0;
  #reportedWireBytes = 0;
  /** The least `maxBytes` of its callers, and whether any wants progress: most chunks need no look at them. */
  #leastMaxBytes = Infinity;
  #watched = false;
  #draining = false;
  #lastRead: { readonly readCount: number; readonly abandonedAtMs: number } | undefined;

  constructor(
    head: ResponseHead,
    callers: CallerList,
    chain: RequestChain,
    slot: QueueSlot | undefined,
    keeping: StreamKeeping,
  ) {
    this.head = head;
    this.#callers = callers;
    this.#chain = chain;
    this.#slot = slot;
    this.#keeping = keeping;
  }

  get isWanted(): boolean {
    return this.#slot?.isWanted(this.head.streamLimit) ?? false;
  }

  isAbandoned(nowMs: number): boolean {
    const { hasWaitingReader = false, readCount = 0 } = this.#shared ?? {};
    if (hasWaitingReader || readCount !== this.#lastRead?.readCount) {
      const wasRead = hasWaitingReader || readCount > 0;
      // Draining a body that there is no room for would fail its reader, who may only be late.
      const graceMs = wasRead || !hasRoomForBody(this.head, this.#keeping.store) ? STALLED_MS : NEVER_READ_MS;
      this.#lastRead = { readCount, abandonedAtMs: (wasRead ? nowMs : this.head.headAtMs) + graceMs };
    }
    return nowMs >= this.#lastRead.abandonedAtMs;
  }

  /** Gives the head to a caller. One who joined since it came has the events that it missed sent by `greet`. */
  serve(caller: Caller, greet?: () => void): void {
    if (caller.ended) return;
    const { head } = this;
    const { streaming, maxBytes, truncate, acceptBody, observer, onProgress } = caller.settings;
    const tooLong = !truncate && Math.max(head.decodedBytes ?? 0, this.#length) > maxBytes;
    // It takes hold of the bytes before any user code runs. That code may cancel the other callers, which frees them.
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
  onCallerLeft(): void {
    if (!this.#collector || this.#callers.hasBuffered) return;
    this.#collector = undefined;
    this.#shared?.setEager(this.#draining);
  }

  write(chunk: Uint8Array): boolean {
    const length = this.#length + chunk.length;
    const overCap = length > this.#leastMaxBytes;
    if (overCap) {
      for (const caller of this.#callers.all()) {
        const { maxBytes, truncate } = caller.settings;
        if (length > maxBytes && !truncate) caller.abort(tooLarge(maxBytes, this.head));
      }
    }
    this.#length = length;
    this.#collector?.write(chunk);
    this.#shared?.write(this.#forStreams(chunk));
    if (overCap || this.#watched) for (const caller of this.#callers.all()) this.#afterChunk(caller);
    // Asked last: user code may have read or joined, and a resume from inside this write undoes nothing.
    return this.#shared?.paused !== true;
  }

  /** Nobody may join any more. */
  end(): void {
    const callers = this.#callers.all();
    const endedAtMs = now();
    const { head } = this;
    const { progress } = this.#chain;
    const body = this.#collector?.bytes();
    for (const caller of callers) {
      // A coding's last bytes may decode to nothing.
      if (this.#watched && progress.receivedBytes > this.#reportedWireBytes) caller.report(progress);
      const info = describeResponse(head, caller.submittedAtMs, endedAtMs);
      if (!caller.settings.streaming) caller.answer(new BufferedResponse(info, body!, callers.length > 1));
      caller.finish(head.status, info.timings, progress);
    }
    this.#detach()?.end();
  }

  /** Fails the streaming callers, whose readers first get what did arrive. The buffered ones are left as they are. */
  failStreams(error: NetError): void {
    const shared = this.#detach();
    if (shared === undefined) return;
    for (const caller of this.#callers.all()) if (caller.share) caller.fail(error);
    shared.fail(error);
  }

  setDraining(draining: boolean): void {
    this.#draining = draining;
    this.#shared?.setEager(draining || this.#collector !== undefined);
  }

  resume(): void {
    this.#chain.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#chain.setAwaited(awaited);
  }

  /** The last reader has left the shared body. Buffered callers, if there are any, go on. */
  cancel(): void {
    this.#detach();
    this.#chain.setAwaited(true);
    this.#chain.resume();
  }

  #detach(): SharedBody | undefined {
    const shared = this.#shared;
    if (shared) this.#keeping.unread.remove(this);
    this.#shared = undefined;
    return shared;
  }

  #collect(): void {
    if (this.#collector) return;
    this.#collector = new Collector();
    this.#shared?.setEager(true);
  }

  #stream(caller: Caller): void {
    const { store, unread } = this.#keeping;
    const isNew = this.#shared === undefined;
    const shared = (this.#shared ??= new SharedBody({ store, upstream: this }));
    caller.share = new StreamShare(caller, shared, this.head);
    caller.answer(new StreamResponse(describeResponse(this.head, caller.submittedAtMs), caller.share));
    if (!isNew) return;
    unread.add(this);
    this.setDraining(false);
    for (const chunk of this.#collector?.chunks ?? []) shared.write(this.#forStreams(chunk));
  }

  /** A stream hands its chunks to the user, who must not be able to change a cache's own. */
  #forStreams(chunk: Uint8Array): Uint8Array {
    return this.head.storedBytes === undefined ? chunk : new Uint8Array(chunk);
  }

  #accepts(caller: Caller): boolean {
    try {
      const response = describeResponse(this.head, caller.submittedAtMs);
      const choice: unknown = caller.runInAsyncScope(caller.settings.acceptBody!, undefined, response);
      if (isPromise(choice)) {
        ignoreRejection(choice);
        throw new NetError('INVALID_REQUEST', '`acceptBody` must return true or false, at once');
      }
      if (choice !== false) return true;
      this.#finishEarly(caller, new Uint8Array(0));
    } catch (cause) {
      caller.fail(toNetError(cause, 'INVALID_REQUEST', '`acceptBody` threw').at(this.head));
    }
    return false;
  }

  #afterChunk(caller: Caller): void {
    const { maxBytes, truncate } = caller.settings;
    const { progress } = this.#chain;
    this.#reportedWireBytes = progress.receivedBytes;
    caller.report(progress);
    if (this.#length <= maxBytes || caller.ended) return;
    if (truncate) this.#finishEarly(caller, this.#collector!.bytes(maxBytes));
    else caller.abort(tooLarge(maxBytes, this.head));
  }

  #finishEarly(caller: Caller, body: Uint8Array): void {
    const info = describeResponse(this.head, caller.submittedAtMs, now());
    const { progress } = this.#chain;
    caller.answer(new BufferedResponse(info, body, false, this.head.decodedBytes !== 0));
    caller.finish(info.status, info.timings, progress);
  }
}
