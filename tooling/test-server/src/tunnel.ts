import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { loopbackAddress } from './loopback.js';

/** What a proxy tells its client for each outcome of a tunnel. */
export type TunnelReplies = Record<'open' | 'forbidden' | 'unreachable', string | Buffer>;

/** Joins `client` to a loopback target. Any other target is refused without being looked up or dialled. */
export function tunnel(client: Duplex, host: string, port: number, replies: TunnelReplies): void {
  const address = loopbackAddress(host);
  if (address === undefined || !(port > 0 && port < 65_536)) return refuse(client, replies.forbidden);
  let open = false;
  const target = connect({ host: address, port, noDelay: true }, () => {
    open = true;
    client.write(replies.open);
    client.pipe(target).pipe(client);
  });
  target.on('error', () => (open ? client.destroy() : refuse(client, replies.unreachable)));
  client.on('close', () => target.destroy());
}

export function refuse(client: Duplex, reply: string | Buffer): void {
  client.resume().end(reply);
}

/** Says nothing, and closes when the client does. */
export function stall(client: Duplex): void {
  client.resume().on('end', () => client.destroy());
}
