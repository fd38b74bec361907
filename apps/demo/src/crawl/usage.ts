import { NetError, parseHttpUrl } from '@netweir/core/internal';
import { describeChanges, PlanChangedError } from '@netweir/crawler/internal';
import { UsageError } from '../run-command.js';

const CRAWL_OPTIONS = /`(include|exclude|maxPages|followTraps|maxBytes|headers)`/g;

export function parseStartUrl(text: string): URL {
  try {
    return parseHttpUrl(text);
  } catch (error) {
    throw new UsageError(`${(error as NetError).message}. A start URL begins with http:// or https://`);
  }
}

/** A message of the library, with flags in place of the options that they set. */
export function withFlags(message: string): string {
  return message.replace(CRAWL_OPTIONS, (_, name: string) => flagOf(name));
}

/** The same error, as a `UsageError` if it is the command line's fault. */
export function asUsageError(error: unknown): unknown {
  if (error instanceof PlanChangedError)
    return new UsageError(
      `--resume needs the options that the crawl began with: ${describeChanges(error.changes, flagOf)}`,
    );
  return error instanceof NetError && error.code === 'INVALID_REQUEST'
    ? new UsageError(withFlags(error.reason))
    : error;
}

function flagOf(option: string): string {
  const irregular: Record<string, string> = {
    urls: 'URL',
    maxBytes: '--max-page-bytes',
    headers: '--header',
  };
  return irregular[option] ?? `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}
