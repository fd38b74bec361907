import { askPolicy } from '@netweir/transport/internal';
import type { Caller } from './caller.js';
import type { Flight } from './flight.js';

/** Asks the policy about a redirect target for each caller of a flight, and queues the hop for those it allows. */
export class HopVetting {
  readonly #flight: Flight;
  readonly #unanswered: Set<Caller>;

  constructor(flight: Flight) {
    this.#flight = flight;
    this.#unanswered = new Set(flight.callers());
  }

  ask(url: string, hop: number): void {
    const policy = this.#flight.hub.policy!;
    for (const caller of this.#unanswered) {
      askPolicy(policy, url, { request: caller.terms.info!, hop }, (refusal) => {
        if (refusal) caller.fail(refusal);
        this.strike(caller);
      });
    }
  }

  /** A caller has its answer, or has left: the others must not wait for an answer that may never come. */
  strike(caller: Caller): void {
    const flight = this.#flight;
    if (!this.#unanswered.delete(caller) || this.#unanswered.size > 0 || flight.state === 'closed') return;
    flight.enqueue();
    flight.hub.admission.admitSoon();
  }
}
