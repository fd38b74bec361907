import { isIP, type LookupFunction, type Socket } from 'node:net';
import { Deadline, NetError, describeCause } from '@netweir/core/internal';
import { bareHost, portOf } from '../request/target.js';

/** The Connection Attempt Delay of RFC 8305. */
const NEXT_ADDRESS_MS = 250;

/** The options of `net.connect` or `tls.connect` that lead to one address. */
export interface Endpoint {
  readonly host: string;
  readonly port: number;
  readonly lookup: LookupFunction;
  readonly autoSelectFamily: false;
}

/**
 * Connects to the first address that answers, as RFC 8305 says: a further one is tried every 250 ms, or as soon as
 * one fails, and the earlier attempts run on. Node's own `autoSelectFamily` ends each attempt to start the next.
 *
 * Only what `findAddresses` gives is dialled. It is asked from the first socket's `lookup`, so that a library which mocks
 * sockets sees the host name, and no name that it mocks has to exist.
 */
export async function raceAddresses<Attempt extends { readonly socket: Socket }>(
  to: URL,
  findAddresses: () => Promise<string[]>,
  open: (endpoint: Endpoint) => Attempt,
  signal: AbortSignal,
): Promise<Attempt & { address: string }> {
  const host = bareHost(to);
  const resolve = once(findAddresses);
  // Node calls no `lookup` for an address, and that address may be refused.
  if (isIP(host) !== 0) await resolve();
  signal.throwIfAborted();
  return new Promise((win, lose) => {
    const running = new Set<Socket>();
    const delay = new Deadline({ onDeadline: tryNext }, false);
    let untried: string[] = [];

    function tryNext(): void {
      const address = untried.shift();
      if (address !== undefined) attempt(() => Promise.resolve(address));
    }

    function attempt(findAddress: () => Promise<string>): void {
      let dialled: string | undefined;
      const lookup: LookupFunction = (_host, _options, done) => {
        findAddress().then(
          (address) => {
            if (untried.length > 0 && running.size > 0) delay.start(NEXT_ADDRESS_MS);
            done(null, (dialled = address), isIP(address));
          },
          (error: Error) => done(error, ''),
        );
      };
      const opened = open({ host, port: portOf(to), lookup, autoSelectFamily: false });
      const { socket } = opened;
      running.add(socket.unref());
      // This listener stays, so that an error between two later stages is not uncaught.
      socket.on('error', (error) => running.delete(socket) && onFailure(error));
      socket.once('connect', () => {
        running.delete(socket);
        stopOthers();
        socket.setNoDelay(true).setKeepAlive(true, 60_000);
        win({ ...opened, address: dialled ?? socket.remoteAddress ?? host });
      });
    }

    function onFailure(cause: Error): void {
      if (untried.length > 0) return tryNext();
      if (running.size > 0) return;
      if (cause instanceof NetError) lose(cause);
      else
        lose(new NetError('CONNECT', `Could not connect to ${to.host}: ${describeCause(cause)}`, { cause }));
    }

    function stopOthers(): void {
      delay.stop();
      for (const socket of running) socket.destroy();
      running.clear();
    }

    signal.addEventListener('abort', () => {
      stopOthers();
      lose(signal.reason as Error);
    });
    attempt(async () => (untried = alternateFamilies(await resolve())).shift()!);
  });
}

/** Lets go of `find` after its call. A socket keeps its `lookup` for life, and must not keep a request's body with it. */
function once<T>(find: (() => T) | undefined): () => T {
  let found: T;
  return () => {
    if (find) [found, find] = [find(), undefined];
    return found;
  };
}

/** IPv6 and IPv4 in turn, beginning with the resolver's first choice. */
export function alternateFamilies(addresses: readonly string[]): string[] {
  const preferred = addresses.filter((address) => isIP(address) === isIP(addresses[0]!));
  const others = addresses.filter((address) => !preferred.includes(address));
  return addresses.flatMap((_, i) => [preferred[i], others[i]]).filter((address) => address !== undefined);
}
