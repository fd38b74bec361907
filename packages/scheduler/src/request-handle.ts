import { checkOptions, type Priority } from '@netweir/core/internal';
import { PRIORITIES } from './admission/lanes.js';
import type { Caller } from './caller.js';
import { PRIORITY_RULE } from './options.js';

/** A submitted request. */
export class RequestHandle<Response> {
  /** The `id` of its events. */
  readonly id: number;
  /** Rejects with a `NetError`, also for bad input. */
  readonly result: Promise<Response>;
  readonly #caller: Caller | undefined;

  constructor(id: number, result: Promise<Response>, caller: Caller | undefined) {
    this.id = id;
    this.result = result;
    this.#caller = caller;
  }

  /** Ends it with `ABORTED`, which nobody needs to catch. Other callers of the same fetch go on. */
  cancel(reason?: unknown): void {
    this.result.catch(ignore);
    this.#caller?.onAbort(reason);
  }

  /** It keeps its first place in the queue. Matters whenever it waits for a slot, after a redirect too. */
  setPriority(priority: Priority): void {
    checkOptions({ priority: priority ?? null }, { priority: PRIORITY_RULE });
    this.#caller?.setLane(PRIORITIES.indexOf(priority));
  }
}

function ignore(): void {}
