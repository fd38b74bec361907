import { createHash } from 'node:crypto';

const GOLDEN_RATIO = 0x9e3779b9;
/** Looked up once: under jest, each read of a global goes through the sandbox. */
const { imul } = Math;

/** MurmurHash3's finaliser. It maps 32-bit words one to one. */
function mix(word: number): number {
  word = imul(word ^ (word >>> 16), 0x85ebca6b);
  word = imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/**
 * `size` bytes that depend on `seed` and on their position, from `offset` on. No aligned word repeats,
 * so a lost, doubled or spliced chunk shows, and the bytes do not compress.
 */
export function pattern(size: number, seed = 0, offset = 0): Buffer {
  const skip = offset % 4;
  const first = (mix(seed + 1) + (offset - skip) / 4) | 0;
  const words = new Int32Array(Math.ceil((skip + size) / 4));
  for (let i = 0; i < words.length; i++) words[i] = mix((first + i) | 0);
  return Buffer.from(words.buffer, skip, size);
}

/** The digest in hex. */
export function sha256(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** A repeatable `Math.random`. */
export function seededRandom(seed: number): () => number {
  let state = mix(seed);
  return () => (mix((state = (state + GOLDEN_RATIO) | 0)) >>> 0) / 2 ** 32;
}
