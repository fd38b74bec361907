import type { Row } from '@netweir/crawler';
import { counted, formatCount, plain } from '../terminal/text.js';

const MAX_LISTED = 1000;

export interface Counts {
  rows: number;
  /** Rows without an error or a reason to be skipped. */
  ok: number;
  broken: number;
  /** Pages that answered with 2xx and could not be read to the end. */
  unread: number;
  skipped: number;
}

/** A row with an error. */
export interface Problem {
  readonly kind: 'broken' | 'unread';
  readonly url: string;
  readonly from: string | null;
  readonly error: string;
}

type Verdict = 'ok' | 'skipped' | Problem;

function verdictOf({ url, from, status, error, skipped }: Row): Verdict {
  if (error === undefined) return skipped ? 'skipped' : 'ok';
  return { kind: status !== null && status < 300 ? 'unread' : 'broken', url, from, error };
}

/** What the closing summary tells, over all the runs of a crawl. */
export class Tally {
  counts: Counts = { rows: 0, ok: 0, broken: 0, unread: 0, skipped: 0 };
  readonly #problems: Problem[] = [];
  #taken = 0;

  count(row: Row): void {
    const verdict = verdictOf(row);
    this.counts.rows++;
    this.counts[typeof verdict === 'string' ? verdict : verdict.kind]++;
    if (typeof verdict !== 'string' && this.#problems.length < MAX_LISTED) this.#problems.push(verdict);
  }

  /** The counts so far, and the problems since the last call. */
  take(): { counts: Counts; problems: Problem[] } {
    const problems = this.#problems.slice(this.#taken);
    this.#taken = this.#problems.length;
    return { counts: { ...this.counts }, problems };
  }

  restore({ counts, problems }: ReturnType<Tally['take']>): void {
    this.counts = { ...counts };
    this.#taken = this.#problems.push(...problems);
  }

  /** Such as `12 URLs: 10 ok, 2 broken`. */
  headline(): string {
    const { rows, ok, broken, unread, skipped } = this.counts;
    const parts = Object.entries({ ok, broken, unread, skipped })
      .filter(([name, count]) => count > 0 || name === 'ok' || name === 'broken')
      .map(([name, count]) => `${formatCount(count)} ${name}`);
    return `${counted(rows, 'URL')}: ${parts.join(', ')}`;
  }

  details(): string[] {
    return [
      ...this.#list('broken', 'Broken links:'),
      ...this.#list('unread', 'Pages that could not be read:'),
    ];
  }

  #list(kind: Problem['kind'], heading: string): string[] {
    if (this.counts[kind] === 0) return [];
    const listed = this.#problems.filter((problem) => problem.kind === kind);
    const lines = listed.flatMap(({ url, from, error }) => [
      `  ${plain(url)}`,
      `    ${plain(error)}`,
      `    ${from === null ? 'a start URL' : `found on ${plain(from)}`}`,
    ]);
    const more = this.counts[kind] - listed.length;
    return [heading, ...lines, ...(more > 0 ? [`  and ${counted(more, 'more row')} with an "error"`] : [])];
  }
}
