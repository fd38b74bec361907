import { once } from 'node:events';
import { createReadStream, readFileSync } from 'node:fs';
import { constants } from 'node:http2';
import { Worker } from 'node:worker_threads';
import { describe, expect, test } from '@jest/globals';
import { pattern, sha256, until } from '@netweir/test-server';
import LegacyForm from 'form-data';
import {
  cert,
  closing,
  echo,
  failure,
  get,
  key,
  outcome,
  serve,
  serveRaw,
  streamOf,
  turn,
} from './harness.js';
import { serveStreams } from './http2-servers.js';

const BYTES = pattern(600_000);

describe.each(['http', 'h2'] as const)('over %s', (protocol) => {
  test('progress rises to the true size of every kind of body, before the response', async () => {
    const server = await serve({ protocol });
    const form = new FormData();
    form.set('a', new Blob([BYTES]));
    const sized = ['', 'small', BYTES, new Blob([BYTES]), form, new URLSearchParams('a=b')];
    for (const [i, body] of [...sized, streamOf(BYTES), streamOf('')].entries()) {
      const sent: number[] = [];
      let total: number | undefined;
      const answer = echo(server.url(`/?echo&gate=${i}`), {
        method: 'POST',
        body,
        onUploadProgress: ({ sentBytes, totalBytes }) => void (sent.push(sentBytes), (total = totalBytes)),
      });
      await until(() => sent.length > 0);
      server.release(String(i));
      const { bodyLength } = await answer;
      expect([sent.at(-1), total]).toEqual([bodyLength, i < sized.length ? bodyLength : undefined]);
      expect(sent).toEqual([...new Set(sent)].sort((a, b) => a - b));
      expect(sent.length).toBeGreaterThanOrEqual(bodyLength / 2 ** 18);
    }
  });

  test('progress stops where the server stops reading', async () => {
    const server = await serve({ protocol });
    server.route('/', () => {});
    let sent = 0;
    const body = Buffer.alloc(2 ** 25);
    const onUploadProgress = ({ sentBytes = 0 }) => void (sent = sentBytes);
    await failure(
      get(server.url(), { method: 'POST', body, onUploadProgress, headersTimeoutMs: 200 }),
      'HEADERS_TIMEOUT',
    );
    expect(sent).toBeLessThan(body.length / 2);
  });
});

describe('a form of the form-data package', () => {
  test('is sent with its boundary, and with its length where it knows that', async () => {
    const url = (await serve()).url('/?echo');
    for (const file of [readFileSync('package.json'), createReadStream('package.json')]) {
      const body = new LegacyForm();
      body.append('name', 'é');
      body.append('file', file, 'package.json');
      const seen = await echo(url, { method: 'POST', body });
      const parsed = await new Response(seen.body, { headers: seen.headers }).formData();
      expect(parsed.get('name')).toBe('é');
      expect(await (parsed.get('file') as Blob).text()).toBe(readFileSync('package.json', 'utf8'));
      expect('content-length' in seen.headers).toBe(Buffer.isBuffer(file));
      expect((await failure(get(url, { method: 'POST', body }), 'INVALID_REQUEST')).message).toContain(
        'form-data',
      );
    }
  });

  test('fails with the error of a file that cannot be read', async () => {
    const url = (await serve()).url();
    const body = new LegacyForm();
    body.append('file', createReadStream('no-such-file'));
    expect((await failure(get(url, { method: 'POST', body }), 'INVALID_REQUEST')).message).toContain(
      'ENOENT',
    );
  });
});

describe('a stream upload that the server turns away unseen', () => {
  async function upload(refuseAfterBytes: number) {
    let streams = 0;
    const server = await serveStreams((stream) => {
      const isFirst = ++streams === 1;
      const chunks: Buffer[] = [];
      let length = 0;
      stream.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        if (isFirst && (length += chunk.length) >= refuseAfterBytes)
          stream.close(constants.NGHTTP2_REFUSED_STREAM);
      });
      stream.on('end', () => isFirst || (stream.respond(), stream.end(sha256(Buffer.concat(chunks)))));
    });
    async function* body() {
      for (let at = 0; at < LARGE.length; at += 50_000)
        yield await turn().then(() => LARGE.subarray(at, at + 50_000));
    }
    return [await outcome(get(server.url, { method: 'POST', body: body() })), streams];
  }
  const LARGE = pattern(2_000_000);

  test.each([1, 300_000])('after %d bytes is sent again, whole', async (bytes) => {
    expect(await upload(bytes)).toEqual([sha256(LARGE), 2]);
  });

  test('after more than is kept fails, and no part is sent again', async () => {
    expect(await upload(1_500_000)).toEqual(['RESET', 1]);
  });

  test('because the stream limit was not known yet is sent again', async () => {
    const server = await serve({ protocol: 'h2', maxConcurrentStreams: 2 });
    const texts = Array.from({ length: 20 }, (_, i) => `body ${i}`);
    const seen = texts.map((text) => echo(server.url('/?echo'), { method: 'POST', body: streamOf(text) }));
    expect((await Promise.all(seen)).map(({ body }) => body)).toEqual(texts);
  });
});

test.each(['http', 'https'])(
  'an early 413 over %s is seen, though the server closes at once',
  async (scheme) => {
    // On a thread of its own, so that it closes between two of the client's writes.
    const source = `
    const { parentPort, workerData } = require('node:worker_threads');
    const reply = 'HTTP/1.1 413 Too Large\\r\\nContent-Length: 3\\r\\n\\r\\nbig';
    const server = require('${scheme === 'http' ? 'net' : 'tls'}').createServer(workerData, (socket) => {
      socket.on('error', () => {}).once('data', () => socket.pause().write(reply, () => socket.destroy()));
    });
    server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));`;
    const worker = new Worker(source, { eval: true, workerData: { cert, key, noDelay: true } });
    closing({ close: () => worker.terminate() });
    const [port] = await once(worker, 'message');
    const body = Buffer.alloc(2 ** 23);
    for (let i = 0; i < 10; i++)
      expect(await outcome(get(`${scheme}://127.0.0.1:${port}/`, { method: 'POST', body }))).toBe('big');
  },
);

test('an upload that the server cuts without an answer is a RESET', async () => {
  const server = await serveRaw((socket) => socket.resetAndDestroy());
  await failure(get(server.url(), { method: 'POST', body: Buffer.alloc(2 ** 23) }), 'RESET');
});
