import { appendFile, lstat, truncate, utimes } from 'node:fs/promises';
import pLimit from 'p-limit';
import { BODY_SUFFIX, type CacheFolder, ifMissing, OWNER_ONLY, removeFile } from './cache-folder.js';

/** Files count as whole blocks, as on most file systems. */
const DISK_BLOCK_BYTES = 4096;
/** A sweep looks at every file, so it makes room for many entries at once. */
const SHARE_AFTER_SWEEP = 0.9;
/** A temporary file that has not grown for this long was left by a process that died. */
const ABANDONED_MS = 10 * 60_000;

interface Usage {
  readonly files: string[];
  blocks: number;
  usedAtMs: number;
}

let lastStampMs = 0;

/** A file time in seconds. No two are equal, so they order what happens within one millisecond. */
export function timeStamp(): number {
  const nowMs = Date.now();
  lastStampMs = nowMs <= lastStampMs && lastStampMs < nowMs + 1000 ? lastStampMs + 0.01 : nowMs;
  return lastStampMs / 1000;
}

/**
 * Keeps a folder within its size, without reading it at the start. An entry's time of last use is its file's time.
 * The length of the usage file is the number of blocks in use: every process appends to it, which needs no lock.
 * It is not shortened when an entry is replaced or removed, so it errs high until the next sweep.
 */
export class DiskSpace {
  /** As last seen. */
  bytes = 0;
  readonly #folder: CacheFolder;
  readonly #maxBlocks: number;
  readonly #onError: () => void;
  readonly #few = pLimit(16);
  /** The uses that are not yet in the files' times, and the blocks that are not yet in the usage file. */
  #uses = new Map<string, number>();
  #addedBlocks = 0;
  #flushes = 0;
  #hasTidied = false;
  /** Unset while there is nothing to write down. */
  #round: Promise<void> | undefined;

  constructor(folder: CacheFolder, maxBytes: number, onError: () => void) {
    this.#folder = folder;
    this.#maxBlocks = maxBytes / DISK_BLOCK_BYTES;
    this.#onError = onError;
  }

  /** `newFiles` are the lengths of the files that have just been written for this entry. */
  noteUse(entryFile: string, newFiles: readonly number[] = []): void {
    this.#uses.set(entryFile, timeStamp());
    for (const bytes of newFiles) this.#addedBlocks += blocksOf(bytes);
    if (this.#round === undefined) void this.#work();
  }

  /** A sweep takes a while, and the folder must not run far over its size meanwhile. */
  async whenRoom(): Promise<void> {
    while (this.#addedBlocks > this.#maxBlocks * (1 - SHARE_AFTER_SWEEP)) await this.#round;
  }

  /** Waits for the present round and the next. While hits keep coming, there is no last one. */
  async flush(): Promise<void> {
    this.#flushes++;
    await this.#round;
    await this.#round;
    this.#flushes--;
  }

  async clear(): Promise<void> {
    await this.#sweep(0);
  }

  async #work(): Promise<void> {
    while (this.#uses.size > 0) await (this.#round = this.#writeDown());
    this.#round = undefined;
  }

  async #writeDown(): Promise<void> {
    const uses = this.#uses;
    const blocks = this.#addedBlocks;
    this.#uses = new Map();
    this.#addedBlocks = 0;
    // The entry may be gone by now, or the disk read-only. Then its place in the order does not matter.
    const touch = ([file, time]: [string, number]): Promise<void> => utimes(file, time, time).catch(() => {});
    // Hits alone can wait, and the longer they do, the more of them one call covers. New entries and flushes must not.
    for (const use of uses) {
      if (blocks + this.#addedBlocks + this.#flushes > 0) break;
      await touch(use);
      uses.delete(use[0]);
    }
    await this.#few.map(uses, touch);
    if (blocks > 0) await this.#add(blocks).catch(this.#onError);
  }

  async #add(blocks: number): Promise<void> {
    await appendFile(this.#folder.usageFile, Buffer.alloc(blocks), OWNER_ONLY);
    const total = await this.#countedBlocks();
    // A new usage file does not count the entries that may be there already.
    if (total > this.#maxBlocks || total === blocks) await this.#sweep(this.#maxBlocks);
    else if (!this.#hasTidied) await this.#removeAbandoned();
  }

  /** Counts the files, and if they take more than `maxBlocks`, removes the entries that were used longest ago. */
  async #sweep(maxBlocks: number): Promise<void> {
    await this.#removeAbandoned();
    const countedBefore = await this.#countedBlocks();
    const entries = await this.#measure();
    let total = entries.reduce((sum, { blocks }) => sum + blocks, 0);
    // A folder that is nearly full makes room too, or each replaced entry would start another sweep.
    const goal = maxBlocks * SHARE_AFTER_SWEEP;
    const evicted: string[] = [];
    for (const { files, blocks } of entries.sort((a, b) => a.usedAtMs - b.usedAtMs)) {
      if (total <= goal && maxBlocks > 0) break;
      evicted.push(...files);
      total -= blocks;
    }
    await this.#few.map(evicted, removeFile);
    // Other processes may have added entries meanwhile. Those that this one added will be counted next.
    const added = Math.max(0, (await this.#countedBlocks()) - countedBefore);
    await truncate(this.#folder.usageFile, total + added).catch(ifMissing);
    this.bytes = (total + added) * DISK_BLOCK_BYTES;
  }

  async #measure(): Promise<Usage[]> {
    const entries = new Map<string, Usage>();
    const measure = async (file: string): Promise<void> => {
      const stats = await lstat(file).catch(ifMissing);
      if (stats === undefined) return;
      const entryFile = file.endsWith(BODY_SUFFIX) ? file.slice(0, -BODY_SUFFIX.length) : file;
      const usage = entries.get(entryFile) ?? { files: [], blocks: 0, usedAtMs: 0 };
      usage.files.push(file);
      usage.blocks += blocksOf(stats.size);
      usage.usedAtMs = Math.max(usage.usedAtMs, stats.mtimeMs, (this.#uses.get(entryFile) ?? 0) * 1000);
      entries.set(entryFile, usage);
    };
    for (const shard of await this.#folder.shards())
      await Promise.all((await this.#folder.filesIn(shard)).map(measure));
    return [...entries.values()];
  }

  async #removeAbandoned(): Promise<void> {
    this.#hasTidied = true;
    for (const file of await this.#folder.temporaryFiles()) {
      const stats = await lstat(file).catch(ifMissing);
      if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) await removeFile(file);
    }
  }

  async #countedBlocks(): Promise<number> {
    const blocks = (await lstat(this.#folder.usageFile).catch(ifMissing))?.size ?? 0;
    this.bytes = blocks * DISK_BLOCK_BYTES;
    return blocks;
  }
}

function blocksOf(bytes: number): number {
  return Math.ceil(bytes / DISK_BLOCK_BYTES);
}
