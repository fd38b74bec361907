import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import tls, { type TLSSocket } from 'node:tls';
import { describeCause, NetError } from '@netweir/core/internal';
import { identityOf } from '../identity.js';
import { bareHost } from '../request/target.js';
import type { Endpoint } from './race-addresses.js';
import { RecentMap } from './recent-map.js';
import type { TlsProfile } from './tls-profile.js';

const MAX_SESSIONS = 256;
/** A resumed session skips the check of the certificate, so it is not kept for long. */
const MAX_SESSION_AGE_MS = 3_600_000;

const NOT_TLS = 'it does not speak TLS; is it plain http?';
const INCOMPLETE_CHAIN =
  'its certificate chain leads to no trusted authority. Either the server leaves out an intermediate certificate, ' +
  'or the authority is a private one; add the missing certificate to `tls.ca` or NODE_EXTRA_CA_CERTS';
/** By OpenSSL's code, the failures whose own message does not help. */
const EXPLANATIONS = new Map<unknown, string>([
  ['ERR_SSL_WRONG_VERSION_NUMBER', NOT_TLS],
  ['ERR_SSL_PACKET_LENGTH_TOO_LONG', NOT_TLS],
  ['UNABLE_TO_VERIFY_LEAF_SIGNATURE', INCOMPLETE_CHAIN],
  ['UNABLE_TO_GET_ISSUER_CERT_LOCALLY', INCOMPLETE_CHAIN],
  ['ERR_SSL_TLSV1_ALERT_NO_APPLICATION_PROTOCOL', 'it does not speak HTTP/1.1'],
  [
    'ERR_SSL_UNSAFE_LEGACY_RENEGOTIATION_DISABLED',
    'it has only unsafe legacy renegotiation. To accept that risk, set `tls.secureOptions` to ' +
      'crypto.constants.SSL_OP_LEGACY_SERVER_CONNECT',
  ],
]);

/** Whom to shake hands with, and how. */
export interface TlsPeer {
  readonly url: URL;
  readonly profile: TlsProfile;
  readonly servername: string | undefined;
  readonly protocols: string[];
  /** Equal only for the same host, route and TLS settings: only then may a session be resumed. */
  readonly sessionKey: string;
}

export interface Handshake {
  readonly socket: TLSSocket;
  /** Rejects with a `NetError`. It may be left unawaited. */
  readonly finished: Promise<void>;
}

/** Makes TLS connections, and resumes their sessions. */
export class TlsClient {
  readonly #sessions = new RecentMap<Buffer>(MAX_SESSIONS, MAX_SESSION_AGE_MS);

  /** Starts TLS on a new socket to an endpoint, or over a tunnel. */
  connect(peer: TlsPeer, over: Endpoint | { socket: Socket }): Handshake {
    const { context: secureContext, rejectUnauthorized, defaultAuthorities } = peer.profile;
    const host = bareHost(peer.url);
    const servername = peer.servername ?? (isIP(host) === 0 ? host.replace(/\.$/, '') : undefined);
    const key = `${peer.sessionKey} ${defaultAuthorities ? identityOf(defaultAuthorities) : ''}`;
    const session = this.#sessions.get(key);
    const socket = tls.connect({
      ...over,
      host,
      secureContext,
      ALPNProtocols: peer.protocols,
      ...(session && { session }),
      ...(servername !== undefined && { servername }),
      ...(rejectUnauthorized !== undefined && { rejectUnauthorized }),
    });
    // An error between two stages must not be uncaught. The next stage finds the socket destroyed.
    socket.on('error', () => {});
    socket.on('session', (next: Buffer) => {
      // Not one that only NODE_TLS_REJECT_UNAUTHORIZED let through, as that variable may change.
      if (socket.authorized || rejectUnauthorized === false) this.#sessions.set(key, next);
    });
    const finished = once(socket, 'secureConnect').then(
      () => {},
      (cause: NodeJS.ErrnoException) => {
        this.#sessions.delete(key);
        throw handshakeError(peer.url, cause);
      },
    );
    finished.catch(() => {});
    return { socket, finished };
  }
}

function handshakeError({ host }: URL, cause: NodeJS.ErrnoException): NetError {
  const { code } = cause;
  const why = EXPLANATIONS.get(code) ?? describeCause(cause);
  return new NetError(
    code === 'ECONNRESET' ? 'CONNECT' : 'TLS',
    `The TLS handshake with ${host} failed: ${why}`,
    {
      cause,
    },
  );
}
