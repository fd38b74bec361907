import { accessSync, constants, statfsSync } from 'node:fs';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BLOCK_BYTES = 512 * 1024;

/**
 * A private, unlinked temporary file, lent out in blocks. It is open only while a block is out. Bodies share it,
 * so thousands of unread ones cost one descriptor, and freed blocks are used again, so a long body that is read
 * with a steady lag takes no more disk than that lag.
 */
export class BlockFile {
  readonly #dir: string | undefined;
  #handle: Promise<FileHandle> | undefined;
  #free: number[] = [];
  #count = 0;

  constructor(dir: string | undefined) {
    this.#dir = dir;
  }

  /** The room on its disk; 0 if its folder cannot be written to. */
  freeBytes(): number {
    const dir = `${this.#dir ?? tmpdir()}/.`;
    try {
      accessSync(dir, constants.W_OK);
      const { bavail, bsize } = statfsSync(dir);
      return bavail * bsize;
    } catch {
      return 0;
    }
  }

  allocate(): number {
    return this.#free.pop() ?? this.#count++;
  }

  /** No write to the block may be under way. */
  free(block: number): void {
    if (this.#free.push(block) < this.#count) return;
    // The file is unlinked and nobody needs its bytes: a failure to open or close it has no one to tell.
    this.#handle?.then((handle) => handle.close()).catch(() => {});
    this.#handle = undefined;
    this.#free = [];
    this.#count = 0;
  }

  async write(block: number, offset: number, chunks: Uint8Array[], length: number): Promise<void> {
    const { bytesWritten } = await (await this.#open()).writev(chunks, block * BLOCK_BYTES + offset);
    if (bytesWritten < length) throw new Error('the disk is full');
  }

  async read(block: number, offset: number, length: number): Promise<Uint8Array> {
    const bytes = Buffer.allocUnsafeSlow(length);
    const { bytesRead } = await (await this.#open()).read(bytes, 0, length, block * BLOCK_BYTES + offset);
    if (bytesRead < length) throw new Error('the file is shorter than what was written');
    return bytes;
  }

  #open(): Promise<FileHandle> {
    return (this.#handle ??= openUnlinked(join(this.#dir ?? tmpdir(), `netweir-${crypto.randomUUID()}`)));
  }
}

async function openUnlinked(path: string): Promise<FileHandle> {
  const handle = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
  } catch (error) {
    await handle.close();
    throw error;
  }
  return handle;
}
