import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach } from '@jest/globals';
import { hasProgram, startServer } from '@netweir/test-server';

const BIN = fileURLToPath(new URL('../bin/netweir.js', import.meta.url));
const ENV = { PATH: process.env.PATH, TERM: 'xterm-256color' };

/** The flags of `script` that are used here are util-linux's. */
export const hasTerminal = process.platform === 'linux' && hasProgram('script');

/** Gives each test an empty folder in which it runs the real command, and servers that close after it. */
export function useBin() {
  let dir;
  let cleanups = [];
  beforeEach(() => {
    dir = mkdtempSync(join(tmpdir(), 'netweir-cli-'));
  });
  afterEach(async () => {
    for (const cleanup of cleanups) await cleanup();
    cleanups = [];
    rmSync(dir, { recursive: true });
  });

  function launch(program, args, env = {}) {
    const child = spawn(program, args, { cwd: dir, env: { ...ENV, ...env } });
    const chunks = [];
    let stderr = '';
    child.stdout.on('data', (chunk) => chunks.push(chunk));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    cleanups.push(() => child.kill('SIGKILL'));
    const done = once(child, 'close').then(([status]) => {
      const bytes = Buffer.concat(chunks);
      return { status, bytes, stdout: bytes.toString(), stderr };
    });
    return { child, done, output: () => Buffer.concat(chunks).toString() };
  }

  const start = (args, env?) => launch(process.execPath, [BIN, ...args], env);
  return {
    start,
    run: (...args) => start(args).done,
    /** In a shell script, where `netweir` is the command. */
    shell: (script) =>
      launch('sh', ['-c', `netweir() { "$NODE" "$BIN" "$@"; }; ${script}`], { NODE: process.execPath, BIN })
        .done,
    /** On a pseudo-terminal of 80 columns. Both streams arrive as `stdout`. */
    onTerminal(...args) {
      const words = [process.execPath, BIN, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
      return launch('script', ['-qec', `stty cols 80 rows 60; ${words.join(' ')}`, '/dev/null']);
    },
    async serve(options?) {
      const server = await startServer(options);
      cleanups.push(() => server.close());
      return server;
    },
    path: (name) => join(dir, name),
    list: (name = '.') => readdirSync(join(dir, name)).sort(),
    read: (name) => readFileSync(join(dir, name), 'utf8'),
    write: (name, data) => writeFileSync(join(dir, name), data),
  };
}

/** Answers each path with its text, typed by its extension. */
export function host(server, files, headers = {}) {
  for (const [path, text] of Object.entries(files)) {
    const type = path.endsWith('.css') ? 'text/css' : 'text/html';
    server.route(path, (_, response) =>
      response.writeHead(200, { 'content-type': type, ...headers }).end(text),
    );
  }
}
