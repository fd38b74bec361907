import type { AsyncResource } from 'node:async_hooks';
import type { NetError } from '@netweir/core';
import type { Hop } from '../hop.js';
import type { Connection } from '../protocol/connection.js';
import type { Route } from './route.js';

/** A request to the pool for a connection. */
export interface Claim {
  readonly hop: Hop;
  readonly route: Route;
  /** The async context of the hop's caller, in which a dial for it runs. */
  readonly context: AsyncResource;
  /** True if it will not use the connection itself, so that other claims should wait for its dial. */
  readonly isPreconnect?: boolean;
  /** False once it has been withdrawn. */
  readonly pending: boolean;
  /** It now waits for a handshake, its own or another's. May be called more than once. */
  onConnecting(): void;
  /** It now waits for room, which counts towards no timeout. */
  onWaiting(): void;
  onConnection(connection: Connection): void;
  onConnectError(error: NetError): void;
}
