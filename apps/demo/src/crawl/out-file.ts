import * as fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { describeCause } from '@netweir/core/internal';
import { UsageError } from '../run-command.js';
import { formatBytes } from '../terminal/text.js';
import type { Format } from './row.js';

/** The length and CRC-32 of the output at some step. */
export interface OutMark {
  readonly bytes: number;
  readonly crc32: number;
}

const READ_BYTES = 2 ** 20;

/** `--out`. It only grows, and a resumed crawl cuts it back to the last mark that the crawl's state has. */
export class OutFile {
  readonly path: string;
  mark: OutMark = { bytes: 0, crc32: 0 };
  readonly #format: Format;
  #reader: number | undefined;
  #writer: number | undefined;
  #isEdited = false;

  constructor(given: string, format: Format) {
    const isLink = fs.lstatSync(given, { throwIfNoEntry: false })?.isSymbolicLink();
    this.path = isLink ? fs.realpathSync(given) : given;
    this.#format = format;
    if (fs.statSync(this.path, { throwIfNoEntry: false })?.isFile() === false) {
      throw new UsageError(`--out: ${given} is not a regular file. Without --out, the rows go to stdout`);
    }
  }

  /** `undefined` if there is no such file. */
  get size(): number | undefined {
    return fs.statSync(this.path, { throwIfNoEntry: false })?.size;
  }

  /** Moves on to a later mark, if the file holds what it says. A power cut leaves a file short, or with zeros in it. */
  reach(mark: OutMark): boolean {
    let { bytes, crc32: checksum } = this.mark;
    while (bytes < mark.bytes) {
      const chunk = this.#read(bytes, Math.min(READ_BYTES, mark.bytes - bytes));
      if (chunk.length === 0 || chunk.includes(0)) return false;
      bytes += chunk.length;
      checksum = crc32(chunk, checksum);
    }
    this.#isEdited = checksum !== mark.crc32;
    if (!this.#isEdited) this.mark = mark;
    return !this.#isEdited;
  }

  /** Drops what follows the mark. Throws, and changes nothing, unless that looks like more rows. */
  open(warn: (message: string) => void): void {
    const { path, mark } = this;
    const rowStart = this.#format === 'jsonl' ? '{"url":"http' : mark.bytes === 0 ? 'url,finalUrl,' : 'http';
    // A CSV cell may be quoted.
    const tail = this.#read(mark.bytes, rowStart.length + 1)
      .toString('latin1')
      .replace(/^"|\0[^]*/g, '');
    if (this.#isEdited || !rowStart.startsWith(tail.slice(0, rowStart.length))) {
      throw new Error(`${path} has been changed since the crawl wrote it, so it cannot be resumed`);
    }
    const surplus = (this.size ?? 0) - mark.bytes;
    if (surplus > 0)
      warn(`The last ${formatBytes(surplus)} of ${path} were unfinished, and are written again`);
    this.#writing(() => {
      this.#writer = fs.openSync(path, 'a');
      fs.truncateSync(path, mark.bytes);
    });
  }

  append(text: string): void {
    const bytes = Buffer.from(text);
    if (bytes.length === 0) return;
    this.#writing(() => fs.appendFileSync(this.#writer!, bytes));
    this.mark = { bytes: this.mark.bytes + bytes.length, crc32: crc32(bytes, this.mark.crc32) };
  }

  close(): void {
    for (const file of [this.#reader, this.#writer]) if (file !== undefined) fs.closeSync(file);
  }

  #read(position: number, length: number): Buffer {
    if (this.#reader === undefined && this.size === undefined) return Buffer.alloc(0);
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(
      0,
      fs.readSync((this.#reader ??= fs.openSync(this.path, 'r')), buffer, 0, length, position),
    );
  }

  /** The system's errors name a descriptor or nothing, so the output is named here. */
  #writing(action: () => void): void {
    try {
      action();
    } catch (cause) {
      throw new Error(`${this.path} cannot be written: ${describeCause(cause).split(',', 1)[0]}`, { cause });
    }
  }
}
