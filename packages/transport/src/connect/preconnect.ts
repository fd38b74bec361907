import { AsyncResource } from 'node:async_hooks';
import type { NetError } from '@netweir/core';
import type { Hop } from '../hop.js';
import type { Connection } from '../protocol/connection.js';
import { type SilenceOwner, SilenceTimer } from '../silence-timer.js';
import type { Claim } from './claim.js';
import type { Route } from './route.js';

/** A claim that leaves its connection in the pool. It gives up rather than wait for room. */
export class Preconnect implements Claim, SilenceOwner {
  readonly isPreconnect = true;
  readonly context = new AsyncResource('netweir.preconnect');
  pending = true;
  readonly #timer = new SilenceTimer(this);

  constructor(
    readonly hop: Hop,
    readonly route: Route,
    private readonly withdraw: (claim: Claim) => void,
    private readonly resolve: (isOpen: boolean) => void,
    private readonly reject: (error: NetError) => void,
  ) {}

  onConnecting(): void {
    this.#timer.start(this.hop.settings.values.connectTimeoutMs);
  }

  onWaiting(): void {
    this.#finish(false);
  }

  onConnection(connection: Connection): void {
    this.#finish(true);
    connection.release();
  }

  onConnectError(error: NetError): void {
    this.reject(error);
    this.#finish(false);
  }

  onQuiet(): void {}

  onTimeout(): void {
    this.#finish(false);
  }

  #finish(isOpen: boolean): void {
    this.pending = false;
    this.#timer.stop();
    this.withdraw(this);
    this.resolve(isOpen);
  }
}
