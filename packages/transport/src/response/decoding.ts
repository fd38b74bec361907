import zlib from 'node:zlib';
import { type Flow, NetError, type NetHeaders, pump, type Sink } from '@netweir/core';
import { ByteQueue } from '@netweir/reader';
import { decodeAtOnce } from './decode-at-once.js';
import { gunzip } from './gunzip.js';
import { corrupt, type Engine, engineOptions, inflate } from './inflate.js';
import { unzstd } from './unzstd.js';

type Decoder = (input: ByteQueue) => AsyncIterable<Uint8Array>;

const MAX_CODINGS = 5;
/** Bytes after the compressed data are ignored, up to this many: no size cap sees them. */
const MAX_TRAILING_BYTES = 2 ** 20;
/** How far the wire may run ahead of a decoder. */
export const DECODER_INPUT_BYTES = 128 * 1024;

const { createZstdDecompress } = zlib as { createZstdDecompress?: (options: object) => Engine };

const DECODERS = new Map<string, Decoder>([
  ['gzip', gunzip],
  ['deflate', undeflate],
  ['br', (input) => inflate(zlib.createBrotliDecompress(engineOptions(input)), input, 'brotli')],
]);
if (createZstdDecompress)
  DECODERS.set('zstd', (input) => unzstd(input, () => createZstdDecompress(engineOptions(input))));

/** Only what this version of Node can decode. */
export const ACCEPTED_CODINGS = [...DECODERS.keys()].join(', ');

/** The codings to undo, in the order to undo them. If one is unknown there are none: the body passes as it is. */
export function codingsOf(headers: NetHeaders): string[] | undefined {
  const named = headers.get('content-encoding')?.toLowerCase().split(',');
  const codings = named
    ?.map((name) => name.trim().replace(/^x-gzip$/, 'gzip'))
    .filter((name) => name && name !== 'identity');
  if (!codings?.length || !codings.every((name) => DECODERS.has(name))) return undefined;
  return codings.reverse();
}

/** Pushes `input`, with the codings undone, into `sink`. Cancelling stops every decoder; `input` is not closed. */
export function decodeInto(
  input: ByteQueue,
  [coding, ...later]: readonly string[],
  sink: Sink,
): Flow | undefined {
  if (later.length >= MAX_CODINGS) {
    sink.fail(new NetError('DECODE', `The body has more than ${MAX_CODINGS} content codings`));
    return undefined;
  }
  const output = coding === undefined ? input : decode(input, coding);
  if (later.length === 0) return pump(output, sink);
  const between: ByteQueue = new ByteQueue(
    { resume: () => first.resume(), cancel: () => first.cancel() },
    DECODER_INPUT_BYTES,
  );
  const first = pump(output, between);
  const rest = decodeInto(between, later, sink);
  return {
    resume: () => rest?.resume(),
    cancel: () => {
      rest?.cancel();
      between.abort(new NetError('ABORTED', 'Decoding was cancelled'));
    },
  };
}

async function* decode(input: ByteQueue, coding: string): AsyncGenerator<Uint8Array, void> {
  if ((await input.peek(1)).length === 0) return;
  const whole = await decodeAtOnce(input, coding);
  if (whole === undefined) yield* DECODERS.get(coding)!(input);
  else if (whole.length > 0) yield whole;
  // The body is whole only when the wire says so.
  let trailing = 0;
  for await (const chunk of input) {
    if ((trailing += chunk.length) > MAX_TRAILING_BYTES)
      throw corrupt(coding, 'more than 1 MiB of other bytes follow it');
  }
}

/** Servers send `deflate` both with its zlib wrapper and without. */
async function* undeflate(input: ByteQueue): AsyncGenerator<Uint8Array, void> {
  const [first = 0, second = 0] = await input.peek(2);
  const wrapped = (first & 0x8f) === 8 && (first * 256 + second) % 31 === 0;
  yield* inflate(
    (wrapped ? zlib.createInflate : zlib.createInflateRaw)(engineOptions(input)),
    input,
    'deflate',
  );
}
