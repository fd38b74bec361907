import { constants } from 'node:os';
import { inspect } from 'node:util';
import { writeErr } from './terminal/status.js';
import { writeWhole } from './terminal/stdout.js';
import { plain, plainLines } from './terminal/text.js';

export const USAGE_STATUS = 2;

/** A fault in the command line. Its message names the flag. */
export class UsageError extends Error {}

/**
 * Runs a command, and sets the exit status: 0 if `work` gives true, 1 if it gives false or throws, 2 for a
 * `UsageError`. Ctrl-C, SIGTERM, SIGHUP and a stdout that fails abort `signal`; `work` then cleans up and returns, and
 * the status is the shell's for that signal. A second Ctrl-C exits at once.
 */
export async function runCommand(work: (signal: AbortSignal) => Promise<boolean>): Promise<void> {
  const stop = new AbortController();
  let stopStatus: number | undefined;
  const stopWith = (status: number, reason: unknown): void => {
    stopStatus ??= status;
    process.exitCode = stopStatus;
    stop.abort(reason);
  };
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    let firstAtMs: number | undefined;
    process.on(name, () => {
      // A launcher such as npx passes on the Ctrl-C that the terminal has sent here too.
      if (performance.now() - (firstAtMs ??= performance.now()) > 500) process.exit();
      stopWith(128 + constants.signals[name], new Error(`Stopped by ${name}`));
    });
  }
  // Even a bug must leave no partial file behind.
  process.on('uncaughtException', (error) => {
    writeErr(`${plainLines(inspect(error))}\n`);
    stopWith(1, error);
  });
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    const readerLeft = error.code === 'EPIPE';
    if (!readerLeft && !stop.signal.aborted) reportStdout(error);
    stopWith(readerLeft ? 128 + constants.signals.SIGPIPE : 1, error);
  });

  let status: number;
  try {
    status = (await work(stop.signal)) ? 0 : 1;
  } catch (error) {
    if (!stop.signal.aborted) report(error instanceof Error ? error.message : String(error));
    status = error instanceof UsageError ? USAGE_STATUS : 1;
  }
  // Once stopped, neither a silent stdin nor a stalled reader of stdout may keep the process.
  if (stopStatus !== undefined) process.exit(stopStatus);
  process.exitCode = status;
  stop.signal.addEventListener('abort', () => process.exit());
}

/** Prints the help or the version, which commander follows with an exit of its own. */
export function printHelp(text: string): void {
  try {
    writeWhole(text);
  } catch (error) {
    reportStdout(error as Error);
    process.exit(1);
  }
}

function reportStdout(error: Error): void {
  report(`stdout cannot be written: ${error.message}`);
}

/** Prints one error on stderr. */
export function report(message: string): void {
  writeErr(`error: ${plain(message)}\n`);
}
