import {
  aborted,
  type ByteSource,
  checkOptions,
  Collector,
  describeCause,
  type Flow,
  NetError,
  PEEK_BYTES,
  pump,
  type Sink,
} from '@netweir/core/internal';
import { Backlog } from './backlog.js';
import { BodyReader } from './body-reader.js';
import { BODY_MEMORY_BYTES } from './body-store.js';
import { Cursor, Cursors, type PendingRead, type ReaderHost } from './cursors.js';
import { unwatchForDrop } from './dropped-readers.js';
import { type SharedBodyOptions, storeFor, SUBSCRIBE_RULES, type SubscribeOptions } from './options.js';

/** A body keeps its start, read or not, until it is this long, so that a reader who comes late gets all of it. */
const REPLAY_BYTES = 2 ** 20;

/**
 * One body for many readers. The source runs at the pace of the fastest; what the slower ones still need is held
 * once, in memory and then on disk. When the last reader leaves, the source is cancelled and all is freed.
 */
export class SharedBody implements Sink {
  /** Counts reads, so that an owner can tell whether anybody is reading. */
  readCount = 0;
  readonly #backlog: Backlog;
  readonly #readAheadBytes: number;
  readonly #cursors = new Cursors();
  /** Cursors with a read that waits for the source. */
  #waiting: Cursor[] = [];
  readonly #host: ReaderHost = {
    read: (cursor, read) => this.#read(cursor, read),
    leave: (cursor, error) => this.#leave(cursor, error),
    failure: () => this.#outcome?.error,
  };
  readonly #peekers: (() => void)[] = [];
  #top = new Collector();
  #upstream: Flow | undefined;
  /** Set once the source has ended, with its error if it failed. */
  #outcome: { readonly error: Error | undefined } | undefined;
  #eager = false;
  #paused = false;
  #awaited = true;
  #released = false;

  static from(source: ByteSource, options: Omit<SharedBodyOptions, 'upstream'> = {}): SharedBody {
    const body = new SharedBody(options);
    body.#upstream = pump(source, body);
    return body;
  }

  /** A body to push to, with `write`, then `end` or `fail`. */
  constructor(options: SharedBodyOptions = {}) {
    this.#backlog = new Backlog(storeFor(options), options.maxMemoryBytes ?? BODY_MEMORY_BYTES);
    this.#readAheadBytes = options.readAheadBytes ?? 2 ** 20;
    this.#upstream = options.upstream;
  }

  /** Whether the last `write` asked the source to wait, and it has not been resumed since. */
  get paused(): boolean {
    return this.#paused;
  }

  /** Whether a reader is waiting for the source. */
  get hasWaitingReader(): boolean {
    return this.#waiting.length > 0 || this.#peekers.length > 0;
  }

  /** One more reader, from byte 0. If the start of the body is gone by now, its first read throws `LAGGED`. */
  subscribe(options: SubscribeOptions = {}): BodyReader {
    checkOptions(options, SUBSCRIBE_RULES);
    const cursor = new Cursor(this.#host, options.maxLagBytes ?? Infinity, options.owner);
    const hasStart = !this.#released && (this.#backlog.memoryStart === 0 || this.#cursors.slowest === 0);
    const refusal =
      options.owner?.refusal ??
      (hasStart
        ? undefined
        : (this.#outcome?.error ?? lagged('subscribed after the start of the body was gone')));
    if (refusal) {
      cursor.outcome = { error: refusal };
    } else {
      this.#cursors.add(cursor);
      options.owner?.onReaderCame(cursor);
      this.#pace();
    }
    return new BodyReader(cursor);
  }

  /** Drains the body to one buffer, as one more reader. */
  bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return this.subscribe().bytes();
  }

  /** The first 5 KiB, or all of a shorter body. Consumes nothing, and is no reader: it keeps no body open. */
  async peek(): Promise<Uint8Array<ArrayBuffer>> {
    while (this.#top.length < PEEK_BYTES) {
      if (this.#outcome?.error) throw this.#outcome.error;
      if (this.#outcome) break;
      if (this.#released) throw aborted('the last reader has left');
      await new Promise<void>((wake) => {
        this.#peekers.push(wake);
        this.#pace();
      });
    }
    return this.#top.bytes(PEEK_BYTES);
  }

  /** While eager, the source runs to its end whether or not anybody reads, and the excess spills. */
  setEager(eager: boolean): void {
    if (this.#eager === eager) return;
    this.#eager = eager;
    this.#relieve();
    this.#pace();
  }

  write(chunk: Uint8Array): boolean {
    if (this.#outcome || this.#released) return false;
    if (chunk.length > 0) {
      this.#keepTop(chunk);
      this.#backlog.append(chunk);
      this.#serveWaiting();
      this.#relieve();
    }
    this.#pace();
    this.#paused = !this.#wantsMore();
    return !this.#paused;
  }

  end(): void {
    this.#settle(undefined);
  }

  /** Each reader gets the bytes that came before, then this error. */
  fail(error: Error): void {
    this.#settle(error ?? new NetError('TRUNCATED', 'The source failed without an error'));
  }

  #settle(error: Error | undefined): void {
    if (this.#outcome || this.#released) return;
    this.#outcome = { error };
    this.#upstream = undefined;
    if (error) for (const cursor of this.#cursors.all) cursor.reportFailure();
    if (this.#top.chunks.length > 1) this.#copyTop();
    this.#serveWaiting();
    this.#relieve();
  }

  #keepTop(chunk: Uint8Array): void {
    if (this.#top.length >= PEEK_BYTES) return;
    this.#top.write(chunk);
    if (this.#top.length >= PEEK_BYTES) this.#copyTop();
  }

  /** So that it keeps no chunk in memory after that was read or spilled. */
  #copyTop(): void {
    const bytes = this.#top.bytes(PEEK_BYTES);
    (this.#top = new Collector()).write(bytes);
  }

  #read(cursor: Cursor, read: PendingRead): void {
    this.readCount++;
    cursor.reads.push(read);
    this.#serve(cursor);
    this.#pace();
  }

  #serveWaiting(): void {
    if (this.#peekers.length > 0) for (const wake of this.#peekers.splice(0)) wake();
    const waiting = this.#waiting;
    if (waiting.length === 0) return;
    this.#waiting = [];
    for (const cursor of waiting) {
      cursor.waitingIndex = -1;
      this.#serve(cursor);
    }
  }

  /** Answers as many of a cursor's reads as can be answered now. */
  #serve(cursor: Cursor): void {
    const backlog = this.#backlog;
    while (cursor.reads.length > 0 && !cursor.outcome && !cursor.readingDisk && cursor.waitingIndex < 0) {
      const chunk = backlog.takeChunk(cursor);
      if (chunk) this.#deliver(cursor, chunk);
      else if (cursor.offset < backlog.memoryStart) void this.#serveFromDisk(cursor);
      else if (this.#outcome) this.#leave(cursor, this.#outcome.error);
      else cursor.waitingIndex = this.#waiting.push(cursor) - 1;
    }
    if (cursor.outcome) settleReads(cursor, cursor.outcome.error);
  }

  async #serveFromDisk(cursor: Cursor): Promise<void> {
    cursor.readingDisk = true;
    try {
      const chunk = await this.#backlog.readSpilled(cursor.offset);
      if (!cursor.outcome) this.#deliver(cursor, chunk);
    } catch (cause) {
      this.#leave(
        cursor,
        lagged(`could not read its part of the spill file: ${describeCause(cause)}`, cause),
      );
    }
    cursor.readingDisk = false;
    this.#serve(cursor);
    this.#pace();
  }

  #deliver(cursor: Cursor, chunk: Uint8Array): void {
    cursor.reads.shift()?.resolve({ done: false, value: chunk });
    this.#cursors.advance(cursor, chunk.length);
    if (this.#backlog.end > REPLAY_BYTES) this.#backlog.discardBefore(this.#cursors.slowest);
  }

  #leave(cursor: Cursor, error: Error | undefined): void {
    if (cursor.outcome) return;
    cursor.outcome = { error };
    if (error) cursor.reportFailure();
    unwatchForDrop(cursor);
    settleReads(cursor, error);
    const wasLast = this.#cursors.all.size === 1;
    this.#stopWaiting(cursor);
    this.#cursors.remove(cursor);
    this.#released ||= wasLast;
    if (wasLast || this.#backlog.end > REPLAY_BYTES) this.#backlog.discardBefore(this.#cursors.slowest);
    if (wasLast) {
      this.#serveWaiting();
      // Before the owner hears of it, as that may run user code that looks for this body.
      this.#upstream?.cancel();
    }
    cursor.owner?.onReaderLeft(cursor, error);
    this.#pace();
  }

  #stopWaiting(cursor: Cursor): void {
    const waiting = this.#waiting;
    const at = cursor.waitingIndex;
    // One that is being woken is in no list.
    if (at < 0 || waiting[at] !== cursor) return;
    const last = waiting.pop()!;
    if (last !== cursor) (waiting[at] = last).waitingIndex = at;
  }

  /** Brings memory back under its bounds after it grew: by spilling, or failing that, at the laggard's cost. */
  #relieve(): void {
    const backlog = this.#backlog;
    const cursors = this.#cursors;
    while (backlog.overfull && backlog.spillingBytes === 0) {
      backlog.discardBefore(cursors.slowest);
      if (!backlog.overfull || backlog.spill(() => this.#afterSpill())) return;
      const canWait = !this.#eager && (!this.#outcome || cursors.lead > 0);
      if (cursors.all.size === 0 || (canWait && cursors.lead - cursors.slowest <= this.#readAheadBytes))
        return;
      const laggards = [...cursors.all].filter(({ offset }) => offset === cursors.slowest);
      for (const cursor of laggards) this.#leave(cursor, lagged(`fell too far behind: ${backlog.refusal}`));
    }
  }

  #afterSpill(): void {
    this.#relieve();
    this.#pace();
  }

  #wantsMore(): boolean {
    const { overfull, spillingBytes, end } = this.#backlog;
    if (this.#released || (overfull && spillingBytes > 0)) return false;
    return (
      this.#eager ||
      this.hasWaitingReader ||
      end - this.#cursors.lead <= (overfull ? 0 : this.#readAheadBytes)
    );
  }

  /** After any change: drops readers past their bound, and tells the source what is wanted of it. */
  #pace(): void {
    const laggards = this.#cursors.takeLaggards(this.#eager ? this.#backlog.end : this.#cursors.lead);
    if (laggards) {
      for (const cursor of laggards)
        this.#leave(cursor, lagged(`fell more than \`maxLagBytes\`, ${cursor.maxLagBytes} bytes, behind`));
    }
    if (this.#released) return;
    const awaited = this.#eager || this.hasWaitingReader;
    if (awaited !== this.#awaited) this.#upstream?.setAwaited?.((this.#awaited = awaited));
    if (!this.#paused || !this.#wantsMore()) return;
    this.#paused = false;
    this.#upstream?.resume();
  }
}

function settleReads(cursor: Cursor, error: Error | undefined): void {
  for (const read of cursor.reads.splice(0)) {
    if (error === undefined) read.resolve({ done: true, value: undefined });
    else read.reject(error);
  }
}

function lagged(what: string, cause?: unknown): NetError {
  return new NetError('LAGGED', `This reader ${what}`, { cause });
}
