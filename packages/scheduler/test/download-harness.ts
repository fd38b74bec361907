import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pattern } from '@netweir/test-server';
import { download } from '../src/index.js';
import { setUp } from './harness.js';

export const sri = (algorithm, bytes) =>
  `${algorithm}-${createHash(algorithm).update(bytes).digest('base64')}`;
export const [V1, V2] = [pattern(1000, 1), pattern(1000, 2)];
export const [OLD_DATE, NEW_DATE] = ['Mon, 01 Jan 2018 00:00:00 GMT', 'Tue, 01 Jan 2019 00:00:00 GMT'];

const folders = [];
afterEach(() => folders.splice(0).forEach((dir) => rmSync(dir, { recursive: true })));

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'download-')));
  return folders.at(-1);
}

/**
 * A server with one file, which answers ranges and conditions as RFC 9110 says. A test changes `file` as it goes:
 * `cutAfter` and `stallAfter` break each body off, and `tamper` may rewrite an answer.
 */
export async function setUpFile(overrides = {}, config = {}, context = {}) {
  const kit = await setUp(config, context);
  const file = { bytes: V1, headers: { etag: '"1"' }, ...overrides };
  kit.server.route('/file', (request, response) => {
    const answer = answerTo(request.headers, file);
    file.tamper?.(answer, kit.server.hits('/file'), request);
    const { status, headers, body } = answer;
    response.writeHead(status, { ...(status !== 304 && { 'content-length': body.length }), ...headers });
    const sent = file.cutAfter ?? file.stallAfter ?? Infinity;
    if (request.method === 'HEAD' || body.length <= sent) return response.end(body);
    const cuts = file.cutAfter !== undefined;
    response.write(body.subarray(0, sent), () => cuts && (response.stream?.session ?? response).destroy());
  });
  const dir = scratchFolder();
  const path = join(dir, 'file');
  return {
    ...kit,
    file,
    dir,
    path,
    save: (options?, target = '/file') => download(kit.fetcher, kit.server.url(target), path, options),
    sent: (name) => kit.server.requests.map(({ headers }) => headers[name]),
    list: () => readdirSync(dir).sort(),
  };
}

function answerTo(asked, { bytes, headers }) {
  const { etag, 'last-modified': modified } = headers;
  const isFresh = asked['if-none-match']
    ? asked['if-none-match'] === etag
    : Date.parse(modified) <= Date.parse(asked['if-modified-since']);
  if (isFresh) return { status: 304, headers: { ...headers }, body: Buffer.alloc(0) };
  const start = Number(/\d+/.exec(asked.range ?? ''));
  if (!asked.range || ![undefined, etag, modified].includes(asked['if-range']))
    return { status: 200, headers: { ...headers }, body: bytes };
  const range = `bytes ${start}-${bytes.length - 1}/${bytes.length}`;
  return { status: 206, headers: { ...headers, 'content-range': range }, body: bytes.subarray(start) };
}
