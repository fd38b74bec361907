import { writeOut } from '../terminal/stdout.js';
import type { CookieRecord } from './cookie-log.js';
import type { Growth } from './frontier.js';
import type { Counts, Problem } from './tally.js';

/** What a crawl learnt along with some rows. The steps of a crawl, in order, are all of its state. */
export interface Step extends Growth {
  /** The scope. In the first step only. */
  readonly origins?: string[] | undefined;
  readonly counts: Counts;
  readonly problems: Problem[];
  readonly cookies: CookieRecord[];
}

/** Where the rows go. The crawl waits for each write. */
export interface Output {
  write(rows: Buffer, step: Step): Promise<void>;
  close(): void;
}

export function toStdout(signal: AbortSignal): Output {
  return { write: (rows) => writeOut(rows, signal), close: () => {} };
}
