import zlib, { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { pattern, seededRandom, until } from '@netweir/test-server';
import { NetError } from '../src/index.js';
import { get, ok, pool, serveRaw, split, writeApart } from './harness.js';
import { REFUSED, TOLERATED } from './odd-replies.js';

const RUNS = Number(process.env.NETWEIR_RUNS ?? 1500);
const SEED = Number(process.env.NETWEIR_SEED ?? 1);
const PLAIN = Buffer.concat([Buffer.from('hello '.repeat(30)), pattern(20)]);
const TOKENS = [
  '\r\n',
  '\n',
  '\r',
  '\r\n\r\n',
  ' ',
  '\t',
  ':',
  ',',
  ';',
  '\0',
  '\xff',
  '0',
  '-1',
  'ffffffffffffffffff',
  '%',
  '@',
  '//',
  '\\',
  '#',
  '[',
];
const LINES = [
  'Content-Length: 3',
  'Transfer-Encoding: chunked',
  'Content-Encoding: gzip',
  'Connection: upgrade',
  'Upgrade: a',
  'Location: /',
  'Keep-Alive: timeout=1',
];

function samples(origin: string): string[][] {
  const { zstdCompressSync } = zlib as unknown as { zstdCompressSync?: typeof gzipSync };
  const coded = Object.entries({
    gzip: gzipSync(PLAIN),
    deflate: deflateSync(PLAIN),
    Deflate: deflateRawSync(PLAIN),
    br: brotliCompressSync(PLAIN),
    'br, gzip': gzipSync(brotliCompressSync(PLAIN)),
    zstd: zstdCompressSync?.(PLAIN) ?? PLAIN,
  }).flatMap(([coding, bytes]) => {
    const [header, body] = [`Content-Encoding: ${coding}\r\n`, bytes.toString('latin1')];
    const start = `HTTP/1.1 200 OK\r\n${header}`;
    return [
      ok(body, header),
      `${start}\r\n${body}`,
      `${start}Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`,
    ];
  });
  const redirects = [
    '/end',
    `${origin}/end?a=\xe9#b`,
    `${origin.replace('http://', '//u:p@')}/end`,
    '?again',
  ].flatMap((location) =>
    [302, 307].map(
      (status) =>
        `HTTP/1.1 ${status} Moved\r\nLocation: ${location}\r\nSet-Cookie: a=b; Path=/; Max-Age=9; Domain=127.0.0.1\r\nContent-Length: 2\r\n\r\nab`,
    ),
  );
  return [[...Object.values(TOLERATED), ...Object.values(REFUSED).map(([reply]) => reply)], coded, redirects];
}

function mutate(text: string, below: (limit: number) => number): string {
  const at = below(text.length + 1);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  return [
    () => before + String.fromCharCode(below(256)) + after.slice(1),
    () => before + String.fromCharCode(after.charCodeAt(0) ^ (1 << below(8))) + after.slice(1),
    () => before + TOKENS[below(TOKENS.length)] + after,
    () => before + after.slice(1 + below(8)),
    () => before + after.slice(0, below(40)) + after,
    () => text.replace('\n', `\n${LINES[below(LINES.length)]}\r\n`),
    () => text.replace(/ \d{3}/, ` ${[100, 101, 204, 205, 304, 301, 407][below(7)]}`),
    () => before,
  ][below(8)]();
}

test(
  'a mutated reply only ever gives a response or a NetError',
  async () => {
    const random = seededRandom(SEED);
    const below = (limit: number) => Math.floor(random() * limit);
    let pieces: Buffer[] = [];
    // Closing after each reply ends every wait, so a timeout is a hang.
    const server = await serveRaw((socket, head) =>
      writeApart(socket, head.includes(' /end') ? [Buffer.from(ok('end'))] : pieces).then(() => socket.end()),
    );
    const kinds = samples(server.origin);
    // A mutated Location leads nowhere but here.
    const isUrlAllowed = (url: string) => new URL(url).origin === server.origin;
    const counts: Record<string, number> = {};
    for (let run = 0; run < RUNS; run++) {
      const kind = kinds[run % kinds.length];
      let reply = kind[below(kind.length)];
      for (let left = 1 + below(3); left > 0; left--) reply = mutate(reply, below);
      pieces = split(
        Buffer.from(reply, 'latin1'),
        Array.from({ length: below(3) }, () => below(999)),
      );
      const options = {
        isUrlAllowed,
        method: run % 16 === 0 ? 'HEAD' : 'GET',
        redirectCookies: true,
        maxRedirects: 2,
        totalTimeoutMs: 10_000,
      };
      const result = await get(server.url(), options).then(
        () => 'response',
        (error) =>
          error instanceof NetError &&
          !/TIMEOUT|INVALID_REQUEST/.test(error.code) &&
          !/\p{Cc}/u.test(error.message)
            ? error.code
            : error,
      );
      if (typeof result !== 'string')
        throw new Error(`Run ${run}: ${JSON.stringify(reply)}`, { cause: result });
      counts[result] = (counts[result] ?? 0) + 1;
      server.requests.length = 0;
    }
    expect(Object.keys(counts)).toEqual(
      expect.arrayContaining(['response', 'PROTOCOL', 'TRUNCATED', 'DECODE', 'BLOCKED', 'REDIRECT_LOOP']),
    );
    await until(() => pool.stats().connections === 0);
  },
  30_000 + RUNS * 10,
);
