import {
  Deadline,
  type DeadlineOwner,
  type ErrorSite,
  httpStatusError,
  type NetError,
} from '@netweir/core/internal';
import {
  describeResponse,
  Exchange,
  type ExchangeReceiver,
  RequestChain,
  type ResponseHead,
} from '@netweir/transport/internal';
import { PRIORITIES } from './admission/lanes.js';
import type { OriginSlots } from './admission/origin-slots.js';
import type { Caller } from './caller.js';
import { isPersonal } from './coalescing.js';
import { Delivery } from './delivery.js';
import type { Flight } from './flight.js';
import { HopVetting } from './hop-vetting.js';
import { backoffMs, isPassingError, isPassingStatus, retryAfterMs } from './retry-policy.js';

/**
 * A flight from its first slot to its answer: exchange after exchange, with redirects and retries between.
 * Observers are user code and may end the flight, so its state is looked at again after each event.
 */
export class Journey implements ExchangeReceiver, DeadlineOwner {
  /** The origin of every hop so far, each held until the flight closes. */
  readonly visited: OriginSlots[];
  readonly flight: Flight;
  rosterIndex = -1;
  readonly #chain: RequestChain;
  readonly #writesAtStart: number;
  #announced = false;
  #personal = false;
  #exchange: Exchange | undefined;
  #delivery: Delivery | undefined;
  #backoff: Deadline | undefined;
  #vetting: HopVetting | undefined;

  constructor(flight: Flight) {
    this.flight = flight;
    const { method, body, settings } = flight.recipe;
    this.#chain = new RequestChain({ url: flight.url, origin: flight.slots.origin, method, body, settings });
    this.#writesAtStart = flight.hub.table.writes;
    this.visited = [flight.slots];
    flight.hub.underway.add(this);
  }

  get site(): ErrorSite {
    return this.#delivery?.head ?? { url: this.#chain.url };
  }

  /** Whether a newcomer would get just what a fetch of its own would. */
  isJoinable(streaming: boolean): boolean {
    const { redirects, cookies } = this.#chain;
    const delivery = this.#delivery;
    const { hub, settings } = this.flight.recipe;
    // The policy has not been asked about the earlier hops for a newcomer.
    if (this.#personal || (hub.policy && redirects.length > 0)) return false;
    if (delivery && (!delivery.hasStartFor(streaming) || this.#isPersonal(delivery.head))) return false;
    if (settings.values.cookieJar && cookies?.unchanged() === false) return false;
    return this.visited.every(({ lastWrite }) => lastWrite <= this.#writesAtStart);
  }

  /** Brings a joiner up to where the flight is. */
  welcome(caller: Caller): void {
    if (this.flight.state === 'active' || this.#backoff) caller.runClock(performance.now());
    const delivery = this.#delivery;
    const greet = (): void => {
      caller.emit({ type: 'coalesced', withId: this.flight.seq });
      if (this.#announced) caller.emit({ type: 'started', priority: PRIORITIES[this.flight.lane]! });
    };
    if (delivery) delivery.serve(caller, greet);
    else greet();
  }

  onCallerLeft(caller: Caller): void {
    this.#vetting?.strike(caller);
    this.#delivery?.onLeft();
  }

  /** The flight has a slot. */
  send(nowMs: number): void {
    const flight = this.flight;
    const { hub, slots } = flight;
    const exchange = (this.#exchange = new Exchange(hub.pool, this.#chain, this));
    const isFirst = !this.#announced;
    this.#announced = true;
    for (const caller of flight.callers()) {
      caller.runClock(nowMs);
      if (isFirst && caller.terms.observer)
        caller.emit({ type: 'started', priority: PRIORITIES[flight.lane]! });
    }
    try {
      const intervalMs = exchange.pending ? hub.intervalMs(slots.origin) : 0;
      if (intervalMs > 0) hub.admission.pause(slots, performance.now() + intervalMs);
    } catch (error) {
      return this.#failAll((error as NetError).at(this.site));
    }
    if (exchange.pending) exchange.start(nowMs);
  }

  onHead(head: ResponseHead): void {
    const flight = this.flight;
    const { hub, slots } = flight;
    hub.admission.setLimit(slots, hub.originLimit(head.streamLimit));
    if (isPassingStatus(head.status) && this.#retriesStatus(head)) return;
    let redirected: boolean;
    try {
      redirected = this.#chain.follow(head);
    } catch (error) {
      // The error carries the answer's headers.
      if (this.#personal || this.#isPersonal(head)) flight.sendOthersAlone();
      return this.#failAll(error as NetError);
    }
    flight.noteIfWrite();
    // With one caller, an answer is looked at only if another wants to join.
    this.#personal ||= (redirected || flight.isShared) && this.#isPersonal(head);
    if (this.#personal) flight.sendOthersAlone();
    if (redirected) return this.#redirect(head);
    const delivery = (this.#delivery = new Delivery(flight, this.#exchange!, head));
    for (const caller of flight.callers()) delivery.serve(caller);
  }

  write(chunk: Uint8Array): boolean {
    return this.#delivery!.write(chunk);
  }

  end(): void {
    const flight = this.flight;
    flight.close();
    this.#delivery!.end(flight.callers());
    flight.hub.admission.admit();
  }

  fail(error: NetError): void {
    const flight = this.flight;
    if (!isPassingError(error) || !this.#mayRetry) return this.#failAll(error);
    // Nobody may join while the answer is being taken back.
    const personal = this.#personal;
    this.#personal = true;
    const delayMs = backoffMs(this.#chain.attempt);
    for (const caller of flight.callers()) if (caller.outlasts(delayMs)) caller.restart(error);
    this.#delivery?.failStreams(error);
    this.#delivery = undefined;
    for (const caller of flight.callers()) if (!caller.outlasts(delayMs)) caller.fail(error);
    this.#personal = personal;
    if (flight.state !== 'closed') this.#retry(error, delayMs);
  }

  /** The backoff is over. */
  onDeadline(): void {
    this.#backoff = undefined;
    this.flight.requeue();
    this.flight.hub.admission.admit();
  }

  stop(): void {
    this.#exchange?.cancel();
    this.#backoff?.stop();
    this.flight.hub.underway.delete(this);
  }

  get #mayRetry(): boolean {
    return this.#chain.attempt < this.flight.recipe.retries && this.#chain.repeatable;
  }

  #isPersonal({ headers }: ResponseHead): boolean {
    return isPersonal(headers, this.flight.recipe.settings.values.cookieJar !== undefined);
  }

  #redirect(head: ResponseHead): void {
    const flight = this.flight;
    this.#exchange!.cancel();
    for (const caller of flight.callers()) {
      if (!caller.terms.observer) continue;
      caller.emit({
        type: 'redirected',
        location: this.#chain.url,
        response: describeResponse(head, caller.submittedAtMs),
      });
    }
    // By then the connection is back in the pool, if the redirect's body came with its head.
    queueMicrotask(() => this.#queueNextHop());
  }

  #queueNextHop(): void {
    const flight = this.flight;
    const { admission, policy } = flight.hub;
    const { origin, url, redirects } = this.#chain;
    if (flight.state === 'closed') return;
    flight.standAside();
    flight.pauseClocks();
    this.visited.push((flight.slots = admission.hold(origin)));
    if (policy) (this.#vetting = new HopVetting(flight)).ask(url, redirects.length);
    else flight.enqueue();
    admission.admit();
  }

  /** Obeys `Retry-After`, and retries for the callers who have the time. True if none is left for this answer. */
  #retriesStatus(head: ResponseHead): boolean {
    const flight = this.flight;
    const { admission, maxRetryAfterMs } = flight.hub;
    const askedMs = retryAfterMs(head.status, head.headers);
    if (askedMs > 0) admission.pause(flight.slots, performance.now() + Math.min(askedMs, maxRetryAfterMs));
    if (!this.#mayRetry || askedMs > maxRetryAfterMs) return false;
    const delayMs = Math.max(askedMs, backoffMs(this.#chain.attempt));
    const callers = flight.callers();
    const [first, ...others] = callers.filter((caller) => caller.outlasts(delayMs));
    if (first === undefined) return false;
    let retrying = this as Journey;
    if (others.length + 1 < callers.length) {
      const fork = flight.split(first, others);
      retrying = fork.journey = new Journey(fork);
      retrying.#announced = true;
      retrying.#chain.attempt = this.#chain.attempt;
    }
    retrying.#retry(httpStatusError(head), delayMs);
    return retrying === this || flight.state === 'closed';
  }

  #retry(error: NetError, delayMs: number): void {
    const flight = this.flight;
    const attempt = ++this.#chain.attempt;
    this.#exchange?.cancel();
    flight.standAside();
    (this.#backoff = new Deadline(this, true)).start(delayMs);
    flight.hub.admission.admitSoon();
    for (const caller of flight.callers()) caller.emit({ type: 'retrying', attempt, delayMs, error });
  }

  #failAll(error: NetError): void {
    const flight = this.flight;
    flight.close();
    this.#delivery?.failStreams(error);
    for (const caller of flight.callers()) caller.fail(error);
    flight.hub.admission.admit();
  }
}
