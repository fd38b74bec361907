import type { Command } from 'commander';
import { runCommand } from '../run-command.js';
import { addSharedFlags, type SharedFlags } from '../shared-flags.js';

const EXAMPLES = `
Examples:
  netweir
  netweir tour --per-origin 2`;

export function addTourCommand(program: Command): void {
  addSharedFlags(program.command('tour').description('watch four tabs load an embedded site (the default)'))
    .addHelpText('after', EXAMPLES)
    .action((flags: SharedFlags) =>
      runCommand(async (signal) => (await import('./tour.js')).tour(flags, signal)),
    );
}
