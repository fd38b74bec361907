import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { certificates } from './certificates.js';
import { listen } from './listener.js';
import { until } from './until.js';

export interface NginxOptions {
  /** The folder to serve. Default: an empty temporary one, removed on close. */
  readonly root?: string;
  /** Compresses every type for clients that accept gzip. Default false. */
  readonly gzip?: boolean;
  /** Default 1. */
  readonly workers?: number;
  /** Directives for the `server` block. Default: none. */
  readonly extraServerConfig?: string;
}

export interface Nginx extends AsyncDisposable {
  /** Three origins with the same content. `https` speaks HTTP/1.1 only. */
  readonly http: string;
  readonly https: string;
  readonly h2: string;
  readonly root: string;
  readonly tls: { readonly ca: string };
  readonly caFile: string;
  close(this: void): Promise<void>;
}

function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Whether `name` is on the PATH or in /usr/sbin. */
export function hasProgram(name: string): boolean {
  return findProgram(name) !== undefined;
}

/**
 * Runs nginx until standard input closes, which it does however the parent ends, and then removes
 * nginx's folder. It outlasts Ctrl-C in order to do so.
 */
const SUPERVISOR = `
  trap '' INT HUP
  "$1" -p "$2" -c nginx.conf -e stderr &
  read -r line
  kill $!; wait; rm -rf "$2"`;

/** Starts the system's nginx on three loopback ports. */
export async function startNginx(options: NginxOptions = {}): Promise<Nginx> {
  const program = findProgram('nginx');
  if (program === undefined) throw new Error('nginx is not installed');
  const { ca, cert, key } = await certificates();
  const prefix = await mkdtemp(join(tmpdir(), 'netweir-nginx-'));
  const root = resolve(options.root ?? join(prefix, 'www'));
  if (options.root === undefined) await mkdir(root);

  const reserved = await Promise.all([0, 1, 2].map(() => listen(createServer(), 'tcp')));
  const ports = reserved.map(({ port }) => port);
  const files = {
    'ca.pem': ca,
    'cert.pem': cert,
    'key.pem': key,
    'nginx.conf': config(ports, root, options),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(prefix, name), text);
  for (const listener of reserved) await listener.close();

  const child = spawn('/bin/sh', ['-c', SUPERVISOR, 'sh', program, prefix], {
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const exited = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += String(text)));
  async function close(): Promise<void> {
    child.stdin.destroy();
    await exited;
  }

  try {
    // nginx writes this file once its ports are open.
    const started = (): boolean => existsSync(join(prefix, 'nginx.pid'));
    await until(() => started() || log.includes('[emerg]'));
    if (!started()) throw new Error(`nginx did not start: ${log}`);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    http: `http://127.0.0.1:${ports[0]}`,
    https: `https://127.0.0.1:${ports[1]}`,
    h2: `https://127.0.0.1:${ports[2]}`,
    root,
    tls: { ca },
    caFile: join(prefix, 'ca.pem'),
    close,
    [Symbol.asyncDispose]: close,
  };
}

function config(ports: readonly number[], root: string, options: NginxOptions): string {
  const { gzip = false, workers = 1, extraServerConfig = '' } = options;
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  // Under root the workers would become nobody, who cannot read a private temporary folder.
  return `
    ${process.getuid?.() === 0 ? 'user root;' : ''}
    daemon off;
    pid nginx.pid;
    error_log stderr crit;
    worker_processes ${workers};
    events { worker_connections 4096; }
    http {
      types {
        text/html html htm; text/css css; text/plain txt; text/xml xml; text/javascript js mjs;
        application/json json; application/pdf pdf; font/woff2 woff2;
        image/png png; image/jpeg jpg jpeg; image/gif gif; image/svg+xml svg; image/webp webp;
      }
      default_type application/octet-stream;
      access_log off;
      sendfile on;
      keepalive_requests 100000000;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${gzip ? 'gzip on; gzip_types *;' : ''}
      server {
        listen 127.0.0.1:${ports[0]};
        listen 127.0.0.1:${ports[1]} ssl;
        listen 127.0.0.1:${ports[2]} ssl http2;
        ssl_protocols TLSv1.2 TLSv1.3;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        root ${JSON.stringify(root)};
        ${extraServerConfig}
      }
    }`;
}
