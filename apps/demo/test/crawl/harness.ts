import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach } from '@jest/globals';
import { startServer } from '@netweir/test-server';

const BIN = fileURLToPath(new URL('../../bin/netweir.js', import.meta.url));
const cleanups = [];

afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** Starts the built command. `done` gives how it ended. */
export function startCrawl(...args) {
  const child = spawn(process.execPath, [BIN, 'crawl', '--no-proxy', '--retries', '0', ...args]);
  cleanups.push(() => child.kill('SIGKILL'));
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const done = once(child, 'close').then(([status]) => ({ status, stdout, stderr }));
  return { child, done };
}

export async function crawl(...args) {
  const result = await startCrawl(...args).done;
  const rows = result.stdout.startsWith('{') ? parseRows(result.stdout) : [];
  return { ...result, rows, paths: rows.map(({ url }) => url.replace(/^http:\/\/[^/]+/, '')) };
}

export function parseRows(text) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function scratchFile(name) {
  const folder = mkdtempSync(join(tmpdir(), 'netweir-crawl-'));
  cleanups.push(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

export const links = (...hrefs) => hrefs.map((href) => `<a href="${href}">link</a>`).join('');
export const redirect = (location) => ({ status: 302, headers: { location } });

/**
 * A server with pages by path, each HTML, `{ status, headers, body }`, or a function that gives either. Other paths
 * answer by cues, and robots.txt is missing unless it is given.
 */
export async function site(pages = {}) {
  const server = await startServer();
  cleanups.push(() => server.close());
  const serve = (more) => {
    for (const [path, page] of Object.entries(more)) {
      server.route(path, async (request, response) => {
        const answer = typeof page === 'function' ? await page(request) : page;
        const { status = 200, headers, body = '' } = typeof answer === 'string' ? { body: answer } : answer;
        response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
      });
    }
  };
  serve({ '/robots.txt': { status: 404 }, ...pages });
  return Object.assign(server, { serve });
}
