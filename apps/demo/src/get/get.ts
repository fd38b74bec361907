import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describeCause, NetError, parseHttpUrl } from '@netweir/core/internal';
import { download, Fetcher, type ResponseInfo } from '@netweir/scheduler';
import { report, UsageError } from '../run-command.js';
import { explain, readSharedFlags } from '../shared-settings.js';
import { showStatus, writeErr } from '../terminal/status.js';
import { isStdoutFile, writeOut } from '../terminal/stdout.js';
import { plain } from '../terminal/text.js';
import type { GetFlags } from './command.js';
import { FileNames, nameInDisposition, nameInUrl } from './file-names.js';
import { OriginQueues } from './origin-queues.js';
import { printBody } from './print-body.js';
import { DownloadProgress } from './progress.js';
import { type ListEntry, openUrlList } from './url-list.js';

/** The URLs and names of a run are kept in memory. */
const MAX_URLS = 5_000_000;

interface Job {
  readonly url: string;
  readonly place: string | undefined;
  /** `undefined` where the server is to give it. */
  readonly name: string | undefined;
}

/** True if everything was saved. */
export async function get(urls: string[], flags: GetFlags, signal: AbortSignal): Promise<boolean> {
  const { input, output, dir } = flags;
  const toStdout = goesToStdout(urls, flags);
  const { config, context, siteHeaders } = readSharedFlags(flags);
  const list = input === undefined ? [] : await openUrlList(input, signal);
  if (dir !== undefined) await makeFolder(dir);

  const fetcher = new Fetcher({ ...config, redirectCookies: true, signal }, context);
  const options = { headers: siteHeaders, decode: flags.compressed ?? false, signal };
  const fileOptions = { ...options, overwrite: flags.force, resume: flags.continue, update: flags.update };
  const names = new FileNames();
  const seen = new Set<string>();
  const progress = new DownloadProgress();
  const queues = new OriginQueues<Job>(fetcher, flags, (job) =>
    (toStdout ? print(job) : save(job)).catch((error: unknown) => failWith(job.place, error)),
  );
  signal.addEventListener('abort', () => queues.stop());

  function fail(place: string | undefined, message: string): void {
    if (signal.aborted) return;
    progress.failed++;
    report(place === undefined ? message : `${place}: ${message}`);
  }

  function failWith(place: string | undefined, error: unknown): void {
    if (!(error instanceof NetError)) throw error;
    fail(place, explain(error) + (error.url === undefined ? '' : ` (${plain(error.url, 300)})`));
  }

  function print({ url }: Job): Promise<void> {
    return progress.track({ name: 'stdout' }, (watchers) =>
      printBody(fetcher, url, { ...options, ...watchers }, signal),
    );
  }

  async function save({ url, name }: Job): Promise<void> {
    const bar = { name: name ?? '' };
    const pathOf = (file: string): string => (dir === undefined ? file : join(dir, file));
    const askServer = ({ headers }: ResponseInfo): string => {
      const [header = ''] = headers.getAll('content-disposition');
      bar.name = names.claim(nameInDisposition(header) ?? nameInUrl(new URL(url)));
      return pathOf(bar.name);
    };
    const { outcome, path } = await progress.track(bar, (watchers) =>
      download(fetcher, url, name === undefined ? askServer : pathOf(name), { ...fileOptions, ...watchers }),
    );
    if (outcome === 'unchanged') return void progress.unchanged++;
    progress.saved++;
    await writeOut(`${plain(path)}\n`, signal);
  }

  /** Names are claimed here, in the order of the list, so that every run gives a URL the same one. */
  async function enqueue({ text, place, fault }: ListEntry): Promise<void> {
    if (fault !== undefined) return fail(place, fault);
    const parsed = parseHttpUrl(text);
    const url = parsed.href.split('#', 1)[0]!;
    if (seen.has(url)) return void progress.repeated++;
    if (seen.add(url).size > MAX_URLS)
      throw new Error(`${place}: a list may have ${MAX_URLS} URLs; split it`);
    const name = output ?? (flags.contentDisposition ? undefined : names.claim(nameInUrl(parsed)));
    await queues.add(parsed.origin, { url, place, name });
  }

  async function* entries(): AsyncGenerator<ListEntry, void> {
    for (const text of urls) yield { text };
    yield* list;
  }

  // A body that does not go to a file may end up on this terminal, through `less` for one.
  const showsProgress = !toStdout || isStdoutFile();
  const hideStatus = showsProgress ? showStatus((columns) => progress.lines(columns)) : undefined;
  try {
    for await (const entry of entries()) {
      if (signal.aborted) break;
      await enqueue(entry).catch((error: unknown) => failWith(entry.place, error));
    }
  } finally {
    // Every download must have cleaned up before a list that cannot be read ends the command.
    await queues.finish().finally(hideStatus);
    if (!toStdout && process.stderr.isTTY) writeErr(`${progress.summary()}\n`);
  }
  if (seen.size + progress.failed === 0 && !signal.aborted) writeErr('warning: --input holds no URLs\n');
  return progress.failed === 0;
}

/** Throws a `UsageError` if the URLs and the flags do not go together. */
function goesToStdout(urls: string[], flags: GetFlags): boolean {
  const { input, output, dir } = flags;
  if (urls.length === 0 && input === undefined) throw new UsageError('Give a URL, or a list with --input');
  if (urls.length > 1 && output !== undefined) throw new UsageError('--output takes one URL; use --dir');
  const needsFile = flags.continue ?? flags.update ?? flags.contentDisposition;
  if (output === '-' && needsFile) throw new UsageError('--continue and --update need a file, not stdout');
  return urls.length === 1 && (input ?? dir ?? needsFile) === undefined && (output ?? '-') === '-';
}

async function makeFolder(dir: string): Promise<void> {
  try {
    await mkdir(dir, { recursive: true });
  } catch (error) {
    throw new UsageError(`--dir cannot be used as a folder: ${describeCause(error)}`);
  }
}
