import { createHash, randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const HASH_BYTES = 12;
const SLOT_BYTES = 16;
const BUCKET_BYTES = 32 * SLOT_BYTES;
const FIRST_LEVEL_BUCKETS = 1024;

/** Counts any number of strings in bounded memory: all but the first are counted in an unlinked temporary file. */
export class Tally {
  readonly #first = new Map<string, number>();
  readonly #maxInMemory: number;
  readonly #bucket = Buffer.alloc(BUCKET_BYTES);
  #file: number | undefined;

  constructor(maxInMemory = 20_000) {
    this.#maxInMemory = maxInMemory;
  }

  /** How often `key` has now been added. */
  add(key: string): number {
    const hash = createHash('sha256').update(key).digest();
    const short = hash.toString('latin1', 0, HASH_BYTES);
    const count = (this.#first.get(short) ?? 0) + 1;
    if (count === 1 && this.#first.size >= this.#maxInMemory) return this.#addOnDisk(hash);
    this.#first.set(short, count);
    return count;
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }

  /**
   * The file is a row of hash tables, each twice the size of the last. A key lives in the first whose bucket had room,
   * so nothing is ever moved. A slot holds the start of the hash, then the count.
   */
  #addOnDisk(hash: Buffer): number {
    const file = (this.#file ??= openUnlinked());
    const bucket = this.#bucket;
    for (let buckets = FIRST_LEVEL_BUCKETS; ; buckets *= 2) {
      const position =
        (buckets - FIRST_LEVEL_BUCKETS + (hash.readUInt32LE(HASH_BYTES) % buckets)) * BUCKET_BYTES;
      bucket.fill(0, readSync(file, bucket, 0, BUCKET_BYTES, position));
      for (let slot = 0; slot < BUCKET_BYTES; slot += SLOT_BYTES) {
        const count = bucket.readUInt32LE(slot + HASH_BYTES);
        const isOwn =
          bucket[slot] === hash[0] && hash.compare(bucket, slot, slot + HASH_BYTES, 0, HASH_BYTES) === 0;
        if (count > 0 && !isOwn) continue;
        hash.writeUInt32LE(count + 1, HASH_BYTES);
        writeSync(file, hash, 0, SLOT_BYTES, position + slot);
        return count + 1;
      }
    }
  }
}

function openUnlinked(): number {
  const path = join(tmpdir(), `netweir-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
