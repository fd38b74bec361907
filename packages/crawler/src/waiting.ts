import { clearTimeout, setTimeout, unwatchAbort, watchAbort } from '@netweir/core/internal';

/** Resolves when `start` calls back, or rejects with the signal's reason. `start` gives the way to undo it. */
export function abortable(signal: AbortSignal, start: (done: () => void) => () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const watcher = {
      onAbort(): void {
        undo();
        reject(signal.reason as Error);
      },
    };
    watchAbort(signal, watcher);
    const undo = start(() => {
      unwatchAbort(signal, watcher);
      resolve();
    });
  });
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return abortable(signal, (done) => {
    const timer = setTimeout(done, ms);
    return () => clearTimeout(timer);
  });
}

/** A condition variable: wait in a loop that checks the condition, and notify whenever it may have changed. */
export class Condition {
  #changed: Promise<void> | undefined;
  #resolve: (() => void) | undefined;

  wait(): Promise<void> {
    return (this.#changed ??= new Promise((resolve) => (this.#resolve = resolve)));
  }

  notify(): void {
    this.#resolve?.();
    this.#changed = this.#resolve = undefined;
  }
}
