import { checkOptions, defer, is, NetError, type OptionRules, toNetError } from '@netweir/core/internal';
import type { Connection, ConnectionOwner } from '../protocol/connection.js';
import { Http1Connection } from '../protocol/http1-connection.js';
import type { Hop } from '../hop.js';
import { traceDial } from '../undici/diagnostics.js';
import type { Claim } from './claim.js';
import { ConnectionLimit, isOutOfDescriptors } from './connection-limit.js';
import { Dialler } from './dial.js';
import { Preconnect } from './preconnect.js';
import { Routes } from './route.js';

export interface PoolOptions {
  /** Open connections, idle ones included. At the limit the longest idle one is closed. Default 256. */
  readonly maxConnections?: number | undefined;
}

export const POOL_RULES: OptionRules<PoolOptions> = { maxConnections: is.positiveCount };

/** The connections of one route. It exists only while it has one, open or being dialled. */
class RouteState {
  open = 0;
  dialling = 0;
  /** The most recently used comes last. */
  readonly idle: Connection[] = [];
  session: Connection | undefined;
  speaksHttp1 = false;
  /** Claims that wait for another's dial, as it may give them a connection too. */
  followers: Set<Claim> | undefined;

  /** An open connection that can take a request now. */
  take(): Connection | undefined {
    return this.session?.usable ? this.session : this.idle.pop();
  }
}

/** Keeps connections by route, and dials new ones. Idle connections never keep the process alive. */
export class ConnectionPool {
  readonly maxConnections: number;
  readonly routes = new Routes();
  readonly #dialler = new Dialler();
  readonly #limit: ConnectionLimit;
  readonly #states = new Map<string, RouteState>();
  readonly #open = new Set<Connection>();
  readonly #dials = new Map<Claim, AbortController>();
  /** Claims that wait for room under `maxConnections`. */
  readonly #waiting = new Set<Claim>();
  #clock = 0;

  constructor(options: PoolOptions = {}) {
    checkOptions(options, POOL_RULES);
    this.maxConnections = options.maxConnections ?? 256;
    this.#limit = new ConnectionLimit(this.maxConnections, () => this.#serveWaiting());
  }

  stats(): { connections: number; idleConnections: number } {
    const idleConnections = [...this.#open].filter(({ idle }) => idle).length;
    return { connections: this.#open.size + this.#dials.size, idleConnections };
  }

  /** How many streams the HTTP/2 session of this route allows; 0 if it has none. */
  streamLimit(routeKey: string): number {
    return this.#states.get(routeKey)?.session?.streamLimit ?? 0;
  }

  /**
   * Opens a connection that the hop could use, unless there is one, and sends nothing. Resolves to whether a
   * connection is open. Rejects only for a bad option.
   */
  preconnect(hop: Hop): Promise<boolean> {
    return new Promise<boolean>((resolve, reject) => {
      const route = this.routes.choose(hop);
      const state = this.#states.get(route.key);
      if (state?.speaksHttp1 && state.open > 0) return resolve(true);
      this.acquire(new Preconnect(hop, route, (claim) => this.withdraw(claim), resolve, reject));
    }).catch(
      (error: NetError) => error.code === 'INVALID_REQUEST' && Promise.reject(error.at({ url: hop.url })),
    );
  }

  /** Answers the claim once, perhaps before it returns. */
  acquire(claim: Claim): void {
    this.#serve(claim, true);
  }

  /** Forgets a claim that has not been answered, and ends its dial. */
  withdraw(claim: Claim): void {
    this.#waiting.delete(claim);
    this.#states.get(claim.route.key)?.followers?.delete(claim);
    this.#dials.get(claim)?.abort();
  }

  /** Destroys every connection. Exchanges that have or await one fail with `SHUTDOWN`. The pool can be used again. */
  close(): void {
    const reason = new NetError('SHUTDOWN', 'The connection pool was closed');
    const followers = [...this.#states.values()].flatMap((state) => [...(state.followers ?? [])]);
    for (const claim of [...this.#waiting, ...followers, ...this.#dials.keys()]) claim.onConnectError(reason);
    for (const connection of [...this.#open]) connection.destroy(reason);
    this.#limit.reset();
  }

  /** `fresh` is a session that was opened while the claim waited, and so counts as a new connection. */
  #serve(claim: Claim, mayFollow: boolean, fresh?: Connection): void {
    const state = this.#states.get(claim.route.key);
    const ready = fresh?.usable ? fresh : claim.hop.newConnection ? undefined : state?.take();
    if (ready) {
      claim.onConnection(ready);
    } else if (mayFollow && state?.followers) {
      state.followers.add(claim);
      claim.onConnecting();
    } else {
      if (this.#full) this.#longestIdle()?.destroy();
      if (this.#full) this.#wait(claim);
      else void claim.context.runInAsyncScope(() => this.#dial(claim, mayFollow));
    }
  }

  #wait(claim: Claim): void {
    this.#waiting.add(claim);
    claim.onWaiting();
  }

  async #dial(claim: Claim, mayLead: boolean): Promise<void> {
    const { hop, route } = claim;
    const state = this.#states.get(route.key) ?? new RouteState();
    const mayBeShared = claim.isPreconnect || (route.offersHttp2 && !state.speaksHttp1);
    const followers = mayLead && mayBeShared ? (state.followers = new Set()) : undefined;
    const control = new AbortController();
    this.#states.set(route.key, state);
    this.#dials.set(claim, control);
    state.dialling++;
    // At once, as a lookup cannot be interrupted.
    const onAbort = (): void => defer(() => this.#endDial(claim, state, followers));
    control.signal.addEventListener('abort', onAbort);
    claim.onConnecting();

    let outcome: Connection | NetError;
    try {
      const dialled = await this.#dialler.dial(hop, route, control.signal);
      const Protocol = dialled.http2
        ? (await import('../protocol/http2-connection.js')).Http2Connection
        : Http1Connection;
      control.signal.throwIfAborted();
      if (dialled.http2) traceDial(hop.origin, { socket: dialled.socket });
      outcome = new Protocol(dialled, hop.origin, this.#ownerFor(route.key, state));
    } catch (error) {
      outcome = toNetError(error, 'CONNECT', 'Could not connect');
      if (!control.signal.aborted) traceDial(hop.origin, { error: outcome });
    }
    // The socket keeps the signal, and must not keep the claim with it.
    control.signal.removeEventListener('abort', onAbort);
    if (!control.signal.aborted) this.#endDial(claim, state, followers, outcome);
  }

  /** `outcome` is unset if the claim was withdrawn. */
  #endDial(claim: Claim, state: RouteState, followers?: Set<Claim>, outcome?: Connection | NetError): void {
    const { key } = claim.route;
    this.#dials.delete(claim);
    state.dialling--;
    if (followers) state.followers = undefined;
    let session: Connection | undefined;
    if (outcome && 'send' in outcome) {
      const connection = this.#adopt(outcome, state, claim);
      if (!state.speaksHttp1) session = connection;
      claim.onConnection(connection);
    } else {
      this.#forgetIfUnused(key, state);
      if (outcome) this.#onDialFailed(claim, outcome);
    }
    // After a failure they all dial at once, so that they do not fail one after another.
    for (const follower of followers ?? []) {
      if (follower.pending) this.#serve(follower, outcome === undefined, session);
    }
    // A session takes further claims without further room.
    for (const waiting of this.#waiting) {
      if (!session?.usable) break;
      if (waiting.route.key === key && this.#waiting.delete(waiting)) this.#serve(waiting, true, session);
    }
    this.#serveWaiting();
  }

  /** Out of descriptors, idle connections are closed, and the claim waits for room if the pool has any to free. */
  #onDialFailed(claim: Claim, error: NetError): void {
    const held = this.#open.size + this.#dials.size;
    if (held === 0 || !isOutOfDescriptors(error)) return claim.onConnectError(error);
    this.#limit.lowerTo(held);
    this.#wait(claim);
    for (const connection of [...this.#open]) if (connection.idle) connection.destroy();
  }

  /** Takes a new connection in, and gives the one to use. A route has one HTTP/2 session for new requests. */
  #adopt(connection: Connection, state: RouteState, { hop }: Claim): Connection {
    this.#open.add(connection);
    state.open++;
    state.speaksHttp1 = connection.streamLimit === 0;
    if (state.speaksHttp1) return connection;
    const { session } = state;
    if (session?.usable && !hop.newConnection) {
      connection.destroy();
      return session;
    }
    state.session = connection;
    session?.drain?.();
    return connection;
  }

  #ownerFor(key: string, state: RouteState): ConnectionOwner {
    return {
      onIdle: (connection) => {
        connection.idleSince = ++this.#clock;
        if (connection.streamLimit === 0) state.idle.push(connection);
        this.#serveWaiting();
      },
      onClosed: (connection) => {
        this.#open.delete(connection);
        if (state.session === connection) state.session = undefined;
        const at = state.idle.indexOf(connection);
        if (at >= 0) state.idle.splice(at, 1);
        state.open--;
        this.#forgetIfUnused(key, state);
        // Later, as this may be the very room that `#serve` is making.
        if (this.#waiting.size > 0) defer(() => this.#serveWaiting());
      },
    };
  }

  #forgetIfUnused(key: string, state: RouteState): void {
    if (state.open + state.dialling === 0) this.#states.delete(key);
  }

  #serveWaiting(): void {
    if (this.#waiting.size === 0) return;
    for (const claim of this.#waiting) {
      if (this.#full && !this.#longestIdle()) return;
      this.#waiting.delete(claim);
      this.acquire(claim);
    }
  }

  get #full(): boolean {
    return this.#open.size + this.#dials.size >= this.#limit.current;
  }

  #longestIdle(): Connection | undefined {
    let oldest: Connection | undefined;
    for (const connection of this.#open) {
      if (connection.idle && (!oldest || connection.idleSince < oldest.idleSince)) oldest = connection;
    }
    return oldest;
  }
}
