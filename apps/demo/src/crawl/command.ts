import { type Command, Option } from 'commander';
import { addRedisFlags } from '../distributed/command.js';
import type { RedisFlags } from '../distributed/flags.js';
import { duration, milliseconds, pathName, repeated, wholeNumber } from '../flag-values.js';
import { runCommand } from '../run-command.js';
import { addSharedFlags } from '../shared-flags.js';
import type { CrawlFlags } from './flags.js';

const EXAMPLES = `
Examples:
  netweir crawl                                          crawl the embedded site
  netweir crawl https://example.com/ --depth 2           one JSON line per URL
  netweir crawl https://example.com/docs/ --include /docs/ --select heading=h1 --out docs.csv
  netweir crawl https://example.com/ --sitemap --out site.jsonl --resume

Exit status: 0 when the crawl ends, broken links or not; 1 if no URL answered with 2xx, if URLs are left pending,
if it cannot go on, or with --fail; 2 for a bad command line; 130 after Ctrl-C.`;

export function addCrawlCommand(program: Command): void {
  const command = program
    .command('crawl')
    .description('follow the links of a site, and write a row per URL')
    .argument('[urls...]', 'where to start (default: the embedded site)')
    .option('--include <regex>', 'follow only URLs that match; repeatable', repeated)
    .option('--exclude <regex>', 'never follow URLs that match; repeatable', repeated)
    .option('--depth <n>', 'follow at most this many links from a start', wholeNumber(0))
    .option('--max-pages <n>', 'stop after this many rows', wholeNumber(1))
    .option('--sitemap', "also start from the URLs in the site's sitemaps")
    .option(
      '--select <name=css>',
      'add a field: NAME=CSS, then @attribute, ::html or ::markdown; NAME[] for all',
      repeated,
    )
    .option('--delay <ms>', 'the least time between two requests to an origin: 250 or 2s', milliseconds)
    .option('--wait <time>', 'how long to wait for an origin that is down (default: 5m)', (text) =>
      text === '0' ? 0 : duration(text),
    )
    .option('--follow-traps', 'follow repeating path segments, and tell URLs apart by session id')
    .option(
      '--cache <dir>',
      'keep an HTTP cache in this folder, so that a later crawl asks only for changes',
      pathName,
    )
    .option('--max-page-bytes <n>', 'a larger page gets an error row', wholeNumber(1), 32 * 2 ** 20)
    .option('--out <file>', 'write the rows to this new file, and the state to FILE.state', pathName)
    .option('--resume', 'go on with the crawl of --out, or begin it')
    .addOption(
      new Option('--format <format>', 'csv if --out ends in .csv, else jsonl').choices(['jsonl', 'csv']),
    )
    .option('--fail', 'exit with 1 if a link is broken or a page cannot be read');
  addSharedFlags(addRedisFlags(command))
    .addHelpText('after', EXAMPLES)
    .action((urls: string[], flags: CrawlFlags & RedisFlags) =>
      runCommand(async (signal) =>
        (flags.redis ?? flags.name ?? flags.lease) === undefined
          ? (await import('./run-crawl.js')).runCrawl(urls, flags, signal)
          : (await import('../distributed/run-first.js')).runFirst(urls, flags, signal),
      ),
    );
}
