import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { excerpt, NetError } from '@netweir/core/internal';
import { fingerprint } from './validators.js';

const FORMAT_VERSION = 1;

export interface DownloadRecord {
  /** A hash of the URL that was asked for, and of the options that change the saved bytes. */
  readonly source: string;
}

/** A small hidden JSON file beside a download's target, for what one run must tell the next. */
export class RecordFile<T extends DownloadRecord> {
  readonly #path: string;

  constructor(target: string, kind: 'resume' | 'update') {
    this.#path = join(dirname(target), `.netweir-${fingerprint(basename(target))}.${kind}.json`);
  }

  /** `undefined` if there is none, or if a crash left it unfinished. */
  async read(): Promise<T | undefined> {
    let record: (Partial<T> & { version?: unknown }) | null;
    try {
      record = JSON.parse(await readFile(this.#path, 'utf8')) as typeof record;
    } catch (error) {
      if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === 'ENOENT')
        return undefined;
      throw error;
    }
    if (typeof record?.version === 'number' && record.version > FORMAT_VERSION) {
      const reason = `${excerpt(this.#path, 300)} was written by a newer netweir; upgrade, or delete it`;
      throw new NetError('FILE', reason);
    }
    return record?.version === FORMAT_VERSION ? (record as T) : undefined;
  }

  async write(record: T): Promise<void> {
    // The name can be foreseen, so a link that was put there must not be written through.
    await this.remove();
    const text = `${JSON.stringify({ version: FORMAT_VERSION, ...record })}\n`;
    await writeFile(this.#path, text, { flag: 'wx' }).catch((error: NodeJS.ErrnoException) => {
      // Another download of the same file has just written its own.
      if (error.code !== 'EEXIST') throw error;
    });
  }

  remove(): Promise<void> {
    return rm(this.#path, { force: true });
  }
}
