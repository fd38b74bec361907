import { constants, readFile } from 'node:fs';
import { access, rename, stat, utimes, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { EntryKey } from '../rules/cache-key.js';
import type { ByteRange } from '../rules/ranges.js';
import { StoredResponse } from '../rules/stored-response.js';
import { Backlog } from './backlog.js';
import { BodyFiles } from './body-file.js';
import { BodySpool, type SpoolLimits } from './body-spool.js';
import { Budget } from './budget.js';
import { BODY_SUFFIX, CacheFolder, inFolder, OWNER_ONLY, removeFile } from './cache-folder.js';
import { DiskSpace, timeStamp } from './disk-space.js';
import { type BodyPlace, decodeEntry, encodeEntry } from './entry-file.js';
import { HeldBody } from './held-body.js';
import {
  type Entry,
  type EntryWriter,
  type Epoch,
  MAX_ENTRY_SHARE,
  type Store,
  type StoredBody,
} from './store.js';

const READS_AT_ONCE = 32;
const CHANGES_AT_ONCE = 16;
/** Small bodies wait in memory, not in the folder, so even a small folder lets this much be on its way. */
const MIN_ARRIVING_BYTES = 64 * 2 ** 20;
/** What an entry that waits for the disk counts for beside its body. */
const HEAD_BYTES = 2048;

/** Twice as quick for small files as the one in `node:fs/promises`. */
const readSmallFile = promisify(readFile);

/** By stem, the last change that was asked for. It is shared, so that every cache on a folder sees them in order. */
const lastChanges = new Map<string, Promise<unknown>>();

/** Keeps each entry in a file, which is only ever replaced whole. So processes share a folder without any lock. */
export class DiskStore implements Store {
  errors = 0;
  readonly #folder: CacheFolder;
  readonly #space: DiskSpace;
  readonly #limits: SpoolLimits;
  readonly #backlog = new Backlog();
  readonly #bodies = new BodyFiles();
  readonly #reads = pLimit(READS_AT_ONCE);
  readonly #changes = pLimit(CHANGES_AT_ONCE);
  /** The stems of URLs with an outdated entry that could not be removed. */
  readonly #outdated = new Set<string>();
  /** Raised to bar every response that is under way. */
  #epoch = 0;
  /** A file that is not there is no error. */
  readonly #countError = (error?: unknown): undefined => {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ENOENT') this.errors++;
  };

  constructor(dir: string, maxBytes: number) {
    this.#folder = new CacheFolder(dir);
    this.#space = new DiskSpace(this.#folder, maxBytes, this.#countError);
    this.#limits = {
      maxEntryBytes: maxBytes * MAX_ENTRY_SHARE,
      unwritten: this.#backlog,
      arriving: new Budget(Math.max(maxBytes, MIN_ARRIVING_BYTES)),
    };
  }

  get bytes(): number {
    return this.#space.bytes;
  }

  get hold(): Promise<void> | undefined {
    return this.#backlog.hold;
  }

  async get(key: EntryKey): Promise<Entry | undefined> {
    const stem = this.#folder.stemOf(key.url);
    const path = this.#folder.entryFile(stem, key);
    await lastChanges.get(stem);
    if (this.#outdated.has(stem)) return undefined;
    try {
      const { response, body } = decodeEntry(basename(path), await this.#reads(() => readSmallFile(path)));
      this.#space.noteUse(path);
      return {
        key,
        response: new StoredResponse(response),
        length: body.length,
        open: (range) => this.#open(path, body, range),
        update: (renewed, epoch) => this.#put(key, renewed, epoch, body),
      };
    } catch (error) {
      return this.#countError(error);
    }
  }

  async epochOf(url: string): Promise<Epoch> {
    const stem = this.#folder.stemOf(url);
    await lastChanges.get(stem);
    return this.#reads(() => this.#epochOf(stem));
  }

  create(expectedBytes: number): EntryWriter {
    const spool = new BodySpool(this.#folder, this.#limits);
    if (expectedBytes > this.#limits.maxEntryBytes) void spool.discard();
    return {
      write: (chunk) => spool.write(chunk),
      commit: (key, response, epoch) => this.#put(key, response, epoch, spool),
      abort: () => void spool.discard(),
    };
  }

  remove(key: EntryKey): void {
    const stem = this.#folder.stemOf(key.url);
    this.#change(stem, () => this.#remove(stem, key)).catch(this.#countError);
  }

  invalidate(url: string): Promise<void> {
    const stem = this.#folder.stemOf(url);
    return this.#change(stem, async () => {
      // The mark comes first: an entry that another process adds after the listing will find it changed.
      await this.#mark(stem).catch(() => this.#epoch++);
      await this.#removeAll(stem);
    }).catch((error) => {
      this.errors++;
      throw error;
    });
  }

  async clear(): Promise<void> {
    this.#epoch++;
    await this.flush();
    await this.#space.clear();
    this.#outdated.clear();
  }

  async flush(): Promise<void> {
    const own = [...lastChanges].filter(([stem]) => stem.startsWith(this.#folder.root));
    await Promise.all(own.map(([, change]) => change));
    await this.#space.flush();
  }

  async #open(path: string, body: BodyPlace, range: ByteRange): Promise<StoredBody | undefined> {
    if (body.inline) return new HeldBody(body.inline, range);
    return this.#bodies.open({ ...body, path: path + BODY_SUFFIX }, range).catch(this.#countError);
  }

  /** Stores a new body, or gives a new head to one that is stored already. */
  #put(key: EntryKey, response: StoredResponse, epoch: Epoch, source: BodySpool | BodyPlace): void {
    const stem = this.#folder.stemOf(key.url);
    const path = this.#folder.entryFile(stem, key);
    const [spool, stored] = source instanceof BodySpool ? [source] : [undefined, source];
    const heldBytes = HEAD_BYTES + (stored?.inline ? stored.length : 0);
    if (!this.#backlog.take(heldBytes)) {
      void spool?.discard();
      return spool && this.remove(key);
    }
    const write = async (): Promise<boolean> => {
      const body = stored ?? (await spool?.finish());
      if (body === undefined) return false;
      await this.#space.whenRoom();
      if (this.#outdated.has(stem)) await this.#removeAll(stem);
      if (epoch !== (await this.#epochOf(stem))) return true;
      const file = encodeEntry(basename(path), response.record, body);
      const bodyFile = spool?.temporaryFile;
      if (bodyFile) await inFolder(path, () => rename(bodyFile, path + BODY_SUFFIX));
      else if (spool) await removeFile(path + BODY_SUFFIX);
      await this.#folder.replace(path, file);
      this.#space.noteUse(path, spool && [file.length, bodyFile ? body.length : 0]);
      // Another process may have invalidated the URL just now, and missed this entry.
      return epoch === (await this.#epochOf(stem));
    };
    this.#change(stem, async () => {
      // If only a new head cannot be written, the old entry still holds.
      const isSettled = await write().catch((error) => this.#countError(error) ?? spool === undefined);
      this.#backlog.giveBack(heldBytes);
      await spool?.discard();
      if (!isSettled) await this.#remove(stem, key);
    }).catch(this.#countError);
  }

  /** The changes of one URL are made in the order in which they were asked for. */
  #change(stem: string, change: () => Promise<void>): Promise<void> {
    const made = (lastChanges.get(stem) ?? Promise.resolve()).then(() => this.#changes(change));
    const forget = (): void => void (lastChanges.get(stem) === over && lastChanges.delete(stem));
    const over = made.then(forget, forget);
    lastChanges.set(stem, over);
    return made;
  }

  async #epochOf(stem: string): Promise<Epoch> {
    const mark = await stat(this.#folder.markFile(stem)).catch(() => undefined);
    return `${this.#epoch} ${mark?.mtimeMs}`;
  }

  async #mark(stem: string): Promise<void> {
    const file = this.#folder.markFile(stem);
    const time = timeStamp();
    await inFolder(file, () => writeFile(file, '', OWNER_ONLY));
    await utimes(file, time, time);
  }

  #remove(stem: string, key: EntryKey): Promise<void> {
    const path = this.#folder.entryFile(stem, key);
    return this.#distrustIfFails(
      stem,
      path,
      removeFile(path).then(() => removeFile(path + BODY_SUFFIX)),
    );
  }

  async #removeAll(stem: string): Promise<void> {
    const removal = this.#folder
      .filesIn(dirname(stem))
      .then((files) => Promise.all(files.filter((file) => file.startsWith(stem)).map(removeFile)));
    await this.#distrustIfFails(stem, dirname(stem), removal);
    this.#outdated.delete(stem);
  }

  /** Only if `path` can be read: a read-only disk refuses to remove even what is not there, for URL after URL. */
  async #distrustIfFails(stem: string, path: string, removal: Promise<unknown>): Promise<void> {
    try {
      await removal;
    } catch (error) {
      await access(path, constants.R_OK).then(
        () => this.#outdated.add(stem),
        () => {},
      );
      throw error;
    }
  }
}
