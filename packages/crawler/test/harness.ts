import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { startServer } from '@netweir/test-server';
import { crawl } from '../src/index.js';

const cleanups = [];
afterAll(() => Promise.all(cleanups.map((cleanup) => cleanup())));

export function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'netweir-crawler-'));
  cleanups.push(() => rmSync(folder, { recursive: true }));
  return join(folder, 'site.state');
}

export const links = (...hrefs) => hrefs.map((href) => `<a href="${href}">link</a>`).join('');

/** A server whose pages are HTML, `{ status, headers, body }`, or a function that gives either. `null` resets. */
export async function site(pages) {
  const server = await startServer();
  cleanups.push(() => server.close());
  for (const [path, page] of Object.entries({ '/robots.txt': { status: 404 }, ...pages })) {
    server.route(path, async (request, response) => {
      const answer = typeof page === 'function' ? await page(request) : page;
      if (answer === null) return void request.socket.destroy();
      const { status = 200, headers, body = '' } = typeof answer === 'string' ? { body: answer } : answer;
      response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
    });
  }
  return server;
}

/** A binary tree of pages from `/0`. `instead` may give another answer. */
export function tree(count, instead: (index: number) => unknown = () => undefined) {
  const page = (i) => () => {
    const answer = instead(i);
    return answer === undefined
      ? links(...[2 * i + 1, 2 * i + 2].filter((k) => k < count).map((k) => `/${k}`))
      : answer;
  };
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [`/${i}`, page(i)]));
}

export async function collect(urls, options = {}) {
  const [pages, warnings] = [[], []];
  const crawling = crawl(urls, { onWarning: (message) => warnings.push(message), ...options });
  let error;
  try {
    for await (const page of crawling) pages.push(page);
  } catch (thrown) {
    error = thrown;
  }
  const paths = pages.map(({ url }) => url.replace(/^http:\/\/[^/]+/, ''));
  return { pages, paths, warnings, error, summary: await crawling.summary() };
}
