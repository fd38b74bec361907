import {
  Deadline,
  defer,
  type ErrorSite,
  type Flow,
  type NetError,
  type Progress,
} from '@netweir/core/internal';
import type { Hop, HopHead, Receiver } from '../hop.js';
import { IncomingBody } from '../response/incoming-body.js';
import { type ResponseHead, responseHeadOf } from '../response/response-head.js';
import type { ChainOwner } from './chain-owner.js';
import { ChainCookies } from './cookies.js';
import { OutboundHop } from './outbound-hop.js';
import { isRedirect, redirectedHop } from './redirects.js';
import { retryOffer } from './retry-policy.js';

/**
 * Takes one request hop after hop until there is an answer. These are all its stages:
 *
 *     out    cookies → cache → OutboundHop (queue → slot → beforeSend → source)
 *     back   cache → cookies → retry, redirect or answer → IncomingBody (decode) → owner
 *
 * The owner runs user code, which may cancel the chain. So `#owner` is looked at again after each call to it.
 */
export class RequestChain implements Receiver, Flow {
  /** The present hop, without the jar's cookies and without what `beforeSend` adds. */
  hop: Hop;
  /** Unset once the chain is over. */
  #owner: ChainOwner | undefined;
  #cookies: ChainCookies | undefined;
  /** What the chain waits for: the present hop's source, or the end of a backoff. */
  #flow: Flow | undefined;
  #body: IncomingBody | undefined;

  constructor(hop: Hop, owner: ChainOwner) {
    this.hop = hop;
    this.#owner = owner;
  }

  /** Of the latest response. */
  get progress(): Progress {
    return this.#body!.progress;
  }

  /** Where an error that happens now is placed. */
  get site(): ErrorSite {
    return this.#body?.head ?? { method: this.hop.method, url: this.hop.url };
  }

  /** Whether a chain that began now would send the same cookies as this one has. */
  get hasCurrentCookies(): boolean {
    return this.hop.settings.values.cookieJar === undefined || this.#cookies?.unchanged() !== false;
  }

  /** Call it in the owner's async context. The owner may be called before it returns. */
  start(delayMs = 0): void {
    const { cookieJar } = this.hop.settings.values;
    if (cookieJar) this.#cookies = new ChainCookies(cookieJar);
    if (delayMs > 0) this.#beginAfter(delayMs);
    else this.#begin();
  }

  resume(): void {
    this.#body?.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#flow?.setAwaited?.(awaited);
  }

  cancel(error?: NetError): void {
    this.#stop(error);
  }

  onHead(wire: HopHead): void {
    const head = responseHeadOf(wire);
    const storing = this.#storeCookies(head);
    const body = (this.#body = new IncomingBody(head, this.#flow!, storing !== undefined));
    if (storing === undefined) return this.#decide(body);
    storing.then(
      () => this.#decide(body),
      (error: NetError) => this.#giveUp(error),
    );
  }

  write(chunk: Uint8Array): boolean {
    return this.#body!.write(chunk);
  }

  end(): void {
    this.#body!.end();
  }

  fail(error: NetError): void {
    if (this.#body) this.#body.fail(error);
    else this.#onFailure(error);
  }

  #begin(): void {
    if (this.#cookies === undefined) return this.#fetch(this.hop);
    this.#cookies.addTo(this.hop).then(
      (hop) => this.#fetch(hop),
      (error: NetError) => this.#giveUp(error),
    );
  }

  #fetch(hop: Hop): void {
    const owner = this.#owner;
    if (owner === undefined) return;
    if (owner.plan.cache === undefined) {
      const outbound = (this.#flow = new OutboundHop(hop, this, owner, this.#cookies));
      return outbound.start();
    }
    this.#flow = owner.plan.cache(hop, this, OutboundHop.asSource(owner, this.#cookies));
    if (this.#owner === undefined) this.#endHop();
  }

  #storeCookies(head: ResponseHead): Promise<void> | undefined {
    const { hop } = this;
    if (!this.#cookies && !(hop.settings.values.redirectCookies && isRedirect(hop, head))) return undefined;
    const setCookies = head.headers.getSetCookie();
    if (setCookies.length === 0) return undefined;
    const cookies = (this.#cookies ??= new ChainCookies(undefined));
    return this.#owner?.context.runInAsyncScope(() => cookies.store(hop, setCookies));
  }

  #decide(body: IncomingBody): void {
    const { head } = body;
    if (this.#owner === undefined) return;
    // A microtask later the connection is back in the pool, if the redirect's body came with its head.
    if (isRedirect(this.hop, head)) return defer(() => this.#redirect(head));
    if (this.#retryIfWanted(head, undefined)) return;
    this.#owner?.onHead(head);
    if (this.#owner) body.deliverTo(this.#owner, (error) => this.#onBodyOver(error));
  }

  #redirect(head: ResponseHead): void {
    if (this.#owner === undefined) return;
    let next: Hop;
    try {
      next = redirectedHop(this.hop, head);
    } catch (error) {
      return this.#giveUp(error as NetError);
    }
    if (next.body === undefined) this.hop.body?.discard();
    this.hop = next;
    this.#endHop();
    this.#owner?.onRedirect(head, next, () => this.#beginInContext());
  }

  #onBodyOver(error: NetError | undefined): void {
    if (error) this.#onFailure(error);
    else this.#stop()?.end();
  }

  #onFailure(error: NetError): void {
    const placed = error.at(this.site);
    if (!this.#retryIfWanted(undefined, placed)) this.#stop(placed)?.fail(placed);
  }

  /** Offers the owner a retry, if one is possible. True if the present try has been dropped. */
  #retryIfWanted(head: ResponseHead | undefined, error: NetError | undefined): boolean {
    const owner = this.#owner;
    if (owner === undefined) return true;
    const offer = retryOffer(this.hop, head, error, owner);
    if (offer === undefined || !owner.takesRetry(offer)) return false;
    this.#endHop();
    this.hop = { ...this.hop, attempt: this.hop.attempt + 1 };
    if (this.#owner) this.#beginAfter(offer.delayMs);
    return true;
  }

  #beginAfter(delayMs: number): void {
    const backoff = new Deadline({ onDeadline: () => this.#beginInContext() }, true);
    backoff.start(delayMs);
    this.#flow = { resume: () => {}, cancel: () => backoff.stop() };
  }

  #beginInContext(): void {
    this.#owner?.context.runInAsyncScope(() => this.#begin());
  }

  #giveUp(error: NetError): void {
    const placed = error.at(this.site);
    this.#stop()?.fail(placed);
  }

  #endHop(): void {
    this.#body?.cancel();
    this.#flow?.cancel();
    this.#body = this.#flow = undefined;
  }

  /** Ends the chain, and gives its owner unless it was over already. `progress` and `site` stay as they are. */
  #stop(error?: NetError): ChainOwner | undefined {
    const owner = this.#owner;
    if (owner === undefined) return undefined;
    this.#owner = undefined;
    this.#body?.cancel();
    this.#flow?.cancel(error);
    this.#cookies?.cancel();
    this.hop.body?.discard();
    return owner;
  }
}
