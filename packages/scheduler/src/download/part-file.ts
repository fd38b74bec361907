import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type DownloadRecord, RecordFile } from './record-file.js';
import { statIfPresent } from './target-file.js';
import type { Validators } from './validators.js';

const PART_NAME = /^\.netweir-[\da-f-]{36}\.part$/;
const WRITE_BUFFER_BYTES = 2 ** 20;

/** What a 206 must agree with before it is joined to the bytes that we have. */
export interface Representation {
  readonly validators: Validators;
  readonly contentEncoding: string | null;
  readonly totalBytes: number | undefined;
}

interface ResumeRecord extends DownloadRecord {
  /** The name of the part, in the same folder. */
  readonly part: string;
  readonly representation: Representation | undefined;
}

export interface PartOptions {
  /** As in `DownloadRecord`. */
  readonly source: string;
  /** Whether the part outlives a failure. */
  readonly resume: boolean;
  /** That of the file which is to be replaced. */
  readonly mode: number | undefined;
}

/**
 * The bytes of a download so far, in a hidden file beside its target.
 *
 * Each fresh start makes a file with a new random name, and every write says its position. So a part only ever holds
 * one version, and needs no lock: two processes that resume the same part write the same bytes to the same places.
 */
export class PartFile {
  /** How many bytes it holds. */
  size = 0;
  /** Set if the rest can be asked for with a range. */
  representation: Representation | undefined;
  readonly #folder: string;
  readonly #options: PartOptions;
  readonly #record: RecordFile<ResumeRecord> | undefined;
  #name: string | undefined;
  #isCreated = false;

  constructor(target: string, options: PartOptions) {
    this.#folder = dirname(target);
    this.#options = options;
    this.#record = options.resume ? new RecordFile(target, 'resume') : undefined;
  }

  get path(): string {
    return join(this.#folder, this.#name!);
  }

  /** Where a range should start; 0 if none can be used. A part that is whole asks for its last byte again. */
  get resumeOffset(): number {
    if (this.representation === undefined) return 0;
    return Math.max(0, Math.min(this.size, (this.representation.totalBytes ?? Infinity) - 1));
  }

  /** Takes over what an earlier run left. A part of another URL is only remembered, to be discarded in its turn. */
  async adopt(): Promise<void> {
    const record = await this.#record?.read();
    if (record === undefined || !PART_NAME.test(record.part)) return;
    this.#name = record.part;
    const found = await statIfPresent(this.path);
    if (record.source !== this.#options.source || !found?.isFile()) return;
    const { representation } = record;
    if (!representation?.validators || found.size > (representation.totalBytes ?? Infinity)) return;
    this.representation = representation;
    this.size = found.size;
    this.#isCreated = true;
  }

  /** Starts again from nothing. */
  async restart(representation: Representation | undefined): Promise<void> {
    await this.discard();
    await mkdir(this.#folder, { recursive: true });
    const part = (this.#name = `.netweir-${randomUUID()}.part`);
    this.representation = representation;
    // Also without a validator, so that the next run can clear away what a kill leaves.
    await this.#record?.write({ source: this.#options.source, part, representation });
  }

  /** Writes `chunks` from `start` on, and syncs them. If they end in an error, what came before it is kept. */
  async write(chunks: AsyncIterable<Uint8Array>, start: number): Promise<void> {
    const { mode } = this.#options;
    const file = createWriteStream(this.path, {
      flags: this.#isCreated ? 'r+' : 'wx',
      mode: mode === undefined ? undefined : mode | 0o600,
      start,
      flush: true,
      highWaterMark: WRITE_BUFFER_BYTES,
    });
    this.#isCreated = true;
    // A pipeline can fail before its file has been opened, which would then appear after it was removed.
    const closed = new Promise<void>((resolve) => file.once('close', resolve));
    let failure: { error: unknown } | undefined;
    async function* untilFailure(): AsyncGenerator<Uint8Array, void> {
      try {
        yield* chunks;
      } catch (error) {
        failure = { error };
      }
    }
    try {
      await pipeline(untilFailure(), file);
    } finally {
      await closed;
      this.size = Math.max(this.size, start + file.bytesWritten);
    }
    if (failure) throw failure.error;
  }

  /** After a failure: keeps the part only if a later run can use it. */
  async abandon(): Promise<void> {
    if (!this.#options.resume || this.resumeOffset === 0) await this.discard();
  }

  async discard(): Promise<void> {
    if (this.#name === undefined) return;
    await rm(this.path, { force: true });
    await this.forget();
  }

  /** After the part has been moved or removed. */
  async forget(): Promise<void> {
    this.#name = this.representation = undefined;
    this.#isCreated = false;
    this.size = 0;
    await this.#record?.remove();
  }
}
