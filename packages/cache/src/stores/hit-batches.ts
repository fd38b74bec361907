import { setImmediate } from '@netweir/core/internal';

const BATCH_BYTES = 2 ** 20;
/** What a hit counts for beside its body. */
const HIT_BYTES = 4096;

interface Batch {
  bytes: number;
  readonly due: Promise<void>;
}

/**
 * Spreads hits over turns of the event loop. They take no slot and wait for no I/O, so a loop of them would keep
 * timers and sockets waiting, and a burst would have all its bodies copied before any caller could let one go.
 */
export class HitBatches {
  #last: Batch | undefined;

  /** Resolves when a hit with a body of this length may be served. */
  turn(bytes: number): Promise<void> {
    if (this.#last === undefined || this.#last.bytes >= BATCH_BYTES) this.#last = this.#after(this.#last);
    this.#last.bytes += bytes + HIT_BYTES;
    return this.#last.due;
  }

  #after(before: Batch | undefined): Batch {
    const due = new Promise<void>((serve) => {
      const schedule = (): unknown =>
        setImmediate(() => {
          if (this.#last?.due === due) this.#last = undefined;
          serve();
        });
      if (before) void before.due.then(schedule);
      else schedule();
    });
    return { bytes: 0, due };
  }
}
