import { type Command, Option } from 'commander';
import { duration, patterns } from '../flag-values.js';
import { runCommand } from '../run-command.js';
import { addSharedFlags, type SharedFlags } from '../shared-flags.js';

export interface CheckFlags extends SharedFlags {
  readonly exclude?: RegExp[];
  readonly offline?: true;
  readonly cleanUrls?: true;
  readonly wait: number;
  readonly format: 'text' | 'jsonl';
}

const EXAMPLES = `
Examples:
  netweir check dist --offline
  netweir check https://example.com/ --exclude /archive/ --format jsonl

Exit status: 0 if no link is broken; 1 if one is, or if the site could not be read; 2 for a bad command line.`;

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('find the broken links of a site or a folder')
    .argument('<url-or-dir>', 'a page of the site, or a folder of HTML files')
    .option('--exclude <regex>', 'neither check nor follow URLs that match; repeatable', patterns)
    .option('--offline', 'send no request to another origin')
    .option('--clean-urls', 'in a folder, let /page stand for /page.html')
    .addOption(
      new Option('--wait <time>', 'how long to wait for a site that is down or overloaded')
        .argParser(duration)
        .default(300_000, '5m'),
    )
    .addOption(new Option('--format <format>', 'of the report').choices(['text', 'jsonl']).default('text'));
  addSharedFlags(command)
    .addHelpText('after', EXAMPLES)
    .action((target: string, flags: CheckFlags) =>
      runCommand(async (signal) => (await import('./run-check.js')).runCheck(target, flags, signal)),
    );
}
