import type { Flow, NetError } from '@netweir/core';
import {
  ChainCookies,
  type Hop,
  type HopHead,
  type HopSource,
  IncomingBody,
  type Receiver,
  responseHeadOf,
  withoutHeaders,
} from '@netweir/transport/internal';
import { CachedHop, type CacheOwner } from './cached-hop.js';
import { RequestPolicy } from './rules/request-policy.js';

/** Renews a stale entry with nobody waiting. It stands in for the chain, so a new body is decoded and stored. */
export class BackgroundRefresh implements Receiver {
  readonly #flow: Flow;
  #onOver: (() => void) | undefined;
  #body: IncomingBody | undefined;

  /** `served` is the hop that was given the stale entry. `onOver` is called once, whatever the outcome. */
  constructor(served: Hop, cache: CacheOwner, background: HopSource, onOver: () => void) {
    const hop = { ...served, method: 'GET', headers: withoutHeaders(served.headers, ['range']) };
    const policy = new RequestPolicy(hop, 'refresh');
    this.#onOver = onOver;
    this.#flow = new CachedHop(hop, this, policy, { ...cache, count() {} }, { next: background, background });
  }

  onHead(head: HopHead): void {
    const { copyTo } = head;
    storeCookies(head);
    if (copyTo === undefined) return this.#stop();
    // Nobody wants the rest of a body that the store has given up.
    const write = (chunk: Uint8Array): boolean => {
      if (!copyTo.write(chunk)) this.#stop();
      return true;
    };
    this.#body = new IncomingBody(
      responseHeadOf({ ...head, copyTo: { ...copyTo, write } }),
      this.#flow,
      false,
    );
    this.#body.deliverTo({ write: () => true }, () => this.#stop());
  }

  write(chunk: Uint8Array): boolean {
    return this.#body!.write(chunk);
  }

  end(): void {
    this.#body!.end();
  }

  fail(error: NetError): void {
    if (this.#body) this.#body.fail(error);
    else this.#stop();
  }

  #stop(): void {
    this.#body?.cancel();
    this.#flow.cancel();
    this.#onOver?.();
    this.#onOver = undefined;
  }
}

/** A server may renew a session in any answer. Nobody can be told if the jar fails. */
function storeCookies({ hop, headers }: HopHead): void {
  const { cookieJar } = hop.settings.values;
  if (cookieJar && headers.has('set-cookie'))
    new ChainCookies(cookieJar).store(hop, headers.getSetCookie()).catch(() => {});
}
