import type { Progress, RequestOptions } from '@netweir/scheduler';
import { counted, formatBytes, formatMs, plain } from '../terminal/text.js';

const MAX_BARS = 8;

type Watchers = Pick<RequestOptions, 'onProgress' | 'observer'>;

interface Transfer {
  readonly name: string;
  progress?: Progress;
}

/** The counts of a `get`, and its progress bars. */
export class DownloadProgress {
  saved = 0;
  unchanged = 0;
  failed = 0;
  repeated = 0;
  #receivedBytes = 0;
  readonly #startMs = performance.now();
  readonly #transfers = new Set<Transfer>();

  /** Shows a bar while `work` runs. */
  async track<T>(transfer: Transfer, work: (watchers: Watchers) => Promise<T>): Promise<T> {
    let countedBytes = 0;
    this.#transfers.add(transfer);
    try {
      return await work({
        onProgress: (progress) => (transfer.progress = progress),
        // The bar is about the whole file. The rate is about what each request moves.
        observer: (event) => {
          if (event.type === 'headers') countedBytes = 0;
          if (event.type !== 'progress') return;
          this.#receivedBytes += event.receivedBytes - countedBytes;
          countedBytes = event.receivedBytes;
        },
      });
    } finally {
      this.#transfers.delete(transfer);
    }
  }

  lines(columns: number): string[] {
    const width = Math.min(Math.floor(columns / 4), 30);
    const bars = [...this.#transfers].flatMap(({ name, progress }) =>
      progress ? `${bar(progress, width)}  ${plain(name)}` : [],
    );
    return [...bars.slice(0, MAX_BARS), this.summary()];
  }

  summary(): string {
    const ms = performance.now() - this.#startMs;
    const parts = [`${counted(this.saved, 'file')} saved`];
    if (this.unchanged > 0) parts.push(`${this.unchanged} unchanged`);
    if (this.failed > 0) parts.push(`${this.failed} failed`);
    if (this.repeated > 0) parts.push(`${counted(this.repeated, 'repeat')} skipped`);
    const rate = formatBytes((this.#receivedBytes / ms) * 1000);
    return `${parts.join(', ')}; ${formatBytes(this.#receivedBytes)} in ${formatMs(ms)}, ${rate}/s`;
  }
}

function bar({ receivedBytes, totalBytes }: Progress, width: number): string {
  const share = totalBytes ? Math.min(receivedBytes / totalBytes, 1) : 0;
  const cells = '█'.repeat(Math.floor(share * width)).padEnd(width, totalBytes ? '░' : '·');
  const percent = totalBytes ? `${Math.floor(share * 100)}%` : '';
  return `${cells} ${percent.padStart(4)} ${formatBytes(receivedBytes).padStart(6)}`;
}
