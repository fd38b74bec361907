import { type FileHandle, open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { Collector } from '@netweir/core';
import type { Budget } from './budget.js';
import { type CacheFolder, inFolder, OWNER_ONLY, removeFile } from './cache-folder.js';
import { BLOCK_BYTES, type BodyPlace, MAX_INLINE_BYTES } from './entry-file.js';

export interface SpoolLimits {
  readonly maxEntryBytes: number;
  /** For the bytes that wait in memory for the disk. */
  readonly unwritten: Budget;
  /** For all the bytes that are not yet part of an entry. */
  readonly arriving: Budget;
}

/** A body on its way to the disk. A small one stays in memory; a large one goes to a temporary file as it arrives. */
export class BodySpool {
  /** Set once the body has turned out to be large. */
  temporaryFile: string | undefined;
  readonly #folder: CacheFolder;
  readonly #limits: SpoolLimits;
  readonly #checksums: number[] = [];
  #waiting = new Collector();
  #length = 0;
  #file: FileHandle | undefined;
  #writing: Promise<void> | undefined;
  #failure: { readonly error: unknown } | undefined;
  #discarded: Promise<void> | undefined;

  constructor(folder: CacheFolder, limits: SpoolLimits) {
    this.#folder = folder;
    this.#limits = limits;
  }

  /** False if the body cannot be stored. */
  write(chunk: Uint8Array): boolean {
    const { maxEntryBytes, unwritten, arriving } = this.#limits;
    const fits = !this.#discarded && this.#length + chunk.length <= maxEntryBytes;
    if (fits && arriving.take(chunk.length)) {
      this.#length += chunk.length;
      if (unwritten.take(chunk.length)) return this.#add(new Uint8Array(chunk));
    }
    void this.discard();
    return false;
  }

  /** Waits until all is written. `undefined` if the body was given up; rejects if the disk failed. */
  async finish(): Promise<BodyPlace | undefined> {
    await this.#writing;
    if (this.#failure) throw this.#failure.error;
    if (this.#discarded) return undefined;
    await this.#file?.close();
    const length = this.#length;
    return this.#file ? { length, checksums: this.#checksums } : { length, inline: this.#waiting.chunks };
  }

  /** Frees all that it holds, and removes the temporary file if that is still there. Never rejects. */
  discard(): Promise<void> {
    return (this.#discarded ??= this.#free().catch(() => {}));
  }

  #add(chunk: Uint8Array): true {
    this.#waiting.write(chunk);
    if (this.#length > MAX_INLINE_BYTES) this.#writing ??= this.#writeOut();
    return true;
  }

  async #writeOut(): Promise<void> {
    try {
      const path = (this.temporaryFile ??= this.#folder.temporaryFile());
      const file = (this.#file ??= await inFolder(path, () => open(path, 'wx', OWNER_ONLY.mode)));
      while (this.#waiting.length > 0 && !this.#discarded) await this.#writeWaiting(file);
    } catch (error) {
      this.#failure = { error };
      void this.discard();
    }
    this.#writing = undefined;
  }

  async #writeWaiting(file: FileHandle): Promise<void> {
    const { chunks, length } = this.#waiting;
    this.#waiting = new Collector();
    this.#addChecksums(chunks, this.#length - length);
    const { bytesWritten } = await file.writev(chunks).finally(() => this.#limits.unwritten.giveBack(length));
    if (bytesWritten < length) throw new Error('The disk is full');
  }

  #addChecksums(chunks: readonly Uint8Array[], position: number): void {
    for (let rest of chunks) {
      while (rest.length > 0) {
        const index = Math.floor(position / BLOCK_BYTES);
        const piece = rest.subarray(0, (index + 1) * BLOCK_BYTES - position);
        this.#checksums[index] = crc32(piece, this.#checksums[index]);
        position += piece.length;
        rest = rest.subarray(piece.length);
      }
    }
  }

  async #free(): Promise<void> {
    this.#limits.unwritten.giveBack(this.#waiting.length);
    this.#limits.arriving.giveBack(this.#length);
    this.#waiting = new Collector();
    await this.#writing;
    await this.#file?.close();
    if (this.temporaryFile) await removeFile(this.temporaryFile);
  }
}
