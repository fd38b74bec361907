import { type Command, Option } from 'commander';
import { pathName } from '../flag-values.js';
import { runCommand } from '../run-command.js';
import { addSharedFlags, type SharedFlags } from '../shared-flags.js';

export interface GetFlags extends SharedFlags {
  readonly input?: string;
  readonly output?: string;
  readonly dir?: string;
  readonly compressed?: boolean;
  readonly force?: boolean;
  readonly continue?: true;
  readonly update?: true;
  readonly contentDisposition?: true;
}

const EXAMPLES = `
One URL with no target goes to stdout. Several go to the current folder.

Examples:
  netweir get https://example.com/ | wc -c
  netweir get https://example.com/big.iso -o big.iso --continue
  netweir get -i urls.txt -d pages --compressed`;

export function addGetCommand(program: Command): void {
  const command = program
    .command('get')
    .description('download files, many at once')
    .argument('[url...]', 'http or https URLs')
    .option('-i, --input <list>', 'a file with one URL a line; - is stdin', pathName)
    .addOption(
      new Option('-o, --output <file>', 'save the one URL as this file')
        .argParser(pathName)
        .conflicts(['dir', 'input', 'contentDisposition']),
    )
    .option('-d, --dir <dir>', 'save in this folder, named after the URLs', pathName)
    .option('--content-disposition', 'name each file as the server says')
    .option('-c, --continue', 'keep the part of a file that fails, and go on from it next time')
    .option('-u, --update', 'replace only files that have changed on the server')
    .option('--compressed', 'ask for a compressed body, and decode it')
    .option('-f, --force', 'replace files that exist');
  addSharedFlags(command)
    .addHelpText('after', EXAMPLES)
    .action((urls: string[], flags: GetFlags) =>
      runCommand(async (signal) => (await import('./get.js')).get(urls, flags, signal)),
    );
}
