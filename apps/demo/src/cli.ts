import { Command } from 'commander';
import { addCheckCommand } from './check/command.js';
import { addCrawlCommand } from './crawl/command.js';
import { addDistributedCommands } from './distributed/command.js';
import { addGetCommand } from './get/command.js';
import { addLoadCommand } from './load/command.js';
import { printHelp, USAGE_STATUS } from './run-command.js';
import { plainLines } from './terminal/text.js';
import { addTourCommand } from './tour/command.js';
import { version } from './version.js';

/** A usage error repeats what was typed, which may be a URL with a password. */
const URL_CREDENTIALS = /\/\/.*@/g;

/** Each command declares only its flags here, and imports its work when it runs, so that `--help` is instant. */
export function createProgram(): Command {
  const program = new Command('netweir')
    .description("A browser's network stack on the command line.")
    .version(version)
    .configureOutput({
      writeOut: printHelp,
      outputError: (text, write) => write(plainLines(text.replace(URL_CREDENTIALS, '//'))),
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_STATUS));
  addTourCommand(program);
  addGetCommand(program);
  addLoadCommand(program);
  addCrawlCommand(program);
  addDistributedCommands(program);
  addCheckCommand(program);
  return program;
}
