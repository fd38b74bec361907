import { Deadline, type Flow, NetError } from '@netweir/core/internal';
import type { Hop } from '../hop.js';

/** Bounds a hop's wait for the user's code by `headersTimeoutMs`, so that code which hangs ends in a timeout. */
export class WaitLimit implements Flow {
  readonly #option: string;
  readonly #timeoutMs: number;
  readonly #deadline = new Deadline(this, true);
  #reject: ((error: NetError) => void) | undefined;

  /** `option` names the code that is waited for. */
  constructor(option: string, { settings }: Hop) {
    this.#option = option;
    this.#timeoutMs = settings.values.headersTimeoutMs;
    this.#deadline.start(this.#timeoutMs);
  }

  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      void work.then(resolve, reject).finally(() => this.cancel());
    });
  }

  onDeadline(): void {
    const reason = `\`${this.#option}\` did not finish within \`headersTimeoutMs\`, ${this.#timeoutMs} ms`;
    this.#reject?.(new NetError('HEADERS_TIMEOUT', reason));
  }

  resume(): void {}

  setAwaited(awaited: boolean): void {
    this.#deadline.setKeepsAlive(awaited);
  }

  cancel(): void {
    this.#deadline.stop();
  }
}
