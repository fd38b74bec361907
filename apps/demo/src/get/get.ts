import { fstatSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describeCause, NetError, parseHttpUrl } from '@netweir/core/internal';
import { download, Fetcher } from '@netweir/scheduler';
import { report, UsageError } from '../run-command.js';
import { explain, readSharedFlags } from '../shared-settings.js';
import { showStatus, writeErr } from '../terminal/status.js';
import { writeOut } from '../terminal/stdout.js';
import { plain } from '../terminal/text.js';
import type { GetFlags } from './command.js';
import { FileNames } from './file-names.js';
import { printBody } from './print-body.js';
import { DownloadProgress } from './progress.js';
import { type ListEntry, openUrlList } from './url-list.js';

/** How many downloads are handed to the scheduler at once: enough to find work while some origins are busy. */
const DOWNLOADS_PER_SLOT = 4;
const DEFAULT_SLOTS = 32;

/** True if everything was saved. */
export async function get(urls: string[], flags: GetFlags, signal: AbortSignal): Promise<boolean> {
  const { input, output, dir, compressed = false, force = false, slots = DEFAULT_SLOTS } = flags;
  if (urls.length === 0 && input === undefined) throw new UsageError('Give a URL, or a list with --input');
  if (urls.length > 1 && output !== undefined) throw new UsageError('--output takes one URL; use --dir');
  const toStdout = urls.length === 1 && (input ?? dir) === undefined && (output ?? '-') === '-';
  const { config, context, siteHeaders } = readSharedFlags(flags);
  const list = input === undefined ? [] : await openUrlList(input, signal);
  if (dir !== undefined) await makeFolder(dir);

  const fetcher = new Fetcher({ ...config, signal }, context);
  const options = { headers: siteHeaders, decode: compressed };
  const names = new FileNames();
  const progress = new DownloadProgress();

  function fail(message: string): void {
    if (signal.aborted) return;
    progress.failed++;
    report(message);
  }

  async function save({ text, place, fault }: ListEntry): Promise<void> {
    const where = place === undefined ? '' : `${place}: `;
    if (fault !== undefined) return fail(where + fault);
    try {
      const url = parseHttpUrl(text);
      if (toStdout) {
        return await progress.track('stdout', (onProgress) =>
          printBody(fetcher, url, { ...options, onProgress }, signal),
        );
      }
      const name = output ?? names.claim(url);
      if (name === undefined) return void progress.repeated++;
      const path = dir === undefined ? name : join(dir, name);
      await progress.track(name, (onProgress) =>
        download(fetcher, url, path, { ...options, overwrite: force, onProgress }),
      );
      await writeOut(`${plain(path)}\n`, signal);
    } catch (error) {
      if (!(error instanceof NetError)) throw error;
      fail(where + explain(error) + (error.url === undefined ? '' : ` (${plain(error.url, 300)})`));
    }
  }

  async function* entries(): AsyncGenerator<ListEntry, void> {
    for (const text of urls) yield { text };
    yield* list;
  }

  // A body that does not go to a file may end up on this terminal, through `less` for one.
  const showsProgress = !toStdout || fstatSync(process.stdout.fd).isFile();
  const hideStatus = showsProgress ? showStatus((columns) => progress.lines(columns)) : undefined;
  const queue = entries();
  let taken = 0;
  const workers = Array.from({ length: Math.min(slots, 256) * DOWNLOADS_PER_SLOT }, async () => {
    for await (const entry of queue) {
      if (signal.aborted) return;
      taken++;
      await save(entry);
    }
  });
  // Every download must have cleaned up before a list that cannot be read ends the command.
  await Promise.allSettled(workers);
  hideStatus?.();
  names.close();
  if (!toStdout && process.stderr.isTTY) writeErr(`${progress.summary()}\n`);
  await Promise.all(workers);
  if (taken === 0) writeErr('warning: --input holds no URLs\n');
  return progress.failed === 0;
}

async function makeFolder(dir: string): Promise<void> {
  try {
    await mkdir(dir, { recursive: true });
  } catch (error) {
    throw new UsageError(`--dir cannot be used as a folder: ${describeCause(error)}`);
  }
}
