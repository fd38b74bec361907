import type { NetError, NetEvent, Priority, Progress, ResponseInfo } from '@netweir/scheduler';

export const PHASES = ['queued', 'connect', 'wait', 'download'] as const;
export type Phase = (typeof PHASES)[number];

/** One try at one URL of a request. Times are on the clock of `performance.now()`. */
export interface Hop {
  readonly url: string;
  readonly startMs: number;
  /** The phases follow one another from `startMs`. */
  readonly ms: Readonly<Record<Phase, number>>;
  readonly response: ResponseInfo | undefined;
  readonly progress: Progress | undefined;
  readonly error: NetError | undefined;
  /** Where it redirected to. */
  readonly location: string | undefined;
}

export interface Span {
  readonly phase: Phase;
  readonly startMs: number;
  readonly endMs: number;
}

/** Whether the hop's body came from the cache, and not over the wire. */
export function isFromCache({ response }: Hop): boolean {
  return (response?.cacheStatus ?? 'miss') !== 'miss';
}

const CONNECT_CODES = new Set(['DNS', 'CONNECT', 'CONNECT_TIMEOUT', 'TLS', 'PROXY']);

/** The life of one request, put together from its events. */
export class Trace {
  readonly id: number;
  readonly url: string;
  readonly priority: Priority;
  readonly startMs: number;
  readonly hops: Hop[] = [];
  endMs: number;
  /** The request whose fetch it shared. */
  joinedId: number | undefined;
  outcome: 'finished' | 'failed' | 'cancelled' | undefined;
  #hopUrl: string;
  /** When the current hop got its slot. Only the first has an event for that; the others are taken not to wait. */
  #slotAtMs: number | undefined;
  #response: ResponseInfo | undefined;
  #progress: Progress | undefined;

  constructor({ id, url, priority, atMs }: NetEvent & { type: 'queued' }) {
    this.id = id;
    this.url = this.#hopUrl = url;
    this.priority = priority;
    this.startMs = this.endMs = atMs;
  }

  get spans(): Span[] {
    return this.hops.flatMap(({ startMs: endMs, ms }) =>
      PHASES.filter((phase) => ms[phase] > 0).map((phase) => ({
        phase,
        startMs: endMs,
        endMs: (endMs += ms[phase]),
      })),
    );
  }

  record(event: NetEvent): void {
    switch (event.type) {
      case 'coalesced':
        this.joinedId = event.withId;
        break;
      case 'started':
        // A second start means that the answer was personal, and this request went on its own after all.
        if (this.#slotAtMs !== undefined) this.joinedId = undefined;
        this.#slotAtMs = event.atMs;
        break;
      case 'headers':
        this.#response = event.response;
        break;
      case 'progress':
        this.#progress = event;
        break;
      case 'redirected':
        this.#response = event.response;
        this.#endHop(event.atMs, undefined, event.location);
        this.#hopUrl = event.location;
        this.#slotAtMs = event.atMs;
        break;
      case 'retrying':
        this.#endHop(event.atMs, event.error);
        this.#slotAtMs = event.atMs + event.delayMs;
        break;
      case 'finished':
        this.#progress = event;
        this.#endHop(event.atMs);
        this.outcome = event.type;
        break;
      case 'failed':
      case 'cancelled':
        this.#endHop(event.atMs, event.error);
        this.outcome = event.type;
    }
  }

  #endHop(atMs: number, error?: NetError, location?: string): void {
    const response = this.#response;
    const startMs = this.endMs;
    const ms = { queued: 0, connect: 0, wait: 0, download: 0 };
    if (response) {
      const { queuedMs, connectMs, waitMs } = response.timings;
      ms.queued = Math.max(this.startMs + queuedMs - startMs, 0);
      ms.connect = connectMs;
      ms.wait = waitMs;
      ms.download = Math.max(atMs - startMs - ms.queued - connectMs - waitMs, 0);
    } else {
      const slotAtMs = Math.min(this.#slotAtMs ?? atMs, atMs);
      ms.queued = slotAtMs - startMs;
      ms[CONNECT_CODES.has(error?.code ?? '') ? 'connect' : 'wait'] = atMs - slotAtMs;
    }
    this.hops.push({ url: this.#hopUrl, startMs, ms, response, progress: this.#progress, error, location });
    this.endMs = atMs;
    this.#response = this.#progress = undefined;
  }
}
