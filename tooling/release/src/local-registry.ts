import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { runServer } from 'verdaccio';

export interface LocalRegistry {
  readonly url: string;
  close(): void;
}

/** A verdaccio on loopback that takes `@netweir` packages from anybody, and has no uplink to pass them to. */
export async function startRegistry(dir: string): Promise<LocalRegistry> {
  const config = {
    self_path: dir,
    storage: join(dir, 'storage'),
    uplinks: {},
    packages: { '@netweir/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
  };
  const server = (await runServer(config)) as Server;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
