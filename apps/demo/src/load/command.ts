import type { Command } from 'commander';
import { pathName, wholeNumber } from '../flag-values.js';
import { runCommand } from '../run-command.js';
import { addSharedFlags, type SharedFlags } from '../shared-flags.js';

export interface LoadFlags extends SharedFlags {
  readonly har?: string;
  readonly report?: string;
  readonly sameOrigin?: boolean;
  readonly maxRequests?: number;
  readonly cache?: string;
  readonly repeat?: boolean;
  readonly redact: boolean;
  readonly force?: boolean;
}

const EXAMPLES = `
Examples:
  netweir load
  netweir load https://example.com/ --report report.html
  netweir load https://example.com/ --repeat
  netweir load http://localhost:3000/ --same-origin --har page.har`;

export function addLoadCommand(program: Command): void {
  const command = program
    .command('load')
    .description('load a page as a browser would, and show the waterfall')
    .argument('[url]', 'the page (default: an embedded site)')
    .option('--report <file>', 'write the waterfall as one HTML page', pathName)
    .option('--har <file>', 'write a HAR 1.2 archive', pathName)
    .option('--no-redact', 'keep cookies and credentials in the HAR and the report')
    .option('--same-origin', "send nothing outside the URL's origin")
    .option('--max-requests <n>', 'leave out what comes after (default: 500)', wholeNumber(1))
    .option('--cache <dir>', 'keep an HTTP cache in this folder', pathName)
    .option('--repeat', 'load it again with what the first view has cached, and show both')
    .option('-f, --force', 'replace files that exist');
  addSharedFlags(command)
    .addHelpText('after', EXAMPLES)
    .action((url: string | undefined, flags: LoadFlags) =>
      runCommand(async (signal) => (await import('./load.js')).load(url, flags, signal)),
    );
}
