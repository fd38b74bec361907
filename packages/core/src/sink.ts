import type { NetError } from './net-error.js';

/** Takes a body as it is pushed: any number of `write`s, then one `end` or `fail`. */
export interface Sink {
  /**
   * `false` asks the producer to wait for {@link Flow.resume}. Chunks already on their way may still come.
   * The sink may keep the chunk, and must not change it.
   */
  write(chunk: Uint8Array): boolean;
  end(): void;
  fail(error: Error): void;
}

/** The way back from a sink to its producer. */
export interface Flow {
  /** Undoes a `write` that returned `false`. Harmless at any other time. */
  resume(): void;
  /** Stops the producer and frees what it holds. The sink hears nothing more. `error` tells tracing why. */
  cancel(error?: NetError): void;
  /** Whether somebody waits for the producer, so that it should keep the process alive. True at first. */
  setAwaited?(awaited: boolean): void;
}
