import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closedPort } from './listener.js';
import { until } from './until.js';

export interface RedisOptions {
  /** Directives of redis.conf, such as `{ appendonly: 'yes' }`. Default: nothing is saved. */
  readonly config?: Readonly<Record<string, string>>;
  /** A folder with files that a Redis has saved. It starts on a copy. Default: it starts empty. */
  readonly dataFrom?: string;
}

export interface RedisServer extends AsyncDisposable {
  readonly url: string;
  readonly port: number;
  /** Where it saves. Removed on close. */
  readonly dir: string;
  /** Runs one command with redis-cli, and gives what that prints. */
  command(this: void, ...words: string[]): string;
  /** Ends the process and keeps its files. `KILL`, the default, gives it no time to save. */
  stop(this: void, signal?: 'KILL' | 'TERM'): Promise<void>;
  /** After `stop`: starts it again on the same port and files. */
  start(this: void): Promise<void>;
  close(this: void): Promise<void>;
}

/** Runs Redis until standard input names a signal or closes, which it does however the parent ends. */
const SUPERVISOR = `
  trap '' INT HUP
  redis-server "$@" || echo 'Redis has exited' &
  read -r signal
  kill -s "\${signal:-KILL}" "$(cat redis.pid)"; wait`;

/** Starts the system's redis-server on a free loopback port. */
export async function startRedis({ config, dataFrom }: RedisOptions = {}): Promise<RedisServer> {
  const dir = await mkdtemp(join(tmpdir(), 'netweir-redis-'));
  if (dataFrom !== undefined) await cp(dataFrom, dir, { recursive: true });
  const port = await closedPort();
  const settings = { save: '', ...config, bind: '127.0.0.1', port: `${port}`, dir, pidfile: 'redis.pid' };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  let stop: RedisServer['stop'] = async () => {};

  async function start(): Promise<void> {
    await rm(join(dir, 'redis.pid'), { force: true });
    const child = spawn('/bin/sh', ['-c', SUPERVISOR, 'sh', ...args], { cwd: dir });
    const exited = once(child, 'close');
    stop = async (signal = 'KILL') => {
      if (child.stdin.writable) child.stdin.end(`${signal}\n`);
      await exited;
    };
    let log = '';
    for (const output of [child.stdout, child.stderr]) output.on('data', (text) => (log += String(text)));
    await until(() => /Ready to accept|Redis has exited/.test(log), 60_000);
    if (!log.includes('Ready to accept')) throw new Error(`Redis did not start: ${log}`);
  }

  async function close(): Promise<void> {
    await stop();
    await rm(dir, { recursive: true, force: true });
  }

  try {
    await start();
  } catch (error) {
    await close();
    throw error;
  }
  const login = config?.requirepass === undefined ? [] : ['--no-auth-warning', '-a', config.requirepass];
  const client = ['-h', '127.0.0.1', '-p', `${port}`, ...login];
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    dir,
    command: (...words) => execFileSync('redis-cli', [...client, ...words], { encoding: 'utf8' }).trimEnd(),
    stop: (signal) => stop(signal),
    start,
    close,
    [Symbol.asyncDispose]: close,
  };
}
