import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { UsageError } from '../run-command.js';
import { writeErr } from '../terminal/status.js';
import { plain } from '../terminal/text.js';
import { asLinked, FolderFiles } from './folder-files.js';
import type { FolderRules, Site } from './site.js';

const PAGE_FILE = /\.(?:html?|xhtml)$/i;
/** Other users of this machine can reach the port too, but do not know this header's value. */
const KEY_HEADER = 'x-netweir-key';

/** Serves a folder on loopback as a static host would. Each of its pages is a start URL, linked to or not. */
export async function serveFolder(folder: string, { cleanUrls, isExcluded }: FolderRules): Promise<Site> {
  const pages = [...pagePaths(folder, '/')];
  if (pages.length === 0) throw new UsageError(`${folder} holds no HTML files`);
  const startPaths = pages
    .filter((path) => !isExcluded(path))
    .map((path) => asLinked(path, cleanUrls))
    .filter((path) => !isExcluded(path));
  if (startPaths.length === 0) throw new UsageError('--exclude matches every page');
  const key = randomUUID();
  const files = new FolderFiles(folder, cleanUrls);
  const serveFile = serveStatic(folder, { dotfiles: 'allow', etag: false, setHeaders: leaveCharsetToFile });
  const server = createServer((request, response) => {
    const file = files.find(request.url!.split('?', 1)[0]!);
    // Its rules are meant for the crawlers of the published site.
    if (request.url === '/robots.txt') response.writeHead(file ? 200 : 404).end();
    else if (request.headers[KEY_HEADER] !== key) response.writeHead(403).end();
    else if (file === undefined) response.writeHead(404).end();
    else {
      request.url = file;
      serveFile(request, response, (error) => response.writeHead(error ? 500 : 404).end());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    isFolder: true,
    startUrls: startPaths.map((path) => origin + path),
    headers: { [KEY_HEADER]: key },
    nameOf: (url) => (url.startsWith(`${origin}/`) ? url.slice(origin.length) : url),
    close: () => server.close().closeAllConnections(),
  };
}

/** The URL path of each page. Hidden folders and node_modules are no part of a site. */
function* pagePaths(folder: string, path: string): Generator<string, void> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const { name } = entry;
    if (name.startsWith('.') || name === 'node_modules') continue;
    const own = path + encodeURI(name).replace(/[?#]/g, encodeURIComponent);
    const file = join(folder, name);
    if (name.includes('\ufffd') && !existsSync(file))
      writeErr(`warning: ${plain(file)} counts as missing, because its name is not UTF-8\n`);
    else if (entry.isDirectory()) yield* pagePaths(file, `${own}/`);
    else if (PAGE_FILE.test(name)) yield own;
  }
}

/** By default every text would be labelled UTF-8, which overrides the charset that a file declares. */
function leaveCharsetToFile(response: ServerResponse, path: string): void {
  if (/\.html?$/i.test(path)) response.setHeader('content-type', 'text/html');
  else if (/\.css$/i.test(path)) response.setHeader('content-type', 'text/css');
}
