import { checkOptions, type Priority } from '@netweir/core/internal';
import { PRIORITIES } from './lanes.js';
import { PRIORITY_RULE } from './options.js';
import type { PendingRequest } from './sharing/pending-requests.js';

/** A submitted request. */
export class RequestHandle<Response> {
  /** The `id` of its events. */
  readonly id: number;
  /** Rejects with a `NetError`, also for bad input, or with what a middleware threw. */
  readonly result: Promise<Response>;
  readonly #request: PendingRequest | undefined;

  constructor(id: number, result: Promise<Response>, request: PendingRequest | undefined) {
    this.id = id;
    this.result = result;
    this.#request = request;
  }

  /** Ends it with `ABORTED`, which nobody needs to catch. Other callers of the same fetch go on. */
  cancel(reason?: unknown): void {
    this.result.catch(ignore);
    this.#request?.onAbort(reason);
  }

  /** It keeps its first place in the queue. Matters whenever it waits for a slot, after a redirect too. */
  setPriority(priority: Priority): void {
    checkOptions({ priority: priority ?? null }, { priority: PRIORITY_RULE });
    this.#request?.setLane(PRIORITIES.indexOf(priority));
  }
}

function ignore(): void {}
