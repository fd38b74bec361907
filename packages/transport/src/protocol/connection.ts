import type { AsyncResource } from 'node:async_hooks';
import type { Socket } from 'node:net';
import { describeCause, NetError, type NetHeaders, type Sink } from '@netweir/core/internal';
import type { Loss } from '../hop.js';
import type { HeaderList } from '../request/request-headers.js';

/** The largest response head, interim responses included. */
export const MAX_HEAD_BYTES = 256 * 1024;

/** How long an HTTP/2 session, or a connection that has not been used yet, is kept while it is idle. */
export const IDLE_MS = 10_000;

export interface WireRequest {
  readonly method: string;
  readonly path: string;
  readonly headers: HeaderList;
  /** By lower-case name, the header names that the caller wrote with capitals. */
  readonly spellings: ReadonlyMap<string, string> | undefined;
  readonly body: Buffer | AsyncIterable<Uint8Array> | null;
  readonly keepAlive: boolean;
}

/** Gets one `onHead` and then the body, or `fail` or `onLost` in place of the head. */
export interface WireReceiver extends Sink {
  /** The async context of the request's caller. */
  readonly context: AsyncResource;
  /** So many bytes of the request's body have been handed to the system. */
  onUploaded(sentBytes: number): void;
  /** A body in pieces has no more of them. */
  onUploadEnd(): void;
  onHead(status: number, statusText: string, headers: NetHeaders): void;
  fail(error: NetError): void;
  /** The request got no reply through no fault of its own. */
  onLost(error: NetError, how: Loss): void;
  /** The request has no reply yet, and its connection seems dead. It runs on unless it is cancelled. */
  onConnectionSilent(error: NetError): void;
}

/** One request and its response on a connection. */
export interface RoundTrip {
  /** Undoes a `write` that returned `false`. */
  resume(): void;
  /** Harmless once it is over. `failure` tells tracing why it ends, if not by its caller's wish. */
  cancel(failure?: NetError): void;
  /** Asked now and then while it makes no progress: whether it has been queued behind others since the last time. */
  isWaitingItsTurn?(): boolean;
}

export interface ConnectionOwner {
  onIdle(connection: Connection): void;
  /** Called once, at once when it is destroyed. */
  onClosed(connection: Connection): void;
}

/** An open connection of either protocol. */
export interface Connection {
  readonly httpVersion: '1.1' | '2';
  readonly socket: Socket;
  /** The origin's address, unless only a proxy knows it. */
  readonly address: string | undefined;
  /** How many requests it takes at once over HTTP/2; 0 for HTTP/1.1. */
  readonly streamLimit: number;
  /** Whether it takes further requests. */
  readonly usable: boolean;
  readonly idle: boolean;
  /** Set by the pool. Of two idle connections, the one with the lower number has been idle for longer. */
  idleSince: number;
  /** The receiver is never called before this returns. */
  send(request: WireRequest, receiver: WireReceiver): RoundTrip;
  /** Hands back a connection that was taken and not used. */
  release(): void;
  /** Lets the requests on a shared connection run on, and takes no further ones. */
  drain?(): void;
  /** Requests in progress fail with `reason`. */
  destroy(reason?: NetError): void;
}

/** The error for a connection or stream that ended early, with or without a part of the reply. */
export function endedEarly(replied: boolean, cause: unknown): NetError {
  const how = describeCause(cause);
  // TLS 1.3 refuses a client certificate only after the handshake has seemed to succeed.
  if (!replied && String((cause as NodeJS.ErrnoException).code).startsWith('ERR_SSL_')) {
    return new NetError('TLS', `The server ended the TLS session: ${how}`, { cause });
  }
  if (replied) return new NetError('TRUNCATED', `The response was cut short: ${how}`, { cause });
  return new NetError('RESET', `The connection closed before any reply: ${how}`, { cause });
}

export function protocolError(what: string, cause?: unknown): NetError {
  return new NetError('PROTOCOL', `The reply is not valid HTTP: ${what}`, { cause });
}
