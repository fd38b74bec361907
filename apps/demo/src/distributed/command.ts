import { type Command, Option } from 'commander';
import { duration } from '../flag-values.js';
import { runCommand } from '../run-command.js';
import { addSharedFlags } from '../shared-flags.js';
import type { RedisFlags, WorkerFlags } from './flags.js';

const WORKER_HELP = `
The start URLs, filters, fields, --delay and --per-origin are the crawl's. Headers and the other network options are
this worker's own; -H goes only to the origins of the start URLs.

Example:
  netweir crawl https://example.com/ --redis redis://host --name docs --out rows.jsonl
  netweir worker --redis redis://host --name docs

Exit status: 0 when the crawl ends; 1 if it cannot go on; 2 for a bad command line; 143 after SIGTERM.`;

/** Adds the flags of a process that takes part in a crawl on many machines. */
export function addRedisFlags(command: Command): Command {
  return addLocationFlags(command.optionsGroup('Many machines:')).option(
    '--lease <time>',
    'how long this process may be silent before others take over its work (default: 20s)',
    duration,
  );
}

/** `netweir worker` and `netweir remove-crawl`. */
export function addDistributedCommands(program: Command): void {
  const worker = program.command('worker').description('work on a crawl that `crawl --redis` has begun');
  addRedisFlags(worker).addOption(
    new Option('--wait <time>', 'how long to wait for the crawl to begin (default: 5m)').argParser(duration),
  );
  addSharedFlags(worker)
    .addHelpText('after', WORKER_HELP)
    .action((flags: WorkerFlags) =>
      runCommand(async (signal) => (await import('./run-worker.js')).runWorker(flags, signal)),
    );

  addLocationFlags(program.command('remove-crawl').description("delete a crawl's keys from Redis")).action(
    (flags: RedisFlags) => runCommand(async () => (await import('./run-removal.js')).runRemoval(flags)),
  );
}

function addLocationFlags(command: Command): Command {
  return command
    .option('--redis <url>', 'the Redis that holds the crawl; its password may be in NETWEIR_REDIS_PASSWORD')
    .option('--name <name>', 'the name of the crawl in that Redis');
}
