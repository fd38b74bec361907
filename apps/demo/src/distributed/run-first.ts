import { type Collector, type Frontier, type Lock, lockFile } from '@netweir/crawler/internal';
import type { CrawlFlags } from '../crawl/flags.js';
import { formatOf } from '../crawl/row.js';
import { OutFile } from '../crawl/out-file.js';
import { runCrawl } from '../crawl/run-crawl.js';
import { UsageError } from '../run-command.js';
import type { RedisFlags } from './flags.js';
import { frontierOf } from './frontier.js';
import { liveProgress } from './live-progress.js';

/** `netweir crawl --redis`: begins or resumes the crawl, works on it, and collects every row. */
export async function runFirst(
  urls: string[],
  flags: CrawlFlags & RedisFlags,
  signal: AbortSignal,
): Promise<boolean> {
  const frontier = await frontierOf(flags);
  if (urls.length === 0) throw new UsageError('--redis needs a start URL');
  // Without a state file, nothing else keeps a second `--resume` from cutting back the file that this process writes.
  const lock =
    flags.out === undefined ? undefined : await lockFile(new OutFile(flags.out, formatOf(flags)).path);
  try {
    const shared = {
      frontier: lock ? checking(lock, frontier) : frontier,
      collect: true,
      status: liveProgress(frontier),
    };
    return await runCrawl(urls, flags, signal, shared);
  } finally {
    await lock?.release();
  }
}

/** The same frontier, which makes sure of the lock before each write: a process that was frozen may have lost it. */
function checking(lock: Lock, frontier: Frontier): Frontier {
  const guarded = (collector: Collector): Collector => ({
    replay: (checkpoint) => collector.replay(checkpoint),
    begin: (isNew) => collector.begin(isNew),
    write(records) {
      lock.check();
      return collector.write(records);
    },
  });
  return {
    open: (setup) => frontier.open({ ...setup, collector: setup.collector && guarded(setup.collector) }),
    add: (finding) => frontier.add(finding),
    take: (signal) => frontier.take(signal),
    progress: () => frontier.progress(),
    close: () => frontier.close(),
  };
}
