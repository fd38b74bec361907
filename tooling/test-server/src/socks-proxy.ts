import { createServer, SocketAddress, type Socket } from 'node:net';
import { listen, type Listener } from './listener.js';
import { refuse, stall, tunnel } from './tunnel.js';

export interface SocksProxyOptions {
  /** `user:pass`. Default: none needed. */
  readonly auth?: string;
  /** `stall` never answers the request to connect; `refuse` denies it. Default: it relays. */
  readonly behaviour?: 'stall' | 'refuse';
}

export interface SocksProxy extends Listener {
  /** Each target as the client gave it: a name or an address. */
  readonly requests: { host: string; port: number }[];
}

// From RFC 1928 and RFC 1929.
const VERSION = 5;
const METHOD = { none: 0, password: 2, unacceptable: 0xff };
const ADDRESS = { ipv4: 1, name: 3 };
const reply = (code: number): Buffer => Buffer.of(VERSION, code, 0, ADDRESS.ipv4, 0, 0, 0, 0, 0, 0);
const REPLIES = { open: reply(0), forbidden: reply(2), unreachable: reply(5) };

/** Starts a SOCKS5 proxy, whose origin begins with `socks5://`. It denies targets outside loopback. */
export async function startSocksProxy({ auth, behaviour }: SocksProxyOptions = {}): Promise<SocksProxy> {
  const requests: SocksProxy['requests'] = [];

  async function serve(client: Socket): Promise<void> {
    if ((await read(client, 1))[0] !== VERSION) throw new Error('Not SOCKS5');
    const method = auth === undefined ? METHOD.none : METHOD.password;
    const offered = await readCounted(client);
    if (!offered.includes(method)) return refuse(client, Buffer.of(VERSION, METHOD.unacceptable));
    client.write(Buffer.of(VERSION, method));

    if (auth !== undefined) {
      await read(client, 1);
      const given = [await readCounted(client), await readCounted(client)].join(':');
      if (given !== auth) return refuse(client, Buffer.of(1, 1));
      client.write(Buffer.of(1, 0));
    }

    const host = await readHost(client, (await read(client, 4))[3]);
    const port = (await read(client, 2)).readUInt16BE();
    requests.push({ host, port });
    if (behaviour === 'stall') stall(client);
    else if (behaviour === 'refuse') refuse(client, REPLIES.forbidden);
    else tunnel(client, host, port, REPLIES);
  }

  const server = createServer((client) => void serve(client).catch(() => client.destroy()));
  return Object.assign(await listen(server, 'socks5'), { requests });
}

async function readHost(client: Socket, type: number | undefined): Promise<string> {
  if (type === ADDRESS.ipv4) return (await read(client, 4)).join('.');
  if (type === ADDRESS.name) return (await readCounted(client)).toString();
  const address = (await read(client, 16)).toString('hex').replace(/.{4}(?!$)/g, '$&:');
  return new SocketAddress({ address, family: 'ipv6' }).address;
}

/** Reads a length byte and then that many bytes. */
async function readCounted(client: Socket): Promise<Buffer> {
  return read(client, (await read(client, 1)).readUInt8());
}

function read(client: Socket, length: number): Promise<Buffer> {
  return new Promise((resolve) => {
    function attempt(): void {
      const bytes = length === 0 ? Buffer.alloc(0) : (client.read(length) as Buffer | null);
      if (!bytes) return;
      client.off('readable', attempt);
      resolve(bytes);
    }
    client.on('readable', attempt);
    attempt();
  });
}
