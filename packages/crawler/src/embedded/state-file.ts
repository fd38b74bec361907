import * as fs from 'node:fs';
import { describeCause } from '@netweir/core/internal';
import type { CrawlSetup } from '../frontier.js';
import { checkSamePlan } from '../plan.js';
import { type Lock, lockFile } from './lock.js';
import { headerLine, linesOf, parseHeader, parseStep, stepLine, type StoredStep } from './state-format.js';
import { Version1 } from './version-1.js';

/** How much of a stored crawl can be kept. */
interface Restored {
  readonly bytes: number;
  /** For a file of an older version, its lines in today's. */
  readonly upgrade: string[] | undefined;
}

/**
 * The steps of a crawl, in a file that only grows. A step is written after its records, so wherever the file or the
 * collector's output was cut, there is a last step on which they agree. Nothing is changed until every check has passed.
 */
export class StateFile {
  readonly #path: string;
  #lock: Lock | undefined;
  #file: number | undefined;

  constructor(path: string) {
    this.#path = fs.existsSync(path) ? fs.realpathSync(path) : path;
  }

  /** Gives `apply` each stored step that the collector still has the records of. */
  async open(setup: CrawlSetup, apply: (step: StoredStep) => void): Promise<void> {
    const path = this.#path;
    this.#lock = await lockFile(path).catch((error: unknown) => this.#rethrow(error));
    const restored = fs.existsSync(path) ? this.#restore(setup, apply) : undefined;
    await setup.collector?.begin(restored === undefined);
    try {
      if (restored === undefined || restored.upgrade) {
        // It will hold the site's cookies. It is put in place whole, so that a power cut leaves a header.
        fs.rmSync(`${path}.new`, { force: true });
        const text = headerLine(setup.plan) + (restored?.upgrade?.join('') ?? '');
        fs.writeFileSync(`${path}.new`, text, { flag: 'wx', mode: 0o600, flush: true });
        fs.renameSync(`${path}.new`, path);
      } else fs.truncateSync(path, restored.bytes);
      this.#file = fs.openSync(path, 'a');
    } catch (error) {
      this.#rethrow(error);
    }
  }

  /** Throws if another crawl has taken over. Call it before any records are written. */
  checkLock(): void {
    this.#lock!.check();
  }

  append(step: StoredStep): void {
    try {
      fs.appendFileSync(this.#file!, stepLine(step));
    } catch (error) {
      this.#rethrow(error);
    }
  }

  async close(): Promise<void> {
    if (this.#file !== undefined) fs.closeSync(this.#file);
    await this.#lock?.release();
  }

  #restore({ plan, collector }: CrawlSetup, apply: (step: StoredStep) => void): Restored | undefined {
    const file = fs.openSync(this.#path, 'r');
    try {
      const lines = linesOf(file);
      const first = lines.next().value ?? Buffer.alloc(0);
      const header = parseHeader(first, this.#path);
      if (header === undefined) return undefined;
      const old = header.version === 1 ? new Version1(header.plan, plan.followTraps) : undefined;
      checkSamePlan(old?.plan ?? header.plan, plan);
      const upgrade: string[] | undefined = old && [];
      const take = (step: StoredStep): void => {
        apply(step);
        upgrade?.push(stepLine(step));
      };
      let bytes = first.length;
      for (const line of lines) {
        // All after a damaged line is dropped, and fetched again.
        const stored = line.at(-1) === 0x0a ? parseStep(line) : undefined;
        if (stored === undefined) break;
        const { checkpoint } = old ? { checkpoint: stored } : (stored as StoredStep);
        if (checkpoint !== undefined && collector?.replay(checkpoint) === false) break;
        (old?.convert(stored) ?? [stored as StoredStep]).forEach(take);
        bytes += line.length;
      }
      if (old) take(old.lastStep());
      return { bytes, upgrade };
    } finally {
      fs.closeSync(file);
    }
  }

  /** The system's errors name a descriptor, a helper file or nothing, so the state is named here. */
  #rethrow(cause: unknown): never {
    if ((cause as NodeJS.ErrnoException).syscall === undefined) throw cause;
    throw new Error(`${this.#path} cannot be written: ${describeCause(cause).split(',', 1)[0]}`, { cause });
  }
}

/** Deletes a stored crawl, if there is one. Throws for another kind of file, and for a crawl that is running. */
export async function removeState(path: string): Promise<void> {
  if (!fs.existsSync(path)) return;
  const lock = await lockFile(path);
  const file = fs.openSync(path, 'r');
  try {
    parseHeader(linesOf(file).next().value ?? Buffer.alloc(0), path);
    fs.rmSync(path);
  } finally {
    fs.closeSync(file);
    await lock.release();
  }
}
