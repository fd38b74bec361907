import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  Link,
  type LinkOptions,
  type Nginx,
  pattern,
  seededRandom,
  startNginx,
  startServer,
} from '@netweir/test-server';

/** With nginx's own eight, as many headers as the reply of a real site has. */
const REAL_HEADERS = Object.entries({
  'Cache-Control': 'private, max-age=0, must-revalidate',
  Vary: 'Accept-Encoding, Origin',
  'Strict-Transport-Security': 'max-age=63072000; includeSubDomains; preload',
  'Content-Security-Policy': "default-src 'self'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'X-Request-Id': '$request_id',
  'X-Cache': 'MISS',
}).map(([name, value]) => `add_header ${name} "${value}";`);

const NGINX_CONFIG = `
  open_file_cache max=1000;
  charset utf-8;
  gzip_static always;
  location /small/ { sendfile off; }
  location /cached/ { sendfile off; expires 1h; }
  location /real/ { ${REAL_HEADERS.join(' ')} }
  location /h2/ { sendfile off; if ($server_protocol != "HTTP/2.0") { return 505; } }`;

export interface SiteOptions {
  readonly quick: boolean;
  readonly seed: number;
  /** The folder that holds `pages/`. Without it, pages are generated. */
  readonly corpus: string | undefined;
  /** Whether contenders get other bytes than they expect. */
  readonly spoiled: boolean;
}

/** The servers and inputs of one benchmark. */
export interface Site extends SiteOptions {
  readonly nginx: Nginx;
  /** A seeded whole number from 0 to under `limit`. */
  pick(this: void, limit: number): number;
  /** Seeded bytes that do not compress, other ones each time. */
  noise(size: number): Buffer;
  /** The bytes as they are; in a spoiled site, with each `e` made an `o`. */
  spoil(bytes: Buffer | string): Buffer;
  /** Has nginx serve these bytes at `path`. */
  serve(path: string, bytes: Buffer | string, options?: { gzip?: boolean; repeat?: number }): Promise<void>;
  /** Starts one more origin, which answers after `delayMs`. The URL ends in a query. */
  slowUrl(text: string, delayMs: number): Promise<string>;
  /** The same servers, as origins behind one slow link. */
  across(origins: string[], options: LinkOptions): Promise<string[]>;
  close(): Promise<void>;
}

export async function openSite(options: SiteOptions): Promise<Site> {
  const nginx = await startNginx({ extraServerConfig: NGINX_CONFIG });
  const servers: { close(): Promise<void> }[] = [nginx];
  const random = seededRandom(options.seed);
  const pick = (limit: number): number => Math.floor(random() * limit);

  function spoil(bytes: Buffer | string): Buffer {
    const copy = Buffer.from(bytes);
    return options.spoiled ? Buffer.from(copy.toString('latin1').replaceAll('e', 'o'), 'latin1') : copy;
  }

  return {
    ...options,
    nginx,
    pick,
    spoil,
    noise: (size) => pattern(size, pick(2 ** 31)),
    async serve(path, bytes, { gzip = false, repeat = 1 } = {}) {
      const file = join(nginx.root, gzip ? `${path}.gz` : path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, Array<Buffer>(repeat).fill(gzip ? gzipSync(spoil(bytes)) : spoil(bytes)));
    },
    async slowUrl(text, delayMs) {
      const server = await startServer();
      servers.push(server);
      return server.url(`/?delay=${delayMs}&text=${encodeURIComponent(spoil(text).toString())}`);
    },
    across(origins, linkOptions) {
      const link = new Link(linkOptions);
      servers.push(link);
      return Promise.all(origins.map(async (origin) => (await link.to(origin)).origin));
    },
    async close() {
      for (const server of servers) await server.close();
    },
  };
}
