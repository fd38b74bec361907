import { MessageChannel, type MessagePort, receiveMessageOnPort, type Worker } from 'node:worker_threads';
import { describeCause, type ErrorSite, NetError, now, toNetError } from '@netweir/core/internal';
import { totalTimeout } from '@netweir/transport/internal';
import { unpackError } from './packed-error.js';
import { type PackedRequest, uncloneable } from './packed-request.js';
import type { PackedResponse } from './packed-response.js';
import { CELL, type Crash, type Reply, type Surroundings, type ToWorker } from './protocol.js';
import { startWorker } from './start-worker.js';
import { changedSurroundings } from './surroundings.js';

/** The longest sleep between two looks at the worker's beat. */
const LOOK_MS = 500;
/** A worker that was killed, as for want of memory, says nothing. It counts as dead after this long without a beat. */
const SILENCE_MS = 10_000;
/** How long a worker has to confirm that it stopped a call. */
const STOP_MS = 250;

/** The blocking end of one worker thread. */
export class WorkerLink {
  readonly #cells = new Int32Array(new SharedArrayBuffer(4 * Object.keys(CELL).length));
  readonly #port: MessagePort;
  readonly #worker: Worker;
  #surroundings: Surroundings | undefined;
  #retired = false;
  #lastId = 0;
  #beats = 0;
  /** Time slept since the last beat, not time on the clock: a suspended process is not a dead worker. */
  #silentMs = 0;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    try {
      this.#worker = startWorker({ port: port2, cells: this.#cells });
    } catch (cause) {
      port1.close();
      throw toNetError(
        cause,
        'WORKER',
        'The worker thread could not be started (a bundle must keep @netweir/simple external)',
      );
    }
    this.#worker.on('exit', () => this.#retire());
  }

  get usable(): boolean {
    return !this.#retired && Atomics.load(this.#cells, CELL.ended) === 0;
  }

  /** Blocks until the response is there, or throws. Either way the worker does no more for this call. */
  call(request: PackedRequest, bodyOnly: boolean, timeoutMs: number): PackedResponse {
    const id = this.#send(request, bodyOnly);
    const site = { url: request.url, method: request.options.method?.toUpperCase() ?? 'GET' };
    const reply = this.#waitFor(id, timeoutMs, site) ?? this.#giveUp(id, timeoutMs, site);
    if (!('error' in reply)) return reply;
    const error = toNetError(unpackError(reply.error), 'WORKER', 'The worker thread failed');
    // Nothing but `#giveUp` aborts a call. The worker's error tells how far it had come.
    throw error.code === 'ABORTED' ? timedOut(timeoutMs, error) : error;
  }

  #send(request: PackedRequest, bodyOnly: boolean): number {
    const id = (this.#lastId = (this.#lastId % 2 ** 30) + 1);
    const surroundings = changedSurroundings(this.#surroundings);
    const { body } = request;
    Atomics.store(this.#cells, CELL.wanted, id);
    try {
      const message: ToWorker = { id, bodyOnly, surroundings, ...request };
      this.#port.postMessage(message, body instanceof ArrayBuffer ? [body] : undefined);
    } catch (cause) {
      throw uncloneable(request, cause);
    }
    this.#surroundings = surroundings ?? this.#surroundings;
    return id;
  }

  /** Gives `undefined` if the time runs out. Replies to earlier calls are dropped. */
  #waitFor(id: number, timeoutMs: number, site: ErrorSite): Reply | undefined {
    const cells = this.#cells;
    const endMs = now() + timeoutMs;
    for (;;) {
      // Both are read before the port is, so that no message is slept through or left behind.
      const replies = Atomics.load(cells, CELL.replies);
      const ended = Atomics.load(cells, CELL.ended) === 1;
      for (let received; (received = receiveMessageOnPort(this.#port));) {
        const message = received.message as Reply | Crash;
        if ('crash' in message)
          throw this.#died(`failed: ${describeCause(message.crash)}`, site, message.crash);
        if (message.id !== id) continue;
        this.#silentMs = 0;
        return message;
      }
      if (ended) throw this.#died('ended', site);
      if (this.#silentMs >= SILENCE_MS) throw this.#died(`gave no sign of life for ${SILENCE_MS} ms`, site);
      const sleepMs = Math.min(endMs - now(), LOOK_MS);
      if (sleepMs <= 0) return undefined;
      if (Atomics.wait(cells, CELL.replies, replies, sleepMs) === 'timed-out') this.#lookForBeat(sleepMs);
    }
  }

  #lookForBeat(sleptMs: number): void {
    const beats = Atomics.load(this.#cells, CELL.beats);
    this.#silentMs = beats === this.#beats ? this.#silentMs + sleptMs : 0;
    this.#beats = beats;
  }

  #giveUp(id: number, timeoutMs: number, site: ErrorSite): Reply {
    Atomics.store(this.#cells, CELL.wanted, 0);
    // It is left to start, or calls with short timeouts might never get a worker.
    if (Atomics.load(this.#cells, CELL.beats) === 0)
      throw timedOut(timeoutMs, site, ': the worker thread was still starting');
    this.#port.postMessage('stop' satisfies ToWorker);
    const reply = this.#waitFor(id, STOP_MS, site);
    if (reply) return reply;
    this.#retire();
    throw timedOut(timeoutMs, site, ': the worker thread did not respond');
  }

  #died(how: string, site: ErrorSite, cause?: unknown): NetError {
    this.#retire();
    return new NetError('WORKER', `The worker thread ${how}`, { ...site, cause });
  }

  #retire(): void {
    this.#retired = true;
    Atomics.store(this.#cells, CELL.wanted, 0);
    this.#port.close();
    void this.#worker.terminate();
    // `terminate` takes a reference, and a thread that is stuck must not hold the process by it.
    this.#worker.unref();
  }
}

function timedOut(timeoutMs: number, site: ErrorSite, detail = ''): NetError {
  const { method, url, status, headers } = site;
  return new NetError('TOTAL_TIMEOUT', totalTimeout(timeoutMs).reason + detail, {
    method,
    url,
    status,
    headers,
  });
}
