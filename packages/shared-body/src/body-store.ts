import { checkOptions, is, type OptionRules } from '@netweir/core/internal';
import { BlockFile } from './block-file.js';

export interface BodyStoreOptions {
  /** Unread bytes that all the store's bodies may hold in memory before they spill. Default 64 MiB. */
  readonly maxHeldBytes?: number | undefined;
  /** Unread bytes that they may hold on disk, past which the laggard gets `LAGGED`. Default 4 GiB; 0 uses no disk. */
  readonly maxSpillBytes?: number | undefined;
  /** Where the spill file is made. Default: the system's temporary folder. */
  readonly spillDir?: string | undefined;
}

export const BODY_STORE_RULES: OptionRules<BodyStoreOptions> = {
  maxHeldBytes: is.count,
  maxSpillBytes: is.count,
  spillDir: is.string,
};

/** What one body holds in memory before it spills, unless it is given another bound. */
export const BODY_MEMORY_BYTES = 8 * 2 ** 20;

/** About what a chunk costs beside its bytes. */
const CHUNK_OBJECT_BYTES = 256;

/** The memory budget and the one spill file that many bodies share. */
export class BodyStore {
  heldBytes = 0;
  heldChunks = 0;
  spilledBytes = 0;
  readonly maxHeldBytes: number;
  readonly maxSpillBytes: number;
  readonly file: BlockFile;

  constructor(options: BodyStoreOptions = {}) {
    checkOptions(options, BODY_STORE_RULES);
    this.maxHeldBytes = options.maxHeldBytes ?? 64 * 2 ** 20;
    this.maxSpillBytes = options.maxSpillBytes ?? 4 * 2 ** 30;
    this.file = new BlockFile(options.spillDir);
  }

  /** Whether a body of this length could be kept whole, in memory or on disk, for a reader who is slow. */
  hasRoomFor(bytes: number): boolean {
    if (bytes <= BODY_MEMORY_BYTES && this.footprintBytes + bytes <= this.maxHeldBytes) return true;
    return this.spilledBytes + bytes <= this.maxSpillBytes && bytes <= this.file.freeBytes();
  }

  /** What counts towards `maxHeldBytes`. */
  get footprintBytes(): number {
    return this.heldBytes + this.heldChunks * CHUNK_OBJECT_BYTES;
  }
}
