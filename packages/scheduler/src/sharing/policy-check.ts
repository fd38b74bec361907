import { askPolicy, type Hop, type UrlPolicy } from '@netweir/transport/internal';
import type { RequestInfo } from '../options.js';
import type { Caller } from './caller.js';

/** Asks the URL policy about a hop, once for each caller. It fails those that are refused, and then calls `done`. */
export class PolicyCheck {
  readonly #unanswered: Set<Caller>;
  readonly #done: () => void;

  constructor(callers: Caller[], done: () => void) {
    this.#unanswered = new Set(callers);
    this.#done = done;
  }

  ask(policy: UrlPolicy<RequestInfo>, { url, redirects }: Hop): void {
    for (const caller of this.#unanswered) {
      caller.runInAsyncScope(() =>
        askPolicy(policy, url, { request: caller.settings.info!, hop: redirects.length }, (refusal) => {
          if (refusal) caller.fail(refusal);
          this.stopWaitingFor(caller);
        }),
      );
    }
  }

  /** A caller has its answer, or has left: the others must not wait for an answer that may never come. */
  stopWaitingFor(caller: Caller): void {
    if (this.#unanswered.delete(caller) && this.#unanswered.size === 0) this.#done();
  }
}
