import type { Collector, Row } from '@netweir/crawler';
import { writeOut } from '../terminal/stdout.js';
import type { OutFile, OutMark } from './out-file.js';
import type { RowFormat } from './row.js';
import { Tally } from './tally.js';

type Checkpoint = ReturnType<Tally['take']> & { readonly out?: OutMark | undefined };

export interface OutputOptions {
  /** Without one, the rows go to stdout. */
  readonly file: OutFile | undefined;
  readonly format: RowFormat;
  readonly resume: boolean;
  /** Where the crawl's state is, for messages. */
  readonly stateName: string;
  /** Whether there is a state file, whatever is left in it. */
  readonly hasState: boolean;
  readonly warn: (message: string) => void;
  readonly signal: AbortSignal;
}

/** Writes and counts the rows of a crawl. The crawl waits for each write. */
export class Output implements Collector {
  readonly tally = new Tally();
  readonly #options: OutputOptions;
  /** Goes before the first row. */
  #header = '';

  constructor(options: OutputOptions) {
    this.#options = options;
  }

  replay(stored: unknown): boolean {
    const checkpoint = stored as Checkpoint;
    const { file } = this.#options;
    if (file && !(checkpoint.out && file.reach(checkpoint.out))) return false;
    this.tally.restore(checkpoint);
    return true;
  }

  begin(isNew: boolean): Promise<void> {
    const { file, format, resume, stateName, hasState, warn } = this.#options;
    if (!isNew && !resume) throw new Error(`${stateName} holds a crawl. Add --resume to go on with it`);
    // A power cut may leave a state with nothing in it. The crawl then goes back to its beginning.
    if (isNew && file?.size && !hasState)
      throw new Error(`${file.path} cannot be resumed, as ${stateName} is missing`);
    file?.open(warn);
    if (file === undefined || file.mark.bytes === 0) this.#header = format.header;
    return Promise.resolve();
  }

  async write(records: readonly unknown[]): Promise<Checkpoint> {
    const { file, format, signal } = this.#options;
    let text = this.#header;
    this.#header = '';
    for (const row of records as Row[]) {
      this.tally.count(row);
      text += format.line(row);
    }
    if (file) file.append(text);
    else await writeOut(text, signal);
    return { ...this.tally.take(), out: file?.mark };
  }
}
