import { checkOptions, is, NetError, type OptionRules, toNetError } from '@netweir/core/internal';
import type { Connection, ConnectionOwner } from '../protocol/connection.js';
import { Http1Connection } from '../protocol/http1-connection.js';
import type { Hop } from '../hop.js';
import { dial } from './dial.js';
import { DnsCache } from './dns-cache.js';
import type { Route } from './route.js';

export interface PoolOptions {
  /** Open connections, idle ones included. At the limit the longest idle one is closed. Default 256. */
  readonly maxConnections?: number | undefined;
}

export const POOL_RULES: OptionRules<PoolOptions> = { maxConnections: is.positiveCount };

/** One exchange's wish for a connection. */
export interface Claim {
  readonly hop: Hop;
  readonly route: Route;
  /** False once it has been withdrawn. */
  readonly pending: boolean;
  /** It now waits for a handshake, its own or another's. May be called more than once. */
  onConnecting(): void;
  /** It now waits for room, which counts towards no timeout. */
  onWaiting(): void;
  onConnection(connection: Connection): void;
  onConnectError(error: NetError): void;
}

/** The connections of one route. It exists only while it has one, open or being dialled. */
class RouteState {
  size = 0;
  /** The most recently used comes last. */
  readonly idle: Connection[] = [];
  session: Connection | undefined;
  speaksHttp1 = false;
  /** Claims that wait for the first handshake to tell whether they can all share it. */
  followers: Set<Claim> | undefined;
}

/** Keeps connections by route, and dials new ones. Idle connections never keep the process alive. */
export class ConnectionPool {
  readonly maxConnections: number;
  readonly #dns = new DnsCache();
  readonly #routes = new Map<string, RouteState>();
  readonly #open = new Set<Connection>();
  readonly #dials = new Map<Claim, AbortController>();
  /** Claims that wait for room under `maxConnections`. */
  readonly #waiting = new Set<Claim>();
  #clock = 0;

  constructor(options: PoolOptions = {}) {
    checkOptions(options, POOL_RULES);
    this.maxConnections = options.maxConnections ?? 256;
  }

  stats(): { connections: number; idleConnections: number } {
    const idleConnections = [...this.#open].filter(({ idle }) => idle).length;
    return { connections: this.#open.size + this.#dials.size, idleConnections };
  }

  /** How many streams the HTTP/2 session of this route allows; 0 if it has none. */
  streamLimit(routeKey: string): number {
    return this.#routes.get(routeKey)?.session?.streamLimit ?? 0;
  }

  /** Answers the claim once, perhaps before it returns. */
  acquire(claim: Claim): void {
    this.#serve(claim, true);
  }

  /** Forgets a claim that has not been answered, and ends its dial. */
  withdraw(claim: Claim): void {
    this.#waiting.delete(claim);
    this.#routes.get(claim.route.key)?.followers?.delete(claim);
    this.#dials.get(claim)?.abort();
  }

  /** Destroys every connection. Exchanges that have or await one fail with `SHUTDOWN`. The pool can be used again. */
  close(): void {
    const reason = new NetError('SHUTDOWN', 'The connection pool was closed');
    const followers = [...this.#routes.values()].flatMap((state) => [...(state.followers ?? [])]);
    for (const claim of [...this.#waiting, ...followers, ...this.#dials.keys()]) claim.onConnectError(reason);
    for (const connection of [...this.#open]) connection.destroy(reason);
  }

  #serve(claim: Claim, mayFollow: boolean): void {
    const state = this.#routes.get(claim.route.key);
    const ready = state?.session?.usable
      ? state.session
      : claim.hop.newConnection
        ? undefined
        : state?.idle.pop();
    if (ready) {
      claim.onConnection(ready);
    } else if (mayFollow && state?.followers) {
      state.followers.add(claim);
      claim.onConnecting();
    } else {
      if (this.#full) this.#longestIdle()?.destroy();
      if (!this.#full) return void this.#dial(claim, mayFollow);
      this.#waiting.add(claim);
      claim.onWaiting();
    }
  }

  async #dial(claim: Claim, mayLead: boolean): Promise<void> {
    const { hop, route } = claim;
    const state = this.#routes.get(route.key) ?? new RouteState();
    const mayBeShared = hop.origin.startsWith('https:') && hop.settings.values.http2 && !state.speaksHttp1;
    const followers = mayLead && mayBeShared ? (state.followers = new Set()) : undefined;
    const control = new AbortController();
    this.#routes.set(route.key, state);
    this.#dials.set(claim, control);
    state.size++;

    // Runs once: at the abort if there is one, as a lookup cannot be interrupted.
    const finish = (outcome?: Connection | NetError): void => {
      this.#dials.delete(claim);
      if (followers) state.followers = undefined;
      if (outcome && 'send' in outcome) {
        claim.onConnection(this.#adopt(outcome, state));
      } else {
        this.#shrink(route.key, state);
        if (outcome) claim.onConnectError(outcome);
      }
      // After a failure they all dial at once, so that they do not fail one after another.
      for (const follower of followers ?? []) {
        if (follower.pending) this.#serve(follower, outcome === undefined);
      }
      // A session takes further claims without further room.
      for (const waiting of this.#waiting) {
        if (!state.session?.usable) break;
        if (waiting.route.key === route.key && this.#waiting.delete(waiting)) this.acquire(waiting);
      }
      this.#serveWaiting();
    };
    control.signal.addEventListener('abort', () => queueMicrotask(finish));
    claim.onConnecting();

    let outcome: Connection | NetError;
    try {
      const dialled = await dial(hop, route, this.#dns, control.signal);
      const Protocol = dialled.http2
        ? (await import('../protocol/http2-connection.js')).Http2Connection
        : Http1Connection;
      control.signal.throwIfAborted();
      outcome = new Protocol(dialled, hop.origin, this.#ownerFor(route.key, state));
    } catch (error) {
      outcome = toNetError(error, 'CONNECT', 'Could not connect');
    }
    if (!control.signal.aborted) finish(outcome);
  }

  /** Takes a new connection in, and gives the one to use: a second HTTP/2 session is not wanted. */
  #adopt(connection: Connection, state: RouteState): Connection {
    this.#open.add(connection);
    state.speaksHttp1 = connection.streamLimit === 0;
    if (state.speaksHttp1) return connection;
    if (!state.session?.usable) return (state.session = connection);
    connection.destroy();
    return state.session;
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
        this.#shrink(key, state);
        // Later, as this may be the very room that `#serve` is making.
        if (this.#waiting.size > 0) queueMicrotask(() => this.#serveWaiting());
      },
    };
  }

  #shrink(key: string, state: RouteState): void {
    if (--state.size === 0) this.#routes.delete(key);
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
    return this.#open.size + this.#dials.size >= this.maxConnections;
  }

  #longestIdle(): Connection | undefined {
    let oldest: Connection | undefined;
    for (const connection of this.#open) {
      if (connection.idle && (!oldest || connection.idleSince < oldest.idleSince)) oldest = connection;
    }
    return oldest;
  }
}
