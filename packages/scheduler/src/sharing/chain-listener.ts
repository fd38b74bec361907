import type { AsyncResource } from 'node:async_hooks';
import {
  httpStatusError,
  type NetError,
  type NetHeaders,
  now,
  type Priority,
  type UploadProgress,
} from '@netweir/core/internal';
import {
  type Applicant,
  type ChainOwner,
  describeResponse,
  type Hop,
  peekCookies,
  RequestChain,
  type ResponseHead,
  type RetryOffer,
  type Slot,
} from '@netweir/transport/internal';
import type { Caller } from './caller.js';
import { Delivery } from './delivery.js';
import { PolicyCheck } from './policy-check.js';
import { wantsRetry } from './retry-choice.js';
import { hasRoomForBody, isPersonal, timeLeftMs } from './share-rules.js';
import type { FetchPlan, SharedFetch } from './shared-fetch.js';

/**
 * Hears what a chain has to tell, on behalf of the callers of one fetch. Each gets what a request of its own could
 * have got: those for whom this answer will not do are moved on to another fetch.
 */
export class ChainListener implements ChainOwner {
  readonly plan: FetchPlan;
  readonly chain: RequestChain;
  readonly #fetch: SharedFetch;
  #policyCheck: PolicyCheck | undefined;
  #delivery: Delivery | undefined;

  constructor(fetch: SharedFetch) {
    this.plan = fetch.plan;
    this.#fetch = fetch;
    this.chain = new RequestChain(fetch.firstHop, this);
  }

  get priority(): Priority {
    return this.#fetch.priority;
  }

  get context(): AsyncResource {
    return this.#fetch.context;
  }

  get overridesRetries(): boolean {
    return this.#fetch.hasShouldRetry;
  }

  /** Whether a newcomer would get just what a fetch of its own could. */
  suits({ settings }: Caller): boolean {
    const head = this.#delivery?.head;
    if (!this.chain.hasCurrentCookies) return false;
    if (head === undefined) return true;
    if (this.#isPersonal(head.headers) || head.headers.has('set-cookie')) return false;
    return !settings.streaming || hasRoomForBody(head, this.plan.store);
  }

  /** Gives a newcomer the response, if it has come. `greet` sends the events that come before. */
  welcome(caller: Caller, greet: () => void): void {
    if (this.#delivery) this.#serve(caller, greet);
    else greet();
  }

  onCallerLeft(caller: Caller): void {
    this.#policyCheck?.stopWaitingFor(caller);
    this.#delivery?.onCallerLeft();
  }

  slotFor(applicant: Applicant): Slot {
    const fetch = this.#fetch;
    if (fetch.slot?.passTo(applicant, fetch)) return fetch.slot;
    return (fetch.slot = this.plan.queue.slotFor(applicant, fetch));
  }

  onUploadProgress(progress: UploadProgress): void {
    const { first } = this.#fetch;
    first?.tell(first.settings.onUploadProgress, progress);
  }

  onRedirect(head: ResponseHead, next: Hop, follow: () => void): void {
    const fetch = this.#fetch;
    const { policy } = this.plan;
    // The policy would not have been asked about the earlier hops for a newcomer.
    if (policy || this.#isPersonal(head.headers)) fetch.closeToJoiners();
    this.#onAnyHead(head);
    for (const caller of fetch.all()) {
      if (!caller.settings.observer) continue;
      const response = describeResponse(head, caller.submittedAtMs);
      caller.emit({ type: 'redirected', location: next.url, response });
    }
    if (policy === undefined) return follow();
    const callers = fetch.all();
    for (const caller of callers) caller.pauseTimeouts(now(), false);
    (this.#policyCheck = new PolicyCheck(callers, follow)).ask(policy, next);
  }

  /** Each caller decides for itself. Those who decline get this try's response or error. */
  takesRetry(offer: RetryOffer): boolean {
    const fetch = this.#fetch;
    const { hop, head, error, advised, delayMs } = offer;
    // A newcomer would lose the try that has been spent, and wait out a backoff that is not its own.
    if (advised || error) fetch.closeToJoiners();
    if (head && this.overridesRetries) this.#keepPersonal(head.headers);
    const willing = fetch.all().filter((caller) => wantsRetry(caller, offer));
    const retrying = new Set(willing.filter(({ ended }) => !ended));
    if (retrying.size === 0) return false;
    fetch.closeToJoiners();
    const { first } = fetch;
    const others = fetch.all().filter((caller) => !retrying.has(caller));
    // Where some keep this response, the chain must deliver it, and the retry needs a chain of its own.
    const retriesHere = error !== undefined || others.length === 0;
    if (!retriesHere) fetch.moveOn([...retrying], 'started', hop.attempt + 1, delayMs);
    if (error) this.#failCallers(others, error);

    const reason = error ?? httpStatusError(head!);
    const { method, url, status } = reason;
    const forOthers =
      head && this.#isPersonal(head.headers) ? httpStatusError({ method, url, status }) : reason;
    for (const caller of retrying) {
      caller.onServerHeard();
      const shown = caller === first ? reason : forOthers;
      caller.emit({ type: 'retrying', attempt: hop.attempt + 1, delayMs, error: shown });
    }
    return retriesHere;
  }

  onHead(head: ResponseHead): void {
    const fetch = this.#fetch;
    this.#onAnyHead(head);
    if (fetch.isShared) this.#keepStreamsApart(head);
    this.#delivery = new Delivery(head, fetch, this.chain, fetch.slot, this.plan);
    for (const caller of fetch.all()) this.#serve(caller);
  }

  write(chunk: Uint8Array): boolean {
    return this.#delivery!.write(chunk);
  }

  end(): void {
    this.#fetch.closeToJoiners();
    this.#fetch.noteIfWrite();
    this.#delivery!.end();
  }

  fail(error: NetError): void {
    const fetch = this.#fetch;
    fetch.closeToJoiners();
    fetch.noteIfWrite();
    if (error.headers && !this.#delivery) this.#keepPersonal(error.headers);
    this.#failCallers(fetch.all(), error);
  }

  /** A redirect or an answer has come. One from a cache took no slot, so it is the start too. */
  #onAnyHead(head: ResponseHead): void {
    const fetch = this.#fetch;
    fetch.noteIfWrite();
    if (head.cacheStatus !== undefined) fetch.onStarted(head.headAtMs);
    this.#keepPersonal(head.headers);
    if (fetch.isShared && head.headers.has('set-cookie')) this.#keepSessionsApart(head);
    for (const caller of fetch.all()) caller.onServerHeard();
  }

  #serve(caller: Caller, greet?: () => void): void {
    // A stream is handed its response now, and may leave it unread for any length of time.
    if (caller.settings.streaming) this.#fetch.closeToJoiners();
    this.#delivery?.serve(caller, greet);
  }

  #failCallers(callers: Caller[], error: NetError): void {
    this.#giveLateJoinersTheirTime(callers, error);
    const delivery = this.#delivery;
    this.#delivery = undefined;
    delivery?.failStreams(error);
    for (const caller of callers) if (caller.fetch === this.#fetch) caller.fail(error);
  }

  #isPersonal(headers: NetHeaders): boolean {
    return isPersonal(headers, this.chain.hop);
  }

  /** Leaves a personal answer to the first caller. Each of the others gets a fetch of its own. */
  #keepPersonal(headers: NetHeaders): void {
    const fetch = this.#fetch;
    if (!fetch.isShared || !this.#isPersonal(headers)) return;
    for (const caller of fetch.all().slice(1)) fetch.moveOn([caller], 'accepted');
  }

  /** New cookies went to the first caller's jar. A caller who does not see them there needs a session of its own. */
  #keepSessionsApart({ url }: ResponseHead): void {
    const [first, ...others] = this.#fetch.all();
    const { cookieJar } = this.chain.hop.settings.values;
    const cookiesOf = (caller: Caller): string | undefined =>
      caller.runInAsyncScope(peekCookies, undefined, cookieJar!, url);
    const stored = cookiesOf(first!);
    for (const caller of others) if (cookiesOf(caller) !== stored) this.#fetch.moveOn([caller], 'accepted');
  }

  /** Where a slow stream's bytes could not be kept, each stream gets a fetch of its own, to read at its own pace. */
  #keepStreamsApart(head: ResponseHead): void {
    const fetch = this.#fetch;
    const streams = fetch.all().filter(({ settings }) => settings.streaming);
    if (streams.length === 0 || hasRoomForBody(head, this.plan.store)) return;
    for (const stream of fetch.hasBuffered ? streams : streams.slice(1)) fetch.moveOn([stream], 'accepted');
  }

  /** After a timeout, those who joined late try again, each for the time that it has left. */
  #giveLateJoinersTheirTime(callers: Caller[], error: NetError): void {
    const late: Caller[] = [];
    for (const caller of callers) {
      if (caller.id === this.#fetch.id || caller.share) continue;
      const leftMs = timeLeftMs(error, this.chain.hop, now() - caller.submittedAtMs);
      if (leftMs === 0) continue;
      // Callers do not hear when a connection is made, so a new handshake gets its whole time.
      if (error.code !== 'CONNECT_TIMEOUT' && !caller.ended) caller.timeouts.awaitServer(leftMs, error);
      late.push(caller);
    }
    this.#fetch.moveOn(late, 'started');
  }
}
