import type { MessagePort } from 'node:worker_threads';
import type { PackedError } from './packed-error.js';
import type { PackedRequest } from './packed-request.js';
import type { PackedResponse } from './packed-response.js';

/** The cells of the memory that both threads see. A blocked thread gets no events, so it learns all from these. */
export const CELL = {
  /** Rises after each reply. The caller sleeps on it. */
  replies: 0,
  /** 0 until the worker has started. It then rises with each call, and every `BEAT_MS` while one runs. */
  beats: 1,
  /** The id of the call that is waited for, or 0. The worker sends no other. */
  wanted: 2,
  /** 1 once the worker knows that it is ending. */
  ended: 3,
} as const;

export const BEAT_MS = 250;

export interface WorkerData {
  /** The URL of the worker's module. */
  readonly entry: string;
  readonly port: MessagePort;
  readonly cells: Int32Array;
}

/** What a thread has its own copy of, and the transport reads. */
export interface Surroundings {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly dnsOrder: 'ipv4first' | 'ipv6first' | 'verbatim';
}

export interface Call extends PackedRequest {
  readonly id: number;
  /** Whether the head of a 2xx response is of no use to the caller. */
  readonly bodyOnly: boolean;
  /** Set when they differ from those of the call before. */
  readonly surroundings: Surroundings | undefined;
}

/** Every message ends the call that is running, if there is one. `stop` does no more than that. */
export type ToWorker = Call | 'stop';

export type Reply = { readonly id: number } & (PackedResponse | { readonly error: PackedError });

/** The worker's last words. */
export interface Crash {
  readonly crash: unknown;
}
