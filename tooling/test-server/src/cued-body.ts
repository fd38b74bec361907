import { createHash } from 'node:crypto';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { constants, createBrotliCompress, createDeflate, createGzip } from 'node:zlib';
import type { TestRequest } from './cues.js';
import { pattern } from './pattern.js';

/** A body as it goes on the wire. Its length is unknown while it is still being compressed. */
export interface Body {
  readonly chunks: Iterable<Buffer> | AsyncIterable<Buffer>;
  readonly length: number | undefined;
}

export const CHUNK_BYTES = 64 * 1024;
const ECHOED_BYTES = 16 * 1024 * 1024;

const ENCODERS: Record<string, () => Transform> = {
  gzip: createGzip,
  deflate: createDeflate,
  br: () => createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }),
};

export function wholeBody(content: string | Buffer): Body {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return { chunks: [bytes], length: bytes.length };
}

export function patternBody(size: number, seed: number): Body {
  function* chunks(): Iterable<Buffer> {
    for (let at = 0; at < size; at += CHUNK_BYTES) yield pattern(Math.min(CHUNK_BYTES, size - at), seed, at);
  }
  return { chunks: chunks(), length: size };
}

/** Reads the request to its end and describes it as JSON. */
export async function echoBody(request: TestRequest): Promise<Body> {
  const hash = createHash('sha256');
  const kept: Buffer[] = [];
  let bodyLength = 0;
  for await (const chunk of (request as Readable).iterator({ destroyOnReturn: false })) {
    const bytes = chunk as Buffer;
    hash.update(bytes);
    if (bodyLength < ECHOED_BYTES) kept.push(bytes);
    bodyLength += bytes.length;
  }
  const { method, url, headers } = request;
  const body = Buffer.concat(kept).toString('utf8', 0, ECHOED_BYTES);
  return wholeBody(
    JSON.stringify({ method, url, headers, body, bodyLength, bodySha256: hash.digest('hex') }),
  );
}

/** Applies `codings` from first to last. Unless `streamed`, the result is held in memory to learn its length. */
export async function encode(body: Body, codings: readonly string[], streamed: boolean): Promise<Body> {
  let encoded: Transform | undefined;
  for (const coding of codings) {
    const encoder = ENCODERS[coding];
    if (!encoder) throw new Error(`coding must be gzip, deflate or br, not "${coding}"`);
    // An error reaches whoever reads the last stream.
    encoded = pipeline(encoded ?? body.chunks, encoder(), () => {});
  }
  if (!encoded) return body;
  return streamed ? { chunks: encoded, length: undefined } : wholeBody(await buffer(encoded));
}
