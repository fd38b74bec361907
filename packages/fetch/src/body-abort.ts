import { type AbortWatcher, unwatchAbort, watchAbort } from '@netweir/core/internal';

type Abortable = { abort(): void };

const dropped = new FinalizationRegistry<BodyAbort>((watcher) => watcher.stop());

/** Passes an abort on to a body. The body is held weakly, so a long-lived signal keeps no dropped response alive. */
export class BodyAbort implements AbortWatcher {
  readonly #signal: AbortSignal;
  readonly #body: WeakRef<Abortable>;

  constructor(signal: AbortSignal, body: Abortable) {
    this.#signal = signal;
    this.#body = new WeakRef(body);
    watchAbort(signal, this);
    dropped.register(body, this, this);
  }

  onAbort(): void {
    this.#body.deref()?.abort();
  }

  stop(): void {
    unwatchAbort(this.#signal, this);
    dropped.unregister(this);
  }
}
